import type { Outcome } from '../../../engine/turn.ts'
import { shared } from '../odds/losses.ts'
import type { Orders } from '../orders/schema.ts'
import type { Scenario } from './scenario.ts'
import { ARMS, type Arm, enemyOf, PROJECTS, recordOf, SIDES, type Side, timeOf } from './values.ts'
import type { Own, Theatre } from './view.ts'

export interface State extends Theatre {
  sides: Record<Side, Own>
  /** The Allied orders for the season, while the Axis makes its answer. */
  plan: Orders | null
  outcome: Outcome | null
}

function atTheStart(setting: Scenario, side: Side): Own {
  const [ours, theirs] = [setting[side], setting[enemyOf(side)]]
  const air = (count: 'built' | 'pool'): Record<Arm, number> =>
    recordOf(ARMS, (arm) => (arm === 'kamikazes' ? 0 : (ours.air[arm]?.[count] ?? 0)))
  const based = shared(
    setting.axis.air.army?.built ?? 0,
    setting.airfields.map(({ share }) => share),
  )
  const noFlak = setting.targets.map(() => 0)
  const isAxis = side === 'axis'
  return {
    side,
    funds: ours.income,
    air: air('built'),
    pool: air('pool'),
    lost: recordOf(ARMS, () => 0),
    research: recordOf(PROJECTS, (project) => {
      const { level = 0, carry = 0 } = ours.research[project] ?? {}
      return { level, carry, spent: 0, years: 0, rests: false, closed: false }
    }),
    flak: isAxis ? noFlak : [],
    airfields: isAxis ? based.map((army) => ({ army, ready: army })) : [],
    kamikazes: { generation: 0, formed: 0 },
    intelligence: {
      levels: recordOf(PROJECTS, (project) => theirs.research[project]?.level ?? 0),
      flak: isAxis ? [] : noFlak,
      airfields: isAxis ? [] : based,
      interceptors: theirs.air.interceptors?.built ?? 0,
    },
  }
}

export function initial(setting: Scenario): State {
  return {
    setting,
    now: timeOf(setting.start),
    war: {
      targets: setting.targets.map(({ oil }) => ({ lost: 0, firestorm: false, plant: oil ? 'working' : null })),
      advances: setting.sectors.map(() => 0),
      ships: setting.groups.map(({ ships }) => ships.map(() => 'afloat')),
      diplomacy: 0,
    },
    sides: recordOf(SIDES, (side) => atTheStart(setting, side)),
    plan: null,
    outcome: null,
  }
}

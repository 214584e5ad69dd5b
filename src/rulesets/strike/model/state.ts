import type { Outcome } from '../../../engine/turn.ts'
import { bySide, enemyOf, type SideName } from '../../../tabletop/sides.ts'
import { type Question, standardDoctrine } from './choices.ts'
import type { Time } from './clock.ts'
import type { Plane } from './pieces.ts'
import type { Raid } from './raid.ts'
import type { Scenario } from './scenario.ts'
import type { Own } from './view.ts'
import type { Zone } from './zones.ts'

export interface State {
  readonly setting: Scenario
  now: Time
  /** The side that made the first operation. */
  first: SideName
  storms: Zone[]
  readonly sides: Record<SideName, Own>
  raid: (Raid & { readonly scout: boolean }) | null
  /** The choices that the strike waits for, the next one first. */
  questions: Question[]
  outcome: Outcome | null
}

/** Plane numbers start from these, so that a number names one plane in the whole game. */
const FIRST_PLANE: Record<SideName, number> = { japan: 1, allies: 1001 }

function sideAtStart(setting: Scenario, side: SideName): Own {
  const { forces, base, stations } = setting[side]
  const planes = [...forces.flatMap(({ ships }) => ships), base]
    .flatMap(({ name, air }) => air.flatMap(({ aircraft, count }) => Array(count).fill({ aircraft, at: name })))
    .map((plane, i): Plane => ({ id: FIRST_PLANE[side] + i, ...plane, status: 'ready' }))
  const { air: _, ...card } = base
  return {
    forces: forces.map(({ name, ships }, i) => ({
      name,
      marker: i + 1,
      zone: stations[i] as Zone,
      present: true,
      concealed: true,
      anchored: false,
      steamed: 0,
      ships: ships.map(({ air: _, ...ship }) => ({ ...ship, damage: 0, flooding: 0 })),
    })),
    base: { ...card, damage: 0, patrols: [] },
    planes,
    doctrine: standardDoctrine(),
  }
}

export function initial(setting: Scenario): State {
  const sides = bySide((side) => sideAtStart(setting, side))
  return {
    setting,
    now: 0,
    first: 'japan',
    storms: [...setting.storms],
    sides,
    raid: null,
    questions: [],
    outcome: null,
  }
}

/** The side whose operation it is. */
export function activeSide({ now, first }: Pick<State, 'now' | 'first'>): SideName {
  return now % 2 === 0 ? first : enemyOf(first)
}

import type { Report } from '../../../engine/turn.ts'
import { listed } from '../../../tabletop/phrases.ts'
import type { Scenario } from '../model/scenario.ts'
import { enemyOf, type Side, sizeOf } from '../model/values.ts'
import type { AirwarMessage, Battle, Bombing, DataOf, Losses } from './messages.ts'
import { flightInWords, PROJECT_NAMES } from './names.ts'

type Part = string | false | null

function told(...parts: Part[]): string {
  return parts.filter(Boolean).join(' ')
}

function inLines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n')
}

function lossesInWords({ lost, aborted }: Losses): string {
  const parts = [
    sizeOf(lost) > 0 && `${flightInWords(lost)} shot down`,
    sizeOf(aborted) > 0 && `${flightInWords(aborted)} driven off`,
  ]
  return parts.filter(Boolean).join('; ') || 'no loss'
}

function battleInWords(battle: Battle, side: Side): string {
  return `Ours: ${lossesInWords(battle[side])}. Theirs: ${lossesInWords(battle[enemyOf(side)])}.`
}

function whose(owner: Side, reader: Side): string {
  return owner === reader ? 'our' : 'their'
}

function bombingInWords({ guns, flak, reached, damage, cost, firestorm, plant, paid }: Bombing): string {
  return inLines(
    guns > 0 && `Flak of ${guns}: ${lossesInWords(flak)}.`,
    told(
      `${reached || 'None'} reached the target${reached === 0 && damage > 0 ? ', but some bombs carried' : ''}.`,
      damage > 0 ? `Damage ${damage}${cost < damage ? `, of which ${cost} counts` : ''}.` : 'No damage.',
      firestorm && 'A firestorm sweeps the city.',
      plant && `The oil plant is ${plant}.`,
      paid > 0 && `The oil plant is kept running, for ${paid} more.`,
    ),
  )
}

function raidInWords({ target, air, battle, bombing }: DataOf<'raid'>, side: Side): string {
  const met = battle ? `was met by ${flightInWords(battle.axis.flight)}` : 'met no fighters'
  return inLines(
    `${target}: ${whose('allies', side)} raid of ${flightInWords(air)} ${met}.`,
    battle && battleInWords(battle, side),
    bombing ? bombingInWords(bombing) : 'No bombs fell.',
  )
}

function attackInWords({ objective, support, battle, assault }: DataOf<'attack'>, side: Side): string {
  const { attack, defence, column, isWon, casualties, overrun } = assault
  const ending = isWon ? 'took it' : 'was thrown back'
  return told(
    `${objective}: ${whose('allies', side)} attack, ${attack} against ${defence},`,
    column ? `went in at ${column} and ${ending}.` : 'was called off.',
    casualties > 0 && `It cost ${casualties} points.`,
    support > 0 && `${support} army air flew to support the defence${battle ? ' and was intercepted' : ''}.`,
    battle && battleInWords(battle, side),
    overrun > 0 && `${overrun} army air was lost with the ground.`,
  )
}

function strikeInWords({ station, group, air, battles, flak, attacks }: DataOf<'strike'>, side: Side): string {
  const hits = attacks.map(
    ({ ship, air, condition }) =>
      `${ship}, attacked by ${flightInWords(air)}: ${condition === 'afloat' ? 'unharmed' : condition}.`,
  )
  return [
    told(
      `${station}: ${whose('axis', side)} strike of ${flightInWords(air)} found ${group}.`,
      ...battles.map((battle) => `It met ${flightInWords(battle.allies.flight)}. ${battleInWords(battle, side)}`),
      sizeOf(flak.lost) + sizeOf(flak.aborted) > 0 && `The ships’ guns: ${lossesInWords(flak)}.`,
    ),
    ...(hits.length > 0 ? hits : ['Nothing got through.']),
  ].join('\n')
}

export function progressInWords({ project, before, after }: DataOf<'research'>): string {
  if (after.level > before.level) {
    return project === 'jets' ? `a result, for a force of ${after.level}` : `a result, and level ${after.level}`
  }
  if (after.closed) return 'the project is closed'
  return after.carry > 0 ? `no result yet, and +${after.carry} to the next roll` : 'no progress'
}

export function inWords(report: Report<AirwarMessage>, setting: Scenario): string {
  const side = report.side as Side
  switch (report.kind) {
    case 'counterair': {
      const { airfield, air, battle } = report.data
      const found = battle
        ? `caught ${flightInWords(battle.axis.flight)}. ${battleInWords(battle, side)}`
        : 'found it empty.'
      return `${airfield}: ${whose('allies', side)} counterair strike of ${flightInWords(air)} ${found}`
    }
    case 'raid':
      return raidInWords(report.data, side)
    case 'attack':
      return attackInWords(report.data, side)
    case 'quiet':
      return `${report.data.objective}: no attack came, and our air support was not needed.`
    case 'strike':
      return strikeInWords(report.data, side)
    case 'generation':
      return `The kamikaze pool is spent. The next holds ${report.data.pool} squadrons, which attack at +${report.data.bonus}.`
    case 'repair':
      return `${report.data.target}: the oil plant is repaired.`
    case 'research':
      return `${PROJECT_NAMES[report.data.project]}: ${progressInWords(report.data)}.`
    case 'built': {
      const { air, flak } = report.data
      return told(
        sizeOf(air) > 0 && `Delivered: ${flightInWords(air)}.`,
        flak.length > 0 && `New flak at ${listed(flak)}.`,
      )
    }
    case 'diplomacy':
      return `Last year’s firestorms tell abroad: resistance falls by ${report.data.points} more.`
    case 'reckoning':
      return `The season ends with the resistance of ${setting.axis.name} at ${Math.max(0, report.data.resistance)}.`
  }
}

import type { Roll } from '../../../engine/turn.ts'
import type { Tally } from '../../../tabletop/tally.ts'
import { draw, entryAt, tryEach } from '../../../tabletop/throws.ts'
import type { Sky } from '../conditions/weather.ts'
import { type AirUnit, carriesOrdnance, type Flight } from '../model/air.ts'
import { idsOf, shipById } from '../model/side.ts'
import { aircraftOf } from '../model/view.ts'
import {
  AIR_RESULTS,
  type AirResult,
  airColumn,
  airToAir,
  depletionChance,
  type Formation,
} from '../odds/air-combat.ts'
import { loadOf } from '../odds/range.ts'
import { type Camp, occasion } from '../table.ts'
import { hitUnit, isFighting } from './air-losses.ts'

/** One bomber, the CAP that goes for it, and the escorts that go for them. A fighter sweep has no bomber. */
interface Stack {
  readonly bomber: AirUnit | undefined
  readonly escorts: AirUnit[]
  readonly cap: AirUnit[]
}

export interface AirCombat {
  readonly confused: readonly AirUnit[]
  readonly rolls: readonly Roll[]
}

function formStacks(camp: Camp, flight: Flight, raiders: readonly AirUnit[], cap: readonly AirUnit[]): Stack[] {
  const shuffle = (what: string, units: readonly AirUnit[], count?: number): AirUnit[] =>
    draw(camp.roll, occasion(camp, `placing ${what}`, flight.id), units, count)
  const bombers = raiders.filter(carriesOrdnance)
  const escorts = shuffle(
    'escorts',
    raiders.filter((unit) => !bombers.includes(unit)),
  )
  const stacks: Stack[] =
    bombers.length > 0
      ? shuffle('bombers', bombers, cap.length).map((bomber) => ({ bomber, escorts: [], cap: [] }))
      : escorts.slice(0, cap.length).map(() => ({ bomber: undefined, escorts: [], cap: [] }))
  for (const [place, unit] of shuffle('CAP', cap).entries()) stacks[place % stacks.length]?.cap.push(unit)
  for (const [place, unit] of escorts.entries()) stacks[place % stacks.length]?.escorts.push(unit)
  return stacks
}

export function formationOf(camp: Camp, fighters: readonly AirUnit[], bomber?: AirUnit): Formation {
  const airOf = (unit: AirUnit): number => loadOf(camp.view, unit)?.air ?? 0
  return {
    fighters: fighters.map((unit) => ({
      air: airOf(unit),
      improvised: aircraftOf(camp.state, unit).role !== 'fighter',
    })),
    bomber: bomber ? airOf(bomber) : null,
  }
}

/** British carrier fighters are steered by radar from their ship. */
function isVectored(camp: Camp, unit: AirUnit): boolean {
  const { navy, basing } = aircraftOf(camp.state, unit)
  return navy === 'british' && basing === 'carrier' && shipById(camp.own, unit.deck)?.navy === 'british'
}

function fire(camp: Camp, lead: AirUnit, column: Tally, dice: number): [AirResult, Roll] {
  const table = airToAir(column.total)
  const best = (values: readonly number[]): AirResult =>
    AIR_RESULTS.find((result) => values.some((face) => entryAt(table, face) === result)) as AirResult
  const request = {
    sides: 100,
    count: dice,
    modifiers: [...column.modifiers],
    ...occasion(camp, 'air combat', lead.id),
  }
  const roll = camp.roll(request, best)
  return [best(roll.values), roll]
}

function victims(result: AirResult, bomber: AirUnit | undefined, fighters: readonly AirUnit[]): readonly AirUnit[] {
  const bombers = bomber ? [bomber] : []
  switch (result) {
    case 'two hits':
      return [...bombers, ...fighters].slice(0, 2)
    case 'bomber hit':
      return [...bombers, ...fighters].slice(0, 1)
    case 'fighter hit':
      return [...fighters, ...bombers].slice(0, 1)
    default:
      return []
  }
}

/** One round in each stack. Both sides fire before either takes its losses. */
export function fightThroughCap(
  camp: Camp,
  flight: Flight,
  raiders: readonly AirUnit[],
  cap: readonly AirUnit[],
  sky: Sky,
): AirCombat {
  const { enemy } = camp
  const confused: AirUnit[] = []
  const rolls: Roll[] = []
  if (cap.length === 0) return { confused, rolls }

  const stacks = formStacks(camp, flight, raiders, cap)
  for (const stack of stacks) {
    const { bomber, escorts } = stack
    const attackers = formationOf(camp, escorts, bomber)
    const defenders = formationOf(enemy, stack.cap)
    const dice = stack.cap.some((unit) => isVectored(enemy, unit)) ? 2 : 1
    const [byCap, capRoll] = fire(enemy, stack.cap[0] as AirUnit, airColumn(defenders, attackers, sky), dice)
    const [byRaid, raidRoll] = fire(camp, (escorts[0] ?? bomber) as AirUnit, airColumn(attackers, defenders, sky), 1)
    rolls.push(capRoll, raidRoll)

    if (bomber && byCap === 'confused') confused.push(bomber)
    for (const unit of victims(byCap, bomber, escorts)) hitUnit(camp, unit)
    const gunnersAlone = escorts.length === 0 && byRaid === 'bomber hit'
    if (!gunnersAlone) for (const unit of victims(byRaid, undefined, stack.cap)) hitUnit(enemy, unit)
  }

  const escorts = stacks.flatMap((stack) => stack.escorts).filter(isFighting)
  if (escorts.length > 0) camp.emit({ type: 'units-spent', units: idsOf(escorts) })
  const depletion = depletionChance(enemy.side, cap.length, raiders.length)
  const inTheFight = cap.filter(isFighting)
  const about = occasion(enemy, 'CAP out of ammunition', ...idsOf(inTheFight))
  const depleted = tryEach(camp.roll, about, depletion, inTheFight)
  if (depleted.length > 0) enemy.emit({ type: 'units-spent', units: idsOf(depleted) })
  return { confused, rolls }
}

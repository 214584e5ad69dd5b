import type { Referee } from '../../engine/ruleset.ts'
import type { Roll } from '../../engine/turn.ts'
import { sumOf, type Tally } from '../../tabletop/tally.ts'
import type { Occasion } from '../../tabletop/throws.ts'
import type { AirwarMessage } from './knowledge/messages.ts'
import { seasonOf } from './knowledge/names.ts'
import type { AirwarEvent } from './model/events.ts'
import type { State } from './model/state.ts'
import { enemyOf, type Flight, type Levels, type Project, SIDES, type Side, sizeOf } from './model/values.ts'
import type { Both } from './odds/air-combat.ts'
import { levelsOf } from './odds/research.ts'
import { type CombatTable, type Result, resultOn } from './odds/tables.ts'

/** The referee, as the rules use it. They change `state` only through `emit`. */
export type Table = Omit<Referee<State, AirwarEvent, AirwarMessage>, 'state'> & { readonly state: State }

export function occasion({ state }: Table, side: Side, purpose: string, about: string): Occasion {
  return { purpose, subject: `${seasonOf(state.now)}, ${side} ${about}`, side }
}

export function tell({ state, report }: Table, side: Side, message: AirwarMessage, rolls?: readonly Roll[]): void {
  report(side, state.now, message, rolls)
}

export function tellBoth(table: Table, message: AirwarMessage, rolls?: readonly Roll[]): void {
  for (const side of SIDES) tell(table, side, message, rolls)
}

export function trueLevels({ state }: Table): Both<Levels> {
  return { allies: levelsOf(state.sides.allies), axis: levelsOf(state.sides.axis) }
}

/** Lets a side know how far the enemy has come in the projects whose modifiers it has just met. */
export function reveal({ state, emit }: Table, side: Side, projects: readonly Project[]): void {
  const known = state.sides[side].intelligence.levels
  const { research } = state.sides[enemyOf(side)]
  const news = projects.filter((project) => research[project].level !== known[project])
  if (news.length === 0) return
  const levels = { ...known, ...Object.fromEntries(news.map((project) => [project, research[project].level])) }
  emit({ type: 'learned', side, intelligence: { levels } })
}

export function lose({ emit }: Table, side: Side, air: Flight): void {
  if (sizeOf(air) > 0) emit({ type: 'lost', side, air })
}

/** Two dice on a combat table. A strength of nothing throws none. */
export function fire(
  { roll }: Table,
  why: Occasion,
  chart: CombatTable,
  strength: number,
  { total, modifiers }: Tally,
): { dice: number; result: Result; rolls: Roll[] } {
  const resultOf = (dice: number): Result => resultOn(chart, strength, dice + total)
  if (strength === 0) return { dice: 0, result: resultOf(0), rolls: [] }
  const thrown = roll({ ...why, sides: 6, count: 2, modifiers: [...modifiers] }, (values) => {
    const dice = sumOf(values, Number)
    const { eliminated, aborted } = resultOf(dice)
    return `${dice + total} at strength ${strength} gives ${eliminated}/${aborted}`
  })
  const dice = sumOf(thrown.values, Number)
  return { dice, result: resultOf(dice), rolls: [thrown] }
}

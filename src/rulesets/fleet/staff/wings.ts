import type { Hex } from '../../../tabletop/hex.ts'
import type { AirUnit, Plan } from '../model/air.ts'
import { byId } from '../model/side.ts'
import type { Load } from '../model/values.ts'
import { aircraftOf, type View } from '../model/view.ts'
import { canBeOrdered, type Deck, decksOf } from '../odds/decks.ts'
import { loadOf, safeRadius, strikePayloads } from '../odds/range.ts'
import type { Command } from '../orders/schema.ts'

const SMALLEST_STRIKE = 4

/** The working decks in one hex, which share their CAP and strike together, and the units that belong on them. */
export interface Wing {
  readonly hex: Hex
  readonly decks: readonly Deck[]
  readonly units: readonly AirUnit[]
}

/** Units set aside for a job, and the commands for it. Units that are already doing it need none. */
export interface Tasking {
  readonly units: readonly AirUnit[]
  readonly commands: readonly Command[]
}

export const NO_TASKING: Tasking = { units: [], commands: [] }

export function wingsOf(view: View): Wing[] {
  const open = decksOf(view).filter(({ closed }) => closed === null)
  return [...new Set(open.map(({ hex }) => hex))].map((hex) => {
    const decks = open.filter((deck) => deck.hex === hex)
    return { hex, decks, units: view.own.units.filter((unit) => canBeOrdered(view, unit) && byId(decks, unit.deck)) }
  })
}

export function planOf(view: View, unit: AirUnit): Plan | undefined {
  return byId(view.own.missions, unit.mission)?.plan
}

export function isFighter(view: View, unit: AirUnit): boolean {
  return aircraftOf(view, unit).role === 'fighter'
}

/** The heaviest load that a bomber takes against ships. Fighters and flying boats have none. */
export function warLoadOf(view: View, unit: AirUnit): Load | undefined {
  return isFighter(view, unit) ? undefined : loadOf(view, unit, strikePayloads(view, unit, 'ships')[0] ?? null)
}

export function bombersAmong(view: View, units: readonly AirUnit[]): AirUnit[] {
  return units.filter((unit) => warLoadOf(view, unit))
}

/** The range to fight at: as far as two thirds of these bombers safely carry their heaviest load. */
export function fightingRange(view: View, units: readonly AirUnit[]): number {
  const radii = units
    .map((unit) => warLoadOf(view, unit))
    .filter((load) => load !== undefined)
    .map(safeRadius)
  return radii.sort((a, b) => b - a)[Math.floor((2 * radii.length) / 3)] ?? 0
}

/** Fewer bombers than this are not worth sending, unless they are half of all that the wing has. */
export function smallestStrike(view: View, wing: Wing): number {
  return Math.max(1, Math.min(SMALLEST_STRIKE, Math.ceil(bombersAmong(view, wing.units).length / 2)))
}

/** The units in an order that takes one from each squadron in turn, so that any first few are a fair sample. */
export function drawnEvenly(units: readonly AirUnit[]): AirUnit[] {
  const placeOf = (unit: AirUnit): number => {
    const squadron = units.filter(({ deck, aircraft }) => deck === unit.deck && aircraft === unit.aircraft)
    return (squadron.indexOf(unit) + 0.5) / squadron.length
  }
  return units
    .map((unit) => ({ unit, place: placeOf(unit) }))
    .sort((a, b) => a.place - b.place)
    .map(({ unit }) => unit)
}

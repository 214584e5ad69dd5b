import { closestTo, distance, type Hex } from '../../../tabletop/hex.ts'
import { daylightLeft } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { type AirUnit, type Flight, isOn, type ReturnReason, type Task } from '../model/air.ts'
import { neighboursOn } from '../model/chart.ts'
import { hexOf, idsOf, nextId, theOne, unitsOf } from '../model/side.ts'
import { fliesAtNight } from '../odds/decks.ts'
import { airSpeedOf, enduranceOf, LAST_RESERVE } from '../odds/range.ts'
import type { Camp } from '../table.ts'
import { loseUnits } from './air-losses.ts'

/** The next hex toward a goal, going round a storm if that costs no distance. */
export function nextHex(camp: Camp, from: Hex, goal: Hex): Hex {
  const { setting, weather } = camp.state
  const closer = neighboursOn(setting.chart, from).filter((hex) => distance(hex, goal) < distance(from, goal))
  const calm = closer.filter((hex) => skyAt(weather, hex) !== 'storm')
  return closestTo(goal, calm) ?? closestTo(goal, closer) ?? goal
}

export function isInStorm(camp: Camp, flight: Flight): boolean {
  return skyAt(camp.state.weather, flight.hex) === 'storm'
}

/** Flies one hex. The phase itself pays for a flight's first hex; `flown` counts those before this one. */
export function flyTo(camp: Camp, flight: Flight, to: Hex, flown: number): void {
  camp.emit({ type: 'flight-flew', flight: flight.id, to, burned: flown > 0 ? 1 : 0 })
}

export function flyToward(camp: Camp, flight: Flight, goal: Hex, speed: number): void {
  for (let flown = 0; flown < speed && flight.hex !== goal; flown++) {
    flyTo(camp, flight, nextHex(camp, flight.hex, goal), flown)
    if (isInStorm(camp, flight)) break
  }
}

/** Gives some of a flight's units another task, as a flight of their own unless they are all of it. */
export function peelOff(camp: Camp, flight: Flight, units: readonly AirUnit[], task: Task, hex = flight.hex): Flight {
  if (units.length === unitsOf(camp.own, flight).length && hex === flight.hex) {
    camp.emit({ type: 'flight-tasked', flight: flight.id, task })
    return flight
  }
  const id = nextId(camp.own, 'flight')
  camp.emit({ type: 'flight-split', flight: { id, mission: flight.mission, hex, task }, units: idsOf(units) })
  return theOne(camp.own.flights, id)
}

export function sendHome(camp: Camp, flight: Flight, reason: ReturnReason, units = unitsOf(camp.own, flight)): void {
  if (units.length > 0) peelOff(camp, flight, units, { kind: 'return', reason })
}

/** Hexes from here to a unit's deck. With that gone, to the nearest force or base of its side. */
export function hexesHome(camp: Camp, unit: AirUnit, from: Hex): number {
  const home = hexOf(camp.own, unit.deck)
  if (home !== undefined) return distance(from, home)
  return Math.min(...[...camp.own.forces, ...camp.own.bases].map(({ hex }) => distance(from, hex)), 100)
}

/** The endurance that a unit would land with if it turned for home at the end of this phase. */
export function margin(camp: Camp, unit: AirUnit, from: Hex): number {
  return enduranceOf(camp.view, unit) - 1 - hexesHome(camp, unit, from)
}

/** Whether a unit so many hexes from its deck must turn for it now, to land by daylight. */
export function isRacingDusk({ view }: Camp, unit: AirUnit, hexes: number): boolean {
  const phasesHome = Math.ceil(hexes / airSpeedOf(view, [unit]))
  return daylightLeft(view.setting, view.now) <= phasesHome + 2 && !fliesAtNight(view, unit)
}

/** A search is spread over its whole arc, so no one storm holds it. */
export function weatherStorms(camp: Camp): void {
  for (const flight of camp.own.flights) {
    if (isOn(flight, 'search') || !isInStorm(camp, flight)) continue
    camp.emit({ type: 'flight-flew', flight: flight.id, to: flight.hex, burned: 1 })
  }
}

/** Units that end this phase below their last reserve go into the sea. */
export function ditchEmptyUnits(camp: Camp): void {
  const { view } = camp
  const empty = camp.own.units.filter((unit) => unit.place === 'air' && enduranceOf(view, unit) - 1 < LAST_RESERVE)
  loseUnits(camp, empty, 'ditched', 'at sea')
}

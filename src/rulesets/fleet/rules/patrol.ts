import { distance, type Hex } from '../../../tabletop/hex.ts'
import { isDaylight } from '../conditions/clock.ts'
import { type AirUnit, type Flight, type FlightOn, isOn } from '../model/air.ts'
import { byId, hexOf, unitsOf } from '../model/side.ts'
import { airSpeedOf, enduranceOf, refugeFor } from '../odds/range.ts'
import type { Camp } from '../table.ts'
import { isFighting } from './air-losses.ts'
import { flyToward, hexesHome, isRacingDusk, margin, sendHome } from './flight.ts'

/** The endurance in hand at which a patrol comes down, and at which half of a repeating one goes first. */
const LANDING_MARGIN = 2
const FIRST_SHIFT_MARGIN = 5

export function isPatrol(flight: Flight): flight is FlightOn<'cap' | 'asw'> {
  return isOn(flight, 'cap') || isOn(flight, 'asw')
}

/** The units that can fight, of all the side's patrols of one kind over a hex. */
export function patrolOver(camp: Camp, hex: Hex, kind: 'cap' | 'asw'): AirUnit[] {
  return camp.own.flights
    .filter((flight) => flight.hex === hex && isOn(flight, kind))
    .flatMap((flight) => unitsOf(camp.own, flight))
    .filter((unit) => isFighting(unit) && !unit.spent)
}

/** There is no CAP at night. */
export function capOver(camp: Camp, hex: Hex): AirUnit[] {
  return isDaylight(camp.state.setting, camp.state.now) ? patrolOver(camp, hex, 'cap') : []
}

export function flyPatrols(camp: Camp): void {
  for (const flight of camp.own.flights.filter(isPatrol)) {
    const post = hexOf(camp.own, flight.task.cover)
    if (post === undefined) sendHome(camp, flight, 'landing')
    else if (post !== flight.hex) flyToward(camp, flight, post, airSpeedOf(camp.view, unitsOf(camp.own, flight)))
  }
}

/** A patrol whose own deck is closed keeps back the fuel and the daylight to reach another. */
function mustLand(camp: Camp, flight: Flight, unit: AirUnit): boolean {
  const refuge = refugeFor(camp.view, unit, flight.hex)
  const hexes = refuge ? distance(flight.hex, refuge.hex) : hexesHome(camp, unit, flight.hex)
  const low = enduranceOf(camp.view, unit) - 1 - hexes <= LANDING_MARGIN
  return !isFighting(unit) || unit.spent || low || isRacingDusk(camp, unit, hexes)
}

/** When all of a repeating patrol is up and running low together, half of it refuels early, so the cover is unbroken. */
function firstShift(camp: Camp, flight: Flight, units: readonly AirUnit[]): AirUnit[] {
  const { own } = camp
  const mates = own.units.filter((unit) => unit.mission === flight.mission && unit.deck === units[0]?.deck)
  if (!byId(own.missions, flight.mission) || mates.some((unit) => unit.flight !== flight.id)) return []
  const overhead = distance(flight.hex, hexOf(own, units[0]?.deck ?? '') ?? flight.hex) === 0
  const low = units.every((unit) => margin(camp, unit, flight.hex) <= FIRST_SHIFT_MARGIN)
  return overhead && low ? units.slice(0, Math.floor(units.length / 2)) : []
}

/** After the phase's battles, sends down the patrols that are out of fuel, ammunition or daylight. */
export function relievePatrols(camp: Camp): void {
  for (const flight of camp.own.flights.filter(isPatrol)) {
    const units = unitsOf(camp.own, flight)
    const done = units.filter((unit) => mustLand(camp, flight, unit))
    sendHome(camp, flight, 'landing', done.length > 0 ? done : firstShift(camp, flight, units))
  }
}

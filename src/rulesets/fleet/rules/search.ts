import { distance, type Hex, inSector } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { tryPercent } from '../../../tabletop/throws.ts'
import { isDaylight } from '../conditions/clock.ts'
import { type Sky, skyAt, throughRadar } from '../conditions/weather.ts'
import { listed } from '../knowledge/phrases.ts'
import { type FlightOn, isOn, type TaskOf } from '../model/air.ts'
import type { Force } from '../model/ships.ts'
import { idsOf, nameOf, shipsOf, unitsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { bandAt, radiusAt, type Signature, type Sweep, scoutWorth, searchChance } from '../odds/search.ts'
import { type Camp, occasion } from '../table.ts'
import { sendHome } from './flight.ts'

export type Search = FlightOn<'search'>

export function signatureOf(camp: Camp, force: Force): Signature {
  const ships = shipsOf(camp.own, force)
  return {
    ships: ships.length,
    capitalShip: ships.some((ship) => isCarrier(ship) || ship.class === 'BB'),
    oilLeak: ships.some((ship) => ship.oilLeak),
    majorFire: ships.some((ship) => ship.fire === 'major'),
  }
}

/** Only aircraft with radar are about at night. */
export function skyForAirmen(camp: Camp, hex: Hex): Sky {
  const { setting, now, weather } = camp.state
  return isDaylight(setting, now) ? skyAt(weather, hex) : throughRadar(skyAt(weather, hex))
}

/** The search as it flies home from wherever it was in `phase`. */
export function turnedRound(task: TaskOf<'search'>, phase: number): TaskOf<'search'> {
  return { ...task, reach: Math.min(task.reach, phase - task.since + 1) }
}

/** How a search bears on a hex in this phase, if it sees that hex at all. */
export function sweepOver(camp: Camp, search: Search, hex: Hex): Sweep | undefined {
  const { nearest, farthest } = bandAt(search.task, camp.state.now)
  const hexes = distance(search.hex, hex)
  if (hexes < nearest || hexes > farthest || !inSector(search.hex, search.task, hex)) return undefined
  const scouts = sumOf(unitsOf(camp.own, search), (unit) => scoutWorth(aircraftOf(camp.state, unit)))
  const sky = skyForAirmen(camp, hex)
  return scouts > 0 ? { scouts, arc: search.task.arc, distance: hexes, sky, date: camp.state.setting.date } : undefined
}

export function searchesOf(camp: Camp): Search[] {
  return camp.own.flights.filter((flight): flight is Search => isOn(flight, 'search') && flight.task.looking)
}

/** Whether a search finds a force in this phase. */
export function finds(camp: Camp, search: Search, force: Force): boolean {
  const sweep = search.task.looking && sweepOver(camp, search, force.hex)
  if (!sweep) return false
  const chance = searchChance(sweep, signatureOf(camp.enemy, force))
  return tryPercent(camp.roll, occasion(camp, 'air search', search.id, force.id), chance).successes > 0
}

/** A search's radius follows from the time, so it has nothing to do until it is back. */
export function bringSearchesHome(camp: Camp): void {
  const { own } = camp
  for (const search of own.flights) {
    if (!isOn(search, 'search') || radiusAt(search.task, camp.state.now) > 0) continue
    const { bearing, arc, reach, since, looking } = search.task
    const found = own.contacts.filter(
      ({ hex, seenAt }) =>
        seenAt >= since && inSector(search.hex, search.task, hex) && distance(search.hex, hex) <= reach + 1,
    )
    const from = listed([...new Set(unitsOf(own, search).map((unit) => nameOf(own, unit.deck)))])
    if (looking) camp.tell({ kind: 'search-back', data: { from, bearing, arc, reach, contacts: idsOf(found) } })
    sendHome(camp, search, 'landing')
  }
}

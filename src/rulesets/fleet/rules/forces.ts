import { closestTo, directionOf, type Hex } from '../../../tabletop/hex.ts'
import { type Flight, isOn } from '../model/air.ts'
import { exitsFrom } from '../model/chart.ts'
import type { Force, Ship } from '../model/ships.ts'
import { byId, hexOf, idsOf, nextId, shipById, shipsOf, theOne, unitsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { MAX_DISORDER } from '../odds/surface.ts'
import type { Camp } from '../table.ts'
import { isPatrol } from './patrol.ts'

/** Makes a new force of some ships, with its parent's standing orders. It is named for the greatest of them. */
export function detach(camp: Camp, parent: Force, ships: readonly Ship[], waypoints: readonly Hex[]): Force {
  const id = nextId(camp.own, 'force')
  const flagship = ships.find(isCarrier) ?? ships.toSorted((a, b) => b.full.life - a.full.life)[0]
  const name = `${flagship?.name} group`
  const taken = camp.own.forces.some((other) => other.name.toLowerCase() === name.toLowerCase())
  const force = { ...parent, id, name: taken ? `${name} (${id})` : name, waypoints }
  camp.emit({ type: 'force-detached', force, ships: idsOf(ships) })
  return theOne(camp.own.forces, id)
}

/** Whether a flight keeps station on a force: searching from it, or over it on patrol, forming up or waiting to land. */
function keepsStation(camp: Camp, flight: Flight, force: Force): boolean {
  const { own } = camp
  const anchor = isPatrol(flight) ? flight.task.cover : unitsOf(own, flight)[0]?.deck
  if ((shipById(own, anchor ?? '')?.force ?? anchor) !== force.id) return false
  if (isOn(flight, 'search')) return true
  const overhead = isPatrol(flight) || isOn(flight, 'return') || (isOn(flight, 'strike') && flight.task.forming)
  return overhead && flight.hex === hexOf(own, force.id)
}

export function sailTo(camp: Camp, force: Force, to: Hex): void {
  const flights = idsOf(camp.own.flights.filter((flight) => keepsStation(camp, flight, force)))
  camp.emit({ type: 'force-moved', force: force.id, to, heading: directionOf(force.hex, to), flights })
}

export function enemiesAt(camp: Camp, hex: Hex): Force[] {
  return camp.enemy.own.forces.filter((force) => force.hex === hex)
}

/** Leaves the hex for the nearest water toward `goal` that is free of the enemy. With no way out, it stays. */
export function fallBack(camp: Camp, force: Force, goal: Hex = camp.own.brief.retireTo): void {
  if (!byId(camp.own.forces, force.id)) return
  const draught = { carriers: shipsOf(camp.own, force).some(isCarrier), forbidden: [] }
  const exits = exitsFrom(camp.state.setting.chart, force.hex, draught)
  const to = closestTo(
    goal,
    exits.filter((hex) => enemiesAt(camp, hex).length === 0),
  )
  if (to !== undefined) sailTo(camp, force, to)
}

export function addDisorder(camp: Camp, force: Force, points: number): void {
  const disorder = Math.max(0, Math.min(MAX_DISORDER, force.disorder + points))
  if (disorder === force.disorder || !byId(camp.own.forces, force.id)) return
  camp.emit({ type: 'force-disordered', force: force.id, change: { disorder } })
}

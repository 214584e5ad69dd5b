import { hexName } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { type AirUnit, type Flight, isAboard, isOn, type Plan } from '../model/air.ts'
import type { Base, Force } from '../model/ships.ts'
import { byId, idsOf, nextId, theOne } from '../model/side.ts'
import type { Payload } from '../model/values.ts'
import { tendersAt } from '../odds/decks.ts'
import { searchRadius } from '../odds/range.ts'
import { type MissionCommand, payloadFor } from '../orders/arming.ts'
import { pendingRaid, replacesRaid } from '../orders/raid.ts'
import type { Command, CommandOf } from '../orders/schema.ts'
import type { Camp } from '../table.ts'
import { peelOff, sendHome } from './flight.ts'
import { detach } from './forces.ts'
import { isPatrol } from './patrol.ts'
import { turnedRound } from './search.ts'

/** Seaplanes that a temporary base can hold, beyond its tenders' own. */
const MOORINGS = 4

function planOf(camp: Camp, command: MissionCommand, units: readonly AirUnit[]): Plan {
  switch (command.type) {
    case 'cap': {
      const thrifty = units.some((unit) => (byId(camp.own.bases, unit.deck)?.fuel ?? null) !== null)
      return { kind: 'cap', repeat: command.repeat ?? !thrifty, cover: command.cover ?? null }
    }
    case 'asw':
      return { kind: 'asw', repeat: command.repeat ?? true }
    case 'search': {
      const radius = command.radius ?? Math.min(...units.map((unit) => searchRadius(camp.view, unit)))
      return { kind: 'search', bearing: command.bearing, arc: command.arc, radius, repeat: command.repeat ?? false }
    }
    case 'strike':
      return {
        kind: 'strike',
        target: command.target,
        aim: command.aim ?? 'carriers',
        waves: command.waves ?? 'single',
      }
    case 'transfer':
      return { kind: 'transfer', to: command.to }
    case 'reserve':
      return { kind: 'reserve' }
  }
}

function eachPatrol(camp: Camp, units: readonly AirUnit[], act: (flight: Flight, theirs: AirUnit[]) => void): void {
  for (const flight of camp.own.flights.filter(isPatrol)) {
    const theirs = units.filter((unit) => unit.flight === flight.id)
    if (theirs.length > 0) act(flight, theirs)
  }
}

function landPatrols(camp: Camp, units: readonly AirUnit[]): void {
  eachPatrol(camp, units, (flight, theirs) => sendHome(camp, flight, 'landing', theirs))
}

function assign(camp: Camp, command: MissionCommand, units: readonly AirUnit[], forced: boolean): void {
  const { own, view } = camp
  const plan = planOf(camp, command, units)
  const priority = forced || ('priority' in command && command.priority === true)
  camp.emit({
    type: 'mission-set',
    mission: { id: nextId(own, 'mission'), plan, priority, forced },
    units: units.map((unit) => ({ id: unit.id, arming: payloadFor(view, unit, command) as Payload })),
  })
  // Units that are on patrol stay up if their new mission is the same kind of patrol, and come down for any other.
  landPatrols(
    camp,
    units.filter((unit) => byId(own.flights, unit.flight)?.task.kind !== plan.kind),
  )
}

/** Makes a strike the side's forced raid, in place of any earlier choice of units. */
export function assignRaid(camp: Camp, command: CommandOf<'strike'>): void {
  const earlier = pendingRaid(camp.view)?.mission
  const units = command.units.map((id) => theOne(camp.own.units, id))
  assign(camp, command, units, true)
  const released = camp.own.units.filter((unit) => unit.mission === earlier?.id)
  if (released.length > 0) camp.emit({ type: 'units-stood-down', units: idsOf(released) })
}

function openSeaplaneBase(camp: Camp, force: Force): void {
  const tenders = tendersAt(camp.view, force.hex).filter((ship) => ship.force === force.id)
  const place = camp.state.setting.chart.places.find(({ hex }) => hex === force.hex)?.name ?? hexName(force.hex)
  const base: Base = {
    id: `anchorage-${hexName(force.hex)}`,
    name: `${place} anchorage`,
    hex: force.hex,
    kind: 'seaplane-base',
    hangar: MOORINGS + sumOf(tenders, (ship) => ship.hangar),
    ...{ runways: 0, life: 0, fullLife: 0, heavyAA: 0, lightAA: 0, coastalGuns: 0 },
    ...{ radar: false, fuel: null, patrol: null, scramble: true, destroyed: false },
  }
  const units = camp.own.units.filter((unit) => isAboard(unit) && byId(tenders, unit.deck))
  camp.emit({ type: 'base-opened', base, units: idsOf(units) })
}

function signal(camp: Camp, command: CommandOf<'recall' | 'retarget'>): void {
  const { own } = camp
  // Another of these orders may have brought all of it down already.
  const flight = byId(own.flights, command.flight)
  if (!flight) return
  if (isOn(flight, 'strike')) {
    const order = command.type === 'recall' ? 'recall' : command.target
    const rest = own.units.filter((unit) => flight.task.forming && unit.mission === flight.mission)
    if (order === 'recall' && rest.length > 0) camp.emit({ type: 'units-stood-down', units: idsOf(rest) })
    camp.emit({ type: 'flight-tasked', flight: flight.id, task: { ...flight.task, signal: order } })
  } else if (isOn(flight, 'search')) {
    camp.emit({ type: 'flight-tasked', flight: flight.id, task: turnedRound(flight.task, camp.state.now - 1) })
  } else {
    sendHome(camp, flight, isOn(flight, 'return') ? 'recalled' : 'landing')
  }
}

/** Turns one checked command into plans. Nothing moves or is rolled until the clock runs. */
export function carryOut(camp: Camp, command: Command): void {
  const { own } = camp
  const units = 'units' in command ? command.units.map((id) => theOne(own.units, id)) : []
  switch (command.type) {
    case 'course':
    case 'doctrine': {
      const { type: _, force, ...change } = command
      camp.emit({ type: 'force-ordered', force, change })
      break
    }
    case 'base-doctrine':
      camp.emit({ type: 'base-ordered', base: command.base, change: { scramble: command.scramble } })
      break
    case 'detach': {
      const ships = own.ships.filter((ship) => command.ships.includes(ship.id))
      detach(camp, theOne(own.forces, command.force), ships, command.waypoints ?? [])
      break
    }
    case 'merge': {
      const fuel = [command.force, command.into].flatMap((id) => theOne(own.forces, id).fuel ?? [])
      camp.emit({ type: 'forces-merged', force: command.force, into: command.into })
      if (fuel.length > 0)
        camp.emit({ type: 'force-fuelled', force: command.into, change: { fuel: Math.min(...fuel) } })
      break
    }
    case 'seaplane-base':
      openSeaplaneBase(camp, theOne(own.forces, command.force))
      break
    case 'patrol':
      camp.emit({ type: 'patrol-set', boat: command.submarine, hex: command.hex, mission: command.mission })
      break
    case 'long-range-cap':
      eachPatrol(camp, units, (flight, theirs) => peelOff(camp, flight, theirs, { kind: 'cap', cover: command.cover }))
      break
    case 'stand-down':
      camp.emit({ type: 'units-stood-down', units: command.units })
      landPatrols(camp, units)
      break
    case 'priority':
      // Other orders of this turn may have taken all its units away.
      if (!byId(own.missions, command.mission)) break
      camp.emit({ type: 'mission-changed', mission: command.mission, change: { priority: command.priority } })
      break
    case 'recall':
    case 'retarget':
      signal(camp, command)
      break
    default:
      if (command.type === 'strike' && replacesRaid(pendingRaid(camp.view), command)) assignRaid(camp, command)
      else assign(camp, command, units, false)
  }
}

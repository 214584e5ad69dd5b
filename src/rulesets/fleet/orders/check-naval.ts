import { type Hex, hexName } from '../../../tabletop/hex.ts'
import { momentOf, PHASES_PER_ROUND } from '../conditions/clock.ts'
import { isNavigable, onChart, seaRoute } from '../model/chart.ts'
import { type Force, MAX_FORCES, MAX_SHIPS_IN_FORCE, MIN_SHIPS_TO_DETACH, type Ship } from '../model/ships.ts'
import { byId, shipsOf } from '../model/side.ts'
import { isCarrier, isSurfaceShip } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { tendersAt } from '../odds/decks.ts'
import { draughtOf, fixedCourseOf, isInPort, stayedSince } from '../odds/sailing.ts'
import type { Fault } from './check.ts'
import { isBoundToRaid } from './raid.ts'
import type { Command, CommandOf } from './schema.ts'

const NAVAL = ['course', 'doctrine', 'base-doctrine', 'detach', 'merge', 'seaplane-base', 'patrol'] as const
export type NavalCommand = CommandOf<(typeof NAVAL)[number]>

export function isNaval(command: Command): command is NavalCommand {
  return (NAVAL as readonly string[]).includes(command.type)
}

/** Why a force takes no order to steer, split or merge, or null if it does. */
export function whyNotFree(view: View, force: Force): string | null {
  if (force.retiring) return `${force.name} is retiring, and steers for home by itself.`
  const fixed = fixedCourseOf(view, force)
  if (fixed)
    return `${force.name} must hold its course until ${momentOf(view.setting, fixed.until)}, or until the enemy is sighted.`
  return isBoundToRaid(view, force) ? `${force.name} must hold its course until the dawn raid has taken off.` : null
}

function whyNotSailable(view: View, from: Hex, ships: readonly Ship[], waypoints: readonly Hex[]): string | null {
  const { chart } = view.setting
  const draught = draughtOf(view, ships)
  for (const [leg, to] of waypoints.entries()) {
    const start = waypoints[leg - 1] ?? from
    if (!onChart(chart, to)) return `Hex ${hexName(to)} is off the map.`
    if (chart.land.includes(to)) return `Hex ${hexName(to)} is land.`
    if (!isNavigable(chart, to, draught)) return `Hex ${hexName(to)} is coastal, and closed to carriers.`
    if (seaRoute(chart, start, to, draught)) continue
    const limit = draught.forbidden.length > 0 ? ` without steering ${draught.forbidden.join(' or ')}` : ''
    return `There is no way by sea from ${hexName(start)} to ${hexName(to)}${limit}.`
  }
  return null
}

function lacksEscort(ships: readonly Ship[]): boolean {
  return ships.some(isCarrier) && !ships.some(isSurfaceShip)
}

function whyNoSeaplaneBase(view: View, force: Force, ships: readonly Ship[]): string | null {
  const { own, setting } = view
  if (!view.options.seaplanes) return 'This game is played without the seaplanes option.'
  if (!setting.chart.anchorages.includes(force.hex)) return `${force.name} is not at an anchorage.`
  const tenders = tendersAt(view, force.hex).filter((ship) => ship.force === force.id && ships.includes(ship))
  if (tenders.length === 0) return `${force.name} has no working tender.`
  if (!stayedSince(force, view.now - PHASES_PER_ROUND)) return `${force.name} must first lie there for a whole round.`
  if ([...own.contacts, ...own.enemyBases].some(({ hex }) => hex === force.hex)) return 'The enemy is in that hex.'
  const taken = own.bases.some((base) => base.hex === force.hex && base.kind === 'seaplane-base')
  return taken ? 'There is a seaplane base there already.' : null
}

function checkPatrol(view: View, command: CommandOf<'patrol'>): Fault | null {
  if (!byId(view.own.patrols, command.submarine)) return ['submarine', `You have no submarine ${command.submarine}.`]
  if (view.now !== view.setting.start) return ['submarine', 'Submarines take orders only in the first turn.']
  const atSea = isNavigable(view.setting.chart, command.hex, { carriers: false })
  return atSea ? null : ['hex', `Hex ${hexName(command.hex)} is not at sea on this map.`]
}

/** Checks naval commands one after another, remembering what the earlier ones did to the forces. */
export function navalCommandChecker(view: View): (command: NavalCommand) => Fault | null {
  const rosters = new Map(view.own.forces.map((force) => [force.id, shipsOf(view.own, force)]))
  const opened = new Set<Hex>()
  let forceCount = view.own.forces.filter((force) => !force.retiring).length

  function find(id: string): { force: Force; ships: Ship[] } | string {
    const force = byId(view.own.forces, id)
    const ships = rosters.get(id)
    if (!force) return `You have no force ${id}.`
    return ships ? { force, ships } : `${force.name} is merged into another force by these orders.`
  }

  function checkDetach(force: Force, ships: Ship[], command: CommandOf<'detach'>): Fault | null {
    const stranger = command.ships.find((id) => !byId(ships, id))
    const leaving = ships.filter((ship) => command.ships.includes(ship.id))
    const staying = ships.filter((ship) => !leaving.includes(ship))
    if (stranger !== undefined) return ['ships', `${force.name} has no ship ${stranger}.`]
    if (ships.length < MIN_SHIPS_TO_DETACH) return ['force', `A force needs ${MIN_SHIPS_TO_DETACH} ships to split.`]
    if (forceCount >= MAX_FORCES) return ['force', `You may have at most ${MAX_FORCES} forces.`]
    if (staying.length === 0) return ['ships', `At least one ship must stay in ${force.name}.`]
    if (lacksEscort(leaving) || lacksEscort(staying)) return ['ships', 'That would leave a carrier with no escort.']
    const unsailable = whyNotSailable(view, force.hex, leaving, command.waypoints ?? [])
    if (unsailable) return ['waypoints', unsailable]
    rosters.set(force.id, staying)
    forceCount++
    return null
  }

  function checkMerge(force: Force, ships: Ship[], command: CommandOf<'merge'>): Fault | null {
    const into = find(command.into)
    if (typeof into === 'string') return ['into', into]
    const bound = whyNotFree(view, into.force)
    const joined = [...into.ships, ...ships]
    if (bound) return ['into', bound]
    if (into.force === force) return ['into', 'A force cannot merge with itself.']
    if (into.force.hex !== force.hex) return ['into', `${force.name} and ${into.force.name} are in different hexes.`]
    if (force.disorder + into.force.disorder > 0) return ['force', 'A force in disorder cannot merge.']
    if (joined.length > MAX_SHIPS_IN_FORCE) return ['into', `A force holds at most ${MAX_SHIPS_IN_FORCE} ships.`]
    if (force.fuel !== null && !isInPort(view, force)) return ['force', 'With limited fuel, forces merge only in port.']
    rosters.set(command.into, joined).delete(force.id)
    forceCount--
    return null
  }

  return (command) => {
    if (command.type === 'patrol') return checkPatrol(view, command)
    if (command.type === 'base-doctrine') {
      return byId(view.own.bases, command.base) ? null : ['base', `You have no base ${command.base}.`]
    }
    const found = find(command.force)
    if (typeof found === 'string') return ['force', found]
    const { force, ships } = found
    if (command.type === 'doctrine') {
      if (command.economical && fixedCourseOf(view, force))
        return ['economical', `${force.name} must keep its speed while its course is fixed.`]
      const dawdles = command.economical && isBoundToRaid(view, force)
      return dawdles ? ['economical', `${force.name} must keep its speed until the dawn raid has taken off.`] : null
    }
    const bound = whyNotFree(view, force)
    if (bound) return ['force', bound]
    switch (command.type) {
      case 'detach':
        return checkDetach(force, ships, command)
      case 'merge':
        return checkMerge(force, ships, command)
      case 'course': {
        const unsailable = whyNotSailable(view, force.hex, ships, command.waypoints)
        return unsailable ? ['waypoints', unsailable] : null
      }
      case 'seaplane-base': {
        if (opened.has(force.hex)) return ['force', 'These orders open a base there already.']
        const why = whyNoSeaplaneBase(view, force, ships)
        if (!why) opened.add(force.hex)
        return why ? ['force', why] : null
      }
    }
  }
}

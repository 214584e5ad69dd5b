import { distance, type Hex, leastBy } from '../../../tabletop/hex.ts'
import { PHASES_PER_ROUND } from '../conditions/clock.ts'
import type { Landing } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { FUEL, isInPort } from '../odds/sailing.ts'
import { nearest } from './enemy.ts'
import { arrivalAt, destinationOf, type Intent, nextRound, routeOf } from './passage.ts'

/** Fuel points beyond the passage home at which a force turns for port, and at which it gives up full speed. */
const FUEL_MARGIN = { turnBack: 6, slowDown: 30 } as const

function reachable<T extends { readonly hex: Hex }>(view: View, force: Force, places: readonly T[]): T[] {
  return places.filter(({ hex }) => routeOf(view, force, [hex]))
}

function homePort(view: View, force: Force): Hex | undefined {
  const ports = view.setting.ports.filter(({ side }) => side === view.own.side)
  return nearest(force.hex, reachable(view, force, ports))?.hex
}

/** The fuel that a force would have left on reaching port at economical speed. */
function fuelToSpare(view: View, force: Force): number {
  if (force.fuel === null) return Number.POSITIVE_INFINITY
  const hexes = routeOf(view, force, [homePort(view, force) ?? force.hex])?.length ?? 0
  return force.fuel - hexes * FUEL.byHexesSailed[1]
}

export function mustSaveFuel(view: View, force: Force): boolean {
  return fuelToSpare(view, force) < FUEL_MARGIN.slowDown
}

/** To the nearest port, to lie there for a round. */
function portCall(view: View, force: Force): Intent | undefined {
  const goal = homePort(view, force)
  return goal === undefined ? undefined : { goal, review: nextRound(arrivalAt(view, force, goal)) }
}

/** A force turns for port while it can still get there, and stays until it has filled up. */
export function fuelIntent(view: View, force: Force): Intent | undefined {
  if (force.fuel === null) return undefined
  const filling = isInPort(view, force) && force.fuel <= FUEL.most - FUEL.perRoundInPort
  return filling || fuelToSpare(view, force) <= FUEL_MARGIN.turnBack ? portCall(view, force) : undefined
}

/** A force that has fired its shells goes to port for more. */
export function rearmIntent(view: View, force: Force): Intent | undefined {
  return shipsOf(view.own, force).some(({ hasBombarded }) => hasBombarded) ? portCall(view, force) : undefined
}

/** Ships fill their holds where there is cargo to load, and take it to the landing that pays best. */
export function cargoIntent(view: View, force: Force): Intent | undefined {
  const { own, setting } = view
  const ships = shipsOf(own, force)
  const ours = setting.landings.filter(({ side }) => side === own.side)
  const isStocked = ({ kind, hex }: Landing): boolean =>
    kind === 'loading' && own.ashore.some((pile) => pile.hex === hex && pile.cargo > 0)
  const laden = ships.some(({ cargo }) => cargo > 0)
  const isFreighter = ships.some((ship) => ship.class === 'TRS') || ships.every(({ holds }) => holds > 0)
  const hasRoom = ships.some(({ cargo, holds }) => cargo < holds)

  const quay = nearest(force.hex, reachable(view, force, ours.filter(isStocked)))
  if (quay && hasRoom && (quay.hex === force.hex || (isFreighter && !laden))) return { goal: quay.hex }
  if (!laden) return undefined
  const beaches = reachable(
    view,
    force,
    ours.filter(({ kind }) => kind !== 'loading'),
  )
  const beach =
    beaches.find(({ hex }) => hex === destinationOf(force)) ??
    leastBy(beaches, ({ hex, points }) => distance(force.hex, hex) - 100 * points)
  return beach && { goal: beach.hex, review: Math.max(arrivalAt(view, force, beach.hex), view.now) + PHASES_PER_ROUND }
}

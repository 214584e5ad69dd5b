import { anyOf, type Random } from '../../../engine/dice.ts'
import { isCarrierInAction } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { zoneOf } from '../orders/deployment.ts'
import { whyNoRetreat } from '../orders/retreat.ts'
import type { Orders } from '../orders/schema.ts'
import { routeOf } from './passage.ts'

/** The listed start is public, so the staff may shift the whole fleet a hex north or south of it. */
export function planDeployment(view: View, random: Random): NonNullable<Orders['deploy']> {
  if (view.own.zones.length === 0) return []
  const shift = anyOf(random, [0, -1, 1]) ?? 0
  return view.own.forces.flatMap((force) => {
    const hex = force.hex + shift
    const fits =
      shift !== 0 && zoneOf(view, force.id).includes(hex) && routeOf(view, { ...force, hex }, force.waypoints)
    return fits ? { force: force.id, hex } : []
  })
}

/** Where retreat is allowed, a force goes home when all its carriers are heavily damaged and out of action. */
export function planRetreat(view: View): string[] {
  return view.own.forces.flatMap((force) => {
    const carriers = shipsOf(view.own, force).filter(isCarrier)
    const beaten = carriers.length > 0 && carriers.every((ship) => ship.heavilyDamaged && !isCarrierInAction(ship))
    return beaten && whyNoRetreat(view, force) === null ? force.id : []
  })
}

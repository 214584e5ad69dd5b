import { distance } from '../../../tabletop/hex.ts'
import type { Phase } from '../conditions/clock.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { whyNotFree } from '../orders/check-naval.ts'
import type { Command } from '../orders/schema.ts'
import { carrierIntent, flagshipOf, pullAway, standOff } from './carriers.ts'
import { carrierContacts, fearsCarriers, nearest } from './enemy.ts'
import { isConvoy, troopIntent } from './objectives.ts'
import { asNearAsItCan, courseTo, destinationOf, type Intent } from './passage.ts'
import { cargoIntent, fuelIntent, rearmIntent } from './supply.ts'
import { battleIntent, beachIntent, bombardmentIntent } from './surface.ts'
import { tenderIntent } from './tenders.ts'

/** A surface force this near the carriers is part of their screen while the enemy's carriers are about. */
const SCREEN_HEXES = 2
const ESCORT_HEXES = 5

/** The flagship, and where it is going. */
interface Fleet {
  readonly flagship: Force
  readonly intent: Intent
}

function surfaceIntent(view: View, force: Force, fleet: Fleet | undefined): Intent {
  const underAirThreat = fearsCarriers(view) || carrierContacts(view).length > 0
  const errand =
    tenderIntent(view, force) ?? cargoIntent(view, force) ?? troopIntent(view, force) ?? fuelIntent(view, force)
  if (errand) return errand
  if (shipsOf(view.own, force).some((ship) => ship.class === 'AO')) return pullAway(view, force)
  if (fleet && underAirThreat && distance(force.hex, fleet.flagship.hex) <= SCREEN_HEXES) return fleet.intent
  const beach = beachIntent(view, force)
  if (beach) return beach
  const coverLost = !fleet && underAirThreat && view.own.ships.some(isCarrier)
  if (coverLost) return battleIntent(view, force) ?? pullAway(view, force)
  const work = battleIntent(view, force) ?? bombardmentIntent(view, force) ?? rearmIntent(view, force)
  if (work) return work
  if (fleet && (force.waypoints.length === 0 || underAirThreat)) return fleet.intent
  const spent = shipsOf(view.own, force).some(({ hasBombarded }) => hasBombarded)
  return spent || carrierContacts(view).length > 0 ? pullAway(view, force) : { goal: destinationOf(force) }
}

/** A second carrier force that is near a convoy stays with it. */
function escortIntent(view: View, force: Force): Intent | undefined {
  const convoy = nearest(
    force.hex,
    view.own.forces.filter((other) => isConvoy(view, other)),
  )
  if (!convoy || distance(force.hex, convoy.hex) > ESCORT_HEXES) return undefined
  return { goal: standOff(view, force, convoy.hex, { nearest: 0, farthest: SCREEN_HEXES }) }
}

function intentOf(view: View, force: Force, fleet: Fleet | undefined): Intent {
  if (!shipsOf(view.own, force).some(isCarrier)) return surfaceIntent(view, force, fleet)
  return (
    fuelIntent(view, force) ??
    (force === fleet?.flagship ? undefined : escortIntent(view, force)) ??
    fleet?.intent ??
    pullAway(view, force)
  )
}

/** A course for each force that is free to steer and is not on it already, and the times to look again. */
export function planCourses(view: View): { commands: Command[]; reviews: Phase[] } {
  const flagship = flagshipOf(view)
  const fleet = flagship && { flagship, intent: carrierIntent(view, flagship) }
  const commands: Command[] = []
  const reviews: Phase[] = []
  for (const force of view.own.forces.filter((each) => whyNotFree(view, each) === null)) {
    const { goal, review } = intentOf(view, force, fleet)
    const waypoints = courseTo(view, force, asNearAsItCan(view, force, goal))
    if (String(waypoints) !== String(force.waypoints)) commands.push({ type: 'course', force: force.id, waypoints })
    if (review !== undefined) reviews.push(review)
  }
  return { commands, reviews }
}

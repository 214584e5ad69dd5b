import type { AirUnit, Mission } from '../model/air.ts'
import { byId } from '../model/side.ts'
import type { Payload } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { type Deck, fliesFloatplanes, isAutomatic } from '../odds/decks.ts'
import { FLOATPLANE_RADIUS, payloadInStock, searchRadius } from '../odds/range.ts'

/** A unit with the mission that it is to fly next. */
export interface Sortie {
  readonly unit: AirUnit
  readonly mission: Mission
  readonly payload: Payload
}

export interface Queue {
  readonly deck: Deck
  readonly sorties: readonly Sortie[]
}

/** The search that the referee flies from a warship or a seaplane base, under the id of her force or of the base. */
function automaticSearch(view: View, deck: Deck): Mission | undefined {
  const force = byId(view.own.forces, deck.ship?.force ?? null)
  const sector = force && fliesFloatplanes(view, force) && force.floatplanes
  const patrol = sector ? { bearing: sector.bearing, arc: sector.arc, radius: FLOATPLANE_RADIUS } : deck.base?.patrol
  if (!patrol) return undefined
  const plan = {
    kind: 'search',
    repeat: true,
    bearing: patrol.bearing,
    arc: patrol.arc,
    radius: patrol.radius,
  } as const
  return { id: force?.id ?? deck.id, plan, priority: false, forced: false }
}

export function sortieOf(view: View, deck: Deck, unit: AirUnit): Sortie | undefined {
  const mission = byId(view.own.missions, unit.mission)
  if (mission && unit.arming) {
    const payload = payloadInStock(view, unit, unit.arming, mission.plan)
    return payload && { unit, mission, payload }
  }
  const scouts = unit.state === 'fit' && isAutomatic(view, unit) && searchRadius(view, unit) > 0
  const search = scouts ? automaticSearch(view, deck) : undefined
  return search && { unit, mission: search, payload: 'scout' }
}

/** Priority missions first, and then in the order of the deck's roster. */
export function byPriority(sorties: readonly Sortie[]): Sortie[] {
  return [...sorties.filter(({ mission }) => mission.priority), ...sorties.filter(({ mission }) => !mission.priority)]
}

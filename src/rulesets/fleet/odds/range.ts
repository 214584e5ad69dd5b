import { distance, type Hex, leastBy } from '../../../tabletop/hex.ts'
import { type Tally, tally } from '../../../tabletop/tally.ts'
import { daylightLeft, isDaylight } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import type { AirUnit, Objective, Plan } from '../model/air.ts'
import { ruleFor } from '../model/scenario.ts'
import { whyClosed } from '../model/ships.ts'
import { hexOf, shipById, targetHex } from '../model/side.ts'
import type { Load, Payload } from '../model/values.ts'
import { aircraftOf, type View } from '../model/view.ts'
import { type Deck, deckOf, decksOf, fliesAtNight, isWrecked, operates, roomOn, takesLandings } from './decks.ts'

/** Endurance that a strike will overspend to reach carriers, or a target that it can see. */
export const RISKED_ENDURANCE = 2
/** A unit whose endurance falls below this is lost. */
export const LAST_RESERVE = -4
export const FLOATPLANE_RADIUS = 8
const CRASH_CHANCE_BY_OVERSPEND = [0, 10, 30, 50, 70]

export function loadOf(view: View, unit: AirUnit, payload: Payload | null = unit.payload): Load | undefined {
  return payload ? aircraftOf(view, unit).loads[payload] : undefined
}

/** What a unit in the air has left. */
export function enduranceOf(view: View, unit: AirUnit): number {
  return unit.dryAt - view.now
}

/** The farthest that a load can strike and come home with fuel in the tanks. */
export function safeRadius(load: Load): number {
  return Math.floor(load.endurance / 2)
}

/** The farthest that a load can strike at all. */
export function strikeRadius(load: Load): number {
  return Math.floor((load.endurance + RISKED_ENDURANCE) / 2)
}

/** Hexes that these units fly in a phase, on a strike or on the way home. */
export function airSpeedOf(view: View, units: readonly AirUnit[]): number {
  return units.some((unit) => aircraftOf(view, unit).basing.endsWith('seaplane')) ? 1 : 2
}

function hasTorpedoes({ setting, own }: View, deck: string): boolean {
  const rule = ruleFor(setting, 'no-torpedoes', own.side)
  return !shipById(own, deck)?.torpedoesLost && !(rule && (rule.decks.length === 0 || rule.decks.includes(deck)))
}

/** The payloads that a unit can take against ships or a base, the best first. A fighter's best is to escort. */
export function strikePayloads(view: View, unit: AirUnit, against: 'ships' | 'base'): Payload[] {
  const { role, loads } = aircraftOf(view, unit)
  const harms = (load: Load | undefined): boolean => !!load && (against === 'ships' ? load.sea : load.ground) !== 0
  const payloads: Payload[] = role === 'fighter' && loads['drop-tanks'] ? ['drop-tanks'] : []
  if (against === 'ships' && harms(loads.torpedo) && hasTorpedoes(view, unit.deck)) payloads.push('torpedo')
  if (harms(loads.bombs) && !shipById(view.own, unit.deck)?.bombsLost) payloads.push('bombs')
  if (harms(loads['light-bombs'])) payloads.push('light-bombs')
  return payloads
}

/** The best payload that goes the distance safely, or else the one that goes farthest. */
export function bestPayload(view: View, unit: AirUnit, against: 'ships' | 'base', hexes: number): Payload | undefined {
  const payloads = strikePayloads(view, unit, against)
  const radius = (payload: Payload): number => safeRadius(loadOf(view, unit, payload) as Load)
  return payloads.find((payload) => radius(payload) >= hexes) ?? payloads.toSorted((a, b) => radius(b) - radius(a))[0]
}

/** Whether what a unit carries now is of any use against ships, or against a base. */
export function canHarm(view: View, unit: AirUnit, against: 'ships' | 'base'): boolean {
  return !unit.spent && (loadOf(view, unit)?.[against === 'ships' ? 'sea' : 'ground'] ?? 0) > 0
}

export function againstOf(objective: Objective): 'ships' | 'base' {
  return objective.kind === 'base' ? 'base' : 'ships'
}

/** The payload ordered, or the next best if the ship has lost those weapons since. */
export function payloadInStock(view: View, unit: AirUnit, ordered: Payload, plan: Plan): Payload | undefined {
  if (unit.payload === ordered || (ordered !== 'bombs' && ordered !== 'torpedo')) return ordered
  const ship = shipById(view.own, unit.deck)
  if (ordered === 'bombs' ? !ship?.bombsLost : hasTorpedoes(view, unit.deck)) return ordered
  return strikePayloads(view, unit, plan.kind === 'strike' ? againstOf(plan.target) : 'ships')[0]
}

/** How far a unit must fly to an objective, if the side knows where that is. */
export function hexesTo(view: View, unit: AirUnit, objective: Objective): number | undefined {
  if (objective.kind === 'first-contact') return objective.within
  const from = hexOf(view.own, unit.deck)
  const to = targetHex(view.own, objective)
  return from === undefined || to === undefined ? undefined : distance(from, to)
}

/** Whether units that take off now would reach a target so far away while they can still see it. */
export function arrivesInTime(view: View, units: readonly AirUnit[], hexes: number): boolean {
  const phases = Math.max(1, Math.ceil(hexes / airSpeedOf(view, units)))
  return phases <= daylightLeft(view.setting, view.now) || units.every((unit) => fliesAtNight(view, unit))
}

/** The farthest that a unit could search, with all day before it. */
export function searchRadius(view: View, unit: AirUnit): number {
  const load = loadOf(view, unit, 'scout')
  return load && aircraftOf(view, unit).role !== 'fighter' ? safeRadius(load) : 0
}

/** Whether a unit aloft in `from` could come down on a deck that is not its own, with so much endurance left. */
export function canDivertTo(view: View, unit: AirUnit, from: Hex, deck: Deck, left: number): boolean {
  return (
    takesLandings(deck) &&
    enduranceOf(view, unit) - distance(from, deck.hex) >= left &&
    operates(deck, aircraftOf(view, unit)) &&
    roomOn(view, deck) > 0
  )
}

/** If a unit's deck is closed or gone, the nearest that it can reach instead. A minor fire is worth waiting out. */
export function refugeFor(view: View, unit: AirUnit, from: Hex): Deck | undefined {
  const bound = deckOf(view, unit.deck)
  if (bound && takesLandings(bound)) return undefined
  if (bound?.ship?.fire === 'minor' && whyClosed({ ...bound.ship, fire: 'none' }) === null) return undefined
  const open = decksOf(view).filter((deck) => canDivertTo(view, unit, from, deck, LAST_RESERVE))
  return leastBy(open, (deck) => distance(from, deck.hex))
}

/** Whether no deck that a unit aloft could reach will ever take it, whatever is repaired. */
export function isStranded(view: View, unit: AirUnit, from: Hex): boolean {
  const takesIt = (deck: Deck): boolean =>
    deck.id === unit.deck || canDivertTo(view, unit, from, { ...deck, closed: null }, LAST_RESERVE)
  return !decksOf(view).some((deck) => !isWrecked(deck) && takesIt(deck))
}

export function crashChance(view: View, unit: AirUnit, deck: Deck): Tally {
  const overspent = Math.max(0, -enduranceOf(view, unit))
  return tally(0, [
    ['out of fuel', CRASH_CHANCE_BY_OVERSPEND[overspent] ?? 100],
    ['night', +20, !isDaylight(view.setting, view.now) && !fliesAtNight(view, unit)],
    ['no runway', +20, deck.closed === 'no runway'],
  ])
}

/** The chance that a signal reaches a strike in this hex. */
export function radioChance(view: View, hex: Hex, hasBomber: boolean): Tally {
  const hexes = Math.min(...[...view.own.forces, ...view.own.bases].map((source) => distance(source.hex, hex)), 100)
  const loss = (view.own.side === 'japan' ? 20 : 10) * hexes
  const sky = skyAt(view.weather, hex)
  return tally(100, [
    ['distance from a transmitter', -loss],
    ['no bomber', -loss, !hasBomber],
    ['rain', -10, sky === 'rain'],
    ['storm', -20, sky === 'storm'],
  ])
}

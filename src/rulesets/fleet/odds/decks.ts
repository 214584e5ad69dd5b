import type { Hex } from '../../../tabletop/hex.ts'
import { tally } from '../../../tabletop/tally.ts'
import { isDaylight } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { type AirUnit, isInPlay, isOn, type Plan } from '../model/air.ts'
import { ruleFor } from '../model/scenario.ts'
import { type Base, type Force, type Ship, whyClosed } from '../model/ships.ts'
import { byId, hexOf, shipById, shipsOf, unitsAboard, unitsOf } from '../model/side.ts'
import { type Aircraft, isCarrier, isSurfaceShip } from '../model/values.ts'
import { aircraftOf, type View } from '../model/view.ts'

const UNITS_PER_RUNWAY = 8
export const LIFE_PER_RUNWAY = 5
/** Phases from the order to the take-off, the phase of take-off included. */
export const READYING_PHASES = { fromDeck: 1, fromHangar: 2, changingPayload: 3 } as const

/** Anything that aircraft fly from: a carrier, a ship with seaplanes, or a base. */
export interface Deck {
  readonly id: string
  readonly name: string
  readonly hex: Hex
  readonly hangar: number
  readonly ship: Ship | null
  readonly base: Base | null
  /** Why nothing can take off, or null. */
  readonly closed: string | null
}

export function workingRunways(base: Base): number {
  return Math.max(0, base.runways - Math.floor((base.fullLife - base.life) / LIFE_PER_RUNWAY))
}

export function tendersAt(view: View, hex: Hex): Ship[] {
  return view.own.ships.filter(
    (ship) => ship.class === 'AV' && whyClosed(ship) === null && hexOf(view.own, ship.force) === hex,
  )
}

function basePace(view: View, base: Base): number {
  if (base.kind === 'seaplane-base') return base.life + tendersAt(view, base.hex).length
  return workingRunways(base) * UNITS_PER_RUNWAY
}

function shipDeck(view: View, ship: Ship): Deck | undefined {
  const hex = ship.handling > 0 && ship.fate === 'afloat' ? byId(view.own.forces, ship.force)?.hex : undefined
  if (hex === undefined) return undefined
  return { id: ship.id, name: ship.name, hex, hangar: ship.hangar, ship, base: null, closed: whyClosed(ship) }
}

function baseDeck(view: View, base: Base): Deck {
  const lack = base.kind === 'seaplane-base' ? 'no maintenance' : 'no runway'
  const closed = basePace(view, base) > 0 ? null : lack
  return { id: base.id, name: base.name, hex: base.hex, hangar: base.hangar, ship: null, base, closed }
}

export function deckOf(view: View, id: string): Deck | undefined {
  const ship = shipById(view.own, id)
  if (ship) return shipDeck(view, ship)
  const base = byId(view.own.bases, id)
  return base && baseDeck(view, base)
}

export function decksOf(view: View): Deck[] {
  const decks: Deck[] = []
  for (const ship of view.own.ships) {
    const deck = shipDeck(view, ship)
    if (deck) decks.push(deck)
  }
  return [...decks, ...view.own.bases.map((base) => baseDeck(view, base))]
}

/** As much of a deck as tells what it can operate. */
export interface DeckKind {
  readonly ship: Pick<Ship, 'class'> | null
  readonly base: Pick<Base, 'kind'> | null
}

/** `distant-bases`: aircraft there fly no searches and attack no ships. */
export function isDistant({ setting, own }: View, deck: string): boolean {
  return ruleFor(setting, 'distant-bases', own.side)?.bases.includes(deck) ?? false
}

export function isFlightDeck(deck: DeckKind): boolean {
  return deck.ship !== null && isCarrier(deck.ship)
}

/** No repair will open it again. */
export function isWrecked({ ship }: Deck): boolean {
  return ship !== null && (ship.flightDeck === 'destroyed' || ship.crippled || ship.hangar === 0)
}

/** Aircraft can come down on a base whatever its state. */
export function takesLandings(deck: Deck): boolean {
  return deck.base !== null || deck.closed === null
}

export function operates(deck: DeckKind, aircraft: Aircraft): boolean {
  if (!deck.base) return aircraft.basing === (isFlightDeck(deck) ? 'carrier' : 'small-seaplane')
  const isSeaplane = aircraft.basing === 'small-seaplane' || aircraft.basing === 'large-seaplane'
  switch (deck.base.kind) {
    case 'seaplane-base':
      return isSeaplane
    case 'fighter-strip':
      return !isSeaplane && aircraft.role === 'fighter'
    case 'airfield':
      return !isSeaplane && aircraft.role !== 'strategic-bomber'
    case 'bomber-field':
      return !isSeaplane
  }
}

/** Places left, counting the units that are aloft and mean to land there. */
export function roomOn(view: View, deck: Deck): number {
  return deck.hangar - view.own.units.filter((unit) => unit.deck === deck.id && isInPlay(unit)).length
}

/** The referee flies these itself: every warship's floatplane, and without the option every other seaplane. */
export function isAutomatic(view: View, unit: AirUnit): boolean {
  const { basing } = aircraftOf(view, unit)
  if (basing === 'carrier' || basing === 'land') return false
  const home = shipById(view.own, unit.home)
  return !view.options.seaplanes || (home !== undefined && isSurfaceShip(home))
}

/** Whether a force sends out its ships' floatplanes. An Allied carrier force leaves search to its carriers. */
export function fliesFloatplanes(view: View, force: Force): boolean {
  const ships = shipsOf(view.own, force)
  return (
    ships.some((ship) => !isCarrier(ship) && ship.hangar > 0) && (view.own.side === 'japan' || !ships.some(isCarrier))
  )
}

export function canBeOrdered(view: View, unit: AirUnit): boolean {
  return isInPlay(unit) && unit.state !== 'damaged' && !isAutomatic(view, unit)
}

export function fliesAtNight(view: View, unit: AirUnit): boolean {
  return aircraftOf(view, unit).nightRadar && shipById(view.own, unit.home)?.navy === 'british'
}

export function mayFly(view: View, unit: AirUnit): boolean {
  return isDaylight(view.setting, view.now) || fliesAtNight(view, unit)
}

/** Whether a plan keeps its units standing on deck. */
function parks(plan: Plan | undefined): boolean {
  return plan?.kind === 'reserve' || (plan?.kind === 'strike' && plan.target.kind === 'first-contact')
}

/** Air units that a deck can ready, launch or land in one phase. */
export function paceOf(view: View, deck: Deck, operation: 'ready' | 'launch' | 'land'): number {
  if (deck.ship && !isFlightDeck(deck)) return deck.ship.handling
  const parked = view.own.units.filter(
    (unit) => unit.deck === deck.id && unit.place === 'deck' && parks(byId(view.own.missions, unit.mission)?.plan),
  ).length
  if (deck.base) {
    const pace = basePace(view, deck.base)
    if (pace === 0) return operation === 'land' ? UNITS_PER_RUNWAY / 2 : 0
    return Math.max(1, pace - Math.floor(parked / 8))
  }
  const sky = skyAt(view.weather, deck.hex)
  const pace = tally(deck.ship?.handling ?? 0, [
    ['elevators lost', -2 * (deck.ship?.elevatorsLost ?? 0)],
    ['units kept on deck', -Math.floor(parked / 4)],
    ['rain', -1, sky === 'rain' && operation === 'land'],
    ['storm', -1, sky === 'storm' && operation !== 'ready'],
  ])
  return Math.max(1, pace.total)
}

/** Units overhead that wait to come down on this deck. */
export function circling(view: View, deck: Deck): AirUnit[] {
  const overhead: AirUnit[] = []
  for (const flight of view.own.flights) {
    if (flight.hex !== deck.hex || !isOn(flight, 'return')) continue
    for (const unit of unitsOf(view.own, flight)) if (unit.deck === deck.id) overhead.push(unit)
  }
  return overhead
}

/** The phases that this deck's queue will lose in all: 2 is one unit held 40 minutes, or two held 20. */
export function trafficOn(view: View, deck: Deck): number {
  const leaving = unitsAboard(view.own, deck).filter(
    (unit) => unit.mission && !parks(byId(view.own.missions, unit.mission)?.plan),
  ).length
  const landing = circling(view, deck).length
  const pace = Math.max(1, paceOf(view, deck, 'launch'))
  // A carrier cannot land and launch in one phase, so her landings start a phase of their own.
  const firstLanding = isFlightDeck(deck) ? Math.ceil(leaving / pace) * pace : leaving
  let delay = 0
  for (let place = 0; place < leaving; place++) delay += Math.floor(place / pace)
  for (let place = 0; place < landing; place++) delay += Math.floor((firstLanding + place) / pace)
  return delay
}

/** Fuel points that these take-offs burn at a base with a limited supply. */
export function fuelFor(view: View, units: readonly AirUnit[]): number {
  let points = 0
  for (const unit of units) {
    const { role } = aircraftOf(view, unit)
    if (role === 'fighter') points += unit.payload === 'cap' ? 0.5 : 1
    else points += role === 'strategic-bomber' ? 3 : 2
  }
  return Math.ceil(points)
}

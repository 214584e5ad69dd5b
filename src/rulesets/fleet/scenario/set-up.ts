import { type AirUnit, freshUnit } from '../model/air.ts'
import { DEFAULT_ALERTS } from '../model/intelligence.ts'
import {
  type ListedDeck,
  type Options,
  type OrderOfBattle,
  optionsSchema,
  ruleFor,
  type Scenario,
} from '../model/scenario.ts'
import { damageLevelOf, type Force, type Ship } from '../model/ships.ts'
import { ID_PREFIXES, type Own } from '../model/side.ts'
import type { Notes, State } from '../model/state.ts'
import { enemyOf, type SideName } from '../model/values.ts'
import { listedDecks, underOptions } from './options.ts'

// Stored games are replayed from this, so it is bookkeeping, like `evolve`: what it means never changes.

const RESERVE_BOATS = 3

const UNDAMAGED = {
  fate: 'afloat',
  flightDeck: 'clear',
  fire: 'none',
  fireAt: 0,
  propulsionHits: 0,
  slowed: 0,
  crippled: false,
  listing: false,
  oilLeak: false,
  elevatorsLost: 0,
  deckServiceLost: false,
  bombsLost: false,
  torpedoesLost: false,
  slowToUnload: false,
  heavilyDamaged: false,
  hasBombarded: false,
  startedWith: 'none',
} as const

function forceId(position: number): string {
  return `${ID_PREFIXES.force}${position + 1}`
}

function forcesOf(order: OrderOfBattle, fuel: number | null): Force[] {
  return order.forces.map(({ name, hex, waypoints }, position) => ({
    id: forceId(position),
    name,
    hex,
    waypoints,
    heading: null,
    movedAt: null,
    mergedAt: null,
    retiring: false,
    disorder: 0,
    fuel,
    engagement: '1:1',
    scramble: true,
    hunters: 1,
    economical: false,
    floatplanes: null,
  }))
}

function withoutAir<Deck extends ListedDeck>(deck: Deck): Omit<Deck, 'air' | 'alternateAir' | 'arrivals'> {
  const { air: _, alternateAir: __, arrivals: ___, ...values } = deck
  return values
}

function shipsIn(order: OrderOfBattle, bestDamageControl: number): Ship[] {
  return order.forces.flatMap((force, position) =>
    force.ships.map(withoutAir).map(({ damage, ...values }) => {
      const full = { life: values.life, turrets: values.turrets, guns: values.guns, torpedoes: values.torpedoes }
      const damageControl = Math.min(values.damageControl, bestDamageControl)
      const ship: Ship = { force: forceId(position), full, ...UNDAMAGED, ...values, damageControl, ...damage }
      return Object.assign(ship, { startedWith: damageLevelOf(ship) })
    }),
  )
}

function unitsIn(order: OrderOfBattle): AirUnit[] {
  return listedDecks(order)
    .flatMap((deck) =>
      deck.air.flatMap(({ aircraft, units }) => Array.from({ length: units }, () => ({ aircraft, deck: deck.id }))),
    )
    .map(freshUnit)
}

function ownSide(scenario: Scenario, options: Options, side: SideName): Own {
  const order = underOptions(scenario.sides[side], options)
  const fuel = ruleFor(scenario, 'limited-fuel', side)?.fuel ?? null
  const submarines = options.submarines ? order.submarines : []
  return {
    side,
    brief: order.brief,
    forces: forcesOf(order, fuel),
    ships: shipsIn(order, ruleFor(scenario, 'unready', side)?.damageControl ?? Number.POSITIVE_INFINITY),
    bases: order.bases.map((base) => ({ fullLife: base.life, scramble: true, destroyed: false, ...withoutAir(base) })),
    units: unitsIn(order),
    missions: [],
    flights: [],
    patrols: submarines.map(({ name, hex }, position) => ({ id: `S${position + 1}`, name, hex, mission: 'attack' })),
    zones: order.forces.flatMap(({ zone = [] }, position) =>
      zone.length > 0 ? { force: forceId(position), hexes: zone } : [],
    ),
    arrivals: listedDecks(order).flatMap(({ arrivals = [] }) => arrivals),
    invaded: [],
    ashore: scenario.landings.filter((landing) => landing.side === side).map(({ hex, cargo }) => ({ hex, cargo })),
    contacts: [],
    raids: [],
    hunts: [],
    enemyBases: scenario.sides[enemyOf(side)].bases
      .filter(({ kind }) => kind !== 'seaplane-base' || options.seaplanes)
      .map(({ id, name, hex, kind }) => ({ id, name, hex, kind, hits: 0, destroyed: false })),
    claims: [],
    airClaims: 0,
    alerts: DEFAULT_ALERTS,
    raised: [],
    until: null,
    attacked: false,
    engaged: false,
    lesson: null,
    lessons: order.lessons,
    inRange: [],
    strikesOut: [],
    issued: { force: order.forces.length, mission: 0, flight: 0, contact: 0, raid: 0, hunt: 0 },
  }
}

function notesOn(own: Own, scenario: Scenario, options: Options): Notes {
  const boats = own.patrols.map(({ id, hex, mission }, position) => {
    const shallow = scenario.sides[own.side].submarines[position]?.shallow ?? false
    return { id, hex, station: hex, mission, shallow, sunk: false }
  })
  return { links: [], warnedOf: [], boats, reserveBoats: options.submarines ? RESERVE_BOATS : 0 }
}

export function initial(scenario: Scenario, chosen: Partial<Options>): State {
  const options = optionsSchema.parse(chosen)
  const { sides: _, ...setting } = scenario
  const japan = ownSide(scenario, options, 'japan')
  const allies = ownSide(scenario, options, 'allies')
  return {
    setting,
    options,
    now: scenario.start,
    weather: { wind: scenario.climate.wind, clouds: [] },
    sides: { japan, allies },
    notes: { japan: notesOn(japan, scenario, options), allies: notesOn(allies, scenario, options) },
    stopped: [],
    outcome: null,
  }
}

import type { Roll } from '../../../src/engine/turn.ts'
import { SKIES, type Sky } from '../../../src/rulesets/fleet/conditions/weather.ts'
import type { Contact } from '../../../src/rulesets/fleet/model/intelligence.ts'
import type { Options } from '../../../src/rulesets/fleet/model/scenario.ts'
import type { Ship } from '../../../src/rulesets/fleet/model/ships.ts'
import { nextId } from '../../../src/rulesets/fleet/model/side.ts'
import { enemyOf, type Payload, SIDES, type SideName } from '../../../src/rulesets/fleet/model/values.ts'
import { aircraftOf } from '../../../src/rulesets/fleet/model/view.ts'
import { battle } from './battle.ts'

const PLAIN_SHIP = { speed: 'fast', heavyAA: 0, lightAA: 0, airRadar: false, surfaceRadar: false } as const

const NOTHING_HAPPENS = {
  ...Object.fromEntries(
    ['lookout', 'air search', 'scout spotted', 'intelligence', 'raid warning', 'crash on landing', 'aircraft repair']
      .concat(['heavy AA', 'light AA', 'bombs', 'aerial torpedoes', 'parked aircraft', 'runways', 'base repair'])
      .concat(['CAP out of ammunition', 'damage control: flight deck repair'])
      .map((purpose) => [purpose, 'fail' as const]),
  ),
  'strike sights ships': 'succeed',
  'air combat': 100,
} as const

/** A side with one force. */
export const afloat = (at: number, ...ships: unknown[]) => ({ forces: [{ name: 'Force', at, ships }] })
/** A side with one airfield, which has no guns unless it is given some. */
export const ashore = (name: string, at: number | string, values: object = {}) => ({
  bases: [{ name, at, heavyAA: 0, lightAA: 0, ...values }],
})
export const cactus = (air: object) => ashore('Cactus', 1014, { kind: 'bomber-field', runways: 2, air })
export const lae = (air: object, values = {}) => ashore('Lae', 1010, { runways: 2, air, ...values })
export const carrier = (name: string, air: object) => ({ name, air })
/** A side with one carrier, and the destroyer without which she would retire. */
export const escorted = (at: number, name: string, air: object) =>
  afloat(at, carrier(name, air), name === 'Akagi' ? 'Akigumo' : 'Sims')

/** The percent chance of a roll, and its modifiers by name. */
export const chanceOf = (roll?: Roll) => roll?.needed?.to
export const modifiersOf = (roll?: Roll) =>
  roll && Object.fromEntries((roll.modifiers ?? []).map(({ reason, value }) => [reason, value]))

/**
 * A battle in which nothing is seen or hit until a test says so, and no ship has AA or radar until it is refitted.
 * Unless the file says otherwise, a Japanese destroyer lies in 1010 and an American one in 1014, 4 hexes due south.
 */
export function airWar(file: object, options: Partial<Options> = {}) {
  const game = battle({ japan: afloat(1010, 'Nowaki'), allies: afloat(1014, 'Morris'), ...file }, options)
  const { state } = game
  const sideOf = (ship: Ship) => SIDES.find((side) => state.sides[side].ships.includes(ship)) as SideName
  const refit = (name: string, change: Partial<Ship>) =>
    game.given({ type: 'ship-damaged', side: sideOf(game.ship(name)), ship: game.ship(name).id, change })

  /** Puts an enemy force on a side's map, where it truly is unless `claim` says otherwise. */
  function plot(side: SideName, claim: Partial<Contact> = {}, force = 'TF1') {
    const id = nextId(state.sides[side], 'contact')
    const where = { hex: game.force(enemyOf(side), force).hex, error: 0, heading: null }
    const what = { level: 1, size: null, carriers: null, classes: null, ships: null }
    const contact = { id, ...where, seenAt: state.now - 1, heldUntil: 0, ...what, ...claim }
    game.given({ type: 'contact-made', side, contact, force })
    return { kind: 'contact', id } as const
  }

  game.dice(NOTHING_HAPPENS)
  for (const side of SIDES) for (const { name } of state.sides[side].ships) refit(name, PLAIN_SHIP)
  return {
    ...game,
    refit,
    plot,
    own: (side: SideName) => state.sides[side],
    flights: (side: SideName) => state.sides[side].flights,
    /** Where each of the side's units of a type is. */
    places: (side: SideName, aircraft: string) => game.units(side, aircraft).map(({ place }) => place),
    aloft: (side: SideName) => state.sides[side].units.filter(({ place }) => place === 'air').length,
    load: (aircraft: string, payload: Payload) => aircraftOf(state, { aircraft }).loads[payload],
    /** Hangs this sky over a hex and the six around it. */
    cloud: (hex: number, sky: Sky) =>
      game.given({ type: 'weather-changed', weather: { wind: 'N', clouds: Array(SKIES.indexOf(sky)).fill(hex) } }),
    /** Moves a force at once, and none of its aircraft. */
    shift: (side: SideName, to: number, force = 'TF1') =>
      game.given({ type: 'force-moved', side, force, to, heading: 'N', flights: [] }),
    /** Leaves a flight with so much endurance. */
    drain(side: SideName, endurance: number) {
      const { flight, dryAt } = state.sides[side].units.find(({ place }) => place === 'air')
      const to = state.sides[side].flights.find(({ id }) => id === flight).hex
      game.given({ type: 'flight-flew', side, flight, to, burned: dryAt - state.now - endurance })
    },
    /** Orders all of a side's units to strike its enemy's first base, or else its first force. */
    strike(side: SideName, details: object = {}) {
      const [base] = state.sides[side].enemyBases
      const target = 'target' in details ? null : base ? ({ kind: 'base', id: base.id } as const) : plot(side)
      game.order(side, { type: 'strike', units: state.sides[side].units.map(({ id }) => id), target, ...details })
    },
    /** Orders all of a side's units up on CAP. */
    cap: (side: SideName) => game.order(side, { type: 'cap', units: state.sides[side].units.map(({ id }) => id) }),
    /** Plays until the side's strike has attacked, and returns its report. */
    fight(side: SideName) {
      game.runUntil(() => game.told(side, 'strike-result').length > 0)
      return game.told(side, 'strike-result')[0]
    },
    /** How many phases it takes until something holds. */
    phasesUntil(done: () => unknown) {
      const from = state.now
      game.runUntil(done)
      return state.now - from
    },
  }
}

export type AirWar = ReturnType<typeof airWar>

/** All of Yorktown's aircraft search north from 1014. */
export function searching({ air = { Dauntless: 4 } as object, order = {}, ...file } = {}, options = {}) {
  const game = airWar({ allies: escorted(1014, 'Yorktown', air), ...file }, options)
  const units = game.own('allies').units.map(({ id }) => id)
  game.order('allies', { type: 'search', units, bearing: 0, arc: 120, ...order })
  return game
}

export function firstRoll(game: AirWar, purpose: string) {
  game.runUntil(() => game.rolls(purpose).length > 0)
  return game.rolls(purpose)[0]
}

export function attack(game: AirWar, side: 'allies' | 'japan' = 'allies', details = {}) {
  game.strike(side, details)
  return game.fight(side)
}

export const contacts = (game: AirWar, side: 'allies' | 'japan' = 'allies') => game.own(side).contacts

import { deepStrictEqual } from 'node:assert'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { replay, setUpOf } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import { selfPlay } from '../../../src/engine/self-play.ts'
import { isEngineEvent } from '../../../src/engine/turn.ts'
import { isAboard, isInPlay } from '../../../src/rulesets/fleet/model/air.ts'
import { isNavigable } from '../../../src/rulesets/fleet/model/chart.ts'
import { byId, shipsOf, unitsOf } from '../../../src/rulesets/fleet/model/side.ts'
import type { State } from '../../../src/rulesets/fleet/model/state.ts'
import { isCarrier, SIDES } from '../../../src/rulesets/fleet/model/values.ts'
import { aircraftOf } from '../../../src/rulesets/fleet/model/view.ts'
import { deckOf, operates } from '../../../src/rulesets/fleet/odds/decks.ts'
import { fleet } from '../../../src/rulesets/fleet/ruleset.ts'
import { stored } from '../../harness/stored.ts'
import { CLOSE_QUARTERS, EVERY_OPTION } from './close-quarters.ts'

/** For a longer search, with every scenario played every way: `GAMES=200 npx vitest run random-play`. */
const GAMES = Number(process.env.GAMES ?? 0)

/** What is wrong with a side's pieces, in words. */
function faultsOf(state: State, side, roster: readonly string[]) {
  const view = fleet.view(state, side)
  const { own } = view
  const faults: string[] = []
  const must = (holds: unknown, what: string) => holds || faults.push(what)

  must(
    roster.every((aircraft, place) => own.units[place]?.aircraft === aircraft),
    'aircraft are conserved',
  )
  for (const unit of own.units) {
    const deck = deckOf(view, unit.deck)
    must((unit.place === 'air') === Boolean(byId(own.flights, unit.flight)), `${unit.id} is aloft only in a flight`)
    must(!isAboard(unit) || (deck && operates(deck, aircraftOf(view, unit))), `${unit.id} is on a deck that can fly it`)
    must(unit.mission === null || (isInPlay(unit) && byId(own.missions, unit.mission)), `${unit.id} has a real mission`)
    must(unit.place !== 'air' || unit.dryAt - state.now >= -4, `${unit.id} has fuel to fly`)
  }
  for (const flight of own.flights) must(unitsOf(own, flight).length > 0, `${flight.id} has units`)
  for (const deck of [...own.ships.filter(isCarrier), ...own.bases]) {
    const aboard = own.units.filter((unit) => unit.deck === deck.id && isAboard(unit))
    must(aboard.length <= deck.hangar, `${deck.name} holds no more than she can`)
  }
  for (const force of own.forces) {
    const ships = shipsOf(own, force)
    must(ships.length >= 1 && ships.length <= 12, `${force.id} has 1 to 12 ships`)
    must(isNavigable(state.setting.chart, force.hex, { carriers: ships.some(isCarrier) }), `${force.id} is afloat`)
  }
  for (const ship of own.ships) {
    must(ship.fate !== 'afloat' || (ship.life > 0 && byId(own.forces, ship.force)), `${ship.name} is in a force`)
  }
  return faults
}

function playThrough(scenario, options, players, seed: string) {
  const setUp = setUpOf(fleet, scenario, fleet.schemas.options.parse(options))
  const rebuilt = replay({ id: seed, secret: new Uint8Array() }, fleet, stored(setUp), []).state as State
  const rostersNow = () => SIDES.map((side) => rebuilt.sides[side].units.map(({ aircraft }) => aircraft))
  let rosters = rostersNow()
  const played = []

  for (const { game, turn } of selfPlay(fleet, setUp, players, seed)) {
    const state = game.state as State
    const row = stored(turn.events)
    for (const event of stored(row)) if (!isEngineEvent(event)) fleet.evolve(rebuilt, event)
    deepStrictEqual(rebuilt, state, `replay differs after turn ${turn.n}`)
    if (row.some(({ type }) => type === 'muster-called' || type === 'battle-opened')) rosters = rostersNow()
    expect(SIDES.flatMap((side, place) => faultsOf(state, side, rosters[place]))).toEqual([])

    const view = fleet.view(state, SIDES[turn.n % 2])
    deepStrictEqual(fleet.schemas.view.parse(view), view)
    expect(fleet.check(view, fleet.pass(view))).toEqual([])
    played.push({ turn, row, view, viewThen: JSON.stringify(view) })
  }

  expect(rebuilt.outcome).toMatchObject({ reason: 'played' })
  for (const { turn, row, view, viewThen } of played) {
    deepStrictEqual(turn.events, row, `a later turn changed the events of turn ${turn.n}`)
    expect(JSON.stringify(view) === viewThen, `a later turn changed the view after turn ${turn.n}`).toBe(true)
  }
  const turns = played.map(({ turn }) => turn)
  const texts = SIDES.flatMap((side) => reportsFor(fleet, scenario, turns, side)).map(({ text }) => text)
  expect(texts.filter((text) => /undefined|NaN|null|\[object| {2}|^\W|[^.]$/.test(text))).toEqual([])
}

const WAYS = [
  ['at random with every option', EVERY_OPTION, ['random', 'random']],
  ['at random', {}, ['random', 'random']],
  ['by the staff against random orders, with every option', EVERY_OPTION, ['staff', 'random']],
]

// Another test plays every scenario once, with no options.
const SCENARIOS = fleet.scenarios.filter(({ id }) => GAMES > 0 || ['java-sea', 'midway'].includes(id))

describe.each([...SCENARIOS, CLOSE_QUARTERS])('$title', (scenario) => {
  const thorough = GAMES > 0 || scenario === CLOSE_QUARTERS
  test.each(thorough ? WAYS : WAYS.slice(0, 1))(
    'played %s, it ends, keeps its pieces, and replays to the live state after every turn',
    async (_, options, players) => {
      const seeds = fc.nat().map(String)
      const property = fc.property(seeds, fc.boolean(), (seed, swapped) =>
        playThrough(scenario, options, swapped ? players.toReversed() : players, seed),
      )
      await fc.assert(property, { seed: 1942, numRuns: GAMES || (thorough ? 2 : 1), endOnFailure: true })
    },
  )
})

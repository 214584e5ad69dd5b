import { deepStrictEqual } from 'node:assert'
import { bytesToHex } from '@noble/hashes/utils.js'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { catalogue, optionsOf } from '../../src/engine/catalogue.ts'
import { advance, checkOrders, replay, setUpOf, staffRandom } from '../../src/engine/game.ts'
import { recordedTurnSchema } from '../../src/engine/record.ts'
import { reportsFor } from '../../src/engine/reports.ts'
import { selfPlay } from '../../src/engine/self-play.ts'
import { flawInChain } from '../../src/engine/verify.ts'
import { RULESETS } from '../../src/rulesets/registry.ts'
import { stored } from '../harness/stored.ts'
import { KNOWN_TO } from './known.ts'

/** More games for a longer search: `GAMES=50 npx vitest run every-ruleset`. */
const GAMES = Number(process.env.GAMES ?? 1)
const SEEDS = Array.from({ length: GAMES }, (_, game) => `every-${game}`)
const GARBLED = /undefined|NaN|\bnull\b|\[object| {2}/

/** All that the service would give a seat that is due. */
function givenTo(game, seat, turns) {
  const { ruleset, setUp } = game
  const view = ruleset.view(game.state, seat.name)
  const reports = reportsFor(ruleset, setUp.scenario, turns, seat.side).map(({ n: _, ...report }) => report)
  const suggestion = ruleset.suggest(view, staffRandom(game, seat))
  return { view, reports, suggestion, words: [ruleset.prompt(view), ...ruleset.situation(view)] }
}

const offeredBy = (options) => Object.entries(z.toJSONSchema(options, { io: 'input' }).properties ?? {})

/** Every switch on and every number at its most. */
const turnedUp = (options) =>
  Object.fromEntries(offeredBy(options).map(([name, { type, maximum }]) => [name, type === 'boolean' || maximum]))

function expectSecretsKept(game, seat, view) {
  const known = KNOWN_TO[game.ruleset.id](game.state, seat)
  deepStrictEqual(game.ruleset.view(known, seat.name), view, `the view of ${seat.name} depends on a secret`)
}

function expectLegalAdvice(ruleset, { view, suggestion, words }) {
  expect(ruleset.schemas.view.safeParse(view).error).toBeUndefined()
  expect(checkOrders(ruleset, view, stored(suggestion))).not.toHaveProperty('refusals')
  expect(checkOrders(ruleset, view, stored(ruleset.pass(view)))).not.toHaveProperty('refusals')
  expect(words.filter((line) => GARBLED.test(line))).toEqual([])
}

function playAtRandom(ruleset, setUp, seed: string) {
  const atRandom = setUp.seats.map(() => 'random' as const)
  const turns = []
  const asWritten = []
  let rebuilt = null
  let waiting = []

  for (const { game, turn } of selfPlay(ruleset, setUp, atRandom, seed)) {
    rebuilt ??= replay(game, ruleset, stored(setUp), [])
    advance(rebuilt, stored(turn))
    deepStrictEqual(stored(rebuilt.state), stored(game.state), `replay differs after turn ${turn.n}`)
    turns.push(turn)
    asWritten.push(JSON.stringify(turn))

    // A seat that was due, and has sent nothing, learns nothing from the orders that others have sent since.
    for (const { seat, given } of waiting.filter(({ seat }) => seat.name !== turn.seat)) {
      if (game.standing.outcome) break
      deepStrictEqual(givenTo(game, seat, turns), given, `turn ${turn.n} showed something to ${seat.name}`)
    }

    waiting = game.standing.seats.filter(({ due }) => due).map((seat) => ({ seat, given: givenTo(game, seat, turns) }))
    for (const { seat, given } of waiting) {
      expectSecretsKept(game, seat, given.view)
      expectLegalAdvice(ruleset, given)
    }
  }

  expect(
    turns.findIndex((turn, n) => JSON.stringify(turn) !== asWritten[n]),
    'a turn was changed later',
  ).toBe(-1)
  expect(rebuilt.standing.outcome).toMatchObject({ reason: 'played' })
  const rows = recordedTurnSchema.array().parse(stored(turns))
  const reports = setUp.seats.flatMap(({ side }) => reportsFor(ruleset, setUp.scenario, rows, side))
  expect(reports.filter(({ when, text }) => GARBLED.test(`${when}: ${text}`))).toEqual([])
  const chain = { game: rebuilt.id, commitment: rows[0].previous, secret: bytesToHex(rebuilt.secret), turns: rows }
  expect(flawInChain(chain)).toBeUndefined()
}

test('no two scenarios share an id', () => {
  const ids = catalogue(RULESETS).map(({ scenario }) => scenario.id)
  expect(ids).toEqual([...new Set(ids)])
})

test('known.ts says what a seat may know in every ruleset', () => {
  expect(Object.keys(KNOWN_TO)).toEqual(RULESETS.map(({ id }) => id))
})

describe.each(RULESETS)('$id', (ruleset) => {
  test(`the scenarios of ${ruleset.id} are its files, as an upload of each would be read`, () => {
    expect(ruleset.files.map((file) => ruleset.schemas.scenario.parse(file))).toEqual(ruleset.scenarios)
  })

  for (const [place, scenario] of ruleset.scenarios.entries()) {
    const options = optionsOf({ ruleset, scenario })
    const ways = [[scenario.id, {}]]
    if (place === 0 && offeredBy(options).length > 0) ways.push([`${scenario.id} with every option`, turnedUp(options)])

    test(`the lobby can name each option of ${scenario.id}`, () => {
      expect(offeredBy(options).filter(([, { title }]) => !title)).toEqual([])
    })

    test.each(ways.flatMap(([name, chosen]) => SEEDS.map((seed) => [name, seed, chosen])))(
      '%s, played at random, ends, replays, keeps its secrets, has legal suggestions and verifies (seed %s)',
      (_, seed, chosen) => playAtRandom(ruleset, setUpOf(ruleset, scenario, options.parse(chosen)), seed),
    )
  }
})

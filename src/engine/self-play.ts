import { keyedHash } from './chain.ts'
import { checkOrders, type Game, playTurn, staffRandom, startGame } from './game.ts'
import type { Ruleset, ScenarioCard } from './ruleset.ts'
import type { SetUp, Turn } from './turn.ts'

export const PLAYERS = ['staff', 'random'] as const
export type Player = (typeof PLAYERS)[number]

/** Plays a game with no server, yielding after each turn. The same seed gives the same game. */
export function* selfPlay(
  ruleset: Ruleset,
  setUp: SetUp<ScenarioCard>,
  players: readonly Player[],
  seed: string,
): Generator<{ game: Game; turn: Turn }> {
  const keys = { id: seed, secret: keyedHash(new Uint8Array(), { seed }) }
  const { game, turn } = startGame(keys, ruleset, setUp, '')
  yield { game, turn }

  for (;;) {
    const position = game.standing.seats.findIndex(({ due }) => due)
    const seat = game.standing.seats[position]
    if (!seat) return
    const view = ruleset.view(game.state, seat.name)
    const random = staffRandom(keys, seat)
    const orders = players[position] === 'random' ? ruleset.randomOrders(view, random) : ruleset.suggest(view, random)
    const checked = checkOrders(ruleset, view, orders)
    if ('refusals' in checked) {
      throw new Error(`Game ${seed}: ${seat.name} gave illegal orders: ${JSON.stringify({ ...checked, orders })}`)
    }
    yield { game, turn: playTurn(game, { seat: seat.name, orders, nonce: '' }, checked.orders) }
  }
}

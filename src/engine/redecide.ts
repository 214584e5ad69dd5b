import { digestOf } from './chain.ts'
import { isDecree } from './decrees.ts'
import { advance, checkOrders, type Game, type GameKeys, playTurn, replay, startGame } from './game.ts'
import type { Ruleset, ScenarioCard } from './ruleset.ts'
import { isEngineEvent, type SetUp, type Turn } from './turn.ts'
import type { Flaw } from './verify.ts'

export const REDECISIONS = ['same', 'differs', 'other-revision', 'decree', 'not-reached'] as const
export type Redecision = (typeof REDECISIONS)[number]

export function revisionOf({ events: [first] }: Pick<Turn, 'events'>): number | null {
  return first && isEngineEvent(first) && first.type === 'revision' && Number.isInteger(first.revision)
    ? first.revision
    : null
}

function firstDifference(stored: readonly object[], again: readonly object[]): number | undefined {
  // The order of keys means nothing, but it is nearly always the same, and the canonical form is slow.
  if (JSON.stringify(stored) === JSON.stringify(again) || digestOf(stored) === digestOf(again)) return undefined
  const place = stored.findIndex((item, i) => digestOf(item) !== digestOf(again[i] ?? {}))
  return place < 0 ? stored.length : place
}

function assertSame(stored: Turn, again: Turn): void {
  const roll = firstDifference(stored.rolls, again.rolls)
  if (roll !== undefined) throw new Error(`its orders give other rolls, from roll ${roll}`)
  const event = firstDifference(stored.events, again.events)
  if (event !== undefined) throw new Error(`its orders and dice give other events, from event ${event}`)
}

function playAgain(game: Game, { seat, orders, nonce }: Turn): Turn {
  if (seat === null || !game.standing.seats.some(({ name, due }) => name === seat && due)) {
    throw new Error('its seat was not due')
  }
  const checked = checkOrders(game.ruleset, game.ruleset.view(game.state, seat), orders)
  if ('refusals' in checked) throw new Error(`the rules refuse its orders (${checked.refusals[0]?.reason})`)
  return playTurn(game, { seat, orders, nonce }, checked.orders)
}

/**
 * Decides each turn again from its orders, yielding after each, and stops at the first that comes out otherwise.
 * Decrees, and turns of another rules revision, are only booked: these rules have nothing to say about them.
 */
export function* redecide(
  keys: GameKeys,
  ruleset: Ruleset,
  turns: readonly Turn[],
): Generator<{ redecision: Redecision; flaw?: Flaw }> {
  const setUp = turns[0]?.orders as SetUp<ScenarioCard>
  let game: Game | undefined
  for (const [n, turn] of turns.entries()) {
    const isOurs = (revisionOf(turn) ?? ruleset.revision) === ruleset.revision
    try {
      if (isDecree(turn) || !isOurs) {
        yield { redecision: isDecree(turn) ? 'decree' : 'other-revision' }
        game ??= replay(keys, ruleset, setUp, [])
        advance(game, turn)
        continue
      }
      const played = game ? { game, turn: playAgain(game, turn) } : startGame(keys, ruleset, setUp, turn.nonce)
      game = played.game
      assertSame(turn, played.turn)
      yield { redecision: 'same' }
    } catch (error) {
      if (isOurs) yield { redecision: 'differs', flaw: { turn: n, reason: (error as Error).message } }
      return
    }
  }
}

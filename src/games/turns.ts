import type { z } from 'zod'
import type { Player } from '../accounts/schemas.ts'
import { fieldProblem, Problem, problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { digestOf } from '../engine/chain.ts'
import { checkOrders, type Game, playTurn, type Submission } from '../engine/game.ts'
import { decisionId, type SeatStanding } from '../engine/standing.ts'
import type { Turn } from '../engine/turn.ts'
import { LostRace, untilWon, withTurn } from './append.ts'
import { commit } from './hand-over.ts'
import { lastWritten } from './history.ts'
import { loadGame, replayFor, type StoredGame, seatNamed, seatOf, withTurns } from './load.ts'
import { pause } from './pause.ts'
import { receiptOf } from './record.ts'
import { gameFor } from './replies.ts'
import type { TurnReply, turnRequestSchema } from './schemas.ts'

function paused(ordersAreKept: boolean): Problem {
  const advice = ordersAreKept ? 'The orders that you first sent are kept, and will be played' : 'Send your orders'
  return new Problem('paused', `A fault in the rules has paused the game. ${advice} when it is mended.`)
}

/** Refuses, with the reason, unless the seat can send orders now. */
export function requirePending({ row, held }: StoredGame, seat: SeatStanding, decision = decisionId(seat)): void {
  const stale = (reason: string): Problem => problemWith('decision', 'stale-decision', reason)
  if (row.status === 'open') throw stale('The game has not started.')
  if (row.status === 'finished') throw stale('The game is over.')
  if (!seat.due) throw stale('It is not your move.')
  if (decision !== decisionId(seat)) throw stale('That is not the decision before you. Load the game again.')
  if (held) throw paused(held.seat === seat.name)
}

/** Decides and stores a turn. If the rules throw, the game is paused instead, and nothing is returned. */
export async function play(
  service: Service,
  stored: StoredGame,
  game: Game,
  submission: Submission,
  checked: unknown,
): Promise<StoredGame | undefined> {
  let turn: Turn
  try {
    turn = playTurn(game, submission, checked)
  } catch (error) {
    await pause(service, stored, submission, error)
    return undefined
  }
  const after = withTurn(service, stored, turn)
  await commit(service, stored, after)
  return after
}

function turnAnswering({ turns }: StoredGame, seat: SeatStanding, decision: string): Turn | undefined {
  if (decision === decisionId(seat)) return undefined
  const { name } = seat
  return turns.filter((turn) => turn.seat === name).find((_, sent) => decisionId({ name, sent }) === decision)
}

type TurnRequest = z.output<typeof turnRequestSchema>
type Answer = TurnReply & { isRepeat: boolean }

/** Returns only once the turn is committed. */
async function playSent(service: Service, stored: StoredGame, player: Player, sent: TurnRequest): Promise<Answer> {
  const { decision, orders, nonce } = sent
  const seat = seatOf(stored, player)
  requirePending(stored, seat, decision)
  const { game, view } = replayFor(service, stored, seat)
  const checked = checkOrders(game.ruleset, view, orders)
  if ('refusals' in checked) {
    throw fieldProblem(
      'illegal-orders',
      checked.refusals.map(({ path, reason }) => ({ path: ['orders', ...path], reason })),
    )
  }
  const after = await play(service, stored, game, { seat: seat.name, orders, nonce }, checked.orders)
  if (!after) throw paused(true)

  const seesTheResult = seatNamed(after, seat.name).seenThrough > seat.seenThrough
  const reply = gameFor(service, after, player, seesTheResult ? undefined : view)
  return { isRepeat: false, receipt: receiptOf(service, after, after.turns.at(-1) as Turn), game: reply }
}

export async function sendTurn(service: Service, player: Player, id: string, sent: TurnRequest): Promise<Answer> {
  // Most turns follow the last that this server wrote, and need no read. Whatever else happens is tried again below.
  const guess = lastWritten(service, id)
  try {
    if (guess) return await playSent(service, await withTurns(service, guess), player, sent)
  } catch (error) {
    if (!(error instanceof Problem || error instanceof LostRace)) throw error
  }

  return untilWon(async () => {
    const stored = await loadGame(service, id)
    const earlier = turnAnswering(stored, seatOf(stored, player), sent.decision)
    if (!earlier) return playSent(service, stored, player, sent)
    if (digestOf([earlier.orders]) !== digestOf([sent.orders])) {
      const reason =
        'Other orders were already sent for that decision, from another device or by the staff. They stand.'
      throw problemWith('decision', 'stale-decision', reason)
    }
    return { isRepeat: true, receipt: receiptOf(service, stored, earlier), game: gameFor(service, stored, player) }
  })
}

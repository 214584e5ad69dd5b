import type { Player } from '../accounts/schemas.ts'
import type { Service } from '../api/service.ts'
import { checkOrders, type Game, staffRandom } from '../engine/game.ts'
import { decisionId, type SeatStanding } from '../engine/standing.ts'
import type { Duty } from '../notices/outbox.ts'
import { untilWon } from './append.ts'
import { isPending, loadGame, replayFor, type StoredGame, seatNamed, seatOf } from './load.ts'
import type { Suggestion } from './schemas.ts'
import { type PendingDecision, STAFF_MOVE } from './tasks.ts'
import { play, requirePending } from './turns.ts'

/** The staff officer's orders, as written and as checked. If the staff fails, it passes. */
function staffOrders(
  { log }: Service,
  game: Game,
  seat: SeatStanding,
  view: unknown,
): { orders: unknown; checked: unknown } {
  const { ruleset } = game
  function legal(orders: unknown): { orders: unknown; checked: unknown } {
    const checked = checkOrders(ruleset, view, orders)
    if ('refusals' in checked) throw new Error(`Illegal orders: ${JSON.stringify(checked.refusals)}`)
    return { orders, checked: checked.orders }
  }
  try {
    return legal(ruleset.suggest(view, staffRandom(game, seat)))
  } catch (error) {
    log.error({ err: error, game: game.id }, 'The staff failed, and passes')
    return legal(ruleset.pass(view))
  }
}

export async function suggest(service: Service, player: Player, id: string): Promise<Suggestion> {
  const stored = await loadGame(service, id)
  const seat = seatOf(stored, player)
  requirePending(stored, seat)
  const { game, view } = replayFor(service, stored, seat)
  return { decision: decisionId(seat), orders: staffOrders(service, game, seat, view).orders }
}

/** Plays a due seat's turn with the staff officer's orders. */
export async function playByStaff(service: Service, stored: StoredGame, seat: SeatStanding): Promise<void> {
  const { game, view } = replayFor(service, stored, seat)
  const { orders, checked } = staffOrders(service, game, seat, view)
  await play(service, stored, game, { seat: seat.name, orders, nonce: '' }, checked)
}

export const staffMove: Duty<PendingDecision> = {
  ...STAFF_MOVE,
  run: (service, pending) =>
    untilWon(async () => {
      const stored = await loadGame(service, pending.game)
      const seat = seatNamed(stored, pending.seat)
      if (isPending(stored, seat, pending.decision)) await playByStaff(service, stored, seat)
    }),
}

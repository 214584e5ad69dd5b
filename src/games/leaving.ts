import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { resignation } from '../engine/decrees.ts'
import type { Turn } from '../engine/turn.ts'
import { type Task, taskFor } from '../notices/outbox.ts'
import { changeGame, untilWon, withTurn } from './append.ts'
import { announce, commit, wakeAll } from './hand-over.ts'
import {
  findRow,
  type GameRow,
  loadGame,
  type SeatRow,
  type StoredGame,
  seatHeldBy,
  seatKeptFor,
  seatRowOf,
} from './load.ts'
import { decline } from './lobby.ts'
import { gameFor } from './replies.ts'
import type { GameReply } from './schemas.ts'
import { vacate, withdraw } from './seating.ts'
import { STAFF_MOVE } from './tasks.ts'

// Nothing here needs working rules.

export async function endBy(service: Service, stored: StoredGame, decree: Turn): Promise<StoredGame> {
  const after = withTurn(service, stored, decree)
  await commit(service, stored, after)
  return after
}

/** Whether a player would be left on the side of these seats without them. */
export function sidePlaysOn({ seats }: GameRow, leaving: readonly SeatRow[]): boolean {
  return seats.some((seat) => seat.holder === 'player' && seat.side === leaving[0]?.side && !leaving.includes(seat))
}

/** Gives seats of a running game to the staff for good. For their players, the game is lost. */
export async function relieve(
  service: Service,
  row: GameRow,
  seats: readonly SeatRow[],
  notices: readonly Task[] = [],
): Promise<void> {
  const moves = seats.flatMap(({ name, decision }) =>
    decision ? [taskFor(service, STAFF_MOVE, { game: row.id, seat: name, decision })] : [],
  )
  const tasks = [...moves, ...notices]
  await service.db.$transaction(async (queries) => {
    await changeGame(queries, row)
    await queries.seat.updateMany({
      where: { gameId: row.id, name: { in: seats.map(({ name }) => name) } },
      data: { holder: 'staff', place: null, deadline: null, alertAt: null, shelf: 'left', result: 'lost' },
    })
    await queries.task.createMany({ data: tasks })
  })
  announce(service, wakeAll(row, tasks))
}

/** Before the start, the host cancels the game and anyone else frees their seat. Later, a team plays on with the staff. */
export function resign(service: Service, player: Player, id: string): Promise<GameReply> {
  return untilWon(async () => {
    const stored = await loadGame(service, id)
    const { row, standing } = stored
    const seat = seatRowOf(row, player)
    const reply = (game: StoredGame): GameReply => gameFor(service, game, player)
    if (row.status === 'open') {
      if (!seat.isHost) return reply(await vacate(service, row, seat))
      await withdraw(service, row)
      return { ...reply(stored), status: 'finished' }
    }
    if (standing.outcome?.reason === 'resigned' && stored.turns.at(-1)?.seat === seat.name) return reply(stored)
    if (standing.outcome) throw new Problem('wrong-status', 'The game is already over.')
    if (!sidePlaysOn(row, [seat])) return reply(await endBy(service, stored, resignation(stored, standing, seat)))
    await relieve(service, row, [seat])
    return reply(await loadGame(service, id))
  })
}

/** Declines or resigns, whichever the game calls for. A game that has meanwhile ended needs neither. */
export async function leaveForGood(service: Service, player: Player, id: string): Promise<void> {
  const row = await findRow(service, id)
  if (!row || row.status === 'finished') return
  if (seatHeldBy(row, player)) await resign(service, player, id)
  else if (seatKeptFor(row, player)) await decline(service, player, id)
}

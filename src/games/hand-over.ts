import type { Service } from '../api/service.ts'
import { decisionId, type SeatStanding } from '../engine/standing.ts'
import { reportsTo } from '../engine/turn.ts'
import { noticeTasks } from '../notices/notice.ts'
import { startOn, type Task, taskFor } from '../notices/outbox.ts'
import { appendNow } from './append.ts'
import { overdueSeats } from './deadlines.ts'
import { type GameRow, isPending, type SeatRow, type StoredGame, seatNamed } from './load.ts'
import { seatTopic } from './stream.ts'
import { STAFF_MOVE } from './tasks.ts'
import { resultNotice, yourMoveNotice } from './turn-notices.ts'

/** What must follow a change to a game: tasks to store with it, and seats whose pages to wake once it is stored. */
export interface HandOver {
  readonly game: string
  readonly tasks: readonly Task[]
  readonly woken: readonly string[]
}

export function wakeAll({ id, seats }: GameRow, tasks: readonly Task[] = []): HandOver {
  return { game: id, tasks, woken: seats.map(({ name }) => name) }
}

export function handOver(service: Service, before: StoredGame, after: StoredGame): HandOver {
  const game = after.id
  const { seats, outcome, n } = after.standing
  const turn = after.turns[before.turns.length]

  const isNewlyDue = (seat: SeatStanding): boolean =>
    seat.due && !isPending(before, seatNamed(before, seat.name), decisionId(seat))
  const hasNews = ({ due, side }: SeatStanding): boolean => due && !!turn && reportsTo(side, turn).length > 0

  const tasks = seats.flatMap((seat, position): Task[] => {
    const { holder, player } = after.row.seats[position] as SeatRow
    const isStaff = holder === 'staff'
    if (outcome) return isStaff ? [] : noticeTasks(service, resultNotice, player, { game, seat: seat.name })
    if (!isNewlyDue(seat)) return []
    const pending = { game, seat: seat.name, decision: decisionId(seat) }
    if (isStaff) return [taskFor(service, STAFF_MOVE, pending)]
    return noticeTasks(service, yourMoveNotice, player, pending, service.settings.notifyDelay)
  })

  const overdueIn = ({ row }: StoredGame): number => overdueSeats(row, service.now()).length
  const isForAll = outcome || n === 1 || overdueIn(before) !== overdueIn(after)
  // A waiting seat is left asleep: the mere moment of a ring would tell it that the enemy had stopped and moved.
  const woken = seats.filter(
    (seat) => isForAll || seatNamed(before, seat.name).due !== seat.due || isNewlyDue(seat) || hasNews(seat),
  )
  return { game, tasks, woken: woken.map(({ name }) => name) }
}

/** Call this once the change and its tasks are committed. */
export function announce(service: Service, { game, tasks, woken }: HandOver): void {
  for (const seat of woken) service.bell.ring(seatTopic(game, seat))
  startOn(service, tasks)
}

/** Stores the turn by which `after` follows `before`, and passes the game on. */
export async function commit(service: Service, before: StoredGame, after: StoredGame): Promise<void> {
  const next = handOver(service, before, after)
  await appendNow(service, before, after, next.tasks)
  announce(service, next)
}

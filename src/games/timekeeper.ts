import type { Service } from '../api/service.ts'
import { SECOND } from '../api/time.ts'
import { noticeTasks } from '../notices/notice.ts'
import { overdueNotice, reminderNotice } from './deadline-notices.ts'
import { reminderAt } from './deadlines.ts'
import { creditDowntime } from './downtime.ts'
import { announce, type HandOver } from './hand-over.ts'
import { GAME_ROW, type GameRow, type SeatRow } from './load.ts'

const ROUND_MS = 20 * SECOND
const BATCH = 100

/** What a seat's deadline calls for now, and when to look at it again. */
function alertFor(service: Service, row: GameRow, seat: SeatRow): HandOver & { next: Date | null } {
  const now = service.now()
  const { deadline, player, name, decision } = seat
  const quiet = { game: row.id, tasks: [], woken: [] }
  if (!deadline || !decision) return { ...quiet, next: null }
  const reminder = reminderAt(deadline, row.turnDays)
  if (now < reminder) return { ...quiet, next: reminder }
  if (now < deadline) {
    const tasks = noticeTasks(service, reminderNotice, player, { game: row.id, seat: name, decision })
    return { ...quiet, tasks, next: deadline }
  }
  const waiting = row.seats.filter((other) => other.holder === 'player' && !other.decision)
  const tasks = waiting.flatMap((other) =>
    noticeTasks(service, overdueNotice, other.player, { game: row.id, seat: other.name, late: name }),
  )
  return { game: row.id, tasks, woken: waiting.map((other) => other.name), next: null }
}

/** One round: credits downtime, reminds those whose deadline is near, and tells those who are kept waiting past it. */
export async function keepTime(service: Service): Promise<void> {
  const { db } = service
  await creditDowntime(service)
  const due = await db.seat.findMany({
    where: { alertAt: { lte: service.now() } },
    select: { position: true, game: GAME_ROW },
    orderBy: { alertAt: 'asc' },
    take: BATCH,
  })
  for (const { game, position } of due) {
    const seat = game.seats[position] as SeatRow
    const { next, ...alert } = alertFor(service, game, seat)
    const isOurs = await db.$transaction(async (queries) => {
      const where = { gameId: game.id, name: seat.name, alertAt: seat.alertAt, deadline: seat.deadline }
      const { count } = await queries.seat.updateMany({ where, data: { alertAt: next } })
      if (count > 0) await queries.task.createMany({ data: [...alert.tasks] })
      return count > 0
    })
    if (isOurs) announce(service, alert)
  }
  if (due.length === BATCH) await keepTime(service)
}

/** Downtime is credited before this returns. It returns the function that stops the rounds. */
export async function startTimekeeper(service: Service): Promise<() => Promise<void>> {
  await creditDowntime(service)
  let round: Promise<void> | undefined
  const timer = setInterval(() => {
    round ??= keepTime(service)
      .catch((error) => service.log.warn({ err: error }, 'Deadlines could not be looked at'))
      .finally(() => {
        round = undefined
      })
  }, ROUND_MS).unref()
  return async () => {
    clearInterval(timer)
    await round
  }
}

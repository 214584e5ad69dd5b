import { DAY, HOUR, later } from '../api/time.ts'
import type { Queries } from '../db/database.ts'
import type { Prisma } from '../db/generated/client.ts'
import type { GameRow, SeatRow } from './load.ts'
import { IDLE_DAYS } from './schemas.ts'

// A seat's `deadline` is the only one there is: the page, the mail and the referee all read it.

export function reminderAt(deadline: Date, turnDays: number | null): Date {
  return later(deadline, turnDays === 1 ? -8 * HOUR : -DAY)
}

/** The clock of a seat that falls due now. It runs only if another person is kept waiting, and not on vacation. */
export function clockFor(row: GameRow, seat: SeatRow, now: Date): Pick<SeatRow, 'deadline' | 'alertAt'> {
  const people = row.seats.filter(({ holder }) => holder === 'player')
  if (!seat.decision || seat.holder !== 'player' || people.length < 2) return { deadline: null, alertAt: null }
  const awayUntil = seat.player?.awayUntil
  const deadline = later(awayUntil && awayUntil > now ? awayUntil : now, (row.turnDays ?? IDLE_DAYS) * DAY)
  return { deadline, alertAt: reminderAt(deadline, row.turnDays) }
}

export function overdueSeats({ seats }: GameRow, now: Date): SeatRow[] {
  return seats.filter(({ deadline }) => deadline !== null && deadline <= now)
}

/** Who keeps this seat waiting. A seat that is itself due is not told, or it could tell who has sent orders. */
export function overdueFor(row: GameRow, seat: SeatRow, now: Date): SeatRow[] {
  return seat.decision ? [] : overdueSeats(row, now)
}

interface Shift {
  /** A condition on `seats`. */
  readonly where: Prisma.Sql
  readonly ms: number
  /** A deadline that is earlier than this counts from here. */
  readonly from: Date
}

/** Moves deadlines. Raise their games' versions first, in the same transaction, so that a racing claim reads again. */
export async function shiftDeadlines(queries: Queries, now: Date, { where, ms, from }: Shift): Promise<void> {
  await queries.$executeRaw`
    UPDATE seats
    SET deadline = GREATEST(deadline, ${from.toISOString()}::text::timestamptz) + ${`${ms} milliseconds`}::text::interval,
        alert_at = ${now.toISOString()}::text::timestamptz
    WHERE deadline IS NOT NULL AND ${where}`
}

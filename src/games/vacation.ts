import { lockPlayer, outdateGamesOf } from '../accounts/players.ts'
import { type Account, type Player, VACATION_DAYS_A_YEAR } from '../accounts/schemas.ts'
import { problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { DAY, later } from '../api/time.ts'
import { type Player as PlayerRow, Prisma } from '../db/generated/client.ts'
import { shiftDeadlines } from './deadlines.ts'
import { announce } from './hand-over.ts'

interface Leave {
  readonly daysLeft: number
  /** Now, for someone who is not away. */
  readonly until: Date
}

function leaveOf({ awayUntil, vacationYear, vacationTaken }: PlayerRow, now: Date): Leave {
  return {
    daysLeft: VACATION_DAYS_A_YEAR - (vacationYear === now.getUTCFullYear() ? vacationTaken : 0),
    until: awayUntil && awayUntil > now ? awayUntil : now,
  }
}

export function vacationOf(row: PlayerRow, now: Date): Account['vacation'] {
  const { daysLeft, until } = leaveOf(row, now)
  return { daysLeft, until: until > now ? until.toISOString() : null }
}

/** Moves the player's running clocks by as many days as are taken from their allowance, or given back to it. */
async function changeLeave(
  service: Service,
  player: Player,
  plan: (leave: Leave, now: Date) => { days: number; awayUntil: Date | null },
): Promise<void> {
  const { id } = player
  const held = { playerId: id, place: { not: null } }
  const seats = await service.db.seat.findMany({ where: held, select: { gameId: true, name: true } })
  await service.db.$transaction(async (queries) => {
    await outdateGamesOf(queries, id)
    await lockPlayer(queries, player)
    const now = service.now()
    const leave = leaveOf(await queries.player.findUniqueOrThrow({ where: { id } }), now)
    const { days, awayUntil } = plan(leave, now)
    const vacationTaken = Math.max(0, VACATION_DAYS_A_YEAR - leave.daysLeft + days)
    await queries.player.updateMany({
      where: { id },
      data: { awayUntil, vacationTaken, vacationYear: now.getUTCFullYear() },
    })
    // A deadline that has been missed stays missed.
    const where = Prisma.sql`player_id = ${id}::uuid AND place IS NOT NULL
      AND deadline > ${leave.until.toISOString()}::text::timestamptz`
    if (days !== 0) await shiftDeadlines(queries, now, { where, ms: days * DAY, from: now })
  })
  for (const { gameId, name } of seats) announce(service, { game: gameId, tasks: [], woken: [name] })
}

export function takeVacation(service: Service, player: Player, days: number): Promise<void> {
  return changeLeave(service, player, ({ daysLeft, until }) => {
    if (days > daysLeft) throw problemWith('days', 'bad-choice', `Days of vacation left this year: ${daysLeft}.`)
    return { days, awayUntil: later(until, days * DAY) }
  })
}

export function endVacation(service: Service, player: Player): Promise<void> {
  return changeLeave(service, player, ({ until }, now) => ({
    days: -Math.floor((until.getTime() - now.getTime()) / DAY),
    awayUntil: null,
  }))
}

import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { claim } from '../engine/decrees.ts'
import { noticeTasks } from '../notices/notice.ts'
import { untilWon } from './append.ts'
import { relievedNotice } from './deadline-notices.ts'
import { overdueFor, overdueSeats } from './deadlines.ts'
import { creditDowntime } from './downtime.ts'
import { endBy, relieve, sidePlaysOn } from './leaving.ts'
import { type GameRow, loadGame, loadRow, type SeatRow, seatNamed, seatRowOf } from './load.ts'
import { gameFor } from './replies.ts'
import type { GameReply } from './schemas.ts'
import { playByStaff } from './staff.ts'

// What a waiting player can do about a missed deadline. Each write fails if the late player has meanwhile moved.

function someOf(late: SeatRow[], who: string): SeatRow[] {
  if (late.length === 0) throw new Problem('not-overdue', `You are not waiting for ${who} who is overdue.`)
  return late
}

function unseat(service: Service, row: GameRow, late: readonly SeatRow[]): Promise<void> {
  const notices = late.flatMap(({ name, player }) =>
    noticeTasks(service, relievedNotice, player, { game: row.id, seat: name }),
  )
  return relieve(service, row, late, notices)
}

/** Wins the game. If the late seats have a teammate who is not late, they go to the staff instead. */
export async function claimGame(service: Service, player: Player, id: string): Promise<GameReply> {
  await creditDowntime(service)
  return untilWon(async () => {
    const stored = await loadGame(service, id)
    const { row, standing } = stored
    const own = seatRowOf(row, player)
    if (standing.outcome?.reason === 'claimed' && standing.outcome.winner === own.side) {
      return gameFor(service, stored, player)
    }
    const enemies = overdueFor(row, own, service.now()).filter(({ side }) => side !== own.side)
    const late = someOf(enemies, 'an opponent')
    if (!sidePlaysOn(row, late))
      return gameFor(service, await endBy(service, stored, claim(stored, standing, own)), player)
    await unseat(service, row, late)
    return gameFor(service, await loadGame(service, id), player)
  })
}

function playIfLate(service: Service, id: string, { name, decision }: SeatRow): Promise<void> {
  return untilWon(async () => {
    const stored = await loadGame(service, id)
    const isLate = overdueSeats(stored.row, service.now()).some((seat) => seat.decision === decision)
    if (isLate) await playByStaff(service, stored, seatNamed(stored, name))
  })
}

/** Has the staff answer each overdue decision, or with `forGood` take those seats over. */
export async function standIn(service: Service, player: Player, id: string, forGood: boolean): Promise<GameReply> {
  await creditDowntime(service)
  await untilWon(async () => {
    const row = await loadRow(service, id)
    const late = someOf(overdueFor(row, seatRowOf(row, player), service.now()), 'anyone')
    if (forGood) await unseat(service, row, late)
    else for (const seat of late) await playIfLate(service, id, seat)
  })
  return gameFor(service, await loadGame(service, id), player)
}

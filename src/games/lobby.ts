import type { z } from 'zod'
import type { Player } from '../accounts/schemas.ts'
import { Problem, problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { noticeTasks } from '../notices/notice.ts'
import { untilWon } from './append.ts'
import { chooseSeat } from './choices.ts'
import { chooseGuest, invitationTasks, keptFor } from './guests.ts'
import { type GameRow, loadRow, type SeatRow, type StoredGame, seatHeldBy, seatKeptFor, seatRowOf } from './load.ts'
import { declinedNotice } from './lobby-notices.ts'
import type { invitationSchema, joinSchema } from './schemas.ts'
import { isVacant, reseat, sit, VACANT, vacate, withdraw } from './seating.ts'

// What can be done with a game before it starts.

function freeSeats({ seats }: GameRow): SeatRow[] {
  return seats.filter(({ holder }) => holder === 'nobody')
}

function seatToJoin(row: GameRow, player: Player, wanted: string | undefined): SeatRow {
  if (seatHeldBy(row, player)) throw new Problem('seat-taken', 'You already have a seat in this game.')
  const kept = seatKeptFor(row, player)
  const allowed = kept ? [kept] : freeSeats(row)
  const seat = wanted === undefined ? allowed[0] : chooseSeat(row.seats, wanted)
  if (seat && allowed.includes(seat)) return seat
  if (allowed.length === 0 && row.status === 'open')
    throw new Problem('forbidden', 'This game is kept for another player.')
  throw problemWith('seat', 'seat-taken', allowed.length === 0 ? 'This game is full.' : 'That seat is not free.')
}

export function joinGame(
  service: Service,
  player: Player,
  id: string,
  request: z.output<typeof joinSchema>,
): Promise<StoredGame> {
  return untilWon(async () => {
    const row = await loadRow(service, id)
    const seat = seatToJoin(row, player, request.seat)
    return reseat(service, row, [], async (queries) => {
      // They may have been invited twice, by nickname and by address.
      const theirs = [{ playerId: player.id }, { invitedEmail: player.email }]
      await queries.seat.updateMany({ where: { gameId: id, OR: theirs }, data: VACANT })
      await sit(queries, id, seat.name, player, request.nonce)
    })
  })
}

/** A game that was only for this guest is cancelled, since its host never offered it to strangers. */
export function decline(service: Service, player: Player, id: string): Promise<void> {
  return untilWon(async () => {
    const row = await loadRow(service, id)
    const seat = seatKeptFor(row, player)
    if (!seat) throw new Problem('forbidden', 'You are not invited to this game.')
    const host = row.seats.find(({ isHost }) => isHost) as SeatRow
    const guest = seat.invitedEmail ?? player.nickname
    const news = { game: id, host: host.playerId as string, guest, title: row.scenarioTitle }
    const tasks = noticeTasks(service, declinedNotice, host.player, news)
    const isForOthers = row.seats.some((other) => other !== seat && other !== host && other.holder !== 'staff')
    await (isForOthers ? vacate(service, row, seat, tasks) : withdraw(service, row, tasks))
  })
}

function asHost<Result>(
  service: Service,
  player: Player,
  id: string,
  act: (row: GameRow) => Promise<Result>,
): Promise<Result> {
  return untilWon(async () => {
    const row = await loadRow(service, id)
    const { isHost } = seatRowOf(row, player)
    if (row.status !== 'open') throw new Problem('wrong-status', 'This game has started.')
    if (!isHost) throw new Problem('forbidden', 'Only the player who made the game may do this.')
    return act(row)
  })
}

export function cancelGame(service: Service, host: Player, id: string): Promise<void> {
  return asHost(service, host, id, (row) => withdraw(service, row))
}

export function invite(
  service: Service,
  host: Player,
  id: string,
  request: z.output<typeof invitationSchema>,
): Promise<StoredGame> {
  return asHost(service, host, id, async (row) => {
    const seat = request.seat === undefined ? freeSeats(row)[0] : chooseSeat(row.seats, request.seat)
    if (seat?.holder !== 'nobody') {
      throw problemWith('seat', 'seat-taken', seat ? 'That seat is not free.' : 'No seat is free.')
    }
    const guest = await chooseGuest(service, host, request.player, 'player')
    const data = keptFor(guest)
    if (
      row.seats.some(({ playerId, invitedEmail }) => playerId === data.playerId && invitedEmail === data.invitedEmail)
    ) {
      throw problemWith('player', 'seat-taken', 'They have a seat in this game already.')
    }
    const tasks = await invitationTasks(service, host, guest, { game: id, seat: seat.name })
    const where = { gameId: id, name: seat.name }
    return reseat(service, row, tasks, (queries) => queries.seat.updateMany({ where, data }))
  })
}

export function uninvite(service: Service, host: Player, id: string, name: string): Promise<StoredGame> {
  return asHost(service, host, id, (row) => {
    const seat = chooseSeat(row.seats, name)
    if (!isVacant(seat)) throw problemWith('seat', 'seat-taken', 'That seat has been taken.')
    return vacate(service, row, seat)
  })
}

export function handToStaff(service: Service, host: Player, id: string, names?: string[]): Promise<StoredGame> {
  return asHost(service, host, id, (row) => {
    const seats = names?.map((name) => chooseSeat(row.seats, name, 'seats')) ?? freeSeats(row)
    if (!seats.every(isVacant)) throw problemWith('seats', 'seat-taken', 'One of those seats has been taken.')
    const where = { gameId: id, name: { in: seats.map(({ name }) => name) } }
    const data = { ...VACANT, holder: 'staff' }
    return reseat(service, row, [], (queries) => queries.seat.updateMany({ where, data }))
  })
}

import type { z } from 'zod'
import { startingWith } from '../accounts/players.ts'
import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { List } from '../api/schemas.ts'
import type { Service } from '../api/service.ts'
import type { Prisma } from '../db/generated/client.ts'
import { GAME_ROW, type GameRow, loadRow, seatRowOf } from './load.ts'
import { entryFor } from './replies.ts'
import type { GameChange, GameEntry, lobbyQuerySchema, myGamesQuerySchema } from './schemas.ts'

// Lists go by when games were made. The time of the last turn would show a waiting player when the enemy moved.

const PAGE_SIZE = 50

function olderThan(cursor: string | undefined, idField: 'id' | 'gameId'): object {
  if (!cursor) return {}
  const [time, id] = cursor.split('_')
  const createdAt = new Date(Number(time))
  return { createdAt: { lte: createdAt }, OR: [{ createdAt: { lt: createdAt } }, { [idField]: { lt: id } }] }
}

/** A list finds its ids first, so that only the games on its page are joined to their seats and players. */
async function rowsOf({ db }: Service, ids: string[]): Promise<GameRow[]> {
  if (ids.length === 0) return []
  return db.game.findMany({ ...GAME_ROW, where: { id: { in: ids } }, orderBy: [{ createdAt: 'desc' }, { id: 'desc' }] })
}

function pageOf(service: Service, rows: readonly GameRow[], reader: Player): List<GameEntry> {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined
  return {
    items: rows.slice(0, PAGE_SIZE).map((row) => entryFor(service, row, reader)),
    next: last && `${last.createdAt.getTime()}_${last.id}`,
  }
}

/** Open games with a seat that the player could take. */
export async function lobby(
  service: Service,
  player: Player,
  { after, nickname }: z.output<typeof lobbyQuerySchema>,
): Promise<List<GameEntry>> {
  const games = await service.db.game.findMany({
    select: { id: true },
    where: {
      status: 'open',
      seats: { some: { holder: 'nobody' }, none: { playerId: player.id } },
      ...(nickname && { AND: { seats: { some: { holder: 'player', player: startingWith(nickname) } } } }),
      ...olderThan(after, 'id'),
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: PAGE_SIZE + 1,
  })
  const ids = games.map(({ id }) => id)
  return pageOf(service, await rowsOf(service, ids), player)
}

async function gamesAt(service: Service, where: Prisma.SeatWhereInput, take?: number): Promise<GameRow[]> {
  const orderBy = [{ createdAt: 'desc' }, { gameId: 'desc' }] as const
  const seats = await service.db.seat.findMany({ where, select: { gameId: true }, orderBy: [...orderBy], take })
  return rowsOf(
    service,
    seats.map(({ gameId }) => gameId),
  )
}

export async function shelved(
  service: Service,
  reader: Player,
  where: { playerId: string; shelf: 'finished' | 'hidden' },
  after?: string,
): Promise<List<GameEntry>> {
  return pageOf(service, await gamesAt(service, { ...where, ...olderThan(after, 'gameId') }, PAGE_SIZE + 1), reader)
}

/** Selects the seats that a player holds in unfinished games, and those kept for them. */
export function currentSeatsOf({ id, email }: Player): Prisma.SeatWhereInput {
  return { OR: [{ playerId: id, shelf: 'current' }, { invitedEmail: email }] }
}

function urgency({ yourMove, overdue, invitedTo, status }: GameEntry): number {
  return [yourMove, overdue.length > 0, invitedTo !== null, status === 'active', true].indexOf(true)
}

/** The first page starts with every unfinished game, those awaiting the player first. Finished games follow. */
export async function gamesOf(
  service: Service,
  player: Player,
  { after, hidden }: z.output<typeof myGamesQuerySchema>,
): Promise<List<GameEntry>> {
  const rows = after || hidden ? [] : await gamesAt(service, currentSeatsOf(player))
  const finished = await shelved(service, player, { playerId: player.id, shelf: hidden ? 'hidden' : 'finished' }, after)
  const unfinished = rows
    .filter((row) => !finished.items.some(({ id }) => id === row.id))
    .map((row) => entryFor(service, row, player))
    .sort((a, b) => urgency(a) - urgency(b))
  return { ...finished, items: [...unfinished, ...finished.items] }
}

/** Hides a finished game from the player's lists, or lets others watch it. */
export async function shelve(service: Service, player: Player, id: string, change: GameChange): Promise<GameEntry> {
  const row = await loadRow(service, id)
  const { name } = seatRowOf(row, player)
  if (row.status !== 'finished') throw new Problem('wrong-status', 'The game is not over yet.')
  const { hidden, shares } = change
  await service.db.seat.updateMany({
    where: { gameId: id, name },
    data: { shares, ...(hidden !== undefined && { shelf: hidden ? 'hidden' : 'finished' }) },
  })
  return entryFor(service, await loadRow(service, id), player)
}

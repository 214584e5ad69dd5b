import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import type { Queries } from '../db/database.ts'
import type { Prisma } from '../db/generated/client.ts'
import { type GameRow, loadRow } from '../games/load.ts'
import type { Inspection } from './schemas.ts'

// Who may look into a game, and the log of those who did.

export function requireAdmin(player: Player): void {
  if (!player.admin) throw new Problem('forbidden', 'Only an admin may do this.')
}

/** A seat counts even after the staff has taken it over. */
function hasSeat({ seats }: GameRow, { id }: Player): boolean {
  return seats.some(({ playerId }) => playerId === id)
}

export function isPlayingIn(row: GameRow, player: Player): boolean {
  return row.status !== 'finished' && hasSeat(row, player)
}

/** Selects the games for which `isPlayingIn` holds. */
export function playedBy(player: Prisma.PlayerWhereInput): Prisma.GameWhereInput {
  return { status: { not: 'finished' }, seats: { some: { player } } }
}

/** A started game, for an admin who has had no seat in it, or once it is over. */
export async function rowForAdmin(service: Service, player: Player, id: string): Promise<GameRow> {
  requireAdmin(player)
  const row = await loadRow(service, id)
  if (isPlayingIn(row, player)) {
    throw new Problem('forbidden', 'You have a seat in this game, so you are only a player in it until it is over.')
  }
  if (row.status === 'open') throw new Problem('wrong-status', 'The game has not started.')
  return row
}

export async function rowForPlayer(service: Service, player: Player, id: string): Promise<GameRow> {
  const row = await loadRow(service, id)
  if (!hasSeat(row, player)) throw new Problem('forbidden', 'You have no seat in this game.')
  return row
}

export async function logAction(
  { now }: Service,
  queries: Queries,
  admin: Player,
  gameId: string,
  action: Inspection['action'],
): Promise<void> {
  await queries.inspection.createMany({ data: { gameId, adminId: admin.id, admin: admin.nickname, action, at: now() } })
}

export async function inspectionsOf({ db }: Service, { id }: GameRow): Promise<Inspection[]> {
  const rows = await db.inspection.findMany({ where: { gameId: id }, orderBy: { id: 'asc' } })
  return rows.map(({ admin, action, at }) => ({ admin, action: action as Inspection['action'], at: at.toISOString() }))
}

import { asPlayer, startingWith } from '../accounts/players.ts'
import type { Player } from '../accounts/schemas.ts'
import { setSuspension } from '../accounts/suspension.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import type { Prisma } from '../db/generated/client.ts'
import { GAME_ROW } from '../games/load.ts'
import { entryFor } from '../games/replies.ts'
import { isPlayingIn, playedBy, requireAdmin } from './inspection.ts'
import type { FoundGame, FoundPlayer } from './schemas.ts'

// Finding games and players. It shows nothing from inside a game, so it is not logged.

const MOST_FOUND = 50

function idIn(search: string): string | undefined {
  return search.toLowerCase().match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/)?.[0]
}

function playersLike(search: string): Prisma.PlayerWhereInput {
  const id = idIn(search)
  return { OR: [...(id ? [{ id }] : []), { email: search.toLowerCase() }, startingWith(search)] }
}

/** The newest games that have this id, or such a player. */
export async function findGames(service: Service, admin: Player, search: string): Promise<FoundGame[]> {
  requireAdmin(admin)
  const id = idIn(search)
  const rows = await service.db.game.findMany({
    ...GAME_ROW,
    where: search ? { OR: [...(id ? [{ id }] : []), { seats: { some: { player: playersLike(search) } } }] } : {},
    orderBy: { createdAt: 'desc' },
    take: MOST_FOUND,
  })
  return rows.map((row) => {
    const mayInspect = row.status !== 'open' && !isPlayingIn(row, admin)
    return { ...entryFor(service, row), mayInspect, paused: mayInspect && row.held !== null }
  })
}

/** The suspended come first, then the newest. */
export async function findPlayers(service: Service, admin: Player, search: string): Promise<FoundPlayer[]> {
  requireAdmin(admin)
  const rows = await service.db.player.findMany({
    where: search ? playersLike(search) : {},
    orderBy: [{ suspension: { sort: 'asc', nulls: 'last' } }, { createdAt: 'desc' }],
    take: MOST_FOUND,
  })
  return rows.map((row) => ({
    ...asPlayer(service, row),
    joinedAt: row.createdAt.toISOString(),
    suspension: row.suspension,
  }))
}

/** A reason suspends the account, and null restores it. */
export async function suspend(service: Service, admin: Player, id: string, reason: string | null): Promise<void> {
  requireAdmin(admin)
  const { db } = service
  const row = await db.player.findUnique({ where: { id } })
  if (!row) throw new Problem('not-found', 'There is no such player.')
  if (reason !== null) {
    if (asPlayer(service, row).admin) {
      throw new Problem('forbidden', 'An admin cannot be suspended. Take their address out of ADMIN_EMAILS first.')
    }
    if (await db.game.count({ where: { status: 'active', AND: [playedBy({ id }), playedBy({ id: admin.id })] } })) {
      throw new Problem('forbidden', 'You are playing a game with them, which a suspension could win for you.')
    }
  }
  await setSuspension(service, id, reason)
  service.log.info({ admin: admin.id, player: id }, reason ? 'An account was suspended' : 'An account was restored')
}

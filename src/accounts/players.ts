import { randomInt, randomUUID } from 'node:crypto'
import { Problem, problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { isDuplicate, type Queries } from '../db/database.ts'
import { nicknameKey, type Player } from './schemas.ts'

export function asPlayer({ settings }: Service, { id, nickname, email }: Omit<Player, 'admin'>): Player {
  return { id, nickname, email, admin: settings.adminEmails.includes(email) }
}

function nicknameTaken(): Problem {
  return problemWith('nickname', 'nickname-taken', 'Another player has that nickname.')
}

/** The player with this address, who is made if there is none. */
export async function enrol(
  service: Service,
  email: string,
  chosen: string | undefined,
): Promise<{ player: Player; isNew: boolean }> {
  for (;;) {
    // Others see the nickname, so one that we choose takes nothing from the address.
    const nickname = chosen ?? `Captain ${randomInt(100_000, 1_000_000)}`
    const data = { id: randomUUID(), email, nickname, nicknameKey: nicknameKey(nickname), createdAt: service.now() }
    const { count } = await service.db.player.createMany({ data, skipDuplicates: true })
    const row = await service.db.player.findUnique({ where: { email } })
    if (row) return { player: asPlayer(service, row), isNew: count === 1 }
    if (chosen) throw nicknameTaken()
  }
}

/**
 * A turn reads its players' nicknames, vacations and webhooks with its game's row. Call this first in the transaction
 * that changes one, so that a turn which read the old one reads again. Games are always locked before their players.
 */
export async function outdateGamesOf(queries: Queries, playerId: string): Promise<void> {
  const where = { seats: { some: { playerId, place: { not: null } } } }
  await queries.game.updateMany({ where, data: { version: { increment: 1 } } })
}

export async function rename(service: Service, { id }: Player, nickname: string): Promise<void> {
  try {
    const data = { nickname, nicknameKey: nicknameKey(nickname) }
    await service.db.$transaction(async (queries) => {
      await outdateGamesOf(queries, id)
      await queries.player.updateMany({ where: { id }, data })
    })
  } catch (error) {
    throw isDuplicate(error) ? nicknameTaken() : error
  }
}

/** Selects the players whose nickname starts with this text. */
export function startingWith(text: string): { nicknameKey: { gte: string; lt: string } } {
  const key = nicknameKey(text)
  return { nicknameKey: { gte: key, lt: `${key}\u{10FFFF}` } }
}

/** Writing to the player's row makes their other transactions wait until this one ends. */
export async function lockPlayer(queries: Queries, { id }: Player): Promise<void> {
  const { count } = await queries.player.updateMany({ where: { id }, data: { id } })
  if (count === 0) throw new Problem('signed-out', 'This account has been deleted.')
}

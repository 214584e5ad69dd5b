import { startingWith } from '../accounts/players.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import type { PlayerEntry, Profile } from './schemas.ts'
import { vacationOf } from './vacation.ts'

const MAX_FOUND = 20

export function searchPlayers({ db }: Service, nickname: string): Promise<PlayerEntry[]> {
  return db.player.findMany({
    where: startingWith(nickname),
    select: { id: true, nickname: true },
    orderBy: { nicknameKey: 'asc' },
    take: MAX_FOUND,
  })
}

export async function profileOf({ db, now }: Service, id: string): Promise<Profile> {
  const player = await db.player.findUnique({ where: { id } })
  if (!player) throw new Problem('not-found', 'There is no such player.')
  const tallies = await db.seat.groupBy({ by: ['result'], where: { playerId: id }, _count: true })
  const count = (result: string): number => tallies.find((tally) => tally.result === result)?._count ?? 0
  return {
    id,
    nickname: player.nickname,
    joinedAt: player.createdAt.toISOString(),
    awayUntil: vacationOf(player, now()).until,
    results: { won: count('won'), lost: count('lost'), drawn: count('drawn') },
  }
}

import { problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { LostRace, untilWon } from '../games/append.ts'
import { leaveForGood } from '../games/leaving.ts'
import { currentSeatsOf } from '../games/lists.ts'
import { lockPlayer } from './players.ts'
import type { Player } from './schemas.ts'

/** Leaves every unfinished game, then deletes the account. Turns name seats, never people, so they stay as they are. */
export function deleteAccount(service: Service, player: Player, confirmation: string): Promise<void> {
  const { db } = service
  const { id, email } = player
  if (confirmation !== email) throw problemWith('email', 'bad-choice', 'To confirm, give the address of this account.')

  return untilWon(async () => {
    const where = currentSeatsOf(player)
    for (const { gameId } of await db.seat.findMany({ where })) await leaveForGood(service, player, gameId)
    await db.$transaction(async (queries) => {
      await lockPlayer(queries, player)
      if ((await queries.seat.count({ where })) > 0) throw new LostRace()
      await queries.message.updateMany({ where: { playerId: id }, data: { text: null } })
      await queries.mute.deleteMany({ where: { email } })
      await queries.signIn.deleteMany({ where: { email } })
      await queries.task.deleteMany({ where: { lane: 'mail', payload: { path: ['email'], equals: email } } })
      await queries.player.deleteMany({ where: { id } })
    })
  })
}

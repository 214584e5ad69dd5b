import type { Service } from '../api/service.ts'
import { vacationOf } from '../games/vacation.ts'
import { chooseMail, mailChoicesOf } from '../notices/mutes.ts'
import { rename } from './players.ts'
import type { Account, Player, PlayerChange } from './schemas.ts'

export async function accountOf(service: Service, { id, admin }: Player): Promise<Account> {
  const row = await service.db.player.findUniqueOrThrow({ where: { id } })
  const { nickname, email, timeZone } = row
  return {
    id,
    nickname,
    email,
    admin,
    timeZone,
    mail: await mailChoicesOf(service, email),
    mailFailure: row.mailFailure as Account['mailFailure'],
    vacation: vacationOf(row, service.now()),
  }
}

export async function changeAccount(service: Service, player: Player, change: PlayerChange): Promise<void> {
  const { nickname, timeZone, mail } = change
  if (nickname) await rename(service, player, nickname)
  if (timeZone) await service.db.player.updateMany({ where: { id: player.id }, data: { timeZone } })
  if (mail) await chooseMail(service, player.email, mail)
}

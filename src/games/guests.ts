import { emailSchema, isAddress, nicknameKey, type Player } from '../accounts/schemas.ts'
import { problemWith } from '../api/problem.ts'
import { draw, drawOrRefuse, type Quota } from '../api/quota.ts'
import type { Service } from '../api/service.ts'
import { DAY } from '../api/time.ts'
import { noticeTasks, WITH_WEBHOOK } from '../notices/notice.ts'
import type { Task } from '../notices/outbox.ts'
import { invitationNotice } from './lobby-notices.ts'
import type { SeatAddress } from './tasks.ts'

/** A player may send one invitation a day for this many of the requests that they may make in a minute. */
const INVITATION_SHARE = 20
const FROM_ONE_HOST: Quota = { name: 'invitations from one host', max: 3, period: DAY }
const FROM_ANYONE: Quota = { name: 'invitations received', max: 10, period: DAY }

/** Someone to invite. `id` and `webhook` are null for an address with no account. */
export interface Guest {
  readonly id: string | null
  readonly email: string
  readonly webhook: object | null
  readonly byAddress?: boolean
}

export const GUEST = { id: true, email: true, ...WITH_WEBHOOK } as const

export async function chooseGuest({ db }: Service, host: Player, typed: string, field: string): Promise<Guest> {
  const email = isAddress(typed) ? emailSchema.parse(typed) : undefined
  const where = email ? { email } : { nicknameKey: nicknameKey(typed) }
  const known = await db.player.findUnique({ where, select: GUEST })
  if (known?.id === host.id) throw problemWith(field, 'bad-choice', 'You cannot invite yourself.')
  if (email) return { id: null, webhook: null, ...known, email, byAddress: true }
  if (!known) throw problemWith(field, 'bad-choice', 'No player has that nickname.')
  return known
}

/** A seat kept for an address names no player, so its host cannot tell whether the address has an account. */
export function keptFor({ id, email, byAddress }: Guest): {
  holder: string
  playerId: string | null
  invitedEmail: string | null
} {
  return { holder: 'invited', playerId: byAddress ? null : id, invitedEmail: byAddress ? email : null }
}

/** A guest who has had enough mail today is still invited, silently, so no stranger can keep invitations from them. */
export async function invitationTasks(service: Service, host: Player, guest: Guest, to: SeatAddress): Promise<Task[]> {
  const max = Math.ceil(service.settings.rateLimit / INVITATION_SHARE)
  await drawOrRefuse(service, { name: 'invitations a day', max, period: DAY }, host.id)
  const mayTell =
    (await draw(service, FROM_ONE_HOST, `${host.id} ${guest.email}`)) && (await draw(service, FROM_ANYONE, guest.email))
  return mayTell ? noticeTasks(service, invitationNotice, guest, to) : []
}

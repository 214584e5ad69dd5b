import { Problem, problemWith } from '../api/problem.ts'
import { drawOrRefuse, type Quota } from '../api/quota.ts'
import type { Service } from '../api/service.ts'
import { DAY } from '../api/time.ts'
import { isDuplicate } from '../db/database.ts'
import { mailDuty } from '../notices/mail.ts'
import { enqueue, startOn, taskFor } from '../notices/outbox.ts'
import { type CodeOwed, checkCode, forgetMail, issueCode, mayMail, VALID_MINUTES } from './codes.ts'
import type { AddressChange, Player } from './schemas.ts'

const REQUESTS: Quota = { name: 'codes a day for a new address', max: 10, period: DAY }

export const addressCodeMail = mailDuty<CodeOwed>('address-code', async (service, owed) => {
  const { db, settings } = service
  const mover = await db.player.findUnique({ where: { id: owed.moverId as string } })
  const code = mover && (await issueCode(service, owed))
  if (!code) return undefined
  if (!settings.smtpUrl) console.log(`New address ${owed.email}: code ${code}`)
  return {
    to: owed.email,
    subject: `${code} is the code for your new Point Luck address`,
    heading: 'Confirm your new address',
    paragraphs: [`To move the account of ${mover.nickname} to this address, type this code where you asked for it.`],
    code,
    link: { label: 'Open my account', url: `${settings.publicUrl}/account` },
    smallPrint: `The code works once, for ${VALID_MINUTES} minutes. If you did not ask for it, ignore this mail.`,
  }
})

export const addressChangedMail = mailDuty<{ email: string; movedTo: string }>(
  'address-changed',
  async ({ settings }, { email, movedTo }) => ({
    to: email,
    subject: 'Your Point Luck account has a new address',
    heading: 'Your address has changed',
    paragraphs: [`Your games and mail now go to ${movedTo}. Sign in with that address from now on.`],
    link: { label: 'Open my account', url: `${settings.publicUrl}/account` },
    smallPrint:
      'If you did not do this, open your account on a device that is still signed in, revoke the other sessions and change the address back.',
  }),
)

/** It does the same for an address that has an account, so asking tells nothing about who plays here. */
export async function requestMove(service: Service, player: Player, email: string): Promise<void> {
  if (email === player.email) throw problemWith('email', 'bad-choice', 'That is your address already.')
  await drawOrRefuse(service, REQUESTS, player.id)
  const owed = { email, moverId: player.id, askedAt: service.now().getTime() }
  if (!(await mayMail(service, owed))) {
    throw new Problem('too-many-requests', 'That address has been sent several codes. Try again in ten minutes.')
  }
  await enqueue(service, [taskFor(service, addressCodeMail, owed)])
}

export async function move(service: Service, player: Player, { email, code }: AddressChange): Promise<void> {
  const purpose = { email, moverId: player.id }
  const spend = await checkCode(service, purpose, code)
  await spend()
  await forgetMail(service, purpose)
  const farewell = taskFor(service, addressChangedMail, { email: player.email, movedTo: email })
  try {
    await service.db.$transaction(async (queries) => {
      await queries.player.updateMany({ where: { id: player.id }, data: { email, mailFailure: null } })
      await queries.seat.updateMany({ where: { invitedEmail: player.email }, data: { invitedEmail: email } })
      await queries.mute.deleteMany({ where: { email } })
      await queries.mute.updateMany({ where: { email: player.email }, data: { email } })
      await queries.task.createMany({ data: farewell })
    })
  } catch (error) {
    throw isDuplicate(error) ? problemWith('email', 'address-taken', 'Another account has that address.') : error
  }
  startOn(service, [farewell])
}

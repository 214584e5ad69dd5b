import { hash, randomBytes } from 'node:crypto'
import { problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { mailDuty } from '../notices/mail.ts'
import { enqueue, taskFor } from '../notices/outbox.ts'
import { type CodeOwed, checkCode, forgetMail, issueCode, mayMail, VALID_MINUTES } from './codes.ts'
import { enrol } from './players.ts'
import type { CodeSignIn, LinkSignIn, Session } from './schemas.ts'
import { startSession } from './sessions.ts'
import { refuseIfSuspended } from './suspension.ts'

export const signInMail = mailDuty<CodeOwed>('sign-in', async (service, owed) => {
  const { settings } = service
  const token = randomBytes(24).toString('base64url')
  const code = await issueCode(service, owed, hash('sha256', token))
  if (!code) return undefined

  // What follows `#` reaches no server log, and the page posts it only when its button is pressed.
  const url = `${settings.publicUrl}/sign-in#${token}`
  if (!settings.smtpUrl) console.log(`Sign-in for ${owed.email}: code ${code}, or ${url}`)
  return {
    to: owed.email,
    subject: `${code} is your Point Luck sign-in code`,
    heading: 'Sign in',
    paragraphs: ['Type this code where you asked for it, or use the link to sign in on this device.'],
    code,
    link: { label: 'Sign in on this device', url },
    smallPrint: `The code and the link each work once, for ${VALID_MINUTES} minutes. If you did not ask for them, ignore this mail.`,
  }
})

export async function requestCode(service: Service, email: string): Promise<void> {
  const owed = { email, moverId: null, askedAt: service.now().getTime() }
  if (await mayMail(service, owed)) await enqueue(service, [taskFor(service, signInMail, owed)])
}

/** The credential is used up last, so that a nickname which is taken can be corrected. */
async function admit(
  service: Service,
  { email, nickname }: { email: string; nickname?: string | undefined },
  spend: () => Promise<void>,
  browser: string | undefined,
): Promise<Session> {
  const { player, isNew } = await enrol(service, email, nickname)
  await spend()
  await forgetMail(service, { email, moverId: null })
  const { token } = await startSession(service, player, 'browser', browser)
  await refuseIfSuspended(service, player)
  return { token, player, isNew }
}

export async function signInByCode(service: Service, request: CodeSignIn, browser?: string): Promise<Session> {
  const spend = await checkCode(service, { email: request.email, moverId: null }, request.code)
  return admit(service, request, spend, browser)
}

export async function signInByLink(service: Service, request: LinkSignIn, browser?: string): Promise<Session> {
  const { signIn } = service.db
  const refusal = problemWith('token', 'wrong-code', 'That link is used or too old. Ask for a new one.')
  const linkHash = hash('sha256', request.token)
  const match = await signIn.findUnique({ where: { linkHash, expiresAt: { gt: service.now() } } })
  if (!match) throw refusal

  async function spend(): Promise<void> {
    const { count } = await signIn.updateMany({ where: { linkHash }, data: { linkHash: null } })
    if (count === 0) throw refusal
  }
  return admit(service, { email: match.email, nickname: request.nickname }, spend, browser)
}

import { jwtVerify, SignJWT } from 'jose'
import { problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { NOTICE_KINDS, type NoticeKind } from './schemas.ts'

export type MailChoices = Record<NoticeKind, boolean>

const AUDIENCE = 'unsubscribe'

export async function mailChoicesOf({ db }: Service, email: string): Promise<MailChoices> {
  const muted = (await db.mute.findMany({ where: { email } })).map(({ kind }) => kind)
  return Object.fromEntries(NOTICE_KINDS.map((kind) => [kind, !muted.includes(kind)])) as MailChoices
}

export async function chooseMail({ db }: Service, email: string, choices: Partial<MailChoices>): Promise<void> {
  const chosen = (wanted: boolean): NoticeKind[] => NOTICE_KINDS.filter((kind) => choices[kind] === wanted)
  await db.mute.deleteMany({ where: { email, kind: { in: chosen(true) } } })
  await db.mute.createMany({ data: chosen(false).map((kind) => ({ email, kind })), skipDuplicates: true })
}

/** Its token can stop one kind of mail to one address, and do nothing else. */
export async function unsubscribeUrl({ keys, settings }: Service, email: string, kind: NoticeKind): Promise<string> {
  const token = await new SignJWT({ sub: email, aud: AUDIENCE, kind })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(keys.session)
  return `${settings.publicUrl}/api/v1/unsubscribe?token=${token}`
}

export async function unsubscribe(service: Service, token: string): Promise<{ kind: NoticeKind }> {
  const expected = { algorithms: ['HS256'], audience: AUDIENCE }
  const { payload } = await jwtVerify<{ sub: string; kind: NoticeKind }>(token, service.keys.session, expected).catch(
    () => Promise.reject(problemWith('token', 'bad-request', 'This link is damaged.')),
  )
  await chooseMail(service, payload.sub, { [payload.kind]: false })
  return { kind: payload.kind }
}

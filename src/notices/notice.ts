import type { Service } from '../api/service.ts'
import type { Letter } from './letter.ts'
import { mailDuty } from './mail.ts'
import { mailChoicesOf, unsubscribeUrl } from './mutes.ts'
import { type Duty, type Task, taskFor } from './outbox.ts'
import type { NoticeKind } from './schemas.ts'
import { deliver } from './webhook.ts'

/** About two hours of trying. */
const WEBHOOK_ATTEMPTS = 16

const UNSUBSCRIBE_LABELS: Record<NoticeKind, string> = {
  turn: 'Stop mail about my moves',
  invitation: 'Stop mail about invitations',
  deadline: 'Stop mail about deadlines',
  result: 'Stop mail about results',
}

/** News for a player. It goes by mail unless they have turned its kind off, and to their webhook if they have one. */
export interface Notice<Payload extends object = never> {
  readonly mail: Duty<Payload>
  readonly webhook: Duty<Payload>
}

/** `write` returns nothing once the news is out of date. */
export function notice<Payload extends { readonly game: string }>(
  name: string,
  kind: NoticeKind,
  write: (service: Service, payload: Payload) => Promise<Letter | undefined>,
): Notice<Payload> {
  return {
    mail: mailDuty(name, async (service, payload: Payload) => {
      const letter = await write(service, payload)
      if (!letter || !(await mailChoicesOf(service, letter.to))[kind]) return undefined
      const url = await unsubscribeUrl(service, letter.to, kind)
      return { ...letter, unsubscribe: { label: UNSUBSCRIBE_LABELS[kind], url } }
    }),
    webhook: {
      lane: 'webhook',
      kind: name,
      maxAttempts: WEBHOOK_ATTEMPTS,
      async run(service, payload, taskId) {
        const letter = await write(service, payload)
        const hook = letter && (await service.db.webhook.findFirst({ where: { player: { email: letter.to } } }))
        if (!hook) return
        // Only the subject goes, since the enemy may read the same channel.
        const headline = { type: name, game: payload.game, title: letter.subject, url: letter.link.url }
        await deliver(service, hook, `task ${taskId}`, headline)
      },
    },
  }
}

/** What is known of a player where a notice is owed. Selecting it with their row costs no query. */
export const WITH_WEBHOOK = { webhook: { select: { playerId: true } } } as const

export function noticeTasks<Payload extends object>(
  service: Service,
  { mail, webhook }: Notice<Payload>,
  reader: { readonly webhook: object | null } | null,
  payload: Payload,
  delaySeconds = 0,
): Task[] {
  return (reader?.webhook ? [mail, webhook] : [mail]).map((duty) => taskFor(service, duty, payload, delaySeconds))
}

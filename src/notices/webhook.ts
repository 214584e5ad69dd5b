import { hash } from 'node:crypto'
import { request as httpRequest } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { useAgent } from 'request-filtering-agent'
import { Webhook } from 'standardwebhooks'
import type { Service } from '../api/service.ts'
import type { Webhook as WebhookRow } from '../db/generated/client.ts'
import { LastingFailure } from './outbox.ts'
import type { WebhookFormat } from './schemas.ts'

const TIMEOUT_MS = 10_000
const DISCORD_SUPPRESS_EMBEDS = 4
const MAX_TITLE = 500

export interface Headline {
  readonly type: string
  readonly game: string | null
  readonly title: string
  readonly url: string
}

export class PrivateTarget extends LastingFailure {}

// A title holds nicknames, so it must ping nobody and pass for no markup.
const BODIES: Record<WebhookFormat, (headline: Headline, now: Date) => object> = {
  discord: ({ title, url }) => ({
    content: `${title.replace(/[\\*_~`|<>[\]()#@]/g, '\\$&')}\n${url}`,
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  }),
  slack: ({ title, url }) => ({
    text: `${title
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;')
      // Servers that copy Slack's format ping for a bare @channel.
      .replaceAll('@', '@\u200B')}\n<${url}>`,
    unfurl_links: false,
  }),
  standard: ({ type, ...data }, now) => ({ type, timestamp: now.toISOString(), data }),
}

/** Gives the status of the reply. The agent judges each address as it connects, and no redirect is followed. */
function post({ settings }: Service, url: URL, headers: Record<string, string>, body: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const agent = useAgent(url.href, { allowPrivateIPAddress: settings.webhookAllowPrivate })
    const send = url.protocol === 'https:' ? httpsRequest : httpRequest
    send(url, { method: 'POST', agent, headers, signal: AbortSignal.timeout(TIMEOUT_MS) }, (reply) => {
      resolve(reply.statusCode as number)
      reply.destroy()
    })
      .on('error', reject)
      .end(body)
  })
}

/** Sends one message. What it throws is fit to show to the player. The same `name` gives the same message id. */
export async function send(service: Service, hook: WebhookRow, name: string, headline: Headline): Promise<void> {
  const now = service.now()
  const id = `msg_${hash('sha256', `${hook.secret} ${name}`).slice(0, 32)}`
  const title = [...headline.title].slice(0, MAX_TITLE).join('')
  const body = JSON.stringify(BODIES[hook.format as WebhookFormat]({ ...headline, title }, now))
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'PointLuck',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(hook.secret).sign(id, now, body),
  }
  const status = await post(service, new URL(hook.url), headers, body).catch((error: Error) => {
    if (/^DNS lookup .* is not allowed/.test(error.message)) {
      throw new PrivateTarget('This server sends no webhooks to private or loopback addresses.')
    }
    throw new Error('The receiver could not be reached.', { cause: error })
  })
  if (status < 300) return
  const mayMend = status >= 500 || status === 408 || status === 429
  throw new (mayMend ? Error : LastingFailure)(`The receiver answered ${status}.`)
}

/** Sends to a stored webhook, and keeps how that went for its player to see. */
export async function deliver(service: Service, hook: WebhookRow, name: string, headline: Headline): Promise<void> {
  const error: Error | undefined = await send(service, hook, name, headline).catch((thrown) => thrown)
  const failure = error?.message ?? null
  const { playerId, secret } = hook
  if (failure !== hook.failure) await service.db.webhook.updateMany({ where: { playerId, secret }, data: { failure } })
  if (error) throw error
}

import { randomBytes, randomUUID } from 'node:crypto'
import { outdateGamesOf } from '../accounts/players.ts'
import type { Player } from '../accounts/schemas.ts'
import { problemWith } from '../api/problem.ts'
import { drawOrRefuse, type Quota } from '../api/quota.ts'
import type { Service } from '../api/service.ts'
import { HOUR } from '../api/time.ts'
import type { NewWebhook, WebhookEntry, WebhookFormat } from './schemas.ts'
import { PrivateTarget, send } from './webhook.ts'

const TRIALS: Quota = { name: 'webhook trials an hour', max: 20, period: HOUR }

function formatOf({ hostname, pathname }: URL): WebhookFormat {
  if (/(^|\.)discord(app)?\.com$/.test(hostname)) return pathname.endsWith('/slack') ? 'slack' : 'discord'
  return hostname === 'hooks.slack.com' ? 'slack' : 'standard'
}

export async function webhookOf({ db }: Service, { id }: Player): Promise<WebhookEntry | null> {
  return (await db.webhook.findUnique({ where: { playerId: id }, omit: { playerId: true } })) as WebhookEntry | null
}

/** Sends a trial message. It is kept even if that fails, since a receiver may need the secret first. */
export async function setWebhook(service: Service, player: Player, chosen: NewWebhook): Promise<WebhookEntry> {
  await drawOrRefuse(service, TRIALS, player.id)
  const playerId = player.id
  const url = new URL(chosen.url)
  const old = await webhookOf(service, player)
  const secret = old?.url === url.href ? old.secret : `whsec_${randomBytes(32).toString('base64')}`
  const hook = { playerId, url: url.href, format: chosen.format ?? formatOf(url), secret, failure: null }

  const title = `Point Luck will post here for ${player.nickname}.`
  const trial = { type: 'trial', game: null, title, url: service.settings.publicUrl }
  const error: Error | undefined = await send(service, hook, randomUUID(), trial).catch((thrown) => thrown)
  if (error instanceof PrivateTarget) throw problemWith('url', 'bad-choice', error.message)

  const tried = { ...hook, failure: error?.message ?? null }
  await service.db.$transaction(async (queries) => {
    await outdateGamesOf(queries, playerId)
    await queries.webhook.upsert({ where: { playerId }, create: tried, update: tried })
  })
  return tried
}

import { hash } from 'node:crypto'
import { Problem } from './problem.ts'
import type { Service } from './service.ts'
import { later } from './time.ts'

/** A limit that all replicas count together. Its period starts with the first use. */
export interface Quota {
  readonly name: string
  readonly max: number
  readonly period: number
}

function keyOf({ name }: Quota, who: string): string {
  return hash('sha256', `${name} ${who}`, 'base64url')
}

/** Counts one use, and says whether it was within the limit. */
export async function draw({ db, now }: Service, quota: Quota, who: string): Promise<boolean> {
  const key = keyOf(quota, who)
  await db.quota.deleteMany({ where: { resetsAt: { lte: now() } } })
  const { used } = await db.quota.upsert({
    where: { key },
    create: { key, used: 1, resetsAt: later(now(), quota.period) },
    update: { used: { increment: 1 } },
  })
  return used <= quota.max
}

export async function drawOrRefuse(service: Service, quota: Quota, who: string): Promise<void> {
  if (await draw(service, quota, who)) return
  throw new Problem('too-many-requests', `The limit is ${quota.max} ${quota.name}. Try again later.`)
}

export async function refill({ db }: Service, quotas: readonly Quota[], who: string): Promise<void> {
  await db.quota.deleteMany({ where: { key: { in: quotas.map((quota) => keyOf(quota, who)) } } })
}

import type { Service } from '../api/service.ts'
import { later, MINUTE, SECOND } from '../api/time.ts'
import { type Duty, type Lane, LastingFailure } from './outbox.ts'

const ROUND_MS = 1000
const BATCH = 8
/** After a crash, a claimed task waits this long. A living worker renews the lease. */
const LEASE_MS = 6000
const RENEW_MS = 2000
const LONGEST_WAIT_MS = 15 * MINUTE

interface Claimed {
  readonly id: bigint
  readonly kind: string
  readonly payload: never
  readonly attempts: number
}

export interface Worker {
  nudge(): void
  /** Waits for the tasks in hand. */
  stop(): Promise<void>
}

function claim({ db, now }: Service, lane: Lane): Promise<Claimed[]> {
  return db.$queryRaw`
    WITH due AS MATERIALIZED (
      SELECT id FROM outbox WHERE lane = ${lane} AND due_at <= ${now().toISOString()}::text::timestamptz
      ORDER BY due_at LIMIT ${BATCH} FOR UPDATE SKIP LOCKED
    )
    UPDATE outbox
    SET due_at = ${later(now(), LEASE_MS).toISOString()}::text::timestamptz, attempts = attempts + 1
    FROM due WHERE outbox.id = due.id
    RETURNING outbox.id, kind, payload, attempts`
}

async function underLease({ db, now }: Service, id: bigint, work: Promise<void>): Promise<void> {
  let renewal: Promise<unknown> | undefined
  const timer = setInterval(() => {
    // At worst, a lapsed lease has the task run twice.
    renewal = db.task.updateMany({ where: { id }, data: { dueAt: later(now(), LEASE_MS) } }).catch(() => {})
  }, RENEW_MS)
  try {
    await work
  } finally {
    clearInterval(timer)
    await renewal
  }
}

async function attempt(service: Service, duties: readonly Duty[], task: Claimed): Promise<void> {
  const { id, kind, attempts } = task
  const duty = duties.find((candidate) => candidate.kind === kind)
  try {
    if (!duty) throw new Error(`This version has no task of the kind ${kind}`)
    await underLease(service, id, duty.run(service, task.payload, id))
  } catch (error) {
    const isLasting = error instanceof LastingFailure || attempts >= (duty?.maxAttempts ?? Infinity)
    const dueAt = isLasting ? null : later(service.now(), Math.min(2 ** attempts * SECOND, LONGEST_WAIT_MS))
    service.log.warn({ err: error, task: Number(id), lane: duty?.lane, kind, attempts, dueAt }, 'A task failed')
    await service.db.task.updateMany({ where: { id }, data: { dueAt, lastError: String(error).replaceAll('\0', '') } })
    return
  }
  await service.db.task.deleteMany({ where: { id } })
}

/** Does one lane's tasks as they fall due. Any number of replicas may work the same lane. */
export function startWorker(service: Service, lane: Lane, duties: readonly Duty[]): Worker {
  const ofLane = duties.filter((duty) => duty.lane === lane)
  let round: Promise<void> | undefined
  let wanted = false
  let stopped = false

  async function work(): Promise<void> {
    while (wanted && !stopped) {
      wanted = false
      const tasks = await claim(service, lane)
      wanted ||= tasks.length === BATCH
      await Promise.all(tasks.map((task) => attempt(service, ofLane, task)))
    }
  }

  function nudge(): void {
    wanted = true
    round ??= work()
      .catch((error) => service.log.warn({ err: error }, 'The outbox could not be read'))
      .finally(() => {
        round = undefined
      })
  }

  const timer = setInterval(nudge, ROUND_MS).unref()
  nudge()
  return {
    nudge,
    async stop() {
      stopped = true
      clearInterval(timer)
      await round
    },
  }
}

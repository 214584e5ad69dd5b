import type { Service } from '../api/service.ts'
import { MINUTE } from '../api/time.ts'
import { Prisma } from '../db/generated/client.ts'
import { shiftDeadlines } from './deadlines.ts'

/** Three missed rounds of the timekeeper. */
const SHORTEST_OUTAGE = MINUTE

/** Notes that a server is running. If none has been for a while, that time is added to every clock that was running. */
export async function creditDowntime({ db, now: clock, log }: Service): Promise<void> {
  const now = clock()
  const last = await db.pulse.findUnique({ where: { id: 1 } })
  if (!last) {
    await db.pulse.createMany({ data: { id: 1, at: now }, skipDuplicates: true })
    return
  }
  const ms = now.getTime() - last.at.getTime()
  if (ms <= 0) return
  await db.$transaction(async (queries) => {
    // Of several replicas that start together, one gives the credit.
    const { count } = await queries.pulse.updateMany({ where: last, data: { at: now } })
    if (count === 0 || ms < SHORTEST_OUTAGE) return
    await queries.game.updateMany({ where: { status: 'active' }, data: { version: { increment: 1 } } })
    const where = Prisma.sql`deadline > ${last.at.toISOString()}::text::timestamptz`
    await shiftDeadlines(queries, now, { where, ms, from: last.at })
    log.warn({ since: last.at }, 'No server was running, so deadlines are extended')
  })
}

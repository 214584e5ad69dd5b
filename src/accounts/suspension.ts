import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import type { Player } from './schemas.ts'

/** With a reason, suspends the account and ends its sessions and tokens. With null, lets it sign in again. */
export async function setSuspension({ db }: Service, id: string, suspension: string | null): Promise<void> {
  await db.$transaction(async (queries) => {
    await queries.player.updateMany({ where: { id }, data: { suspension } })
    if (suspension !== null) await queries.session.deleteMany({ where: { playerId: id } })
  })
}

/** Call this once the new session is stored, so that a suspension at the same moment cannot miss it. */
export async function refuseIfSuspended({ db }: Service, { id }: Player): Promise<void> {
  // A write waits for a suspension that is under way, where a read would not.
  const [row] = await db.player.updateManyAndReturn({ where: { id }, data: { id }, select: { suspension: true } })
  if (!row?.suspension) return
  await db.session.deleteMany({ where: { playerId: id } })
  throw new Problem('forbidden', `An admin has suspended this account, and gave this reason: ${row.suspension}`)
}

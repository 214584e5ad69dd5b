import type { Player } from '../accounts/schemas.ts'
import type { Service } from '../api/service.ts'
import { Prisma } from '../db/generated/client.ts'
import { playedBy, requireAdmin } from './inspection.ts'
import type { Backlog } from './schemas.ts'

const MOST_FAILURES = 50

/**
 * The mail that has not gone out. Mail about the admin's own running games is left out, and so are the tasks' ids,
 * whose gaps would count it: it would tell of disputes, and of when the enemy moved.
 */
export async function backlogFor({ db, now }: Service, admin: Player): Promise<Backlog> {
  requireAdmin(admin)
  const own = await db.game.findMany({ where: playedBy({ id: admin.id }), select: { id: true } })
  const about = (game: string | typeof Prisma.AnyNull): Prisma.TaskWhereInput => ({
    payload: { path: ['game'], equals: game },
  })
  const mail = {
    lane: 'mail',
    ...(own.length > 0 && { OR: [about(Prisma.AnyNull), { NOT: own.map(({ id }) => about(id)) }] }),
  }
  const troubled = { ...mail, lastError: { not: null } }
  const failures = await db.task.findMany({ where: troubled, orderBy: { id: 'desc' }, take: MOST_FAILURES })
  return {
    waiting: await db.task.count({ where: { ...mail, lastError: null, dueAt: { lte: now() } } }),
    retrying: await db.task.count({ where: { ...troubled, dueAt: { not: null } } }),
    failed: await db.task.count({ where: { ...troubled, dueAt: null } }),
    failures: failures.map(({ kind, payload, attempts, lastError, dueAt }) => {
      const { to, email, game } = payload as Partial<Record<'to' | 'email' | 'game', string>>
      const nextTry = dueAt?.toISOString() ?? null
      return { kind, to: to ?? email ?? null, game: game ?? null, attempts, error: lastError as string, nextTry }
    }),
  }
}

import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { DAY } from '../api/time.ts'
import { Prisma } from '../db/generated/client.ts'
import { voiding } from '../engine/decrees.ts'
import { append, changeGame, untilWon, withTurn } from '../games/append.ts'
import { shiftDeadlines } from '../games/deadlines.ts'
import { announce, handOver, wakeAll } from '../games/hand-over.ts'
import { loadGame, type StoredGame } from '../games/load.ts'
import { logAction, rowForAdmin } from './inspection.ts'

async function loadRunning(service: Service, admin: Player, id: string): Promise<StoredGame> {
  await rowForAdmin(service, admin, id)
  const stored = await loadGame(service, id)
  if (stored.standing.outcome) throw new Problem('wrong-status', 'The game is already over.')
  return stored
}

export function voidGame(service: Service, admin: Player, id: string): Promise<void> {
  return untilWon(async () => {
    const stored = await loadRunning(service, admin, id)
    const after = withTurn(service, stored, voiding(stored, stored.standing))
    const next = handOver(service, stored, after)
    await service.db.$transaction(async (queries) => {
      await append(queries, stored, after, next.tasks)
      await logAction(service, queries, admin, id, 'void')
    })
    announce(service, next)
  })
}

/** Adds days to each running clock. For a seat that is overdue, they count from now. */
export function extendDeadlines(service: Service, admin: Player, id: string, days: number): Promise<void> {
  return untilWon(async () => {
    const { row } = await loadRunning(service, admin, id)
    const now = service.now()
    await service.db.$transaction(async (queries) => {
      await changeGame(queries, row)
      await shiftDeadlines(queries, now, { where: Prisma.sql`game_id = ${id}::uuid`, ms: days * DAY, from: now })
      await logAction(service, queries, admin, id, 'extension')
    })
    announce(service, wakeAll(row))
  })
}

import { randomUUID } from 'node:crypto'
import type { Player } from '../accounts/schemas.ts'
import { Problem, problemWith } from '../api/problem.ts'
import { drawOrRefuse, type Quota } from '../api/quota.ts'
import type { List } from '../api/schemas.ts'
import type { Service } from '../api/service.ts'
import { DAY } from '../api/time.ts'
import type { Prisma } from '../db/generated/client.ts'
import { reportsFor } from '../engine/reports.ts'
import { claimsIn, receiptsIn } from '../engine/verify.ts'
import { announce } from '../games/hand-over.ts'
import { loadGame, rulesetFor, seatOf, setUpIn, turnsSeenBy } from '../games/load.ts'
import { startOn, taskFor } from '../notices/outbox.ts'
import { disputeMail, rulingMail } from './duties.ts'
import { playedBy, requireAdmin, rowForAdmin, rowForPlayer } from './inspection.ts'
import type { Dispute, DocketEntry, NewDispute, NewRuling } from './schemas.ts'

const DISPUTES: Quota = { name: 'disputes a day', max: 20, period: DAY }
const PAGE_SIZE = 50

const DISPUTE_ROW = { include: { player: { select: { nickname: true } } } } as const
export type DisputeRow = Prisma.DisputeGetPayload<typeof DISPUTE_ROW>

export function asDispute(row: DisputeRow): Dispute {
  const ruling = { verdict: row.verdict as NewRuling['verdict'], note: row.note ?? '', admin: row.ruledBy ?? '' }
  return {
    id: row.id,
    game: row.gameId,
    seat: row.seat,
    nickname: row.player.nickname,
    report: { id: row.report, when: row.reportWhen, text: row.reportText },
    reason: row.reason,
    createdAt: row.createdAt.toISOString(),
    ruling: row.ruledAt && { ...ruling, at: row.ruledAt.toISOString() },
  }
}

/** Only what this server signed for this game is kept, so that nobody can make an honest game fail its audit. */
async function genuineReceipt({ keys }: Service, game: string, text: string | undefined): Promise<string | null> {
  if (!text?.trim()) return null
  const receipt = receiptsIn(text).at(-1) as string
  if ((await claimsIn(receipt, keys.jwks))?.game === game) return receipt
  throw problemWith('receipt', 'bad-choice', 'That receipt is damaged, or is not from this game.')
}

/** Changes nothing in the game, so no other seat can tell. Sent again before the ruling, it gives the same id. */
export async function fileDispute(service: Service, player: Player, gameId: string, sent: NewDispute): Promise<string> {
  const { db, settings } = service
  const stored = await loadGame(service, gameId)
  const seat = seatOf(stored, player)
  const turns = turnsSeenBy(stored, seat)
  if (turns.length === 0) throw new Problem('wrong-status', 'The game has not started.')
  const reports = reportsFor(rulesetFor(service, stored, turns), setUpIn(stored).scenario, turns, seat.side)
  const report = reports[sent.report - 1]
  if (!report) throw problemWith('report', 'bad-choice', `You have no report ${sent.report} in this game.`)
  const receipt = await genuineReceipt(service, gameId, sent.receipt)

  const claim = { gameId, playerId: player.id, report: report.id, reason: sent.reason, receipt }
  const same = await db.dispute.findFirst({ where: { ...claim, ruledAt: null } })
  if (same) return same.id
  await drawOrRefuse(service, DISPUTES, player.id)

  const id = randomUUID()
  const about = { seat: seat.name, turn: report.n, reportWhen: report.when, reportText: report.text }
  const tasks = settings.adminEmails.map((to) => taskFor(service, disputeMail, { game: gameId, dispute: id, to }))
  await db.$transaction(async (queries) => {
    await queries.dispute.createMany({ data: { id, ...claim, ...about, createdAt: service.now() } })
    await queries.task.createMany({ data: tasks })
  })
  startOn(service, tasks)
  if (tasks.length === 0) service.log.warn({ dispute: id }, 'A dispute awaits a ruling, but ADMIN_EMAILS names nobody')
  return id
}

async function disputesWhere({ db }: Service, where: Prisma.DisputeWhereInput): Promise<Dispute[]> {
  return (await db.dispute.findMany({ where, ...DISPUTE_ROW, orderBy: { createdAt: 'asc' } })).map(asDispute)
}

export function disputesBy(service: Service, player: Player): Promise<Dispute[]> {
  return disputesWhere(service, { playerId: player.id })
}

/** The player's own, and everyone's once the game is over. */
export async function disputesIn(service: Service, player: Player, gameId: string): Promise<Dispute[]> {
  const { status } = await rowForPlayer(service, player, gameId)
  return disputesWhere(service, status === 'finished' ? { gameId } : { gameId, playerId: player.id })
}

/** Open disputes, the oldest first, then the latest rulings. Those of the admin's own running games are left out. */
export async function docket({ db }: Service, admin: Player, after: number): Promise<List<DocketEntry>> {
  requireAdmin(admin)
  const rows = await db.dispute.findMany({
    where: { game: { isNot: playedBy({ id: admin.id }) } },
    include: { ...DISPUTE_ROW.include, game: { select: { scenarioTitle: true } } },
    orderBy: [{ ruledAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'asc' }, { id: 'asc' }],
    skip: after,
    take: PAGE_SIZE + 1,
  })
  const items = rows.slice(0, PAGE_SIZE).map((row) => {
    const { id, game, nickname, createdAt, ruling } = asDispute(row)
    return { id, game, nickname, createdAt, scenario: row.game.scenarioTitle, verdict: ruling?.verdict ?? null }
  })
  return { items, next: rows.length > PAGE_SIZE ? String(after + PAGE_SIZE) : undefined }
}

export async function disputeForAdmin(service: Service, admin: Player, id: string): Promise<DisputeRow> {
  requireAdmin(admin)
  const dispute = await service.db.dispute.findUnique({ where: { id }, ...DISPUTE_ROW })
  if (!dispute) throw new Problem('not-found', 'There is no such dispute. Its player may have deleted their account.')
  await rowForAdmin(service, admin, dispute.gameId)
  return dispute
}

/** A ruling is final. It stays out of the game's log, which the enemy reads. */
export async function rule(service: Service, admin: Player, id: string, ruling: NewRuling): Promise<void> {
  const { gameId: game, seat } = await disputeForAdmin(service, admin, id)
  const tasks = [taskFor(service, rulingMail, { game, dispute: id })]
  await service.db.$transaction(async (queries) => {
    const data = { ...ruling, ruledBy: admin.nickname, ruledAt: service.now() }
    const { count } = await queries.dispute.updateMany({ where: { id, ruledAt: null }, data })
    if (count === 0) throw new Problem('wrong-status', 'This dispute already has a ruling.')
    await queries.task.createMany({ data: tasks })
  })
  announce(service, { game, tasks, woken: [seat] })
}

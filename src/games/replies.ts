import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { commitmentOf } from '../engine/chain.ts'
import { reportsFor } from '../engine/reports.ts'
import { decisionId, type SeatStanding } from '../engine/standing.ts'
import type { Outcome } from '../engine/turn.ts'
import { overdueFor } from './deadlines.ts'
import {
  type GameRow,
  lastSentBy,
  replayFor,
  rulesetFor,
  type SeatRow,
  type StoredGame,
  seatHeldBy,
  seatKeptFor,
  seatNamed,
  setUpIn,
  turnsSeenBy,
} from './load.ts'
import type { GameEntry, GameReply, ReportEntry, SeatEntry } from './schemas.ts'

// All that a player learns of a running game leaves through this file, and is built up field by field.

/** Others may watch a finished game once all of its players agree. */
export function isWatchable({ status, seats }: GameRow): boolean {
  const players = seats.filter(({ holder, playerId }) => holder === 'player' && playerId !== null)
  return status === 'finished' && seats.some(({ shares }) => shares) && players.every(({ shares }) => shares)
}

function seatEntry(seat: SeatRow, isForHost: boolean): SeatEntry {
  const player = seat.holder === 'staff' ? null : seat.player
  return {
    name: seat.name,
    side: seat.side,
    holder: seat.holder as SeatEntry['holder'],
    nickname: player?.nickname ?? null,
    playerId: player && seat.playerId,
    invitedEmail: isForHost ? seat.invitedEmail : null,
    isHost: seat.isHost,
    shares: seat.shares,
  }
}

/** Without a player, the entry is as a stranger sees it. */
export function entryFor({ now }: Service, row: GameRow, player?: Player): GameEntry {
  const seat = player && seatHeldBy(row, player)
  return {
    id: row.id,
    status: row.status as GameEntry['status'],
    ruleset: row.ruleset,
    scenario: { id: row.scenarioId, title: row.scenarioTitle, isCustom: row.isCustom },
    options: row.options,
    turnDays: row.turnDays,
    commitment: commitmentOf(Uint8Array.fromHex(row.secret)),
    createdAt: row.createdAt.toISOString(),
    seats: row.seats.map((each) => seatEntry(each, !!seat?.isHost)),
    seat: seat?.name ?? null,
    invitedTo: (player && seatKeptFor(row, player)?.name) ?? null,
    yourMove: !!seat?.decision && !row.held,
    deadline: seat?.deadline?.toISOString() ?? null,
    overdue: seat ? overdueFor(row, seat, now()).map(({ name }) => name) : [],
    outcome: row.outcome as Outcome | null,
    hidden: seat?.shelf === 'hidden',
    watchable: isWatchable(row),
  }
}

/** A game that the rules cannot replay has no view, but its page must still open, so that it can be resigned. */
function viewOrNull(service: Service, stored: StoredGame, seat: SeatStanding): unknown {
  try {
    return replayFor(service, stored, seat).view
  } catch (error) {
    if (error instanceof Problem && !stored.standing.outcome) throw error
    service.log.error({ err: error, game: stored.id }, 'A game could not be replayed')
    return null
  }
}

/** `known` is the seat's view, when the caller already has it. */
export function gameFor(service: Service, stored: StoredGame, player: Player, known?: unknown): GameReply {
  const entry = entryFor(service, stored.row, player)
  const bare = { ...entry, decision: null, view: null, sentOrders: null, paused: false }
  if (entry.seat === null || entry.status === 'open') return bare

  const seat = seatNamed(stored, entry.seat)
  const view = known === undefined ? viewOrNull(service, stored, seat) : known
  if (entry.status === 'finished') return { ...bare, view }
  if (view === null) return { ...bare, yourMove: false, paused: true }
  // A waiting seat is not told of a pause, which would show that the enemy had sent orders.
  if (!seat.due) return { ...bare, view, sentOrders: lastSentBy(stored, seat)?.orders ?? null }
  if (stored.held)
    return { ...bare, view, paused: true, sentOrders: stored.held.seat === seat.name ? stored.held.orders : null }
  const prompt = rulesetFor(service, stored, stored.turns).prompt(view)
  return { ...bare, view, decision: { id: decisionId(seat), prompt } }
}

export function reportsOf(service: Service, stored: StoredGame, seat: SeatStanding): ReportEntry[] {
  const turns = turnsSeenBy(stored, seat)
  if (turns.length === 0) return []
  const since = lastSentBy(stored, seat)?.n ?? 0
  return reportsFor(rulesetFor(service, stored, turns), setUpIn(stored).scenario, turns, seat.side).map(
    ({ n, rolls, ...report }) => ({ ...report, isNew: n >= since, ...(rolls && { rolls: [...rolls] }) }),
  )
}

import type { Player } from '../accounts/schemas.ts'
import { perService } from '../api/per-service.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { batched } from '../db/batch.ts'
import type { Prisma } from '../db/generated/client.ts'
import { type Game, type Submission, viewIn } from '../engine/game.ts'
import type { Ruleset, ScenarioCard } from '../engine/ruleset.ts'
import { decisionId, type SeatStanding, standingAfter } from '../engine/standing.ts'
import type { SetUp, Turn } from '../engine/turn.ts'
import { WITH_WEBHOOK } from '../notices/notice.ts'
import { gameAfter, type History, historyOf } from './history.ts'

/** All of a game's row but its set-up and scenario, with its seats. */
export const GAME_ROW = {
  omit: { setUp: true, scenarioText: true },
  include: {
    seats: {
      orderBy: { position: 'asc' },
      include: { player: { select: { nickname: true, awayUntil: true, ...WITH_WEBHOOK } } },
    },
  },
} as const satisfies Prisma.GameDefaultArgs

export type GameRow = Prisma.GameGetPayload<typeof GAME_ROW>
export type SeatRow = GameRow['seats'][number]

/** A game as it was stored at one moment. */
export interface StoredGame extends History {
  readonly row: GameRow
  /** The orders on which the rules threw. */
  readonly held: Submission | undefined
}

export function storedGame(row: GameRow, history: History): StoredGame {
  return { ...history, row, held: row.held ? JSON.parse(row.held) : undefined }
}

const rowFinder = perService(({ db }) =>
  batched(async (ids: readonly string[]) => {
    const rows = await db.game.findMany({ where: { id: { in: [...ids] } }, ...GAME_ROW })
    return ids.map((id) => rows.find((row) => row.id === id) ?? null)
  }),
)

export function findRow(service: Service, id: string): Promise<GameRow | null> {
  return rowFinder(service)(id)
}

export async function loadRow(service: Service, id: string): Promise<GameRow> {
  const row = await findRow(service, id)
  if (!row) throw new Problem('not-found', 'There is no such game. It may have been cancelled.')
  return row
}

export async function withTurns(service: Service, row: GameRow): Promise<StoredGame> {
  return storedGame(row, await historyOf(service, row))
}

export async function loadGame(service: Service, id: string): Promise<StoredGame> {
  return withTurns(service, await loadRow(service, id))
}

export function seatHeldBy(row: GameRow, player: Player): SeatRow | undefined {
  return row.seats.find(({ holder, playerId }) => holder === 'player' && playerId === player.id)
}

export function seatNamed({ standing }: StoredGame, name: string): SeatStanding {
  return standing.seats.find((seat) => seat.name === name) as SeatStanding
}

export function seatKeptFor(row: GameRow, { id, email }: Player): SeatRow | undefined {
  return row.seats.find((seat) => seat.holder === 'invited' && (seat.playerId === id || seat.invitedEmail === email))
}

/** The player's seat. Without one, they may go no further. */
export function seatRowOf(row: GameRow, player: Player): SeatRow {
  const seat = seatHeldBy(row, player)
  if (!seat) throw new Problem('forbidden', 'You have no seat in this game.')
  return seat
}

export function seatOf(stored: StoredGame, player: Player): SeatStanding {
  return seatNamed(stored, seatRowOf(stored.row, player).name)
}

export function lastSentBy({ turns }: StoredGame, seat: SeatStanding): Turn | undefined {
  return turns.findLast((turn) => turn.seat === seat.name)
}

/** Whether the seat can send orders for this decision now. */
export function isPending(stored: StoredGame, seat: SeatStanding, decision: string): boolean {
  return seat.due && !stored.held && decisionId(seat) === decision
}

/** The turns that a seat may know of. */
export function turnsSeenBy({ turns }: StoredGame, seat: SeatStanding): readonly Turn[] {
  return turns.slice(0, seat.seenThrough + 1)
}

export function setUpIn({ turns }: StoredGame): SetUp<ScenarioCard> {
  return turns[0]?.orders as SetUp<ScenarioCard>
}

/** The rules that can read these turns. During an upgrade, another replica may have newer ones. */
export function rulesetFor({ rulesets }: Service, stored: StoredGame, turns: readonly Turn[]): Ruleset {
  const ruleset = rulesets.find(({ id }) => id === stored.row.ruleset)
  const last = turns.at(-1)
  if (ruleset && (!last || standingAfter(stored.standing, last).revision <= ruleset.revision)) return ruleset
  throw new Problem('unavailable', 'This game uses newer rules than this server has. Try again shortly.')
}

/** Replays a started game as far as a seat may see, which is to its end if the seat is due. */
export function replayFor(service: Service, stored: StoredGame, seat: SeatStanding): { game: Game; view: unknown } {
  const turns = turnsSeenBy(stored, seat)
  const game = gameAfter(service, stored, rulesetFor(service, stored, turns), turns.length)
  return { game, view: viewIn(game, seat.name) }
}

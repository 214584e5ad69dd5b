import { lockPlayer } from '../accounts/players.ts'
import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import type { Queries } from '../db/database.ts'
import { startGame } from '../engine/game.ts'
import type { ScenarioCard } from '../engine/ruleset.ts'
import type { SetUp } from '../engine/turn.ts'
import type { Task } from '../notices/outbox.ts'
import { append, changeGame, LostRace, withTurn } from './append.ts'
import { announce, type HandOver, handOver, wakeAll } from './hand-over.ts'
import { beforePlay, keep } from './history.ts'
import { GAME_ROW, type GameRow, rulesetFor, type SeatRow, type StoredGame, storedGame } from './load.ts'
import { MAX_UNFINISHED_GAMES } from './schemas.ts'

export const VACANT = { holder: 'nobody', playerId: null, invitedEmail: null, place: null, nonce: '' } as const

export function isVacant({ holder }: SeatRow): boolean {
  return holder === 'nobody' || holder === 'invited'
}

/** Seats the player, in one of their places for unfinished games. */
export async function sit(queries: Queries, game: string, seat: string, player: Player, nonce: string): Promise<void> {
  await lockPlayer(queries, player)
  const taken = await queries.seat.findMany({
    where: { playerId: player.id, place: { not: null } },
    select: { place: true },
  })
  const place = [...Array(MAX_UNFINISHED_GAMES).keys()].find((free) => !taken.some((row) => row.place === free))
  if (place === undefined) {
    throw new Problem(
      'too-many-games',
      `You have ${MAX_UNFINISHED_GAMES} unfinished games. Finish or cancel one first.`,
    )
  }
  await queries.seat.updateMany({
    where: { gameId: game, name: seat },
    data: { holder: 'player', playerId: player.id, invitedEmail: null, place, nonce },
  })
}

async function startIfFull(
  service: Service,
  queries: Queries,
  id: string,
): Promise<{ game: StoredGame; next: HandOver }> {
  const { setUp, ...row } = await queries.game.findUniqueOrThrow({
    where: { id },
    omit: { scenarioText: true },
    include: GAME_ROW.include,
  })
  const open = storedGame(row, beforePlay(row))
  if (row.seats.some(isVacant)) return { game: open, next: wakeAll(row) }

  const nonce = row.seats.map((seat) => seat.nonce).join('')
  const { turn } = startGame(open, rulesetFor(service, open, []), setUp as unknown as SetUp<ScenarioCard>, nonce)
  const game = withTurn(service, open, turn)
  const next = handOver(service, open, game)
  await append(queries, open, game, next.tasks)
  return { game, next }
}

type Change = (queries: Queries) => Promise<unknown>

/** Fills seats, and plays turn 0 if none is left. It is one transaction, so no game is left full but unstarted. */
export async function seatAndStart(
  service: Service,
  id: string,
  tasks: readonly Task[],
  change: Change,
): Promise<StoredGame> {
  const { game, next } = await service.db.$transaction(async (queries) => {
    await change(queries)
    await queries.task.createMany({ data: [...tasks] })
    return startIfFull(service, queries, id)
  })
  // Without its row: a vacation that began meanwhile could not see the new seat, and so did not raise the version.
  if (game.turns.length > 0) keep(service, game)
  announce(service, { ...next, tasks: [...next.tasks, ...tasks] })
  return game
}

/** The same for an open game that exists, provided that it is still as it was read. */
export function reseat(service: Service, row: GameRow, tasks: readonly Task[], change: Change): Promise<StoredGame> {
  return seatAndStart(service, row.id, tasks, (queries) => changeGame(queries, row).then(() => change(queries)))
}

export function vacate(
  service: Service,
  row: GameRow,
  seat: SeatRow,
  tasks: readonly Task[] = [],
): Promise<StoredGame> {
  const where = { gameId: row.id, name: seat.name }
  return reseat(service, row, tasks, (queries) => queries.seat.updateMany({ where, data: VACANT }))
}

/** Removes a game that has not started. */
export async function withdraw(service: Service, row: GameRow, tasks: readonly Task[] = []): Promise<void> {
  await service.db.$transaction(async (queries) => {
    const { count } = await queries.game.deleteMany({ where: { id: row.id, version: row.version } })
    if (count === 0) throw new LostRace()
    await queries.task.createMany({ data: [...tasks] })
  })
  announce(service, wakeAll(row, tasks))
}

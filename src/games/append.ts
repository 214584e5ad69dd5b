import { perService } from '../api/per-service.ts'
import type { Service } from '../api/service.ts'
import { batched } from '../db/batch.ts'
import type { Queries, RunSql } from '../db/database.ts'
import { decisionId, type SeatStanding, type Standing } from '../engine/standing.ts'
import type { Outcome, Turn } from '../engine/turn.ts'
import type { Task } from '../notices/outbox.ts'
import { clockFor } from './deadlines.ts'
import { extended, keep } from './history.ts'
import { type GameRow, type SeatRow, type StoredGame, storedGame } from './load.ts'
import { store, type Write } from './store.ts'

/** Another write reached the game first. Nothing was stored. */
export class LostRace extends Error {}

/** Runs a read and its write again until no other write comes between them. Each loss is another's progress. */
export async function untilWon<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof LostRace)) throw error
    }
  }
}

/** Changes a game's row, provided that it is still as it was read. */
export async function changeGame(
  queries: Queries,
  row: GameRow,
  data: { held?: string | null } = {},
): Promise<GameRow> {
  const changes = { ...data, version: row.version + 1 }
  const { count } = await queries.game.updateMany({ where: { id: row.id, version: row.version }, data: changes })
  if (count === 0) throw new LostRace()
  return { ...row, ...changes }
}

function resultFor({ side }: SeatRow, { reason, winner }: Outcome): string | null {
  if (reason === 'voided') return null
  if (winner === null) return 'drawn'
  return winner === side ? 'won' : 'lost'
}

function seatAfter(row: GameRow, seat: SeatRow, { seats, outcome }: Standing, now: Date): SeatRow {
  const standing = seats[seat.position] as SeatStanding
  const decision = standing.due ? decisionId(standing) : null
  // Nobody could move while the game was paused, so then every clock starts afresh.
  const isSame = decision === seat.decision && !row.held
  const next = isSame ? seat : { ...seat, decision, ...clockFor(row, { ...seat, decision }, now) }
  if (!outcome || seat.holder !== 'player') return next
  return { ...next, place: null, shelf: 'finished', result: resultFor(seat, outcome) }
}

/** The game as it will be stored once the turn is appended. */
export function withTurn({ now }: Service, before: StoredGame, turn: Turn): StoredGame {
  const { row } = before
  const history = extended(before, [turn])
  const { outcome, n } = history.standing
  const seats = row.seats.map((seat) => seatAfter(row, seat, history.standing, now()))
  const status = outcome ? 'finished' : 'active'
  return storedGame({ ...row, version: row.version + 1, status, turnCount: n, outcome, held: null, seats }, history)
}

/** The turn by which `after` follows `before`, with who is then due and what is owed. */
function writeFor(before: StoredGame, after: StoredGame, tasks: readonly Task[]): Write {
  const { id, version, status, outcome } = after.row
  const seats = after.row.seats
    .filter((seat) => seat !== before.row.seats[seat.position])
    .map(({ name, decision, deadline, alertAt, place, shelf, result }) => ({
      name,
      decision,
      deadline,
      alertAt,
      place,
      shelf,
      result,
    }))
  return { id, version, status, outcome, seats, tasks, ...(after.turns.at(-1) as Turn) }
}

/** Stores a turn within a transaction. */
export async function append(
  queries: Queries,
  before: StoredGame,
  after: StoredGame,
  tasks: readonly Task[],
): Promise<void> {
  const run: RunSql = (sql, parameters = []) => queries.$queryRawUnsafe(sql, ...parameters)
  const [isStored] = await store(run, [writeFor(before, after, tasks)])
  if (!isStored) throw new LostRace()
}

const groupWriter = perService(({ runSql }) =>
  batched(async (writes: readonly Write[]) => {
    // One game's trouble must not fail the others. Writing twice is safe, since each write names its version.
    const oneByOne = (error: Error): Promise<(boolean | Error)[]> =>
      writes.length === 1
        ? Promise.reject(error)
        : Promise.all(
            writes.map((write) =>
              store(runSql, [write]).then(
                ([isStored]) => !!isStored,
                (own) => own,
              ),
            ),
          )
    return store(runSql, writes).catch(oneByOne)
  }),
)

/** Commits a turn, together with those of other games that are ready at the same moment. */
export async function appendNow(
  service: Service,
  before: StoredGame,
  after: StoredGame,
  tasks: readonly Task[],
): Promise<void> {
  if (!(await groupWriter(service)(writeFor(before, after, tasks)))) throw new LostRace()
  keep(service, after, after.row)
}

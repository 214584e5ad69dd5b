import type { Queries, RunSql } from '../db/database.ts'
import type { Turn } from '../engine/turn.ts'
import type { Task } from '../notices/outbox.ts'
import type { GameRow, SeatRow } from './load.ts'

/** A turn, the game's row and seats as it leaves them, and the tasks that it owes. */
export interface Write extends Turn, Pick<GameRow, 'id' | 'version' | 'status' | 'outcome'> {
  readonly seats: readonly Pick<SeatRow, 'name' | 'decision' | 'deadline' | 'alertAt' | 'place' | 'shelf' | 'result'>[]
  readonly tasks: readonly Task[]
}

// The ids come again in $2. The planner takes the JSON for 100 rows, and would scan a table of 10,000 games for them.
const STORE = `
  WITH won AS (
    UPDATE games
    SET version = sent.version, status = sent.status, turn_count = sent.n + 1, outcome = sent.outcome,
        held = NULL, set_up = NULL
    FROM json_to_recordset($1::text::json) AS sent(
      ticket integer, id uuid, version integer, status text, outcome jsonb, seats json, tasks json,
      n integer, previous text, seat text, orders json, nonce text, rolls json, events json, hash text)
    WHERE games.id = ANY(string_to_array($2, ',')::uuid[]) AND games.id = sent.id AND games.version = sent.version - 1
    RETURNING sent.*
  ), seat AS (
    UPDATE seats
    SET decision = next.decision, deadline = next.deadline, alert_at = next."alertAt", place = next.place,
        shelf = next.shelf, result = next.result
    FROM won, json_to_recordset(won.seats) AS next(
      name text, decision text, deadline timestamptz, "alertAt" timestamptz, place integer, shelf text, result text)
    WHERE seats.game_id = won.id AND seats.name = next.name
  ), task AS (
    INSERT INTO outbox (lane, kind, payload, due_at)
    SELECT owed.* FROM won,
      json_to_recordset(won.tasks) AS owed(lane text, kind text, payload jsonb, "dueAt" timestamptz)
  ), turn AS (
    INSERT INTO turns (game_id, n, previous, seat, orders, nonce, rolls, events, hash)
    SELECT id, n, previous, seat, orders, nonce, rolls, events, hash FROM won
  )
  SELECT ticket FROM won`

/**
 * Stores each write whole, provided that its game is still at the version before, and says which were stored.
 * It is one statement. Of several writes to one game, at most one is stored.
 */
export async function store(run: RunSql, writes: readonly Write[]): Promise<boolean[]> {
  // Replicas that lock games in the same order do not deadlock.
  const sent = writes.map((write, ticket) => ({ ...write, ticket })).sort((a, b) => (a.id < b.id ? -1 : 1))
  const stored = await run<{ ticket: number }>(STORE, [JSON.stringify(sent), sent.map(({ id }) => id).join()])
  return writes.map((_, place) => stored.some(({ ticket }) => ticket === place))
}

type TurnRow = Omit<Turn, 'orders' | 'rolls' | 'events'> & Record<'orders' | 'rolls' | 'events', string>

/** A replay needs no rolls, and they are two fifths of a game, so they are parsed when they are first read. */
function turnIn({ n, previous, seat, orders, nonce, rolls, events, hash }: TurnRow): Turn {
  let parsed: Turn['rolls'] | undefined
  return {
    n,
    previous,
    seat,
    orders: JSON.parse(orders),
    nonce,
    get rolls(): Turn['rolls'] {
      parsed ??= JSON.parse(rolls) as Turn['rolls']
      return parsed
    },
    events: JSON.parse(events),
    hash,
  }
}

/** A game's turns from the one numbered `from`, up to but without `to`. */
export async function readTurns(queries: Queries, game: string, from: number, to: number): Promise<Turn[]> {
  // As text, since Prisma would take longer to walk through the JSON than the rules take to replay it.
  const rows = await queries.$queryRaw<TurnRow[]>`
    SELECT n, previous, seat, orders::text, nonce, rolls::text, events::text, hash FROM turns
    WHERE game_id = ${game}::uuid AND n >= ${from} AND n < ${to} ORDER BY n`
  return rows.map(turnIn)
}

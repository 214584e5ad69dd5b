import { LRUCache } from 'lru-cache'
import { perService } from '../api/per-service.ts'
import type { Service } from '../api/service.ts'
import { MINUTE } from '../api/time.ts'
import { commitmentOf } from '../engine/chain.ts'
import { advance, type Game, type GameKeys, replay } from '../engine/game.ts'
import type { Ruleset, ScenarioCard } from '../engine/ruleset.ts'
import { type Standing, standingAfter, standingBeforePlay } from '../engine/standing.ts'
import type { Seat, SetUp, Turn } from '../engine/turn.ts'
import type { GameRow } from './load.ts'
import { readTurns } from './store.ts'

// Committed turns never change, so those of the games played lately are kept, each with its last replay.
// The game's row says how many turns there are.

/** In events. A whole Midway has about 2,300. */
const MAX_WEIGHT = 120_000
/** Stands for a game's set-up and state. */
const BASE_WEIGHT = 700

/** A game's turns from the first, and what follows from them alone. */
export interface History extends GameKeys {
  readonly commitment: string
  readonly turns: readonly Turn[]
  readonly standing: Standing
  readonly weight: number
}

interface Kept {
  readonly history: History
  readonly written: GameRow | undefined
  replayed: Game | undefined
}

const keptBy = perService(
  () =>
    new LRUCache<string, Kept>({
      maxSize: MAX_WEIGHT,
      sizeCalculation: ({ history }) => history.weight,
      ttl: 10 * MINUTE,
    }),
)

interface Heading {
  readonly id: string
  readonly secret: string
  readonly seats: readonly Seat[]
  readonly turnCount: number
}

export function beforePlay({ id, secret: hex, seats }: Heading): History {
  const secret = Uint8Array.fromHex(hex)
  const commitment = commitmentOf(secret)
  return { id, secret, commitment, turns: [], standing: standingBeforePlay(commitment, seats), weight: BASE_WEIGHT }
}

export function extended({ id, secret, commitment, ...earlier }: History, later: readonly Turn[]): History {
  return {
    id,
    secret,
    commitment,
    turns: earlier.turns.concat(later),
    standing: later.reduce(standingAfter, earlier.standing),
    weight: later.reduce((sum, { events }) => sum + events.length, earlier.weight),
  }
}

/** Call this only for turns that are committed. */
export function keep(service: Service, history: History, written?: GameRow): void {
  const kept = keptBy(service)
  kept.set(history.id, { history, written, replayed: kept.peek(history.id)?.replayed })
}

/** The row that this server wrote with the last turn that it knows. Only a write at its version proves it up to date. */
export function lastWritten(service: Service, id: string): GameRow | undefined {
  return keptBy(service).get(id)?.written
}

/** Turns that were added since the row was read are left out, so that the two agree. */
export async function historyOf(service: Service, row: Heading): Promise<History> {
  const kept = keptBy(service).get(row.id)?.history
  const known = kept && kept.turns.length <= row.turnCount ? kept : beforePlay(row)
  if (known.turns.length === row.turnCount) return known

  const history = extended(known, await readTurns(service.db, row.id, known.turns.length, row.turnCount))
  keep(service, history)
  return history
}

/**
 * The game after its first `count` turns. It is shared, so use it before the next `await`. A replay is known by the
 * hash of its last turn, so one on which a turn was begun but not committed is never used again.
 */
export function gameAfter(service: Service, history: History, ruleset: Ruleset, count: number): Game {
  const { id, turns } = history
  const kept = keptBy(service).peek(id)
  const last = kept?.replayed
  const leadsHere = last && last.standing.n <= count && last.standing.previous === turns[last.standing.n - 1]?.hash
  const game = leadsHere ? last : replay(history, ruleset, turns[0]?.orders as SetUp<ScenarioCard>, [])
  for (const turn of turns.slice(game.standing.n, count)) advance(game, turn)
  if (kept && (!last || count === turns.length)) kept.replayed = game
  return game
}

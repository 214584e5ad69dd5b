import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { isDecree } from '../engine/decrees.ts'
import { advance, replay } from '../engine/game.ts'
import type { SeatStanding } from '../engine/standing.ts'
import { reportsTo, type Turn } from '../engine/turn.ts'
import { chooseSeat } from './choices.ts'
import { rulesetFor, type StoredGame, seatOf, setUpIn, turnsSeenBy } from './load.ts'
import type { PositionEntry, PositionReply } from './schemas.ts'

/** The seat whose game the player may step through: their own, or any once the game is over. */
export function seatToReplay(stored: StoredGame, player: Player, wanted: string | undefined): SeatStanding {
  const own = seatOf(stored, player)
  if (wanted === undefined || wanted === own.name) return own
  if (!stored.standing.outcome) throw new Problem('forbidden', 'Until the game is over you can replay only your seat.')
  return chooseSeat(stored.standing.seats, wanted)
}

function decisionsOf({ turns }: StoredGame, seat: SeatStanding): Turn[] {
  return turns.filter((turn) => turn.seat === seat.name && !isDecree(turn))
}

/** The turns after which the seat made each decision, then the last that it has seen. Only its own turns count. */
function stopsOf(stored: StoredGame, seat: SeatStanding): number[] {
  const stops = decisionsOf(stored, seat).map(({ n }) => n - 1)
  return stored.turns.length > 0 && (seat.due || stored.standing.outcome) ? [...stops, seat.seenThrough] : stops
}

export function positionsOf(service: Service, stored: StoredGame, seat: SeatStanding): PositionEntry[] {
  const stops = stopsOf(stored, seat)
  if (stops.length === 0) return []
  const turns = turnsSeenBy(stored, seat)
  const ruleset = rulesetFor(service, stored, turns)
  const game = replay(stored, ruleset, setUpIn(stored), [])
  let reports = 0
  return stops.map((stop, place) => {
    for (const turn of turns.slice(game.standing.n, stop + 1)) {
      advance(game, turn)
      reports += reportsTo(seat.side, turn).length
    }
    const title = game.standing.outcome?.summary ?? ruleset.prompt(ruleset.view(game.state, seat.name))
    return { id: place + 1, title, reports }
  })
}

export function positionAt(
  service: Service,
  stored: StoredGame,
  seat: SeatStanding,
  { position, truth }: { position: number; truth: boolean },
): PositionReply {
  if (truth && !stored.standing.outcome) throw new Problem('forbidden', 'The truth is shown once the game is over.')
  const stop = stopsOf(stored, seat)[position - 1]
  if (stop === undefined) throw new Problem('not-found', 'The game has not come to that position.')
  const turns = stored.turns.slice(0, stop + 1)
  const { ruleset, state } = replay(stored, rulesetFor(service, stored, turns), setUpIn(stored), turns)
  const sent = decisionsOf(stored, seat)[position - 1]
  return { view: ruleset.view(state, seat.name, truth), orders: sent?.orders ?? null }
}

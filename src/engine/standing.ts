import { type EngineEvent, isEngineEvent, type Outcome, type Seat, type Turn } from './turn.ts'

export interface SeatStanding extends Seat {
  readonly due: boolean
  /** How many turns this seat has sent. */
  readonly sent: number
  /** The last turn that this seat may see: the last after which it was due, or the one that ended the game. */
  readonly seenThrough: number
}

/** Where a game stands. It is read from the turns without the ruleset, so even a broken game can be ended. */
export interface Standing {
  /** The number of the next turn. */
  readonly n: number
  /** The last turn's hash, or the commitment before turn 0. */
  readonly previous: string
  /** The rules revision of the last turn. */
  readonly revision: number
  readonly seats: readonly SeatStanding[]
  readonly outcome: Outcome | null
}

export function standingBeforePlay(commitment: string, seats: readonly Seat[]): Standing {
  return {
    n: 0,
    previous: commitment,
    revision: 0,
    seats: seats.map(({ name, side }) => ({ name, side, due: false, sent: 0, seenThrough: 0 })),
    outcome: null,
  }
}

function engineEventAt(turn: Pick<Turn, 'events'>, position: number): EngineEvent | undefined {
  const event = turn.events.at(position)
  return event && isEngineEvent(event) ? event : undefined
}

export function standingAfter(before: Standing, turn: Pick<Turn, 'n' | 'seat' | 'events' | 'hash'>): Standing {
  const first = engineEventAt(turn, 0)
  const last = engineEventAt(turn, -1)
  const outcome = last?.type === 'ended' ? last.outcome : null
  return {
    n: turn.n + 1,
    previous: turn.hash,
    revision: first?.type === 'revision' ? first.revision : before.revision,
    seats: before.seats.map(({ name, side, sent, seenThrough }) => {
      const due = last?.type === 'due' && last.seats.includes(name)
      return {
        name,
        side,
        due,
        sent: name === turn.seat ? sent + 1 : sent,
        seenThrough: due || outcome ? turn.n : seenThrough,
      }
    }),
    outcome,
  }
}

/** Names the seat's next decision. It counts the seat's own turns alone, so it tells nothing about the enemy's. */
export function decisionId(seat: Pick<SeatStanding, 'name' | 'sent'>): string {
  return `${seat.name}-${seat.sent + 1}`
}

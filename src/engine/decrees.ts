import { capitalised } from '../tabletop/phrases.ts'
import { turnHash, turnKey } from './chain.ts'
import type { GameKeys } from './game.ts'
import type { Standing } from './standing.ts'
import { isEngineEvent, type Outcome, type Seat, type Turn } from './turn.ts'

// A decree is a turn that ends the game without the ruleset, so even a broken game can be ended.

function decree(keys: GameKeys, standing: Standing, seat: string | null, orders: object, outcome: Outcome): Turn {
  const heading = { n: standing.n, previous: standing.previous, seat, orders, nonce: '' }
  const body: Pick<Turn, 'rolls' | 'events'> = {
    rolls: [],
    events: [
      { type: 'revision', revision: standing.revision },
      { type: 'ended', outcome },
    ],
  }
  return { ...heading, ...body, hash: turnHash(turnKey(keys.secret, keys.id, heading), body) }
}

export function resignation(keys: GameKeys, standing: Standing, seat: Seat): Turn {
  const winner = standing.seats.find(({ side }) => side !== seat.side)?.side ?? null
  const summary = `${capitalised(seat.name)} resigned.`
  return decree(keys, standing, seat.name, { resign: true }, { reason: 'resigned', winner, summary })
}

export function claim(keys: GameKeys, standing: Standing, seat: Seat): Turn {
  const summary = `${capitalised(seat.name)} claimed the game after a missed deadline.`
  return decree(keys, standing, seat.name, { claim: true }, { reason: 'claimed', winner: seat.side, summary })
}

export function voiding(keys: GameKeys, standing: Standing): Turn {
  const summary = 'An admin voided the game.'
  return decree(keys, standing, null, { void: true }, { reason: 'voided', winner: null, summary })
}

export function isDecree({ events }: Pick<Turn, 'events'>): boolean {
  const last = events.at(-1)
  return !!last && isEngineEvent(last) && last.type === 'ended' && last.outcome.reason !== 'played'
}

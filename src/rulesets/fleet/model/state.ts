import type { Outcome } from '../../../engine/turn.ts'
import type { Hex } from '../../../tabletop/hex.ts'
import type { Phase } from '../conditions/clock.ts'
import type { Weather } from '../conditions/weather.ts'
import type { Options, Setting } from './scenario.ts'
import type { Patrol } from './ships.ts'
import type { Own } from './side.ts'
import type { SideName } from './values.ts'

/** A submarine as it truly is. It wanders about `station`. */
export interface Boat {
  readonly id: string
  readonly hex: Hex
  readonly station: Hex
  readonly mission: Patrol['mission']
  readonly shallow: boolean
  readonly sunk: boolean
}

/** What the referee keeps about a side that the side itself may not see. */
export interface Notes {
  /** The enemy force, flight or boat behind each of the side's contacts, raids and hunts. */
  readonly links: readonly { readonly id: string; readonly to: string }[]
  /** Enemy flights that the side has seen coming. */
  readonly warnedOf: readonly string[]
  readonly boats: readonly Boat[]
  readonly reserveBoats: number
}

export interface State {
  readonly setting: Setting
  readonly options: Options
  /** The phase that is being played, or is about to be. */
  readonly now: Phase
  readonly weather: Weather
  readonly sides: Readonly<Record<SideName, Own>>
  readonly notes: Readonly<Record<SideName, Notes>>
  /** The sides whose orders the clock waits for. */
  readonly stopped: readonly SideName[]
  readonly outcome: Outcome | null
}

/** The true id behind one of a side's contacts, raids or hunts. */
export function behind(state: State, side: SideName, id: string): string | undefined {
  return state.notes[side].links.find((link) => link.id === id)?.to
}

/** Of a side's contacts, raids or hunts, the one that stands for this enemy piece. */
export function standingFor<T extends { readonly id: string }>(
  state: State,
  side: SideName,
  claims: readonly T[],
  piece: { readonly id: string },
): T | undefined {
  return claims.find((claim) => behind(state, side, claim.id) === piece.id)
}

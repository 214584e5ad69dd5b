import { sumOf } from '../../../tabletop/tally.ts'
import { type Flight, flightOf, ROLES, sizeOf } from '../model/values.ts'
import type { Result } from './tables.ts'

export interface Toll {
  readonly lost: Flight
  readonly aborted: Flight
  /** Those that fly on. */
  readonly left: Flight
}

/** Deals a result out over the kinds of aircraft in turn, one each: first those eliminated, then those aborted. */
export function tollOn(flight: Flight, result: Result): Toll {
  const toll = { lost: {} as Flight, aborted: {} as Flight, left: { ...flight } }
  const hits = Math.min(sizeOf(flight), result.eliminated + result.aborted)
  for (let dealt = 0; dealt < hits;) {
    for (const role of ROLES) {
      const left = toll.left[role] ?? 0
      if (left === 0 || dealt === hits) continue
      const fate = dealt++ < result.eliminated ? toll.lost : toll.aborted
      fate[role] = (fate[role] ?? 0) + 1
      toll.left[role] = left - 1
    }
  }
  return { ...toll, left: flightOf((role) => toll.left[role] ?? 0) }
}

/** Whole shares of a total, in proportion to the weights. With no weight at all, the shares are equal. */
export function shared(total: number, weights: readonly number[]): number[] {
  const whole = sumOf(weights, Number)
  if (whole === 0 && weights.length > 0) {
    return shared(
      total,
      weights.map(() => 1),
    )
  }
  let [weighed, given] = [0, 0]
  return weights.map((weight) => {
    weighed += weight
    const share = Math.round((total * weighed) / whole) - given
    given += share
    return share
  })
}

import type { Roller } from '../engine/ruleset.ts'
import type { Roll } from '../engine/turn.ts'
import type { Tally } from './tally.ts'
import { type Occasion, successesInWords } from './throws.ts'

/** The chance that one die shows this face or more. */
export function chanceFrom(lowestFace: number): number {
  return (7 - lowestFace) / 6
}

/** Each total of two dice, with the number of throws in 36 that make it. */
export const TWO_DICE_WAYS = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, place) => [place + 2, ways] as const)

/** Each die succeeds on `lowest` or more, so a modifier that helps is negative. */
export function tryFrom(roll: Roller, occasion: Occasion, lowest: Tally, count = 1): { successes: number; roll: Roll } {
  const scored = (values: readonly number[]): number => values.filter((value) => value >= lowest.total).length
  const thrown = roll(
    { ...occasion, sides: 6, count, needed: { from: lowest.total, to: 6 }, modifiers: [...lowest.modifiers] },
    (values) => successesInWords(scored(values), count),
  )
  return { successes: scored(thrown.values), roll: thrown }
}

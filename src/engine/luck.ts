import { sumOf } from '../tabletop/tally.ts'
import type { Roll } from './turn.ts'

// A roll with `needed` is measured in successes. Any other is measured in pips, the sum of its faces: the record does
// not say which faces were the good ones, so pips show whether dice ran high or low, and are never added to successes.

export type Measure = 'successes' | 'pips'
type Dice = Pick<Roll, 'sides' | 'values' | 'needed'>

/** What dice gave, against what fair dice give. Tallies of one measure add up field by field. */
export interface Luck {
  readonly dice: number
  readonly actual: number
  readonly expected: number
  readonly variance: number
}

export const NO_LUCK: Luck = { dice: 0, actual: 0, expected: 0, variance: 0 }

export function measureOf({ needed }: Dice): Measure {
  return needed ? 'successes' : 'pips'
}

export function diceIn(turns: readonly { readonly rolls: readonly Dice[] }[]): number {
  return sumOf(turns, ({ rolls }) => sumOf(rolls, ({ values }) => values.length))
}

function chanceWithin({ from, to }: NonNullable<Dice['needed']>, sides: number): number {
  return Math.max(0, Math.min(to, sides) - Math.max(from, 1) + 1) / sides
}

function luckOf({ sides, values, needed }: Dice): Luck {
  const dice = values.length
  if (!needed) {
    const actual = sumOf(values, Number)
    return { dice, actual, expected: (dice * (sides + 1)) / 2, variance: (dice * (sides ** 2 - 1)) / 12 }
  }
  const chance = chanceWithin(needed, sides)
  const actual = values.filter((value) => value >= needed.from && value <= needed.to).length
  return { dice, actual, expected: dice * chance, variance: dice * chance * (1 - chance) }
}

export function withRoll(before: Luck, roll: Dice): Luck {
  const { dice, actual, expected, variance } = luckOf(roll)
  return {
    dice: before.dice + dice,
    actual: before.actual + actual,
    expected: before.expected + expected,
    variance: before.variance + variance,
  }
}

/** How far from the expected, in standard deviations. Nothing while the dice are too few for a bell curve. */
export function deviationOf({ dice, actual, expected, variance }: Luck): number | undefined {
  return dice >= 10 && variance >= 5 ? (actual - expected) / Math.sqrt(variance) : undefined
}

/** Far beyond any roll of the rules. It keeps a forged roll from holding up its audit. */
const MOST_STEPS = 5_000_000
const PRECISION = 2n ** 200n

function chancesOfSuccesses(count: number, chance: number): number[] {
  let chances = [1]
  for (let die = 0; die < count; die++) {
    const before = chances
    chances = [...before, 0].map((same, hits) => same * (1 - chance) + (before[hits - 1] ?? 0) * chance)
  }
  return chances
}

/** Counts in whole numbers, since a running sum of fractions would lose the tails. */
function chancesOfSums(count: number, sides: number): number[] {
  let ways = [1n]
  for (let die = 0; die < count; die++) {
    const before = ways
    let window = 0n
    ways = Array.from({ length: before.length + sides - 1 }, (_, sum) => {
      window += (before[sum] ?? 0n) - (before[sum - sides] ?? 0n)
      return window
    })
  }
  const all = BigInt(sides) ** BigInt(count)
  return ways.map((some) => Number((some * PRECISION) / all) / Number(PRECISION))
}

/** The exact chance of each result that a roll could have had, from the `lowest` up. */
export function distributionOf({ sides, values, needed }: Dice): { lowest: number; chances: number[] } | undefined {
  const count = values.length
  if (count ** 2 * (needed ? 1 : sides) > MOST_STEPS) return undefined
  if (needed) return { lowest: 0, chances: chancesOfSuccesses(count, chanceWithin(needed, sides)) }
  return { lowest: count, chances: chancesOfSums(count, sides) }
}

export interface Odds {
  readonly measure: Measure
  readonly actual: number
  readonly expected: number
  readonly exactly: number
  readonly atMost: number
  readonly atLeast: number
}

export function oddsOf(roll: Dice): Odds | undefined {
  const distribution = distributionOf(roll)
  if (!distribution) return undefined
  const { actual, expected } = luckOf(roll)
  const { lowest, chances } = distribution
  const place = actual - lowest
  const among = (from: number, to?: number): number => Math.min(1, sumOf(chances.slice(Math.max(0, from), to), Number))
  return {
    measure: measureOf(roll),
    actual,
    expected,
    exactly: chances[place] ?? 0,
    atMost: among(0, Math.max(0, place + 1)),
    atLeast: among(place),
  }
}

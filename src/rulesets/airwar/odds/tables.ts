import { TWO_DICE_WAYS } from '../../../tabletop/d6.ts'
import { sumOf } from '../../../tabletop/tally.ts'

export interface Result {
  readonly eliminated: number
  readonly aborted: number
}

/** A row for each strength from 1, and a column for each roll from 2 to 12. */
export type CombatTable = readonly (readonly Result[])[]

function tableOf(text: string): CombatTable {
  const resultOf = (cell: string): Result => {
    const [eliminated = 0, aborted = 0] = cell.split('/').map(Number)
    return { eliminated, aborted }
  }
  return text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/).map(resultOf))
}

export const AIR_COMBAT = tableOf(`
  0/0  0/0  0/1  0/1  1/0  1/0  1/1  1/1  1/2  1/2  1/3
  0/1  0/1  1/0  1/0  1/1  1/1  1/2  1/2  1/3  1/3  2/2
  1/0  1/0  1/1  1/1  1/2  1/2  1/3  1/3  2/2  2/3  2/4
  1/1  1/1  1/2  1/2  1/3  1/3  2/2  2/3  2/4  3/3  3/4
  1/2  1/2  1/3  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4
  1/2  1/3  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5
  1/3  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6
  1/3  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5
  2/2  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6
  2/3  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7
  2/4  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6
  3/3  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7
  3/4  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8
  3/5  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7
  4/4  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8
  4/5  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9
  4/6  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8
  5/5  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8  8/9
  5/6  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8  8/9  8/10
  5/7  6/6  6/7  6/8  7/7  7/8  7/9  8/8  8/9  8/10 9/9
`)

export const WARFARE = tableOf(`
  0/0  0/0  0/0  0/0  0/0  0/0  0/0  0/1  0/1  0/2  1/1
  0/0  0/0  0/0  0/0  0/1  0/1  0/1  0/2  0/2  1/1  1/2
  0/0  0/0  0/1  0/1  0/2  0/2  0/2  1/1  1/1  1/2  1/3
  0/0  0/1  0/2  0/2  1/1  1/1  1/1  1/2  1/2  1/3  1/4
  0/1  0/2  1/1  1/1  1/2  1/2  1/2  1/3  1/3  1/4  1/5
  0/2  1/1  1/2  1/2  1/3  1/3  1/3  1/4  1/4  1/5  1/6
  1/1  1/2  1/3  1/3  1/4  1/4  1/4  1/5  1/5  1/6  2/5
  1/2  1/3  1/4  1/4  1/5  1/5  1/5  1/6  1/6  2/5  2/6
  1/3  1/4  1/5  1/5  1/6  1/6  1/6  2/5  2/5  2/6  2/7
  1/4  1/5  1/6  1/6  2/5  2/5  2/5  2/6  2/6  2/7  2/8
`)

/** A strength past the last row reads that row and then starts again from the top, with the same roll. */
export function resultOn(table: CombatTable, strength: number, roll: number): Result {
  const column = Math.min(12, Math.max(2, roll)) - 2
  let [eliminated, aborted] = [0, 0]
  for (let left = strength; left > 0; left -= table.length) {
    const result = table[Math.min(left, table.length) - 1]?.[column] as Result
    eliminated += result.eliminated
    aborted += result.aborted
  }
  return { eliminated, aborted }
}

/** Totals of two dice, each with its chance. */
export type Spread = readonly (readonly [roll: number, chance: number])[]

export const TWO_DICE: Spread = TWO_DICE_WAYS.map(([total, ways]) => [total, ways / 36])

export interface Chance extends Result {
  readonly probability: number
}

/** Every result that a strength can get, from the worst to the best. */
export function chancesOn(table: CombatTable, strength: number, modifier: number): Chance[] {
  const found: (Result & { ways: number })[] = []
  for (const [total, ways] of TWO_DICE_WAYS) {
    const result = resultOn(table, strength, total + modifier)
    const same = found.find(({ eliminated, aborted }) => eliminated === result.eliminated && aborted === result.aborted)
    if (same) same.ways += ways
    else found.push({ ...result, ways })
  }
  return found.map(({ ways, ...result }) => ({ ...result, probability: ways / 36 }))
}

/** The most that the odds calculators take. */
export const CALCULATOR = { factors: 1000, modifier: 20 } as const

export function meanOf(chances: readonly Chance[]): Result {
  const mean = (part: keyof Result): number => sumOf(chances, (chance) => chance[part] * chance.probability)
  return { eliminated: mean('eliminated'), aborted: mean('aborted') }
}

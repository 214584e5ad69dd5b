import type { Roller } from '../engine/ruleset.ts'
import type { Roll } from '../engine/turn.ts'
import { sumOf, type Tally } from './tally.ts'

/** Why dice are thrown, over what, and which side hopes for success. */
export interface Occasion {
  readonly purpose: string
  readonly subject: string
  readonly side?: string
}

export interface Trial {
  readonly successes: number
  /** Empty when the result was certain, so that no die was thrown. */
  readonly rolls: readonly Roll[]
}

export function successesInWords(successes: number, count: number): string {
  if (count > 1) return `${successes} of ${count}`
  return successes > 0 ? 'success' : 'failure'
}

function trial(
  roll: Roller,
  { purpose, subject, side }: Occasion,
  sides: number,
  count: number,
  needed: { from: number; to: number },
  { modifiers }: Tally,
): Trial {
  if (count <= 0 || needed.from > needed.to) return { successes: 0, rolls: [] }
  if (needed.from === 1 && needed.to === sides) return { successes: count, rolls: [] }
  let successes = 0
  const reasons = modifiers.length > 0 ? [...modifiers] : undefined
  const thrown = roll({ purpose, subject, side, sides, count, needed, modifiers: reasons }, (values) => {
    successes = values.filter((value) => value >= needed.from && value <= needed.to).length
    return successesInWords(successes, count)
  })
  return { successes, rolls: [thrown] }
}

/** Each d100 succeeds at the chance or under. */
export function tryPercent(roll: Roller, occasion: Occasion, chance: Tally, count = 1): Trial {
  return trial(roll, occasion, 100, count, { from: 1, to: Math.min(100, chance.total) }, chance)
}

/** Throws a d100 for each item in turn, and returns those for which it succeeds. */
export function tryEach<T>(roll: Roller, occasion: Occasion, chance: Tally, items: readonly T[]): T[] {
  const { successes, rolls } = tryPercent(roll, occasion, chance, items.length)
  const faces = rolls[0]?.values
  return items.filter((_, place) => (faces ? (faces[place] as number) <= chance.total : successes > 0))
}

/** Each d10 succeeds at the limit or under. */
export function tryUnder(roll: Roller, occasion: Occasion, limit: Tally, count = 1): Trial {
  return trial(roll, occasion, 10, count, { from: 1, to: Math.min(10, limit.total) }, limit)
}

/** Each d10 succeeds if it reaches the target with the bonus, and shows at least `lowestFace`. */
export function tryOver(
  roll: Roller,
  occasion: Occasion,
  { target, bonus, count = 1, lowestFace = 1 }: { target: number; bonus: Tally; count?: number; lowestFace?: number },
): Trial {
  return trial(roll, occasion, 10, count, { from: Math.max(lowestFace, target - bonus.total), to: 10 }, bonus)
}

/** A d10 plus the bonus. `read` names what a total means. */
export function rollTotal(
  roll: Roller,
  occasion: Occasion,
  bonus: Tally,
  read: (total: number) => string = (total) => `total ${total}`,
): number {
  const totalOf = (values: readonly number[]): number => (values[0] as number) + bonus.total
  const request = { sides: 10, count: 1, modifiers: [...bonus.modifiers], ...occasion }
  return totalOf(roll(request, (values) => read(totalOf(values))).values)
}

export function rollDie(roll: Roller, occasion: Occasion, sides: number): number {
  return sides <= 1 ? 1 : (roll({ sides, count: 1, ...occasion }).values[0] as number)
}

/** Entries with their shares of a die's faces, from the lowest face up. */
export type Weighted<T> = readonly (readonly [entry: T, weight: number])[]

export function entryAt<T>(table: Weighted<T>, face: number): T {
  let faces = 0
  for (const [entry, weight] of table) {
    faces += weight
    if (face <= faces) return entry
  }
  throw new Error(`The table has no face ${face}`)
}

/** One entry of a table that is not empty, with the roll that chose it. */
export function rollOn<T>(
  roll: Roller,
  occasion: Occasion,
  table: Weighted<T>,
  name: (entry: T) => string = String,
): { entry: T; rolls: Roll[] } {
  const sides = sumOf(table, ([, weight]) => weight)
  if (table.length === 1) return { entry: entryAt(table, 1), rolls: [] }
  const entryOf = (values: readonly number[]): T => entryAt(table, values[0] as number)
  const thrown = roll({ sides, count: 1, ...occasion }, (values) => name(entryOf(values)))
  return { entry: entryOf(thrown.values), rolls: [thrown] }
}

/** Up to `count` of the items in random order, drawn without putting back. */
export function draw<T>(
  roll: Roller,
  occasion: Occasion,
  items: readonly T[],
  count = items.length,
  weightOf: (item: T) => number = () => 1,
): T[] {
  const left = items.map((item) => [item, weightOf(item)] as const)
  const drawn: T[] = []
  while (drawn.length < count && left.length > 0) {
    const sides = left.length === 1 ? 1 : sumOf(left, ([, weight]) => weight)
    const item = entryAt(left, rollDie(roll, occasion, sides))
    drawn.push(item)
    left.splice(
      left.findIndex(([candidate]) => candidate === item),
      1,
    )
  }
  return drawn
}

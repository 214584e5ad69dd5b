import type { Modifier } from '../engine/turn.ts'

/** A modifier as a rule lists it: its name, its value, and when it applies (always, if that is left out). */
export type Term = readonly [reason: string, value: number, applies?: boolean]

/** A number with the modifiers that made it, so that one list gives the odds and explains the roll. */
export interface Tally {
  readonly total: number
  readonly modifiers: readonly Modifier[]
}

export function tally(base: number, terms: readonly Term[] = []): Tally {
  const modifiers: Modifier[] = []
  let total = base
  for (const [reason, value, applies = true] of terms) {
    if (!applies || value === 0) continue
    modifiers.push({ reason, value })
    total += value
  }
  return { total, modifiers }
}

function adjusted(before: Tally, reason: string, total: number): Tally {
  if (total === before.total) return before
  return { total, modifiers: [...before.modifiers, { reason, value: total - before.total }] }
}

/** Multiplies, to the nearest whole number, and lists the difference as one more modifier. */
export function scaled(before: Tally, reason: string, factor: number): Tally {
  return adjusted(before, reason, Math.round(before.total * factor))
}

export function atLeast(before: Tally, minimum: number): Tally {
  return adjusted(before, `never under ${minimum}`, Math.max(minimum, before.total))
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  let sum = 0
  for (const item of items) sum += value(item)
  return sum
}

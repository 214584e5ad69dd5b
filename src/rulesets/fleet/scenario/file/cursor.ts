import type { z } from 'zod'
import { keyOf, unknownName } from './names.ts'

const MOST_FAULTS = 50

/** A place in the file being read, where a fault can be noted. Reading goes on, so that many are reported at once. */
export interface Cursor {
  at(...steps: PropertyKey[]): Cursor
  /** A message that is costly to make is given as a function, which is not called once there are faults enough. */
  fault(message: string | (() => string)): void
}

export function cursorIn(context: z.RefinementCtx, path: PropertyKey[] = []): Cursor {
  return {
    at: (...steps) => cursorIn(context, [...path, ...steps]),
    fault(message) {
      if (context.issues.length >= MOST_FAULTS) return
      context.addIssue({ code: 'custom', path, message: typeof message === 'string' ? message : message() })
    },
  }
}

/** Finds a thing by name, or notes a fault and gives nothing. */
export type Lookup<T> = (name: string, cursor: Cursor) => T | undefined

/** Where two things answer to one name, the first is meant. */
export function lookupOf<T>(kind: string, entries: readonly (readonly [name: string, thing: T])[]): Lookup<T> {
  const things = new Map(entries.map(([name, thing]) => [keyOf(name), thing] as const).reverse())
  const names = entries.map(([name]) => name)
  return (name, cursor) => {
    const thing = things.get(keyOf(name))
    if (thing === undefined) cursor.fault(() => unknownName(kind, name, names))
    return thing
  }
}

export function lookupByName<T extends { readonly name: string }>(kind: string, things: readonly T[]): Lookup<T> {
  return lookupOf(
    kind,
    things.map((thing) => [thing.name, thing]),
  )
}

/** The things of these names. `kind` is what they are called in a fault. */
export function allNamed<T extends { readonly name: string }>(
  kind: string,
  things: readonly T[],
  names: readonly string[],
  cursor: Cursor,
): T[] {
  const find = lookupByName(kind, things)
  return names.flatMap((name, i) => find(name, cursor.at(i)) ?? [])
}

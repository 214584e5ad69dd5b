import type { Refusal } from '../engine/ruleset.ts'

const MAX_DEPTH = 32

function flawIn(value: unknown, depth: number): string | undefined {
  if (depth > MAX_DEPTH) return `Nested more than ${MAX_DEPTH} deep.`
  if (typeof value === 'number' && !Number.isFinite(value)) return 'This number is too large.'
  if (typeof value === 'string' && /[\0\p{Surrogate}]/u.test(value)) return 'Text cannot hold NUL or a lone surrogate.'
  return undefined
}

/** The first part of a value that could not be stored or hashed as it was sent, and why. */
export function unstorableIn(whole: unknown, maxValues = Infinity): Refusal | undefined {
  let count = 0
  function search(value: unknown, path: Refusal['path']): Refusal | undefined {
    const reason = ++count > maxValues ? `There are more than ${maxValues} values.` : flawIn(value, path.length)
    if (reason) return { path, reason }
    if (typeof value !== 'object' || value === null) return undefined
    for (const [key, member] of Object.entries(value)) {
      if (key === '__proto__' || key === 'toJSON' || flawIn(key, 0)) {
        return { path, reason: `A field cannot be named ${JSON.stringify(key)}.` }
      }
      const found = search(member, [...path, Array.isArray(value) ? Number(key) : key])
      if (found) return found
    }
    return undefined
  }
  return search(whole, [])
}

import { distance } from 'fastest-levenshtein'
import { leastBy } from '../../../../tabletop/hex.ts'

/** `Jun’yō` gives `junyo`, and `St. Louis` gives `st-louis`. */
export function slugOf(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).join('-')
}

/** What is compared when a name is looked up: its letters and digits, without case or accents. */
export function keyOf(name: string): string {
  return slugOf(name).replaceAll('-', '')
}

export function matching(name: string, known: readonly string[]): string | undefined {
  return known.find((candidate) => keyOf(candidate) === keyOf(name))
}

/** Says that a name is not known, and which known one is nearest. */
export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const key = keyOf(name.slice(0, 60))
  const nearest = leastBy(known, (candidate) => distance(key, keyOf(candidate)))
  const hint = nearest === undefined ? 'There are none.' : `The nearest is "${nearest}".`
  return `There is no ${kind} called "${name.slice(0, 60)}". ${hint}`
}

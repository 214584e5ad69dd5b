import * as fc from 'fast-check'

const ODD_VALUES = [
  ...[null, true, [], {}, [[]], [null], { constructor: 1 }],
  ...[0, -1, 0.5, 99, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e308],
  ...['', ' ', '0', 'constructor', '__proto__', 'toString', "'; --", '%_\\', '<b>', 'a\r\nb', 'İ'.repeat(90), '🌊'],
  ...['\0', '\ud800', 'x'.repeat(5000), '00000000-0000-0000-0000-000000000000'],
]

function placesIn(value: unknown, path: string[] = []): string[][] {
  if (value === null || typeof value !== 'object') return [path]
  return [path, ...Object.entries(value).flatMap(([key, inner]) => placesIn(inner, [...path, key]))]
}

const valueAt = (root, path: string[]) => path.reduce((value, key) => value[key], root)

/** The value with one part dropped, doubled, nudged, or replaced by something odd or by another of its parts. */
export function mutated(original: unknown) {
  const places = placesIn({ root: original }).slice(1)
  const place = fc.noBias(fc.nat(places.length - 1)).map((position) => places[position])
  const change = fc.constantFrom('drop', 'double', 'nudge', 'copy', 'odd', 'odd')
  return fc.tuple(place, place, change, fc.constantFrom(...ODD_VALUES)).map(([path, otherPath, kind, odd]) => {
    const holder = structuredClone({ root: original })
    const [parent, key] = [valueAt(holder, path.slice(0, -1)), path.at(-1)]
    if (kind === 'drop' && Array.isArray(parent)) parent.splice(key, 1)
    else if (kind === 'drop') delete parent[key]
    else if (kind === 'double' && Array.isArray(parent)) parent.push(parent[key])
    else if (kind === 'nudge' && typeof parent[key] === 'number') parent[key]++
    else parent[key] = kind === 'copy' ? structuredClone(valueAt(holder, otherPath)) : odd
    return holder.root ?? null
  })
}

/** The text cut short, or with a stretch of it replaced by a mark that means something in JSON or YAML. */
export function garbled(text: string) {
  const mark = fc.constantFrom('', ...'\n\t"\'{}[]:,-#&*!|>?%@\\', '*a', '&a ', '!!binary ', '\n---\n', '\n<<: ')
  const at = fc.noBias(fc.nat(text.length))
  return fc.oneof(
    at.map((end) => text.slice(0, end)),
    fc.tuple(at, fc.nat(40), mark).map(([start, cut, put]) => text.slice(0, start) + put + text.slice(start + cut)),
  )
}

// Ships, units and aircraft types are looked up at every step. Their lists never change in place.
const INDEXES = new WeakMap<object, Map<string, unknown>>()

/** A list's items by the field that tells them apart. It is worked out once for each list. */
export function indexOf<Key extends string, T extends Readonly<Record<Key, string>>>(
  items: readonly T[],
  key: Key,
): ReadonlyMap<string, T> {
  let index = INDEXES.get(items)
  if (!index) {
    index = new Map(items.map((item) => [item[key], item]))
    INDEXES.set(items, index)
  }
  return index as Map<string, T>
}

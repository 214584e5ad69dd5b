export type Group<Item> = [Item, ...Item[]]

/** The items that share each key, in the order of first appearance. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...Map.groupBy(items, (item) => keyOf(item)).values()] as Group<Item>[]
}

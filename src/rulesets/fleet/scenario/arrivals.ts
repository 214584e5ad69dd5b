import { groupsOf } from '../knowledge/messages.ts'
import { deckOf, roomOn } from '../odds/decks.ts'
import type { Camp } from '../table.ts'

/** Air units that are due join their deck, as far as it is still there and has room. */
export function bringArrivals(camp: Camp): void {
  const { own, view } = camp
  const due = own.arrivals.filter(({ at }) => at <= view.now)
  if (due.length === 0) return
  const decks = [...new Set(due.map(({ deck }) => deck))].flatMap((id) => deckOf(view, id) ?? [])
  const units = decks.flatMap((deck) =>
    due
      .filter((arrival) => arrival.deck === deck.id)
      .flatMap(({ aircraft, units: count }) => Array.from({ length: count }, () => ({ aircraft, deck: deck.id })))
      .slice(0, Math.max(0, roomOn(view, deck))),
  )
  camp.emit({ type: 'units-arrived', units })
  const names = decks.filter(({ id }) => units.some(({ deck }) => deck === id)).map(({ name }) => name)
  if (units.length > 0) camp.tell({ kind: 'arrival', data: { groups: groupsOf(units), decks: names } })
}

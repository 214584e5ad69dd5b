import { type Hex, neighbours } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { groupsOf } from '../../parts/groups'
import { useTable } from '../table'
import { outlineOf, sideBetween } from './geometry'

function borderOf(hexes: readonly Hex[]): string {
  const within = new Set(hexes)
  const beyond = (hex: Hex): Hex[] => neighbours(hex).filter((next) => !within.has(next))
  return hexes.flatMap((hex) => beyond(hex).map((next) => sideBetween(hex, next))).join('')
}

/** Where forces may deploy. While one that has a zone is in hand or selected, only that zone shows. */
export function Zones({ inHand }: { inHand: string | null }): ReactNode {
  const { view, selection } = useTable()
  const { zones } = view.own
  const chosen = zones.filter(({ force }) => force === (inHand ?? selection?.id))
  return groupsOf(chosen.length > 0 ? chosen : zones, ({ hexes }) => hexes.join()).map(([{ force, hexes }]) => (
    <g key={force} className="zone" data-chosen={chosen.length > 0}>
      <path d={outlineOf(hexes)} />
      <path className="line" d={borderOf(hexes)} />
    </g>
  ))
}

import { hexOf, shipsOf } from '@src/rulesets/fleet/model/side'
import { canBeOrdered } from '@src/rulesets/fleet/odds/decks'
import { safeRadius } from '@src/rulesets/fleet/odds/range'
import { warLoadOf } from '@src/rulesets/fleet/staff/wings'
import type { ReactNode } from 'react'
import { groupsOf } from '../../parts/groups'
import { useTable } from '../table'
import { Ring } from './marks'

/** How far each bomber of the selected force or base can strike with its best weapon, and get home. */
export function RangeRings(): ReactNode {
  const { view, selection } = useTable()
  const { own } = view
  const hex = selection?.kind === 'force' || selection?.kind === 'base' ? hexOf(own, selection.id) : undefined
  if (!selection || hex === undefined) return null
  const decks = [selection.id, ...shipsOf(own, selection).map(({ id }) => id)]
  const units = own.units.filter((unit) => decks.includes(unit.deck) && canBeOrdered(view, unit))
  const reaches = groupsOf(units, ({ aircraft }) => aircraft).flatMap(([unit]) => {
    const load = warLoadOf(view, unit)
    return load ? { aircraft: unit.aircraft, steps: safeRadius(load) } : []
  })
  return (
    <g className="ranges">
      {groupsOf(reaches, ({ steps }) => steps).map((group) => (
        <Ring
          key={group[0].steps}
          hex={hex}
          steps={group[0].steps}
          label={`${group.map(({ aircraft }) => aircraft).join(', ')} ${group[0].steps}`}
        />
      ))}
    </g>
  )
}

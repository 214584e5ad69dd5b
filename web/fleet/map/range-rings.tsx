import { hexOf, shipsOf } from '@src/rulesets/fleet/model/side'
import { aircraftOf } from '@src/rulesets/fleet/model/view'
import { canBeOrdered } from '@src/rulesets/fleet/odds/decks'
import { loadOf, safeRadius, strikePayloads } from '@src/rulesets/fleet/odds/range'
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
  const bombers = own.units.filter(
    (unit) => decks.includes(unit.deck) && canBeOrdered(view, unit) && aircraftOf(view, unit).role !== 'fighter',
  )
  const reaches = groupsOf(bombers, ({ aircraft }) => aircraft).flatMap(([unit]) => {
    const load = loadOf(view, unit, strikePayloads(view, unit, 'ships')[0] ?? null)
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

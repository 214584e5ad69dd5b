import { type Ship, speedOf } from '@src/rulesets/fleet/model/ships'
import type { ReactNode } from 'react'
import { Harm } from '../../board/news'
import { speedName } from '../words/names'
import { armamentOf, harmTo } from '../words/ships'
import { Profile } from './profile'

/** Life points as boxes, hollow where they are lost. */
function Life({ left, full }: { left: number; full: number }): ReactNode {
  return (
    <span className="life" role="img" aria-label={`${left} of ${full} life points`}>
      {Array.from({ length: full }, (_, point) => point).map((point) => (
        <i key={point} data-lost={point >= left} />
      ))}
    </span>
  )
}

export function isHurt(ship: Ship): boolean {
  return ship.life < ship.full.life || harmTo(ship).length > 0
}

export function Ships({ ships, detailed = false }: { ships: readonly Ship[]; detailed?: boolean }): ReactNode {
  if (ships.length === 0) return null
  return (
    <ul className="ships">
      {ships.map((ship) => (
        <li key={ship.id}>
          <p>
            <Profile of={ship.class} />
            <span>{ship.name}</span>
            <Life left={ship.fate === 'sunk' ? 0 : ship.life} full={ship.full.life} />
          </p>
          {detailed && <small>{[speedName(speedOf(ship)), ...armamentOf(ship)].join(' · ')}</small>}
          <Harm harms={harmTo(ship)} />
        </li>
      ))}
    </ul>
  )
}

import type { DogfightMessage } from '@src/rulesets/dogfight/knowledge/messages'
import type { Scene } from '@src/rulesets/dogfight/knowledge/scenes'
import type { Hex } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { Flash } from '../../board/flash'
import { at, line } from './geometry'

/** What one move's reports tell of: a line for each shot, a burst where harm was done and a ring where none was. */
export function Gunfire({ scene: { view, reports } }: { scene: Scene<DogfightMessage> }): ReactNode {
  const hexOf = (plane: string): Hex | undefined => view.sky.find(({ id }) => id === plane)?.hex
  const shots = reports.flatMap(({ kind, data }) => {
    if (kind === 'guns') return { from: hexOf(data.plane), to: hexOf(data.target), harms: data.effect !== 'unharmed' }
    if (kind === 'flak') return { from: undefined, to: hexOf(data.plane), harms: data.effect !== 'unharmed' }
    return kind === 'bomb' ? { from: undefined, to: hexOf(data.plane), harms: data.hit } : []
  })
  return [...shots.entries()].map(
    ([place, { from, to, harms }]) =>
      to !== undefined && (
        <g key={`${view.move} ${place}`} className="gunfire">
          {from !== undefined && <path d={line([from, to])} />}
          <g transform={`${at(to)} scale(2.1)`}>
            <Flash isFight={harms} />
          </g>
        </g>
      ),
  )
}

import { aloft, type Flyer } from '@src/rulesets/dogfight/model/pieces'
import { isBomber } from '@src/rulesets/dogfight/model/scenario'
import type { Side } from '@src/rulesets/dogfight/model/sides'
import type { View } from '@src/rulesets/dogfight/model/view'
import type { ReactNode, SVGProps } from 'react'
import { groupsOf } from '../../parts/groups'
import { flyerInWords } from '../words'
import { Counter, Tag } from './counter'
import { at, inStack, line } from './geometry'
import { Sea } from './sea'
import '../../board/palette.css'
import './map.css'

interface SkyMapProps {
  view: View
  over: Side
  /** Counters that the draft would put on the map. */
  drafted?: readonly Flyer[]
  /** What makes an aircraft's counter a control. */
  controlsOf?(id: string): SVGProps<SVGGElement> | undefined
  /** Drawn on the sea, under the tracks and counters. */
  children?: ReactNode
  /** Drawn over the counters. */
  overlay?: ReactNode
}

function Tracks({ flyers }: { flyers: readonly Flyer[] }): ReactNode {
  return flyers.map(({ id, side, track, hex, fate }) => (
    <g key={id} className="track" data-side={side} data-fate={fate}>
      <path d={line(track)} />
      {fate === 'down' && (
        <g className="wreck" transform={at(hex)}>
          <path d="m-14-22 28 28m0-28-28 28" />
          <text y={34} textAnchor="middle">
            {id}
          </text>
        </g>
      )}
    </g>
  ))
}

/** The drawing of one map, for an `svg` of class `sky-map`. */
export function SkyMap({ view, over, drafted = [], controlsOf, children, overlay }: SkyMapProps): ReactNode {
  const { scenario, sky, carriers, side } = view
  const here = (flyer: Flyer): boolean => flyer.over === over
  const counters = groupsOf([...aloft(sky), ...drafted].filter(here), ({ hex }) => hex).flatMap((stack) =>
    stack.map((flyer, place) => ({ flyer, transform: `${at(flyer.hex)} ${inStack(place, stack.length)}` })),
  )
  return (
    <>
      <Sea scenario={scenario} side={over} hits={carriers[over].hits} />
      {children}
      <Tracks flyers={sky.filter(here)} />
      {counters.map(({ flyer, transform }) => (
        <g key={flyer.id} className="glides" transform={transform} {...(controlsOf?.(flyer.id) ?? { role: 'img' })}>
          <title>{flyerInWords(scenario, flyer)}</title>
          <circle className="halo" r={56} />
          <Counter flyer={flyer} ours={flyer.side === side} bomber={isBomber(scenario, flyer.id)} />
        </g>
      ))}
      {counters.map(({ flyer, transform }) => (
        <g key={flyer.id} className="glides" transform={transform}>
          <Tag flyer={flyer} />
        </g>
      ))}
      {overlay}
    </>
  )
}

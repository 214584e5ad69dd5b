import type { View } from '@src/rulesets/fleet/model/view'
import { bearingBetween, centreOf, type Hex } from '@src/tabletop/hex'
import { type ReactNode, use } from 'react'
import { Flash } from '../../board/flash'
import { groupsOf } from '../../parts/groups'
import type { Incident } from '../story/scenes'
import { BOMBER } from './counter'
import { lineThrough } from './geometry'
import { ScaleContext, Upright } from './upright'

// What has been: the tracks of forces and contacts, and where things happened.

interface Fix {
  readonly whose: 'ours' | 'theirs'
  readonly id: string
  readonly hex: Hex
}

function fixesIn({ own, aftermath }: View): Fix[] {
  return [
    ...own.forces.map(({ id, hex }): Fix => ({ whose: 'ours', id, hex })),
    ...(aftermath?.enemy.forces ?? own.contacts).map(({ id, hex }): Fix => ({ whose: 'theirs', id, hex })),
  ]
}

/** Joins where each thing now on the plot was at the earlier turns. */
export function Tracks({ trail, view }: { trail: readonly View[]; view: View }): ReactNode {
  const keyOf = ({ whose, id }: Fix): string => `${whose} ${id}`
  const present = new Set(fixesIn(view).map(keyOf))
  const thisBattle = trail.filter(({ setting }) => setting.start === view.setting.start)
  const fixes = [...thisBattle, view].flatMap(fixesIn).filter((fix) => present.has(keyOf(fix)))
  return groupsOf(fixes, keyOf).map((track) => {
    const points = track.filter(({ hex }, place) => hex !== track[place - 1]?.hex).map(({ hex }) => centreOf(hex))
    return (
      points.length > 1 && (
        <g key={keyOf(track[0])} className={`track ${track[0].whose}`}>
          <path className="line" d={lineThrough(points)} />
          <path className="line fixes" d={points.map((point) => `${lineThrough([point])}h0`).join('')} />
        </g>
      )
    )
  })
}

function StrikeRun({ from, to }: { from: Hex; to: Hex }): ReactNode {
  const [a, b] = [centreOf(from), centreOf(to)]
  const heading = bearingBetween(a, b)
  return (
    <>
      <path className="line" d={lineThrough([a, b])} />
      <g className="flying" style={{ offsetPath: `path("${lineThrough([a, b])}")` }}>
        <Upright at={{ x: 0, y: 0 }}>
          <path d={BOMBER} transform={`rotate(${heading}) scale(1.3)`} />
        </Upright>
      </g>
    </>
  )
}

export function Incidents({ incidents }: { incidents: readonly Incident[] }): ReactNode {
  // Counters grow with the zoom, and must not hide what lies under them.
  const size = Math.min(2, Math.max(1, use(ScaleContext) / 32))
  return groupsOf(incidents, (incident) => JSON.stringify(incident)).map(([{ kind, hex, from }]) => (
    <g key={`${kind} ${hex} ${from}`} className={`incident ${kind}`}>
      {from !== undefined && <StrikeRun from={from} to={hex} />}
      <Upright at={centreOf(hex)}>
        <g transform={`scale(${size})`}>
          <Flash isFight={kind.endsWith('fight')} />
        </g>
      </Upright>
    </g>
  ))
}

import type { Incident } from '@src/rulesets/airwar/knowledge/scenes'
import type { Place } from '@src/rulesets/airwar/model/scenario'
import { SIDES, type Side } from '@src/rulesets/airwar/model/values'
import type { View } from '@src/rulesets/airwar/model/view'
import { levelsKnown } from '@src/rulesets/airwar/odds/forecast'
import { alliedRoute, axisRoute, basesOf, type LandBased, rangeOf } from '@src/rulesets/airwar/odds/reach'
import { THEATRES } from '@src/rulesets/airwar/odds/theatres'
import { type ReactNode, useId } from 'react'
import { drawnAt, FRAMES, pointOf } from './frame'
import type { Spot } from './spots'

/** Miles short of a marker's middle at which an arrow stops, and how many more from the south, where its name is. */
const CLEARANCE = { marker: 34, name: 26 }

interface ArrowProps {
  view: View
  to: Place
  size: number
  side: Side
}

/** From the side's nearest base, in a gentle curve, so that two flights along one bearing can be told apart. */
function Arrow({ view, to, size, side }: ArrowProps): ReactNode {
  const { from } = side === 'allies' ? alliedRoute(view, to) : axisRoute(view, to)
  if (!from || size === 0) return null
  const [a, b] = [drawnAt(view.setting.theatre, from), drawnAt(view.setting.theatre, to)]
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * 0.12, y: (a.y + b.y) / 2 - (b.x - a.x) * 0.12 }
  const last = Math.hypot(b.x - bend.x, b.y - bend.y)
  const short = CLEARANCE.marker + (bend.y - b.y > last / 2 ? CLEARANCE.name : 0)
  if (last < CLEARANCE.marker) return null
  const end = {
    x: b.x - ((b.x - bend.x) * Math.min(short, last)) / last,
    y: b.y - ((b.y - bend.y) * Math.min(short, last)) / last,
  }
  const heading = (Math.atan2(b.y - bend.y, b.x - bend.x) * 180) / Math.PI
  const width = 3 + Math.min(size, 24) / 3
  return (
    <g className="aw-arrow" data-holder={side}>
      <path d={`M${a.x} ${a.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} strokeWidth={width} />
      <polygon
        points={`-6,${-5 - width} 14,0 -6,${5 + width}`}
        transform={`translate(${end.x} ${end.y}) rotate(${heading})`}
      />
    </g>
  )
}

/** The reach of one arm from all the Allied bases, as one outline. */
function Reach({ view, arm }: { view: View; arm: LandBased }): ReactNode {
  const mask = useId()
  const { theatre } = view.setting
  const miles = (rangeOf(theatre, arm, levelsKnown(view).allies) + 0.5) * THEATRES[theatre].milesPerHex
  const circles = (radius: number): ReactNode =>
    basesOf(view).map((base) => {
      const { x, y } = pointOf(theatre, base)
      return <circle key={base.name} cx={x} cy={y} r={radius} />
    })
  return (
    <>
      <mask id={mask}>
        <g fill="white">{circles(miles + 4)}</g>
        <g fill="black">{circles(miles - 3)}</g>
      </mask>
      <g className="aw-reach" data-arm={arm} mask={`url(#${mask})`}>
        {circles(miles)}
      </g>
    </>
  )
}

interface LinesProps {
  view: View
  spots: readonly Spot[]
  incident: Incident | undefined
}

/** All that is drawn under the markers: land, ranges, the fronts, and who flies where. */
export function Lines({ view, spots, incident }: LinesProps): ReactNode {
  const { setting, own, raids } = view
  const { land, graticule } = FRAMES[setting.theatre]
  const through = (places: readonly (Place | undefined)[]): string =>
    places.flatMap((place) => (place ? Object.values(drawnAt(setting.theatre, place)) : [])).join(' ')
  return (
    <>
      <path className="aw-shallows" d={land} />
      <path className="aw-land" d={land} />
      <path className="aw-graticule" d={graticule} />
      <Reach view={view} arm="army" />
      <Reach view={view} arm="interceptors" />
      {setting.targets.map((target) => (
        <polyline key={target.name} className="aw-cover" points={through([axisRoute(view, target).from, target])} />
      ))}
      {setting.sectors.map(({ name, objectives }) => (
        <polyline key={name} className="aw-road" points={through(objectives)} />
      ))}
      {setting.targets.map((to) => (
        <Arrow
          key={to.name}
          view={view}
          to={to}
          size={raids.find(({ target }) => target === to.name)?.size ?? 0}
          side="allies"
        />
      ))}
      {spots.map(
        ({ id, place, opening, sent = 0 }) =>
          opening?.type !== 'patrol' && <Arrow key={id} view={view} to={place} size={sent} side={own.side} />,
      )}
      {incident &&
        SIDES.map((side) => (
          <Arrow key={side} view={view} to={incident.place} size={incident.flown[side] ?? 0} side={side} />
        ))}
    </>
  )
}

import type { StrikeMessage } from '@src/rulesets/strike/knowledge/messages'
import { type Launch, launchIn, type Scene } from '@src/rulesets/strike/knowledge/scenes'
import { named } from '@src/rulesets/strike/model/pieces'
import type { View } from '@src/rulesets/strike/model/view'
import type { Zone } from '@src/rulesets/strike/model/zones'
import { objectiveOf } from '@src/rulesets/strike/orders/reach'
import type { Orders } from '@src/rulesets/strike/orders/schema'
import type { Point } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { Flash } from '../../board/flash'
import { coursesIn, launchedFrom } from '../orders/drafts'
import { type PlacedPiece, placedAt, pointOf } from './layout'

/** How far along a strike its size is written. Short of half way, it clears that of a strike coming back. */
const BADGE_AT = 0.35

/** A zone, and the piece in it if the track is to touch one. */
interface End {
  readonly zone: Zone
  readonly name?: string | null
}

/** A course, or with a number of planes a strike. */
export interface Track {
  readonly from: End
  readonly to: End
  readonly whose: 'own' | 'enemy'
  readonly planes?: number
}

export function isFight({ kind }: StrikeMessage): boolean {
  return kind === 'dogfight' || kind === 'flak' || kind === 'attack'
}

function flownBy({ side }: View, { by, from, origin, target, zone, size }: Launch): Track {
  const whose = by === side ? 'own' : 'enemy'
  return { from: { zone: origin, name: from }, to: { zone, name: target }, whose, planes: size }
}

function steamedIn({ side }: View, { kind, data }: StrikeMessage): Track[] {
  if (kind !== 'moved') return []
  const whose = data.by === side ? 'own' : 'enemy'
  return data.courses.map(({ force, from, to }) => ({ from: { zone: from }, to: { zone: to, name: force }, whose }))
}

/** What the orders would do, and the strike that is in the air. */
export function tracksOf(view: View, orders: Orders): Track[] {
  const launch = launchIn(view)
  if (launch) return [flownBy(view, launch)]
  const { operation } = orders
  if (operation?.type === 'strike') {
    const [from, to] = [launchedFrom(view, operation), objectiveOf(view, operation.target)]
    const planes = operation.bombers.length + (operation.escorts?.length ?? 0)
    return from && to ? [{ from, to, whose: 'own', planes }] : []
  }
  return coursesIn(orders).map(({ force, to }) => ({
    from: named(view.own.forces, force),
    to: { zone: to },
    whose: 'own',
  }))
}

/** What the enemy has done since the player last looked. */
export function enemyTracks(view: View, reports: readonly StrikeMessage[]): Track[] {
  return reports
    .flatMap((report) =>
      report.kind === 'launched' && !view.raid ? flownBy(view, report.data) : steamedIn(view, report),
    )
    .filter(({ whose }) => whose === 'enemy')
}

export function tracksIn({ view, reports, strike }: Scene<StrikeMessage>): Track[] {
  return strike ? [flownBy(view, strike)] : reports.flatMap((report) => steamedIn(view, report))
}

function pointAt(pieces: readonly PlacedPiece[], { zone, name }: End): Point {
  const piece = pieces.find((each) => each.zone === zone && each.name.toLowerCase() === name?.toLowerCase())
  return piece?.at ?? pointOf(zone)
}

/** Where a scene's fight is, or what it brought to light. */
export function Flashes({ scene, pieces }: { scene: Scene<StrikeMessage>; pieces: readonly PlacedPiece[] }): ReactNode {
  const { reports, strike } = scene
  const fight = strike && reports.some(isFight) ? { zone: strike.zone, name: strike.target } : undefined
  const seen = reports.flatMap(({ kind, data }) => (kind === 'revealed' ? { zone: data.zone, name: data.force } : []))
  return (fight ? [fight] : seen).map((end) => (
    <g key={`${end.zone} ${end.name}`} transform={`${placedAt(pointAt(pieces, end))} scale(1.4)`}>
      <Flash isFight={end === fight} />
    </g>
  ))
}

export function TrackLine({ track, pieces }: { track: Track; pieces: readonly PlacedPiece[] }): ReactNode {
  const { from, to, whose, planes } = track
  if (from.zone === to.zone) return null
  const [start, end] = [pointAt(pieces, from), pointAt(pieces, to)]
  const length = Math.hypot(end.x - start.x, end.y - start.y)
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI
  const isDraftCourse = whose === 'own' && planes === undefined
  const [tail, tip] = [10, length - (isDraftCourse ? 8 : 30)]
  // A strike is bowed, so that it clears the counters between and any strike coming the other way.
  const bow = planes ? -0.16 * length : 0
  const middle = (tail + tip) / 2
  const landing = (Math.atan2(-bow, tip - middle) * 180) / Math.PI
  return (
    <g
      className="duel-track"
      data-whose={whose}
      data-air={planes !== undefined}
      transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
    >
      <path d={`M${tail} 0Q${middle} ${bow} ${tip - 4} 0`} />
      <polygon points="2,0 -12,-6.5 -12,6.5" transform={`translate(${tip} 0) rotate(${landing})`} />
      {planes !== undefined && (
        <g
          transform={`translate(${tail + BADGE_AT * (tip - tail)} ${2 * BADGE_AT * (1 - BADGE_AT) * bow}) rotate(${-degrees})`}
        >
          <circle r={11} />
          <text y={4.5}>{planes}</text>
        </g>
      )}
    </g>
  )
}

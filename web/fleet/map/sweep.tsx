import { sectorSchema } from '@src/rulesets/fleet/model/values'
import type { CommandOf } from '@src/rulesets/fleet/orders/schema'
import { bearingBetween, centreOf, type Hex, type Sector } from '@src/tabletop/hex'
import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { boxOver } from '../../board/box'
import type { Viewport } from '../../board/viewport'
import { findingChance, quartersOf, reachOf } from '../orders/forecast'
import { originOf } from '../orders/units'
import { useTable } from '../table'
import { stepsFrom, sweepOf } from './geometry'
import { Upright } from './upright'

const EDGES = [-1, 1] as const
type Edge = (typeof EDGES)[number]
/** How far along each edge its handle stands. */
const HANDLES_AT = 0.75
const ALL_CHANCES_FROM_SCALE = 20

function turn(degrees: number): number {
  return ((degrees % 360) + 360) % 360
}

/** The sector with one edge swung to a bearing, and the other where it was. An even arc keeps the middle whole. */
function swung({ bearing, arc }: Sector, edge: Edge, to: number): Sector {
  const fixed = bearing - (edge * arc) / 2
  const swept = Math.max(Number(sectorSchema.shape.arc.minValue), 2 * Math.round(turn(edge * (to - fixed)) / 2))
  return { arc: swept, bearing: turn(Math.round(fixed + (edge * swept) / 2)) }
}

interface SweepProps {
  command: CommandOf<'search'>
  viewport: Viewport
  onChange(command: CommandOf<'search'>): void
}

/** The open search: a handle on each edge to sweep it by, and its chance of finding carriers at each distance. */
export function Sweep({ command, viewport, onChange }: SweepProps): ReactNode {
  const { view } = useTable()
  const [held, setHeld] = useState<Sector | null>(null)
  const from = originOf(view, command)
  const search = { ...command, ...held }
  const radius = command.radius ?? reachOf(view, command)
  const showWhole = useEffectEvent((origin: Hex) => {
    const rim = [-1, -0.5, 0, 0.5, 1].map((part) => stepsFrom(origin, search.bearing + (part * search.arc) / 2, radius))
    if (!rim.every(viewport.sees)) viewport.zoomTo(boxOver([centreOf(origin), ...rim], 2.5))
  })
  useEffect(() => {
    if (from !== undefined) showWhole(from)
  }, [from])
  if (from === undefined) return null

  const distances =
    viewport.scale >= ALL_CHANCES_FROM_SCALE ? quartersOf(radius) : [Math.floor(radius / 2), radius].filter(Boolean)

  function grasp(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId)
    viewport.pinned.current = true
  }

  function letGo(): void {
    viewport.pinned.current = false
    setHeld(null)
  }

  return (
    <g className="drafted">
      {held && <path className="arc" d={sweepOf(from, held, 0, radius)} />}
      {distances.map((distance) => (
        <Upright key={distance} at={stepsFrom(from, search.bearing + search.arc / 4, distance)}>
          <g className="chance">
            <rect x={-17} y={-8} width={34} height={16} rx={8} />
            <text y={4}>{findingChance(view, search, distance)}%</text>
          </g>
        </Upright>
      ))}
      {EDGES.map((edge) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the order's sliders do the same by keyboard
        <g
          key={edge}
          className="handle"
          onPointerDown={grasp}
          onPointerMove={(event) => {
            if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
            setHeld(swung(command, edge, bearingBetween(centreOf(from), viewport.pointUnder(event.nativeEvent))))
          }}
          onPointerUp={() => {
            if (held) onChange(search)
            letGo()
          }}
          onPointerCancel={letGo}
          onClick={(event) => event.stopPropagation()}
        >
          <Upright at={stepsFrom(from, search.bearing + (edge * search.arc) / 2, radius * HANDLES_AT)}>
            <circle r={22} />
            <circle r={8} />
          </Upright>
        </g>
      ))}
    </g>
  )
}

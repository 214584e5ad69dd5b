import type { Chart } from '@src/rulesets/fleet/model/chart'
import { centreOf, type Hex, hexAt, hexesOn, type Point, type Sector } from '@src/tabletop/hex'
import { type Box, boxOver } from '../../board/box'

// Paths in the units of `centreOf`, where neighbouring hexes are 1 apart.

const SIDE = 1 / Math.sqrt(3)
const CORNERS = [
  [SIDE, 0],
  [SIDE / 2, 0.5],
  [-SIDE / 2, 0.5],
  [-SIDE, 0],
  [-SIDE / 2, -0.5],
  [SIDE / 2, -0.5],
] as const

export function boxAround(hexes: readonly Hex[], margin: number): Box {
  return boxOver(hexes.map(centreOf), margin)
}

export function frameOf(chart: Chart): Box {
  return boxAround([hexAt(1, 1), hexAt(2, 1), hexAt(1, chart.rows), hexAt(chart.columns, chart.rows)], SIDE)
}

function pair({ x, y }: Point): string {
  return `${x.toFixed(3)} ${y.toFixed(3)}`
}

export function lineThrough(points: readonly Point[]): string {
  return `M${points.map(pair).join('L')}`
}

function cornersOf(hex: Hex): Point[] {
  const { x, y } = centreOf(hex)
  return CORNERS.map(([across, down]) => ({ x: x + across, y: y + down }))
}

export function outlineOf(hexes: readonly Hex[]): string {
  return hexes.map((hex) => `${lineThrough(cornersOf(hex))}z`).join('')
}

/** Three sides of each hex, since its neighbours draw the others. */
export function gridOf(chart: Chart): string {
  const sides = [
    { x: -SIDE / 2, y: 0.5 },
    { x: -SIDE, y: 0 },
    { x: -SIDE / 2, y: -0.5 },
  ]
  const steps = `l${sides.map(pair).join(' ')}`
  return hexesOn(chart)
    .map(centreOf)
    .map(({ x, y }) => `M${pair({ x: x + SIDE, y })}${steps}`)
    .join('')
}

/** The side that two neighbours share. */
export function sideBetween(a: Hex, b: Hex): string {
  const other = centreOf(b)
  return lineThrough(cornersOf(a).filter(({ x, y }) => Math.hypot(x - other.x, y - other.y) < 1))
}

function pointFrom(hex: Hex, bearing: number, hexes: number): Point {
  const { x, y } = centreOf(hex)
  const angle = (bearing * Math.PI) / 180
  return { x: x + hexes * Math.sin(angle), y: y - hexes * Math.cos(angle) }
}

/** So many steps from a hex on a bearing. Steps make a hexagon, which lies inside the circle between its corners. */
export function stepsFrom(hex: Hex, bearing: number, steps: number): Point {
  const offCentre = ((((bearing % 60) + 60) % 60) - 30) * (Math.PI / 180)
  return pointFrom(hex, bearing, (steps * Math.cos(Math.PI / 6)) / Math.cos(offCentre))
}

function rim(hex: Hex, { bearing, arc }: Sector, steps: number): Point[] {
  const [from, to] = [bearing - arc / 2, bearing + arc / 2]
  const bearings = [from]
  for (let corner = Math.ceil(from / 60) * 60; corner < to; corner += 60) bearings.push(corner)
  return [...bearings, to].map((along) => stepsFrom(hex, along, steps))
}

const ALL_ROUND: Sector = { bearing: 180, arc: 360 }

/** Encloses the hexes within so many steps. */
export function ringOf(hex: Hex, steps: number): string {
  return `${lineThrough(rim(hex, ALL_ROUND, steps + 0.5))}z`
}

/** Encloses the hexes of a sector from one distance out to another. */
export function sweepOf(hex: Hex, sector: Sector, nearest: number, farthest: number): string {
  const outer = lineThrough(rim(hex, sector, farthest + 0.5))
  const inner = lineThrough(rim(hex, sector, Math.max(0, nearest - 0.5)).reverse())
  return sector.arc === 360 ? `${outer}z${inner}z` : `${outer}L${inner.slice(1)}z`
}

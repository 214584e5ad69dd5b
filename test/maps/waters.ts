import { type Hex, hexUnder, type Point } from '../../src/tabletop/hex.ts'
import type { Ring } from './coast.ts'

/** The sea is sampled on a square grid, so many cells to a hex's width: a mile and a half each. */
const CELLS = 20
const CELLS_PER_HEX = (CELLS * CELLS * Math.sqrt(3)) / 2

/**
 * A hex's water is its largest connected stretch of sea. Where an island cuts a hex in two, ships are on that side
 * only, so they cannot enter by one shore and leave by the other.
 */
export interface Waters {
  /** The part of the hex that its water covers. */
  share(hex: Hex): number
  meet(a: Hex, b: Hex): boolean
}

function dryCells(shores: readonly Ring[], width: number, height: number): Uint8Array {
  const dry = new Uint8Array(width * height)
  const edges = shores.flatMap((ring) => ring.map((point, i) => [ring.at(i - 1) as Point, point] as const))
  for (let row = 0; row < height; row++) {
    const y = (row + 0.5) / CELLS
    const crossings = edges
      .filter(([a, b]) => a.y < y !== b.y < y)
      .map(([a, b]) => row * width + Math.round((a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) * CELLS))
      .sort((a, b) => a - b)
    for (let i = 0; i < crossings.length; i += 2) dry.fill(1, crossings[i], crossings[i + 1])
  }
  return dry
}

export function watersOf(shores: readonly Ring[], corner: Point): Waters {
  const [width, height] = [Math.ceil(corner.x * CELLS), Math.ceil(corner.y * CELLS)]
  const closed = dryCells(shores, width, height)
  const hexes = Uint16Array.from(closed, (_, cell) =>
    hexUnder({ x: ((cell % width) + 0.5) / CELLS, y: (Math.floor(cell / width) + 0.5) / CELLS }),
  )
  const around = (cell: number): number[] => [cell - 1, cell + 1, cell - width, cell + width]
  const water = new Map<Hex, Set<number>>()
  for (const [seed, hex] of hexes.entries()) {
    if (closed[seed]) continue
    const stretch = new Set([seed])
    for (const cell of stretch) {
      closed[cell] = 1
      for (const next of around(cell)) if (hexes[next] === hex && !closed[next]) stretch.add(next)
    }
    if (stretch.size > (water.get(hex)?.size ?? 0)) water.set(hex, stretch)
  }
  return {
    share: (hex) => (water.get(hex)?.size ?? 0) / CELLS_PER_HEX,
    meet: (a, b) => [...(water.get(a) ?? [])].some((cell) => around(cell).some((next) => water.get(b)?.has(next))),
  }
}

/** A flat-topped hex, numbered as on a printed map: 1014 is column 10, row 14. Odd columns sit half a hex lower. */
export type Hex = number

export const DIRECTIONS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** A position in hex widths, with x to the east and y to the south. Neighbouring centres are 1 apart. */
export interface Point {
  readonly x: number
  readonly y: number
}

const COLUMN_SPACING = Math.sqrt(3) / 2
const STEPS: Record<Direction, readonly [even: number, odd: number]> = {
  N: [-1, -1],
  NE: [99, 100],
  SE: [100, 101],
  S: [1, 1],
  SW: [-100, -99],
  NW: [-101, -100],
}

export function hexAt(column: number, row: number): Hex {
  return column * 100 + row
}

/** Every hex of a map, column by column. */
export function hexesOn({ columns, rows }: { readonly columns: number; readonly rows: number }): Hex[] {
  return Array.from({ length: columns * rows }, (_, place) => hexAt(Math.floor(place / rows) + 1, (place % rows) + 1))
}

export function columnOf(hex: Hex): number {
  return Math.floor(hex / 100)
}

export function rowOf(hex: Hex): number {
  return hex - 100 * columnOf(hex)
}

export function hexName(hex: Hex): string {
  return String(hex).padStart(4, '0')
}

export function neighbour(hex: Hex, direction: Direction): Hex {
  return hex + STEPS[direction][columnOf(hex) % 2 === 0 ? 0 : 1]
}

export function neighbours(hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => neighbour(hex, direction))
}

/** The direction so many sixths of a circle clockwise. */
export function turned(direction: Direction, sixths: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + sixths + 6) % 6] as Direction
}

export function distance(from: Hex, to: Hex): number {
  const fromColumn = columnOf(from)
  const toColumn = columnOf(to)
  const across = toColumn - fromColumn
  const down = rowOf(to) - (toColumn >> 1) - (rowOf(from) - (fromColumn >> 1))
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down))
}

export function centreOf(hex: Hex): Point {
  const column = columnOf(hex)
  return { x: column * COLUMN_SPACING, y: rowOf(hex) + (column % 2) / 2 }
}

function gap(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2
}

/** The item with the least measure; the first of them in a tie. */
export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined
  let least = Number.POSITIVE_INFINITY
  for (const item of items) {
    const value = measure(item)
    if (value < least) {
      best = item
      least = value
    }
  }
  return best
}

/** The hex that holds a point. A point beyond the numbering, 0101 to 9898, gives a hex just outside it. */
export function hexUnder(point: Point): Hex {
  const within = (value: number): number => Math.min(98, Math.max(1, Math.round(value)))
  const rough = hexAt(within(point.x / COLUMN_SPACING), within(point.y))
  return leastBy([rough, ...neighbours(rough)], (hex) => gap(centreOf(hex), point)) as Hex
}

/** In degrees from north, between -180 and 180. */
export function bearingBetween(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI
}

/** Whole degrees clockwise from north. */
export function bearing(from: Hex, to: Hex): number {
  return (Math.round(bearingBetween(centreOf(from), centreOf(to))) + 360) % 360
}

export function directionOf(from: Hex, to: Hex): Direction {
  return turned('N', Math.round(bearing(from, to) / 60))
}

/** A slice of the compass: `arc` degrees wide, with `bearing` down its middle. */
export interface Sector {
  readonly bearing: number
  readonly arc: number
}

export function inSector(centre: Hex, sector: Sector, hex: Hex): boolean {
  const off = Math.abs(bearing(centre, hex) - sector.bearing)
  return hex === centre || Math.min(off, 360 - off) <= sector.arc / 2
}

/** Of these hexes, the one fewest steps from the goal, and of those the closest as the crow flies. */
export function closestTo(goal: Hex, hexes: readonly Hex[]): Hex | undefined {
  const target = centreOf(goal)
  return leastBy(hexes, (hex) => distance(hex, goal) * 1e5 + Math.round(gap(centreOf(hex), target)))
}

/** Every hex within `radius` steps, the centre first. */
export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes = [centre]
  for (let column = Math.max(0, columnOf(centre) - radius); column <= columnOf(centre) + radius; column++) {
    for (let row = Math.max(0, rowOf(centre) - radius); row <= Math.min(99, rowOf(centre) + radius); row++) {
      const hex = hexAt(column, row)
      if (hex !== centre && distance(centre, hex) <= radius) hexes.push(hex)
    }
  }
  return hexes
}

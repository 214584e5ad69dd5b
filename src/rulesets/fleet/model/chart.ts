import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import {
  closestTo,
  columnOf,
  DIRECTIONS,
  type Direction,
  distance,
  type Hex,
  hexAt,
  neighbour,
  neighbours,
  rowOf,
} from '../../../tabletop/hex.ts'
import { hexSchema, sideSchema } from './values.ts'

export const MILES_PER_HEX = 30

/** The map as the rules see it. Columns and rows count from 1, and a hex that is not listed is open sea. */
export const chartSchema = z.object({
  id: z.string(),
  name: z.string(),
  columns: z.int(),
  rows: z.int(),
  /** The point of the globe at the middle of the map, and the hex centred on it. */
  centre: z.object({ lat: z.number(), lon: z.number(), hex: hexSchema }),
  land: z.array(hexSchema),
  /** Sea with some land in it: closed to carriers. */
  coastal: z.array(hexSchema),
  /** Hexsides that no ship crosses, for a reef or a neck of land. */
  reefs: z.array(z.tuple([hexSchema, hexSchema])),
  coastwatchers: z.array(z.object({ side: sideSchema, hex: hexSchema })),
  /** Sheltered water where a tender can open a seaplane base. */
  anchorages: z.array(hexSchema),
  places: z.array(z.object({ name: z.string(), hex: hexSchema })),
})
export type Chart = Frozen<z.infer<typeof chartSchema>>

export function onChart(chart: Chart, hex: Hex): boolean {
  return columnOf(hex) >= 1 && columnOf(hex) <= chart.columns && rowOf(hex) >= 1 && rowOf(hex) <= chart.rows
}

export function onEdge(chart: Chart, hex: Hex): boolean {
  return neighbours(hex).some((next) => !onChart(chart, next))
}

export function neighboursOn(chart: Chart, hex: Hex): Hex[] {
  return neighbours(hex).filter((next) => onChart(chart, next))
}

/** What keeps a force out of some waters. */
export interface Draught {
  readonly carriers: boolean
  readonly forbidden: readonly Direction[]
  /** Hexes that it will not enter. */
  readonly shunned?: readonly Hex[]
}

export function isNavigable(chart: Chart, hex: Hex, draught: Pick<Draught, 'carriers'>): boolean {
  return onChart(chart, hex) && !chart.land.includes(hex) && !(draught.carriers && chart.coastal.includes(hex))
}

/** The hexes that a force can sail to in one step. */
export function exitsFrom(chart: Chart, hex: Hex, draught: Draught): Hex[] {
  return DIRECTIONS.filter((direction) => !draught.forbidden.includes(direction))
    .map((direction) => neighbour(hex, direction))
    .filter((next) => isNavigable(chart, next, draught) && !draught.shunned?.includes(next))
    .filter((next) => !chart.reefs.some(([a, b]) => (a === hex && b === next) || (a === next && b === hex)))
}

// One set of orders can hold thousands of legs that go round land, so each hex's exits are worked out once.
const KNOWN_EXITS = new WeakMap<Chart, Map<string, Hex[][]>>()

function knownExits(chart: Chart, { carriers, forbidden }: Draught): (hex: Hex) => Hex[] {
  const byDraught = KNOWN_EXITS.get(chart) ?? new Map<string, Hex[][]>()
  const key = [carriers, ...forbidden].join()
  const byHex = byDraught.get(key) ?? new Array<Hex[]>(hexAt(chart.columns + 1, 0))
  KNOWN_EXITS.set(chart, byDraught.set(key, byHex))
  return (hex) => {
    byHex[hex] ??= exitsFrom(chart, hex, { carriers, forbidden })
    return byHex[hex]
  }
}

function straightRoute(chart: Chart, from: Hex, to: Hex, draught: Draught): Hex[] | null {
  const exits = knownExits(chart, draught)
  const route: Hex[] = []
  for (let hex = from; hex !== to; route.push(hex)) {
    const next = closestTo(to, exits(hex))
    if (next === undefined || distance(next, to) >= distance(hex, to) || draught.shunned?.includes(next)) return null
    hex = next
  }
  return route
}

function routeAroundLand(chart: Chart, from: Hex, to: Hex, draught: Draught): Hex[] | null {
  const exits = knownExits(chart, draught)
  const cameFrom = new Uint16Array(hexAt(chart.columns + 1, 0))
  const reached = [from]
  for (const hex of reached) {
    if (cameFrom[to]) break
    for (const next of exits(hex)) {
      if (cameFrom[next] || draught.shunned?.includes(next)) continue
      cameFrom[next] = hex
      reached.push(next)
    }
  }
  if (!cameFrom[to]) return null
  const route: Hex[] = []
  for (let hex = to; hex !== from; hex = cameFrom[hex] as Hex) route.unshift(hex)
  return route
}

/** A shortest way by sea, without its first hex, or null if there is none. */
export function seaRoute(chart: Chart, from: Hex, to: Hex, draught: Draught): Hex[] | null {
  if (from !== to && !isNavigable(chart, to, draught)) return null
  return straightRoute(chart, from, to, draught) ?? routeAroundLand(chart, from, to, draught)
}

import { z } from 'zod'
import {
  columnOf,
  type Direction,
  distance,
  type Hex,
  hexAt,
  hexesOn,
  neighbour,
  rowOf,
} from '../../../tabletop/hex.ts'

const COLUMNS = 'ABCDEFGHI'
const WRITTEN = 'Write a zone as its column and row, such as "C2".'

export const zoneSchema = z
  .string({ error: WRITTEN })
  .trim()
  .toUpperCase()
  .regex(/^[A-I][1-9]$/, WRITTEN)
/** A sea zone, by column and row: `C2`. */
export type Zone = string

export interface Chart {
  readonly columns: number
  readonly rows: number
}

export function hexOf(zone: Zone): Hex {
  return hexAt(COLUMNS.indexOf(zone.charAt(0)) + 1, Number(zone.charAt(1)))
}

export function zoneAt(hex: Hex): Zone {
  return `${COLUMNS.charAt(columnOf(hex) - 1)}${rowOf(hex)}`
}

function holds({ columns, rows }: Chart, hex: Hex): boolean {
  return columnOf(hex) >= 1 && columnOf(hex) <= columns && rowOf(hex) >= 1 && rowOf(hex) <= rows
}

export function isOnChart(chart: Chart, zone: Zone): boolean {
  return holds(chart, hexOf(zone))
}

export function zonesOf(chart: Chart): Zone[] {
  return hexesOn(chart).map(zoneAt)
}

export function zonesApart(from: Zone, to: Zone): number {
  return distance(hexOf(from), hexOf(to))
}

export function zonesWithin(chart: Chart, centre: Zone, range: number): Zone[] {
  return zonesOf(chart).filter((zone) => zonesApart(centre, zone) <= range)
}

/** The next zone that way, or the same one at the edge of the chart. */
export function zoneToward(chart: Chart, zone: Zone, direction: Direction): Zone {
  const hex = neighbour(hexOf(zone), direction)
  return holds(chart, hex) ? zoneAt(hex) : zone
}

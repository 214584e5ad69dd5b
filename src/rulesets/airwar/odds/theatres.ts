import { type Coordinates, pointAt } from '../../../tabletop/globe.ts'
import { centreOf, hexAt } from '../../../tabletop/hex.ts'

/** Ranges are in hexes. `jets` goes by how many factors have been researched, from one to four. */
export const THEATRES = {
  europe: {
    milesPerHex: 55,
    army: 4,
    jets: [2, 2, 3, 4],
    bombers: { range: 12, perResult: 4 },
    interceptors: { range: 5, perResult: 3 },
    excessStep: 8,
  },
  pacific: {
    milesPerHex: 150,
    army: 3,
    jets: [1, 1, 2, 3],
    bombers: { range: 9, perResult: 2 },
    interceptors: { range: 4, perResult: 1 },
    excessStep: 4,
  },
} as const
export type TheatreName = keyof typeof THEATRES

export const KAMIKAZE_RANGE = 4

const ORIGIN = hexAt(1, 1)

/** By the great circle, to the nearest hex. */
export function hexesBetween(theatre: TheatreName, from: Coordinates, to: Coordinates): number {
  const { x, y } = pointAt(
    { lat: from.lat, lon: from.lon, hex: ORIGIN, milesPerHex: THEATRES[theatre].milesPerHex },
    to,
  )
  const origin = centreOf(ORIGIN)
  return Math.round(Math.hypot(x - origin.x, y - origin.y))
}

import { centreOf, type Hex, type Point } from './hex.ts'

/** Degrees north and east. */
export interface Coordinates {
  readonly lat: number
  readonly lon: number
}

/** An azimuthal equidistant map: the point of the globe that it is drawn about, and the hex centred there. */
export interface Projection extends Coordinates {
  readonly hex: Hex
  readonly milesPerHex: number
}

const DEGREE = Math.PI / 180
/** A nautical mile is a minute of arc. */
export const MILES_PER_RADIAN = 60 / DEGREE

export function pointAt(map: Projection, place: Coordinates): Point {
  const [from, to, across] = [map.lat * DEGREE, place.lat * DEGREE, (place.lon - map.lon) * DEGREE]
  const east = Math.cos(to) * Math.sin(across)
  const north = Math.cos(from) * Math.sin(to) - Math.sin(from) * Math.cos(to) * Math.cos(across)
  const up = Math.sin(from) * Math.sin(to) + Math.cos(from) * Math.cos(to) * Math.cos(across)
  const reach = (Math.atan2(Math.hypot(east, north), up) * MILES_PER_RADIAN) / map.milesPerHex
  const heading = Math.atan2(east, north)
  const origin = centreOf(map.hex)
  return { x: origin.x + reach * Math.sin(heading), y: origin.y - reach * Math.cos(heading) }
}

import { type Coordinates, pointAt } from '../../../../tabletop/globe.ts'
import { type Hex, hexAt, hexName, hexUnder } from '../../../../tabletop/hex.ts'
import { type Chart, type Draught, isNavigable, MILES_PER_HEX, onChart } from '../../model/chart.ts'
import { type Cursor, lookupByName } from './cursor.ts'

/** A hex's number, a latitude and longitude, or the name of a place on the chart. */
export type Position = number | string | Coordinates

const ANGLE = String.raw`(\d+(?:\.\d+)?)(?:[°º\s]+(\d+(?:\.\d+)?))?[°º′'’\s]*`
const BY_HEMISPHERE = new RegExp(String.raw`^${ANGLE}([NS])[,\s]*${ANGLE}([EW])$`, 'i')
const SIGNED = /^([-+]?\d+(?:\.\d+)?)°?[,\s]+([-+]?\d+(?:\.\d+)?)°?$/

function angleOf([degrees, minutes = '0', hemisphere = '']: readonly (string | undefined)[]): number {
  const size = Number(minutes) < 60 ? Number(degrees) + Number(minutes) / 60 : Number.NaN
  return /[SW]/i.test(hemisphere) ? -size : size
}

function coordinatesIn(text: string): Coordinates | undefined {
  const parts = BY_HEMISPHERE.exec(text)
  if (parts) return { lat: angleOf(parts.slice(1, 4)), lon: angleOf(parts.slice(4)) }
  const signed = SIGNED.exec(text.replaceAll('−', '-'))
  return signed ? { lat: Number(signed[1]), lon: Number(signed[2]) } : undefined
}

function onTheChart(chart: Chart, hex: Hex, cursor: Cursor): Hex | undefined {
  if (onChart(chart, hex)) return hex
  const { lat, lon } = chart.centre
  const middle = `${Math.abs(lat)}°${lat < 0 ? 'S' : 'N'} ${Math.abs(lon)}°${lon < 0 ? 'W' : 'E'}`
  cursor.fault(`This is off the chart, which runs from 0101 to ${hexAt(chart.columns, chart.rows)} about ${middle}.`)
  return undefined
}

function hexAtCoordinates(chart: Chart, place: Coordinates, cursor: Cursor): Hex | undefined {
  if (!(Math.abs(place.lat) <= 90 && Math.abs(place.lon) <= 180)) {
    cursor.fault('Latitude goes up to 90°, longitude up to 180°, and minutes stay below 60.')
    return undefined
  }
  const point = pointAt({ ...chart.centre, milesPerHex: MILES_PER_HEX }, place)
  // hexUnder would give the nearest edge for a point beyond the first row or column.
  return onTheChart(chart, Math.min(point.x, point.y) < 0 ? 0 : hexUnder(point), cursor)
}

export function readPosition(chart: Chart, position: Position, cursor: Cursor): Hex | undefined {
  if (typeof position === 'object') return hexAtCoordinates(chart, position, cursor)
  if (typeof position === 'number' || /^\d+$/.test(position)) return onTheChart(chart, Number(position), cursor)
  const place = coordinatesIn(position)
  if (place) return hexAtCoordinates(chart, place, cursor)
  if (!/\d/.test(position)) return lookupByName('place on this chart', chart.places)(position, cursor)?.hex
  cursor.fault(`"${position}" is not a position. Write a hex as 1014, or a latitude and longitude as 28°12′N 177°21′W.`)
  return undefined
}

/** A position where ships must be able to go. */
export function readWaters(
  chart: Chart,
  position: Position,
  draught: Pick<Draught, 'carriers'>,
  cursor: Cursor,
): Hex | undefined {
  const hex = readPosition(chart, position, cursor)
  if (hex === undefined || isNavigable(chart, hex, draught)) return hex
  cursor.fault(`Hex ${hexName(hex)} is ${chart.land.includes(hex) ? 'land' : 'coastal, and closed to carriers'}.`)
  return undefined
}

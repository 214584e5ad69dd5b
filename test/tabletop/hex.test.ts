import { expect, test } from 'vitest'
import {
  bearing,
  centreOf,
  closestTo,
  DIRECTIONS,
  directionOf,
  distance,
  hexesWithin,
  hexName,
  hexUnder,
  inSector,
  neighbour,
  neighbours,
  turned,
} from '../../src/tabletop/hex.ts'

test('odd columns sit half a hex lower', () => {
  expect(neighbours(1010)).toEqual([1009, 1109, 1110, 1011, 910, 909])
  expect(neighbours(1110)).toEqual([1109, 1210, 1211, 1111, 1011, 1010])
})

test.each([1010, 1110])('from %i, each direction is 60° on, and its opposite leads back', (hex) => {
  for (const [sixth, direction] of DIRECTIONS.entries()) {
    const next = neighbour(hex, direction)
    expect([bearing(hex, next), directionOf(hex, next)]).toEqual([60 * sixth, direction])
    expect(neighbour(next, turned(direction, -3))).toBe(hex)
  }
})

test.each([1010, 1110])('distance from %i is the fewest steps, and a radius of 5 holds 91 hexes', (centre) => {
  const steps = new Map([[centre, 0]])
  for (const [hex, count] of steps) {
    expect(distance(centre, hex)).toBe(count)
    if (count < 5) for (const next of neighbours(hex)) if (!steps.has(next)) steps.set(next, count + 1)
  }
  expect(steps.size).toBe(91)
  expect(new Set(hexesWithin(centre, 5))).toEqual(new Set(steps.keys()))
})

test('a point near a hex’s centre is in that hex', () => {
  for (const hex of hexesWithin(1010, 2)) {
    const { x, y } = centreOf(hex)
    expect(hexUnder({ x: x + 0.3, y: y - 0.3 })).toBe(hex)
  }
})

test('a sector may straddle north, and includes its edges and its centre', () => {
  const inside = [1010, ...neighbours(1010)].filter((hex) => inSector(1010, { bearing: 0, arc: 120 }, hex))
  expect(inside).toEqual([1010, 1009, 1109, 909])
})

test('of hexes equally many steps away, the closest is that on the straighter line', () => {
  expect(closestTo(1308, [1109, 1009, 1011])).toBe(1109)
  expect(closestTo(1104, [1109, 1009])).toBe(1009)
})

test('a hex’s name has four digits', () => {
  expect(hexName(812)).toBe('0812')
})

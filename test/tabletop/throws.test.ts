import { expect, test } from 'vitest'
import { atLeast, scaled, tally } from '../../src/tabletop/tally.ts'
import { draw, rollOn, rollTotal, tryEach, tryOver, tryPercent, tryUnder } from '../../src/tabletop/throws.ts'

const ABOUT = { purpose: 'test', subject: 'test' }

/** Dice that show these faces in turn. */
function showing(...faces: number[]) {
  return (request, read) => {
    const values = faces.splice(0, request.count)
    if (values.length < request.count) throw new Error('No die should have been thrown')
    return { ...request, values, result: read?.(values) }
  }
}

test('a tally lists only the modifiers that count, and they always add up to its total', () => {
  const chance = tally(25, [
    ['night', -15],
    ['rain', -5, false],
    ['flak', 0],
  ])
  expect(atLeast(scaled(chance, 'halved', 0.5), 8)).toEqual({
    total: 8,
    modifiers: [
      { reason: 'night', value: -15 },
      { reason: 'halved', value: -5 },
      { reason: 'never under 8', value: 3 },
    ],
  })
})

test('a percentage or a limit succeeds on its own number and under', () => {
  expect(tryPercent(showing(25, 26, 1), ABOUT, tally(25), 3)).toMatchObject({
    successes: 2,
    rolls: [{ result: '2 of 3' }],
  })
  expect([6, 7].map((face) => tryUnder(showing(face), ABOUT, tally(6)).successes)).toEqual([1, 0])
})

test('no die is thrown for what is certain or impossible', () => {
  expect([-5, 0, 100, 120].map((chance) => tryPercent(showing(), ABOUT, tally(chance), 2).successes)).toEqual([
    0, 0, 2, 2,
  ])
})

test('a bonus counts toward a target, but cannot save a face that always fails', () => {
  const bonus = tally(0, [['radar', 5]])
  expect(tryOver(showing(1, 2), ABOUT, { target: 6, bonus, count: 2, lowestFace: 2 }).successes).toBe(1)
  expect(rollTotal(showing(3), ABOUT, bonus)).toBe(8)
})

test('a table gives each entry as many faces as its weight', () => {
  const table = Object.entries({ common: 3, never: 0, rare: 1 })
  expect([1, 3, 4].map((face) => rollOn(showing(face), ABOUT, table).entry)).toEqual(['common', 'common', 'rare'])
})

test('a draw puts nothing back, and throws no die for the last item', () => {
  expect(draw(showing(2, 2), ABOUT, ['a', 'b', 'c'], 5)).toEqual(['b', 'c', 'a'])
})

test('items tried together each have their own die, and none is thrown for a certainty', () => {
  const items = ['A1', 'A2', 'A3']
  expect(tryEach(showing(7, 6, 1), ABOUT, tally(6), items)).toEqual(['A2', 'A3'])
  expect([0, 100].map((chance) => tryEach(showing(), ABOUT, tally(chance), items))).toEqual([[], items])
})

import { describe, expect, test } from 'vitest'
import { AIR_COMBAT, chancesOn, meanOf, resultOn, WARFARE } from '../../../src/rulesets/airwar/odds/tables.ts'

const at = (row, roll) => resultOn(AIR_COMBAT, row, roll)
const cell = (table, row, roll) => Object.values(resultOn(table, row, roll)).join('/')
const hits = ({ eliminated, aborted }) => eliminated + aborted
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place)
const ROLLS = from(2, 12)
const THROWS = from(1, 6).flatMap((one) => from(1, 6).map((other) => one + other))

describe('the air combat table', () => {
  test('one factor drives an enemy off on a 4, kills on the seven rolls from 6, and does both from 8', () => {
    expect([4, 6, 8].map((roll) => cell(AIR_COMBAT, 1, roll))).toEqual(['0/1', '1/0', '1/1'])
    expect(ROLLS.filter((roll) => at(1, roll).eliminated === 1)).toEqual(from(6, 12))
    expect(ROLLS.filter((roll) => at(1, roll).eliminated && at(1, roll).aborted)).toEqual(from(8, 12))
  })

  test('it takes three factors to be sure of a kill', () => {
    expect([1, 2, 3].map((row) => at(row, 2).eliminated)).toEqual([0, 0, 1])
  })

  test('rows 2 and 3 kill exactly one on eight results, and row 4 does up to a 7', () => {
    const single = (row) => ROLLS.filter((roll) => at(row, roll).eliminated === 1)
    expect([single(2), single(3), single(4)]).toEqual([from(4, 11), from(2, 9), from(2, 7)])
  })

  test('two kills start at 12, 10, 8, 6, 5 and 4 on rows 2 to 7', () => {
    expect(from(2, 7).map((row) => ROLLS.find((roll) => at(row, roll).eliminated === 2))).toEqual([12, 10, 8, 6, 5, 4])
  })

  test('each row betters the best result of the one before', () => {
    for (const row of from(2, 20)) {
      const [before, after] = [at(row - 1, 12), at(row, 12)]
      expect(after.eliminated - before.eliminated || after.aborted - before.aborted).toBeGreaterThan(0)
    }
  })

  test('most rows also better the worst result of the one before', () => {
    const same = from(2, 20).filter((row) => cell(AIR_COMBAT, row, 2) === cell(AIR_COMBAT, row - 1, 2))
    expect(same).toEqual([6, 8])
  })

  test('results come in pairs up to 1/3, and from 2/2 each is better than the last', () => {
    const repeated = from(1, 20).flatMap((row) =>
      from(2, 11).flatMap((roll) =>
        cell(AIR_COMBAT, row, roll) === cell(AIR_COMBAT, row, roll + 1) ? cell(AIR_COMBAT, row, roll) : [],
      ),
    )
    expect([...new Set(repeated)]).toEqual(['0/0', '0/1', '1/0', '1/1', '1/2', '1/3'])
  })

  test('past row 8, three more on the dice give one more kill and one more abort', () => {
    for (const row of from(9, 20)) {
      for (const roll of from(2, 9)) {
        const { eliminated, aborted } = at(row, roll)
        expect(at(row, roll + 3)).toEqual({ eliminated: eliminated + 1, aborted: aborted + 1 })
      }
    }
  })

  test('returns diminish: a 12 kills one for one only on rows 1 and 2, and breaks even on rows 14 to 16', () => {
    expect(from(1, 20).filter((row) => at(row, 12).eliminated >= row)).toEqual([1, 2])
    const signs = from(1, 20).map((row) => Math.sign(hits(at(row, 12)) - row))
    expect(signs).toEqual([...Array(13).fill(1), 0, 0, 0, -1, -1, -1, -1])
  })

  test('more than 20 read row 20 and the row of the rest, with the same roll', () => {
    expect([21, 25, 43].map((row) => cell(AIR_COMBAT, row, 7))).toEqual(['8/8', '9/11', '15/18'])
    const gain = (row) =>
      meanOf(chancesOn(AIR_COMBAT, row, 0)).eliminated - meanOf(chancesOn(AIR_COMBAT, row - 1, 0)).eliminated
    expect(gain(21)).toBeGreaterThan(gain(20))
  })

  test('+1 kills one more on 4, 4, 4, 9, 11, 12, 11, 12, 12 and 11 throws in 36', () => {
    const better = (row) => THROWS.filter((roll) => at(row, roll + 1).eliminated > at(row, roll).eliminated).length
    expect(from(1, 10).map(better)).toEqual([4, 4, 4, 9, 11, 12, 11, 12, 12, 11])
  })

  test('+1 improves the result on 18, 18 and 21 throws for rows 1 to 3, and on 35 for row 8', () => {
    const better = (row, rolls) =>
      rolls.filter((roll) => cell(AIR_COMBAT, row, roll + 1) !== cell(AIR_COMBAT, row, roll))
    expect([1, 2, 3, 8].map((row) => better(row, THROWS).length)).toEqual([18, 18, 21, 35])
    expect(better(1, ROLLS)).toEqual([3, 5, 7, 9, 11])
  })

  test('−1 costs one factor its kill only on a 6, and two factors a kill only on a 4 or a 12', () => {
    const worse = (row) => ROLLS.filter((roll) => at(row, roll - 1).eliminated < at(row, roll).eliminated)
    expect([worse(1), worse(2)]).toEqual([[6], [4, 12]])
  })

  test('once it levels off, +1 costs the enemy about one point a fight, and saves about one', () => {
    const kills = (modifier) => meanOf(chancesOn(AIR_COMBAT, 8, modifier)).eliminated
    expect(3 * (kills(1) - kills(0))).toBeCloseTo(1)
    expect(3 * (kills(0) - kills(-1))).toBeCloseTo(1, 0)
  })
})

test('the warfare table has ten rows, and starts again past them', () => {
  expect(ROLLS.map((roll) => cell(WARFARE, 5, roll)).join(' ')).toBe('0/1 0/2 1/1 1/1 1/2 1/2 1/2 1/3 1/3 1/4 1/5')
  expect([cell(WARFARE, 1, 0), cell(WARFARE, 10, 15), cell(WARFARE, 14, 7)]).toEqual(['0/0', '2/8', '3/6'])
})

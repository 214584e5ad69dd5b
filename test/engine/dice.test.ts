import { createHash, createHmac } from 'node:crypto'
import { bytesToHex } from '@noble/hashes/utils.js'
import canonicalize from 'canonicalize'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { commitmentOf, digestOf, turnHash, turnKey } from '../../src/engine/chain.ts'
import { diceFrom } from '../../src/engine/dice.ts'

const secret = Uint8Array.from({ length: 32 }, (_, i) => i)

test('the published test vector gives its commitment, key, dice and hash', () => {
  const previous = commitmentOf(secret)
  const key = turnKey(secret, 'g1', { n: 0, previous, seat: null, orders: { scenario: 'midway' }, nonce: 'Sōryū' })
  const die = diceFrom(key)
  const rolls = [
    { purpose: 'a', sides: 6, values: Array.from({ length: 6 }, () => die(6)) },
    { purpose: 'b', sides: 100, values: Array.from({ length: 4 }, () => die(100)) },
  ]

  expect(previous).toBe('630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd')
  expect(bytesToHex(key)).toBe('f4eb4c98ba2558c62f963f09f836caa7140595548e65cf29ab87ac265a2ee253')
  expect(rolls.map(({ values }) => values)).toEqual([
    [4, 3, 5, 5, 5, 4],
    [14, 96, 69, 28],
  ])
  expect(turnHash(key, { rolls, events: [] })).toBe('fc1e5d2bc298ceda65378d545c541804a0bb73ea725ca3ec96f021934833b7f7')
})

test('words that would favour low faces are skipped', () => {
  const sides = 2 ** 31 + 1
  const blocks = [0, 1, 2].map((i) =>
    createHmac('sha256', secret)
      .update(Uint8Array.of(0, 0, 0, i))
      .digest(),
  )
  const words = blocks.flatMap((block) => Array.from({ length: 8 }, (_, i) => block.readUInt32BE(4 * i)))
  const fair = words.filter((word) => word < sides)
  const die = diceFrom(secret)

  expect(fair.length).toBeLessThan(words.length)
  expect(fair.map(() => die(sides))).toEqual(fair.map((word) => word + 1))
})

test('any JSON value is hashed in the form that a second implementation of RFC 8785 gives it', async () => {
  const keys = fc.oneof(fc.string({ unit: 'binary' }), fc.nat().map(String))
  await fc.assert(
    fc.property(fc.dictionary(keys, fc.jsonValue({ stringUnit: 'binary' })), (value) => {
      expect(digestOf(value)).toBe(createHash('sha256').update(canonicalize(value)).digest('hex'))
    }),
    { seed: 8785, numRuns: 500 },
  )
})

test('a number that JSON cannot hold is not hashed', () => {
  expect(() => digestOf({ range: Number.POSITIVE_INFINITY })).toThrow()
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replay, setUpOf } from '../../src/engine/game.ts'
import { selfPlay } from '../../src/engine/self-play.ts'
import { skirmish } from '../fixtures/skirmish.ts'

const setUp = setUpOf(skirmish, skirmish.scenarios[0], { rounds: 4 })

test('after every turn of random play, replaying the stored turns gives the live game', async () => {
  const property = fc.property(fc.uuid(), (seed) => {
    const stored = []
    for (const { game, turn } of selfPlay(skirmish, setUp, ['random', 'random'], seed)) {
      stored.push(JSON.parse(JSON.stringify(turn)))
      expect(replay(game, skirmish, setUp, stored)).toEqual(game)
    }
    expect(stored.at(-1).events.at(-1).type).toBe('ended')
  })
  await fc.assert(property, { seed: 1942, numRuns: 20 })
})

test('rules that stop with no seat due and no outcome are a fault, not a stuck game', () => {
  expect(() => [...selfPlay({ ...skirmish, due: () => [] }, setUp, [], 'seed')]).toThrow(/no seat due/)
})

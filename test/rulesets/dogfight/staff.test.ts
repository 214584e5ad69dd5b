import { expect, test } from 'vitest'
import { setUpOf } from '../../../src/engine/game.ts'
import { selfPlay } from '../../../src/engine/self-play.ts'
import { dogfight } from '../../../src/rulesets/dogfight/ruleset.ts'
import { MIDWAY } from './table.ts'

test.each([
  ['japan', ['staff', 'random']],
  ['allies', ['random', 'staff']],
])('the staff of %s beats random orders', (side, players) => {
  const setUp = setUpOf(dogfight, MIDWAY, dogfight.schemas.options.parse({}))
  const winners = ['a', 'b'].map(
    (seed) => [...selfPlay(dogfight, setUp, players, seed)].at(-1).game.standing.outcome.winner,
  )
  expect(winners).toEqual([side, side])
})

import { expect, test } from 'vitest'
import { setUpOf } from '../../../../src/engine/game.ts'
import { selfPlay } from '../../../../src/engine/self-play.ts'
import { fleet } from '../../../../src/rulesets/fleet/ruleset.ts'

// `selfPlay` throws on any order that is refused.
test.each(fleet.scenarios)('the staff plays $id to the end, with every option that it offers', (scenario) => {
  const offered = fleet.optionsFor(scenario)
  const options = offered.parse(Object.fromEntries(Object.keys(offered.parse({})).map((name) => [name, true])))
  const turns = [...selfPlay(fleet, setUpOf(fleet, scenario, options), ['staff', 'staff'], scenario.id)]
  expect(turns.at(-1)?.game.standing.outcome?.summary).toMatch(/Japan [\d.]+, Allies [\d.]+/)
})

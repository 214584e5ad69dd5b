// The built command line, with the small game beside the real ones.
import { run } from '../../dist/cli/program.js'
import { RULESETS } from '../../dist/rulesets/registry.js'
import { skirmish, skirmishScenario } from '../fixtures/skirmish.ts'
import { SIZES } from './small-game.ts'

const scenarios = SIZES.map(({ id, unitsASide }) => skirmishScenario(id, unitsASide))
await run(async () => [...RULESETS, { ...skirmish, scenarios, files: scenarios }])

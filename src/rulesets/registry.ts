import type { Ruleset } from '../engine/ruleset.ts'
import { airwar } from './airwar/ruleset.ts'
import { dogfight } from './dogfight/ruleset.ts'
import { fleet } from './fleet/ruleset.ts'
import { strike } from './strike/ruleset.ts'

/** Every ruleset that the service offers. */
export const RULESETS: readonly Ruleset[] = [fleet, strike, dogfight, airwar]

import type { z } from 'zod'
import type { Ruleset, ScenarioCard } from './ruleset.ts'

export interface Offer {
  readonly ruleset: Ruleset
  readonly scenario: ScenarioCard
}

/** Every built-in scenario, with its ruleset. */
export function catalogue(rulesets: readonly Ruleset[]): Offer[] {
  return rulesets.flatMap((ruleset) => ruleset.scenarios.map((scenario) => ({ ruleset, scenario })))
}

export function optionsOf({ ruleset, scenario }: Offer): z.ZodType {
  return ruleset.optionsFor?.(scenario) ?? ruleset.schemas.options
}

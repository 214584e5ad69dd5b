import { z } from 'zod'
import { type Offer, optionsOf } from '../engine/catalogue.ts'
import type { ScenarioEntry } from '../games/schemas.ts'

export function scenarioEntry(offer: Offer): ScenarioEntry {
  const { ruleset, scenario } = offer
  return {
    id: scenario.id,
    ruleset: ruleset.id,
    title: scenario.title,
    briefing: scenario.briefing,
    seats: ruleset.seats(scenario, optionsOf(offer).parse({})).map(({ name }) => name),
    options: z.toJSONSchema(optionsOf(offer), { io: 'input' }),
  }
}

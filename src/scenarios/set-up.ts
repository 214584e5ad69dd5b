import { z } from 'zod'
import type { Player } from '../accounts/schemas.ts'
import { problemWith, schemaProblem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { catalogue, type Offer, optionsOf } from '../engine/catalogue.ts'
import { setUpOf } from '../engine/game.ts'
import type { ScenarioCard } from '../engine/ruleset.ts'
import type { SetUp } from '../engine/turn.ts'
import { noSuchScenario } from './built-in.ts'
import { findUpload, offerIn } from './uploads.ts'

async function chooseOffer(service: Service, player: Player, id: string): Promise<[Offer, text: string | null]> {
  const builtIn = catalogue(service.rulesets).find(({ scenario }) => scenario.id === id)
  if (builtIn) return [builtIn, null]
  const upload = z.guid().safeParse(id).success && (await findUpload(service, player, id))
  if (upload) return [offerIn(service, upload), upload.text]
  throw problemWith('scenario', 'bad-choice', noSuchScenario(service.rulesets))
}

/** `id` names a built-in scenario, or one of the player's uploads, whose text then comes too. */
export async function chooseSetUp(
  service: Service,
  player: Player,
  id: string,
  options: unknown,
): Promise<{ setUp: SetUp<ScenarioCard>; scenarioText: string | null }> {
  const [offer, scenarioText] = await chooseOffer(service, player, id)
  const { data, error } = optionsOf(offer).safeParse(options)
  if (!error) return { setUp: setUpOf(offer.ruleset, offer.scenario, data), scenarioText }
  throw schemaProblem('bad-choice', error, 'options')
}

import { z } from 'zod'
import type { Player } from '../accounts/schemas.js'
import { problemWith, schemaProblem } from '../api/problem.js'
import type { Service } from '../api/service.js'
import { catalogue, type Offer, optionsOf } from '../engine/catalogue.js'
import { setUpOf } from '../engine/game.js'
import type { ScenarioCard } from '../engine/ruleset.js'
import type { SetUp } from '../engine/turn.js'
import { noSuchScenario } from './built-in.js'
import { findUpload, offerIn } from './uploads.js'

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

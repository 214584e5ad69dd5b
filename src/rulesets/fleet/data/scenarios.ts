import { scenarioSchema } from '../campaign/file.ts'
import type { FleetScenario } from '../campaign/terms.ts'
import carrierDuel from './scenarios/carrier-duel.json' with { type: 'json' }
import coralSea from './scenarios/coral-sea.json' with { type: 'json' }
import decisiveBattle from './scenarios/decisive-battle.json' with { type: 'json' }
import easternSolomons from './scenarios/eastern-solomons.json' with { type: 'json' }
import forceZ from './scenarios/force-z.json' with { type: 'json' }
import indianOcean from './scenarios/indian-ocean.json' with { type: 'json' }
import javaSea from './scenarios/java-sea.json' with { type: 'json' }
import midway from './scenarios/midway.json' with { type: 'json' }
import pearlHarbor from './scenarios/pearl-harbor.json' with { type: 'json' }
import santaCruz from './scenarios/santa-cruz.json' with { type: 'json' }
import solomonsCampaign from './scenarios/solomons-campaign.json' with { type: 'json' }

/** In the order in which to learn them. */
export const FILES: readonly unknown[] = [
  pearlHarbor,
  forceZ,
  javaSea,
  carrierDuel,
  coralSea,
  midway,
  easternSolomons,
  decisiveBattle,
  indianOcean,
  santaCruz,
  solomonsCampaign,
]
export const SCENARIOS: readonly FleetScenario[] = FILES.map((file) => scenarioSchema.parse(file))

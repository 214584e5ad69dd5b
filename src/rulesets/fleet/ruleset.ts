import type { Refusal, Ruleset } from '../../engine/ruleset.ts'
import { type FleetView, fleetViewSchema, isCampaign, isMustering } from './campaign/book.ts'
import { evolve, initial } from './campaign/evolve.ts'
import { scenarioSchema } from './campaign/file.ts'
import type { CampaignReferee } from './campaign/headquarters.ts'
import { checkMusterTurn, type FleetOrders, fleetOrdersSchema } from './campaign/orders.ts'
import { planMuster, randomMuster } from './campaign/staff.ts'
import * as stages from './campaign/stages.ts'
import type { CampaignState, FleetState, GameEvent } from './campaign/state.ts'
import type { FleetScenario } from './campaign/terms.ts'
import {
  type CampaignMessage,
  isCampaignMessage,
  meansInWords,
  musterPrompt,
  newsInWords,
  standingInWords,
} from './campaign/words.ts'
import { momentOf } from './conditions/clock.ts'
import { FILES, SCENARIOS } from './data/scenarios.ts'
import type { FleetMessage } from './knowledge/messages.ts'
import { prompt } from './knowledge/prompt.ts'
import { situation } from './knowledge/situation.ts'
import { viewOf } from './knowledge/view.ts'
import { inWords } from './knowledge/words.ts'
import { type Options, optionsSchema, seatedSides } from './model/scenario.ts'
import type { SideName } from './model/values.ts'
import { check } from './orders/check.ts'
import { optionsFor } from './scenario/options.ts'
import { begin, decide } from './sequence.ts'
import { randomOrders } from './staff/random.ts'
import { suggest } from './staff/suggest.ts'
import { tableFor } from './table.ts'

// A campaign is laid over the battle here. Nothing else outside `campaign/` knows of it.

const NO_MUSTER: Refusal = { path: ['muster'], reason: 'A fleet is mustered only before a battle of a campaign.' }

type Message = FleetMessage | CampaignMessage

export const fleet: Ruleset<FleetScenario, Partial<Options>, FleetState, GameEvent, FleetOrders, FleetView, Message> = {
  id: 'fleet',
  revision: 1,
  schemas: { scenario: scenarioSchema, options: optionsSchema, orders: fleetOrdersSchema, view: fleetViewSchema },
  scenarios: SCENARIOS,
  files: FILES,
  optionsFor,
  seats: (scenario) => seatedSides(scenario).map((side) => ({ name: side, side })),

  initial,
  begin: (referee) => (referee.state.campaign ? stages.begin(referee as CampaignReferee) : begin(tableFor(referee))),
  decide: (referee, seat, orders) =>
    referee.state.campaign
      ? stages.decide(referee as CampaignReferee, seat as SideName, orders)
      : decide(tableFor(referee), seat as SideName, orders),
  evolve,
  due: ({ stopped, options }) => (options.japanFirst && stopped.includes('japan') ? ['japan'] : stopped),
  outcome: (state) => state.outcome,

  view: (state, seat, unveiled) =>
    state.campaign
      ? stages.viewOf(state as CampaignState, seat as SideName, unveiled)
      : viewOf(state, seat as SideName, unveiled),
  prompt: (view) => (isMustering(view) ? musterPrompt(view) : prompt(view)),
  situation: (view) => [
    ...(isCampaign(view) ? standingInWords(view) : []),
    ...(isMustering(view) ? meansInWords(view) : situation(view)),
  ],
  describe: (report, scenario) => ({
    when: momentOf(scenario, report.time),
    text: isCampaignMessage(report) ? newsInWords(report) : inWords(report),
  }),
  check(view, orders) {
    if (isMustering(view)) return checkMusterTurn(view, orders)
    return orders.muster ? [NO_MUSTER] : check(view, orders)
  },

  suggest: (view, random) => (isMustering(view) ? { muster: planMuster(view, random) } : suggest(view, random)),
  randomOrders: (view, random) =>
    isMustering(view) ? { muster: randomMuster(view, random) } : randomOrders(view, random),
  pass: () => ({}),
}

import type { Ruleset } from '../../engine/ruleset.ts'
import midway from './data/midway-dogfight.json' with { type: 'json' }
import { type DogfightMessage, momentOf } from './knowledge/messages.ts'
import { prompt, situation } from './knowledge/situation.ts'
import { viewOf } from './knowledge/view.ts'
import { inWords } from './knowledge/words.ts'
import { type DogfightEvent, evolve } from './model/events.ts'
import { type Scenario, scenarioSchema } from './model/scenario.ts'
import { type Options, optionsSchema, seatsOf } from './model/sides.ts'
import { initial, type State } from './model/state.ts'
import { type View, viewSchema } from './model/view.ts'
import { check } from './orders/check.ts'
import { type Orders, ordersSchema } from './orders/schema.ts'
import { begin, decide } from './sequence.ts'
import { randomOrders } from './staff/random.ts'
import { suggest } from './staff/suggest.ts'

export const dogfight: Ruleset<Scenario, Options, State, DogfightEvent, Orders, View, DogfightMessage> = {
  id: 'dogfight',
  revision: 1,
  schemas: { scenario: scenarioSchema, options: optionsSchema, orders: ordersSchema, view: viewSchema },
  scenarios: [scenarioSchema.parse(midway)],
  files: [midway],
  seats: (_, options) => seatsOf(options),

  initial,
  begin,
  decide,
  evolve,
  due: ({ due }) => due,
  outcome: ({ outcome }) => outcome,

  view: viewOf,
  prompt,
  situation,
  describe: (report, scenario) => ({ when: momentOf(report.time), text: inWords(report, scenario) }),
  check,

  suggest,
  randomOrders,
  pass: () => ({}),
}

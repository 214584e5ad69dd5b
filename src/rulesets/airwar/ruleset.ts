import { z } from 'zod'
import type { Ruleset } from '../../engine/ruleset.ts'
import bomberOffensive from './data/bomber-offensive.json' with { type: 'json' }
import divineWind from './data/divine-wind.json' with { type: 'json' }
import type { AirwarMessage } from './knowledge/messages.ts'
import { seasonOf } from './knowledge/names.ts'
import { prompt, situation, viewOf } from './knowledge/view.ts'
import { inWords } from './knowledge/words.ts'
import type { AirwarEvent } from './model/events.ts'
import { evolve } from './model/evolve.ts'
import { type Scenario, scenarioSchema } from './model/scenario.ts'
import { initial, type State } from './model/state.ts'
import { SIDES, type Side } from './model/values.ts'
import { type View, viewSchema } from './model/view.ts'
import { check } from './orders/check.ts'
import { type Orders, ordersSchema } from './orders/schema.ts'
import { decide } from './sequence.ts'
import { randomOrders } from './staff/random.ts'
import { suggest } from './staff/suggest.ts'
import type { Table } from './table.ts'

const FILES = [bomberOffensive, divineWind]

export const airwar: Ruleset<Scenario, object, State, AirwarEvent, Orders, View, AirwarMessage> = {
  id: 'airwar',
  revision: 1,
  schemas: { scenario: scenarioSchema, options: z.strictObject({}), orders: ordersSchema, view: viewSchema },
  scenarios: FILES.map((file) => scenarioSchema.parse(file)),
  files: FILES,
  seats: () => SIDES.map((side) => ({ name: side, side })),

  initial,
  begin: () => {},
  decide: (referee, seat, orders) => decide(referee as Table, seat as Side, orders),
  evolve,
  due: ({ plan, outcome }) => (outcome ? [] : [plan ? 'axis' : 'allies']),
  outcome: (state) => state.outcome,

  view: (state, seat, unveiled) => viewOf(state as State, seat as Side, unveiled),
  prompt,
  situation,
  describe: (report, scenario) => ({ when: seasonOf(report.time), text: inWords(report, scenario) }),
  check,

  suggest,
  randomOrders,
  pass: () => ({}),
}

import { z } from 'zod'
import type { Ruleset } from '../../engine/ruleset.ts'
import { SIDES, type SideName } from '../../tabletop/sides.ts'
import quickStrike from './data/quick-strike.json' with { type: 'json' }
import type { StrikeMessage } from './knowledge/messages.ts'
import { prompt, situation } from './knowledge/situation.ts'
import { viewOf } from './knowledge/view.ts'
import { inWords } from './knowledge/words.ts'
import { timeInWords } from './model/clock.ts'
import type { StrikeEvent } from './model/events.ts'
import { evolve } from './model/evolve.ts'
import type { Scenario } from './model/scenario.ts'
import { activeSide, initial, type State } from './model/state.ts'
import { type View, viewSchema } from './model/view.ts'
import { check } from './orders/check.ts'
import { type Orders, ordersSchema } from './orders/schema.ts'
import { scenarioSchema } from './scenario-file.ts'
import { begin, decide } from './sequence.ts'
import { randomOrders } from './staff/random.ts'
import { suggest } from './staff/suggest.ts'
import { tableFor } from './table.ts'

const FILES = [quickStrike]

export const strike: Ruleset<Scenario, object, State, StrikeEvent, Orders, View, StrikeMessage> = {
  id: 'strike',
  revision: 1,
  schemas: { scenario: scenarioSchema, options: z.strictObject({}), orders: ordersSchema, view: viewSchema },
  scenarios: FILES.map((file) => scenarioSchema.parse(file)),
  files: FILES,
  seats: () => SIDES.map((side) => ({ name: side, side })),

  initial,
  begin: (referee) => begin(tableFor(referee)),
  decide: (referee, seat, orders) => decide(tableFor(referee), seat as SideName, orders),
  evolve,
  due: (state) => (state.outcome ? [] : [state.questions[0]?.side ?? activeSide(state)]),
  outcome: (state) => state.outcome,

  view: (state, seat, unveiled) => viewOf(state as State, seat as SideName, unveiled),
  prompt,
  situation,
  describe: (report, scenario) => ({ when: timeInWords(scenario, report.time), text: inWords(report) }),
  check,

  suggest,
  randomOrders,
  pass: () => ({}),
}

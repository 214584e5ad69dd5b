import { SIDES, type SideName } from '../../tabletop/sides.ts'
import { rollOn } from '../../tabletop/throws.ts'
import { viewOf } from './knowledge/view.ts'
import { isNight, momentAt } from './model/clock.ts'
import { activeSide } from './model/state.ts'
import { amended, answerByDoctrine, hasOneAnswer } from './orders/doctrine.ts'
import type { Orders } from './orders/schema.ts'
import { actionOn } from './rules/action.ts'
import { applyAnswer, playStep } from './rules/airstrike.ts'
import { concealByNight, deploy, searchByFlyingBoat } from './rules/concealment.ts'
import { operate } from './rules/operations.ts'
import { driftStorms, repairAtAnchor } from './rules/status.ts'
import { resultOf } from './rules/victory.ts'
import type { Table } from './table.ts'

function announcePeriod({ state, announce }: Table): void {
  announce({ kind: 'period', data: { night: isNight(state), storms: state.storms, first: state.first } })
}

export function begin(table: Table): void {
  for (const side of SIDES) deploy(table.camp(side))
  const { entry } = rollOn(
    table.roll,
    { purpose: 'initiative', subject: 'first operation' },
    SIDES.map((side) => [side, 3] as const),
  )
  table.emit({ type: 'initiative', side: entry })
  announcePeriod(table)
}

function statusPhase(table: Table): void {
  const camps = SIDES.map(table.camp)
  table.emit({ type: 'period-ended' })
  camps.forEach(repairAtAnchor)
  driftStorms(table)
  if (isNight(table.state)) camps.forEach(concealByNight)
  announcePeriod(table)
}

function endOperation(table: Table): void {
  const { state } = table
  searchByFlyingBoat(table.camp(activeSide(state)))
  table.emit({ type: 'operation-ended' })
  const outcome = resultOf(state)
  if (outcome) table.emit({ type: 'decided', outcome })
  else if (momentAt(state.setting, state.now).start === state.now) statusPhase(table)
}

/** Resolves the strike until it is over, or until a player has a choice to make. */
function playOn(table: Table): void {
  const { state } = table
  while (state.raid) {
    const action = actionOn(table, state.raid)
    const [question] = state.questions
    if (!question) {
      playStep(action)
      continue
    }
    const view = viewOf(state, question.side)
    if (view.own.doctrine.ask.includes(question.choice) && !hasOneAnswer(view, question)) return
    applyAnswer(action, question, answerByDoctrine(view, question))
  }
  endOperation(table)
}

export function decide(table: Table, side: SideName, { operation, plot = [], answer, doctrine }: Orders): void {
  const { state } = table
  const camp = table.camp(side)
  const [question] = state.questions
  if (doctrine) camp.emit({ type: 'doctrine-set', doctrine: amended(camp.own.doctrine, doctrine) })
  if (state.raid && question) {
    applyAnswer(actionOn(table, state.raid), question, answer ?? answerByDoctrine(viewOf(state, side), question))
  } else {
    if (plot.length > 0) {
      camp.emit({ type: 'plotted', zones: plot })
      table.announce({ kind: 'plotted', data: { by: side, zones: plot } })
    }
    operate(camp, operation)
  }
  playOn(table)
}

import type { Answer, Question } from '../model/choices.ts'
import { named } from '../model/pieces.ts'
import { idsOf, STEPS, type Step } from '../model/raid.ts'
import { toSpot } from '../odds/tables.ts'
import type { Action } from './action.ts'
import { attackRun, clearWreckage, runsLeft, wreck } from './attack.ts'
import { spot } from './concealment.ts'
import { applyFlak, fireFlak, misdirect, offerAllocation, offerMisdirection } from './flak.ts'
import { dogfight, engage, scramble, shootDown, soundAlarm } from './interception.ts'
import { divert, land } from './landing.ts'

function turnForHome({ table }: Action): void {
  table.emit({ type: 'step-reached', step: 'land' })
}

function abort(action: Action): void {
  action.table.announce({ kind: 'aborted', data: { by: action.attacker.side } })
  turnForHome(action)
}

function findTarget(action: Action): void {
  const { raid, attacker, force } = action
  if (!force) return
  const { forces, base } = attacker.own
  const { zone } = named([...forces, base], raid.from)
  if (!spot(attacker, 'strike', force, toSpot(zone, force, base.patrols)) || !force.present) turnForHome(action)
  else if (raid.scout) abort(action)
  else attacker.ask({ choice: 'press', planes: [], most: 0 })
}

function offerRun(action: Action): void {
  const planes = idsOf(runsLeft(action))
  if (planes.length === 0) return
  action.table.emit({ type: 'step-reached', step: 'run' })
  action.attacker.ask({ choice: 'run', planes, most: 1 })
}

const STEP_RULES: Record<Step, (action: Action) => void> = {
  spot: findTarget,
  scramble: soundAlarm,
  engage,
  dogfight,
  flak: fireFlak,
  misdirect: offerMisdirection,
  allocate: offerAllocation,
  run: offerRun,
  land,
  close(action) {
    clearWreckage(action)
    action.table.emit({ type: 'raid-ended' })
  },
}

/** Plays the next step of the strike. It may leave questions, and may name another step to come next. */
export function playStep(action: Action): void {
  const { step } = action.raid
  const next = STEPS[STEPS.indexOf(step) + 1]
  if (next) action.table.emit({ type: 'step-reached', step: next })
  STEP_RULES[step](action)
}

export function applyAnswer(action: Action, { choice, side }: Question, answer: Answer): void {
  const { table } = action
  const picks = answer.picks ?? []
  const planes = idsOf(picks)
  const rules: Record<Question['choice'], () => void> = {
    press: () => answer.abort && abort(action),
    scramble: () => scramble(action, planes),
    drawIn: () => table.emit({ type: 'drawn-in', planes }),
    shootDown: () => shootDown(table.camp(side), planes),
    flak: () => applyFlak(action, planes),
    misdirect: () => misdirect(action, picks),
    allocate: () => table.emit({ type: 'allocated', picks }),
    run: () => attackRun(action, planes[0] as number),
    wreck: () => wreck(action, planes),
    land: () => divert(action, picks),
  }
  table.emit({ type: 'answered' })
  rules[choice]()
}

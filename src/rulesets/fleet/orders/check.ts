import type { Refusal } from '../../../engine/ruleset.ts'
import { momentOf } from '../conditions/clock.ts'
import type { View } from '../model/view.ts'
import { airCommandChecker } from './check-air.ts'
import { isNaval, navalCommandChecker } from './check-naval.ts'
import { checkDeployment, deployed } from './deployment.ts'
import { checkRetreat } from './retreat.ts'
import type { Command, Orders } from './schema.ts'

/** The field of a command that is at fault, and why. */
export type Fault = readonly [field: string, reason: string]

/** Commands with their places in the list, in the order that they are carried out: detach and merge, strikes, the rest. */
export function inOrderOfExecution(orders: Orders): [number, Command][] {
  const ranks: Partial<Record<Command['type'], number>> = { detach: 0, merge: 0, strike: 1 }
  const rank = ({ type }: Command): number => ranks[type] ?? 2
  return [...(orders.commands ?? []).entries()].sort(([, a], [, b]) => rank(a) - rank(b))
}

/** Every reason to refuse these orders: at most one for each command. */
export function check(before: View, orders: Orders): Refusal[] {
  const view = deployed(before, orders.deploy)
  const refusals = [...checkDeployment(before, orders.deploy), ...checkRetreat(view, orders)]
  const checkNaval = navalCommandChecker(view)
  const checkAir = airCommandChecker(view, orders.commands ?? [])
  for (const [position, command] of inOrderOfExecution(orders)) {
    const fault = isNaval(command) ? checkNaval(command) : checkAir(command)
    if (fault) refusals.push({ path: ['commands', position, fault[0]], reason: fault[1] })
  }
  if (orders.until !== undefined && orders.until <= view.now) {
    const reason = `It is already ${momentOf(view.setting, view.now)} (phase ${view.now}). Run on to a later phase.`
    refusals.push({ path: ['until'], reason })
  }
  return refusals
}

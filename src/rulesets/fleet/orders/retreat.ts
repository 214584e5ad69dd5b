import type { Refusal } from '../../../engine/ruleset.ts'
import { rulesOf } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { byId } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { forbiddenHeadings } from '../odds/sailing.ts'
import { whyNotFree } from './check-naval.ts'
import type { Orders } from './schema.ts'

/** Why a force cannot be ordered to retire, or null if it can. */
export function whyNoRetreat(view: View, force: Force): string | null {
  if (rulesOf(view.setting, 'retreat').length === 0) return 'In this scenario only damaged ships retire.'
  return forbiddenHeadings(view).length > 0 ? 'Your ships may not turn back yet.' : whyNotFree(view, force)
}

export function checkRetreat(view: View, { retire = [], commands = [] }: Orders): Refusal[] {
  function whyNot(id: string, place: number): string | null {
    const force = byId(view.own.forces, id)
    if (!force) return `You have no force ${id}.`
    if (retire.indexOf(id) < place) return `${force.name} is named twice.`
    const merged = commands.some((command) => command.type === 'merge' && command.force === id)
    return merged ? `${force.name} is merged into another force by these orders.` : whyNoRetreat(view, force)
  }
  return retire.flatMap((id, place) => {
    const reason = whyNot(id, place)
    return reason ? { path: ['retire', place], reason } : []
  })
}

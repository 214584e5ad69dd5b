import { listed } from '../../../tabletop/phrases.ts'
import type { State } from '../model/state.ts'
import { enemyOf, type Side, sizeOf, timeOf } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { resistanceOf } from '../odds/resistance.ts'
import { budgetOf } from '../orders/means.ts'
import { missionAt } from '../orders/schema.ts'
import { flightInWords, seasonOf } from './names.ts'

export function viewOf({ setting, now, war, sides, plan }: State, side: Side, unveiled = false): View {
  // In the scenario's order, since the order in which the Allies wrote them might tell the feint from the blow.
  const raids = setting.targets.flatMap(({ name }) => {
    const raid = plan && missionAt(plan, 'raid', name)
    return raid ? { target: name, size: sizeOf(raid.air) } : []
  })
  const known = { war, own: sides[side], ...(unveiled && { enemy: sides[enemyOf(side)] }) }
  return { setting, now, raids, ...structuredClone(known) }
}

export function prompt({ now, own, raids }: View): string {
  if (own.side === 'allies') return `${seasonOf(now)}. Plan the season’s raids.`
  const targets = listed(raids.map(({ target }) => target))
  return `${seasonOf(now)}. ${targets ? `The enemy is making for ${targets}` : 'No raid is coming'}.`
}

export function situation(view: View): string[] {
  const { setting, own } = view
  return [
    `Resistance of ${setting.axis.name}: ${Math.max(0, resistanceOf(view).total)}. The last season is ${seasonOf(timeOf(setting.end))}.`,
    `You have ${flightInWords(own.air)}, and ${budgetOf(view)} points to spend.`,
  ]
}

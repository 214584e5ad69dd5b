import type { Random } from '../../../engine/dice.ts'
import type { Arm, Project, Role } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { allowanceFor } from '../odds/research.ts'
import { budgetOf, buildable, COSTS, costOf, spareFor } from '../orders/means.ts'
import { type Opening, openingsFor } from '../orders/openings.ts'
import { type Mission, type MissionType, missionAt, type Orders } from '../orders/schema.ts'

/** Orders being written. Whatever is asked for is cut down to what the rules and the means allow. */
export interface Pad {
  readonly view: View
  readonly orders: Orders
  openings(type?: MissionType): Opening[]
  spare(opening: Opening, role: Role): number
  /** The mission, which is added with no aircraft if it is not there yet. */
  mission(opening: Opening): Mission
  send(opening: Opening, role: Role, wanted: number): void
  affords(item: keyof typeof COSTS): number
  build(arm: Arm, wanted: number): void
  research(project: Project, wanted: number): void
}

export function padFor(view: View, orders: Orders): Pad {
  const openings = openingsFor(view, orders)
  const spare = (opening: Opening, role: Role): number => spareFor(view, openings, orders, opening, role)
  const affords: Pad['affords'] = (item) => Math.floor((budgetOf(view) - costOf(orders)) / COSTS[item])

  function mission({ type, at }: Opening): Mission {
    if (!missionAt(orders, type, at)) orders.missions = [...(orders.missions ?? []), { type, at, air: {} }]
    return missionAt(orders, type, at) as Mission
  }

  return {
    view,
    orders,
    openings: (type) => openings.filter((opening) => (type ?? opening.type) === opening.type),
    spare,
    mission,
    affords,
    send(opening, role, wanted) {
      const more = Math.min(wanted, spare(opening, role))
      if (more > 0) mission(opening).air[role] = (mission(opening).air[role] ?? 0) + more
    },
    build(arm, wanted) {
      const ordered = orders.build?.[arm] ?? 0
      const more = Math.min(wanted, buildable(view, orders, arm) - ordered, affords(arm))
      if (more > 0) orders.build = { ...orders.build, [arm]: ordered + more }
    },
    research(project, wanted) {
      const ordered = orders.research?.[project] ?? 0
      const more = Math.min(wanted, allowanceFor(view, project).most - ordered, affords('research'))
      if (more > 0) orders.research = { ...orders.research, [project]: ordered + more }
    },
  }
}

export const ALL = Number.POSITIVE_INFINITY

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(random(left.length) - 1, 1))
}

export function shuffledStations({ setting }: View, random: Random): Orders {
  return setting.groups.length > 0 ? { stations: shuffled(random, setting.groups).map(({ name }) => name) } : {}
}

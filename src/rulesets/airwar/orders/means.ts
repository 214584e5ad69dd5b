import { sumOf } from '../../../tabletop/tally.ts'
import {
  ARMS,
  type Arm,
  armOf,
  MOST_AIRCRAFT,
  PROJECTS,
  ROLES,
  type Role,
  SQUADRONS_TO_A_FACTOR,
} from '../model/values.ts'
import type { View } from '../model/view.ts'
import { afloat, hasInvokedKamikazes, kamikazePool, totalOf } from '../odds/naval.ts'
import { type Opening, openingOf } from './openings.ts'
import type { Orders } from './schema.ts'

// What a side has to give its orders with: money, aircraft and room in its pools.

export const COSTS = {
  bombers: 3,
  interceptors: 3,
  army: 3,
  jets: 3,
  naval: 1,
  kamikazes: 1,
  research: 4,
  flak: 5,
  repair: 5,
}
export const FLAK = { aSeason: 2, aTarget: 5 }
/** Income lost for each oil plant that is not working. */
export const OIL_INCOME = 3

export function budgetOf({ own }: View): number {
  return Math.max(0, own.funds)
}

export function costOf({ build = {}, research = {}, flak = [], repair = [] }: Orders): number {
  return (
    sumOf(ARMS, (arm) => COSTS[arm] * (build[arm] ?? 0)) +
    sumOf(PROJECTS, (project) => COSTS.research * (research[project] ?? 0)) +
    COSTS.flak * flak.length +
    COSTS.repair * repair.length
  )
}

/** The kamikazes that the orders form. Only those made from built aircraft are ready; `spilt` do not fit the pool. */
export function conversionOf(
  view: Pick<View, 'setting' | 'own'>,
  { convert = {} }: Orders,
): Record<'formed' | 'ready' | 'spilt', number> {
  const { army = 0, naval = 0, unbuilt = 0 } = convert
  const built = SQUADRONS_TO_A_FACTOR * army + naval
  const offered = built + SQUADRONS_TO_A_FACTOR * unbuilt
  const formed = Math.min(offered, kamikazePool(view) - view.own.kamikazes.formed)
  return { formed, ready: Math.min(built, formed), spilt: offered - formed }
}

/** How many of an arm can be built this season. */
export function buildable(view: View, orders: Orders, arm: Arm): number {
  const { own, setting } = view
  const unbuilt = own.pool[arm] - own.air[arm]
  const { formed, ready } = conversionOf(view, orders)
  if (arm === 'bombers' && own.research.bombers.level === 0) return 0
  if (arm === 'army') return Math.max(0, unbuilt - (orders.convert?.unbuilt ?? 0))
  if (arm === 'kamikazes') return Math.min(MOST_AIRCRAFT, unbuilt + formed - ready)
  if (arm !== 'naval' || own.side === 'allies') return unbuilt
  return hasInvokedKamikazes(own) || formed > 0 ? 0 : Math.min(unbuilt, setting.navalTraining)
}

/** How many of an arm can fly this season. */
export function available(view: View, orders: Orders, arm: Arm): number {
  const { air, side } = view.own
  if (arm === 'kamikazes') return air.kamikazes + conversionOf(view, orders).ready
  if (arm === 'naval' && side === 'allies') return Math.min(air.naval, totalOf(afloat(view), 'decks'))
  return arm === 'army' || arm === 'naval' ? air[arm] - (orders.convert?.[arm] ?? 0) : air[arm]
}

export function committed({ missions = [] }: Orders, arm: Arm): number {
  return sumOf(missions, ({ air }) => sumOf(ROLES, (role) => (armOf(role) === arm ? (air[role] ?? 0) : 0)))
}

/** The Axis army air that is ready on an airfield and has no mission. */
export function idleAt(view: View, openings: readonly Opening[], { missions = [] }: Orders, airfield: number): number {
  const flown = missions.filter((mission) => openingOf(openings, mission)?.route.airfield === airfield)
  return (view.own.airfields[airfield]?.ready ?? 0) - committed({ missions: flown }, 'army')
}

/** How many more could join a mission in a role, on top of these orders. */
export function spareFor(
  view: View,
  openings: readonly Opening[],
  orders: Orders,
  opening: Opening,
  role: Role,
): number {
  if (!opening.roles.includes(role)) return 0
  const { limit, route } = opening
  const arm = armOf(role)
  const flying = orders.missions?.find((mission) => openingOf([opening], mission))?.air[role] ?? 0
  const bounds = [available(view, orders, arm) - committed(orders, arm)]
  if (limit?.role === role) bounds.push(limit.most - flying)
  if (arm === 'army' && route.airfield !== undefined) bounds.push(idleAt(view, openings, orders, route.airfield))
  return Math.max(0, Math.min(...bounds))
}

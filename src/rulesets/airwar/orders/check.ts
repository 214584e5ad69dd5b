import type { Refusal } from '../../../engine/ruleset.ts'
import { listed } from '../../../tabletop/phrases.ts'
import { nameOf } from '../knowledge/names.ts'
import { ARMS, armOf, PROJECTS, ROLES, SQUADRONS_TO_A_FACTOR, sizeOf } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { kamikazePool } from '../odds/naval.ts'
import { allowanceFor } from '../odds/research.ts'
import { available, budgetOf, buildable, committed, conversionOf, costOf, FLAK, idleAt } from './means.ts'
import { type Opening, openingOf, openingsFor } from './openings.ts'
import { type Mission, type Orders, placeOf, stationOf } from './schema.ts'

type Faults = Generator<Refusal>

const ENEMY_FIELDS = { allies: ['flak', 'repair', 'payForOil', 'basing', 'convert'], axis: ['stations'] } as const

/** Why a mission cannot be flown after those that come before it in the list. */
function faultIn(
  view: View,
  openings: readonly Opening[],
  orders: Orders,
  mission: Mission,
  place: number,
): string | undefined {
  const { type, at, air } = mission
  const opening = openingOf(openings, mission)
  if (!opening) {
    const others = openings.filter((other) => other.type === type).map((other) => other.at)
    if (others.length === 0) return `You have no ${type} mission to fly this season.`
    return `There is no ${type} mission at ${at}. The choices are ${listed(others)}.`
  }
  const missions = orders.missions?.slice(0, place + 1) ?? []
  if (missions.filter((other) => openingOf([opening], other)).length > 1)
    return `${opening.at} already has this mission.`
  if (mission.leastOdds && type !== 'attack') return 'Only an attack has least odds.'
  if (sizeOf(air) === 0 && type !== 'attack') return 'Give this mission some aircraft, or remove it.'
  const { route, limit } = opening
  for (const role of ROLES.filter((each) => air[each])) {
    const arm = armOf(role)
    const [wanted, most] = [committed({ missions }, arm), Math.max(0, available(view, orders, arm))]
    if (opening.outOfRange.includes(role)) return `${opening.place.name} is beyond the range of your ${nameOf(arm)}.`
    if (!opening.roles.includes(role)) return `This mission has no place for ${nameOf(role)}.`
    if (limit?.role === role && (air[role] ?? 0) > limit.most) return limit.why
    if (wanted > most) return `That makes ${wanted} of your ${nameOf(arm)} in the air, and you have ${most} to fly.`
    if (arm === 'army' && route.airfield !== undefined && idleAt(view, openings, { missions }, route.airfield) < 0) {
      return `${route.from?.name} has only ${view.own.airfields[route.airfield]?.ready} army air ready.`
    }
  }
  return undefined
}

function* productionFaults(view: View, orders: Orders): Faults {
  for (const project of PROJECTS) {
    const { most, why } = allowanceFor(view, project)
    if ((orders.research?.[project] ?? 0) > most) yield { path: ['research', project], reason: why }
  }
  for (const arm of ARMS) {
    const most = buildable(view, orders, arm)
    if ((orders.build?.[arm] ?? 0) > most) {
      yield {
        path: ['build', arm],
        reason: `You can build ${most === 0 ? 'no' : `at most ${most}`} ${nameOf(arm)} this season.`,
      }
    }
  }
  const [cost, budget] = [costOf(orders), budgetOf(view)]
  if (cost > budget) yield { path: [], reason: `These orders cost ${cost} points, and you have ${budget}.` }
}

function* worksFaults({ setting, own, war }: View, { flak = [], repair = [], basing = [] }: Orders): Faults {
  if (flak.length > FLAK.aSeason)
    yield { path: ['flak'], reason: `You can build at most ${FLAK.aSeason} flak a season.` }
  const sites = flak.map((name) => placeOf(setting.targets, name))
  for (const [place, target] of sites.entries()) {
    const path = ['flak', place]
    if (target < 0) yield { path, reason: `There is no target called ${flak[place]}.` }
    else if ((own.flak[target] ?? 0) + sites.filter((site) => site === target).length > FLAK.aTarget) {
      yield { path, reason: `${flak[place]} can hold at most ${FLAK.aTarget} flak.` }
    }
  }
  const plants = repair.map((name) => placeOf(setting.targets, name))
  for (const [place, target] of plants.entries()) {
    if (war.targets[target]?.plant !== 'damaged' || plants.indexOf(target) < place) {
      yield { path: ['repair', place], reason: `${repair[place]} has no damaged oil plant left to repair.` }
    }
  }
  const airfields = basing.map(({ airfield }) => placeOf(setting.airfields, airfield))
  for (const [place, airfield] of airfields.entries()) {
    const [path, name] = [['basing', place, 'airfield'], basing[place]?.airfield]
    if (airfield < 0) yield { path, reason: `There is no airfield called ${name}.` }
    else if (airfields.indexOf(airfield) < place) yield { path, reason: `${name} is given twice.` }
  }
}

function* conversionFaults(view: View, orders: Orders): Faults {
  const { air, pool, kamikazes } = view.own
  const { army = 0, naval = 0, unbuilt = 0 } = orders.convert ?? {}
  const path = ['convert']
  if (army > air.army || naval > air.naval || unbuilt > pool.army - air.army) {
    yield { path, reason: 'You do not have that much to convert.' }
  }
  // The last army factor may overfill the pool, or a gap of one or two squadrons might never be closed.
  if (conversionOf(view, orders).spilt >= (army + unbuilt > 0 ? SQUADRONS_TO_A_FACTOR : 1)) {
    yield { path, reason: `The kamikaze pool has room for ${kamikazePool(view) - kamikazes.formed} more squadrons.` }
  }
}

export function check(view: View, orders: Orders): Refusal[] {
  const { setting, own } = view
  const foreign = ENEMY_FIELDS[own.side].filter((field) => orders[field] !== undefined)
  if (foreign.length > 0)
    return foreign.map((field) => ({ path: [field], reason: 'Only the other side gives this order.' }))

  const { groups } = setting
  const isPlaced = groups.every((_, group) => stationOf(orders, groups, group) >= 0)
  if (orders.stations && (orders.stations.length !== groups.length || !isPlaced)) {
    const names = listed(groups.map(({ name }) => name))
    return [{ path: ['stations'], reason: names ? `Name each group once: ${names}.` : 'You have no fleet.' }]
  }

  const openings = openingsFor(view, orders)
  return [
    ...(orders.missions ?? []).flatMap((mission, place) => {
      const reason = faultIn(view, openings, orders, mission, place)
      return reason ? { path: ['missions', place], reason } : []
    }),
    ...productionFaults(view, orders),
    ...worksFaults(view, orders),
    ...conversionFaults(view, orders),
  ]
}

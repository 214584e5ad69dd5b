import { distance, type Hex, hexesWithin, leastBy } from '../../../tabletop/hex.ts'
import { PHASES_PER_ROUND, type Phase, roundOf } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { seaRoute } from '../model/chart.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { allowanceOf, draughtOf } from '../odds/sailing.ts'

/** Storms farther along the route than this will have moved by the time the force is there. */
const WEATHER_HORIZON = 4
const LONGEST_DETOUR = 2

/** Where a force is to go, and when its course should be looked at again. */
export interface Intent {
  readonly goal: Hex
  readonly review?: Phase
}

/** The first phase after ships have next moved. */
export function nextRound(phase: Phase): Phase {
  return (roundOf(phase) + 1) * PHASES_PER_ROUND
}

export function destinationOf(force: Force): Hex {
  return force.waypoints.at(-1) ?? force.hex
}

/** Every hex that a force would enter on its way through these waypoints, or null if it cannot sail them. */
export function routeOf(view: View, force: Force, waypoints: readonly Hex[]): Hex[] | null {
  const draught = draughtOf(view, shipsOf(view.own, force))
  const route: Hex[] = []
  for (const to of waypoints) {
    const leg = seaRoute(view.setting.chart, route.at(-1) ?? force.hex, to, draught)
    if (!leg) return null
    route.push(...leg)
  }
  return route
}

/** When a force would reach a hex: the end of the game if not before. */
export function arrivalAt(view: View, force: Force, goal: Hex): Phase {
  let left = routeOf(view, force, [goal])?.length ?? Number.POSITIVE_INFINITY
  let phase = view.now
  for (; left > 0 && phase < view.setting.end; phase = nextRound(phase)) left -= allowanceOf(view, force, phase)
  return phase
}

/** Where its present course will have taken a force by then. */
export function positionAt(view: View, force: Force, then: Phase): Hex {
  const route = [force.hex, ...(routeOf(view, force, force.waypoints) ?? [])]
  let sailed = 0
  for (let phase = view.now; nextRound(phase) <= then; phase = nextRound(phase))
    sailed += allowanceOf(view, force, phase)
  return route[Math.min(sailed, route.length - 1)] as Hex
}

function meetsStorm(view: View, route: readonly Hex[]): boolean {
  return route.slice(0, -1).some((hex, step) => step < WEATHER_HORIZON && skyAt(view.weather, hex) === 'storm')
}

/** Waypoints to a goal: those that the force has if they will do, and round a storm if that is not far. */
export function courseTo(view: View, force: Force, goal: Hex): readonly Hex[] {
  if (goal === force.hex) return []
  const planned = destinationOf(force) === goal ? force.waypoints : [goal]
  const route = routeOf(view, force, planned)
  if (!route || !meetsStorm(view, route)) return planned
  const detours = hexesWithin(force.hex, WEATHER_HORIZON + 1)
    .filter((via) => distance(force.hex, via) + distance(via, goal) <= route.length + LONGEST_DETOUR)
    .flatMap((via) => {
      const around = routeOf(view, force, [via, goal])
      return around && !meetsStorm(view, around) ? [{ via, hexes: around.length }] : []
    })
  const best = leastBy(detours, ({ hexes }) => hexes)
  return best && best.hexes <= route.length + LONGEST_DETOUR ? [...new Set([best.via, goal])] : planned
}

/** Of these hexes, the one with the least cost that the force can sail to. */
export function bestBerth(view: View, force: Force, hexes: readonly Hex[], cost: (hex: Hex) => number): Hex {
  const isOpen = (hex: Hex | undefined): hex is Hex => hex !== undefined && routeOf(view, force, [hex]) !== null
  const best = leastBy(hexes, cost)
  if (isOpen(best)) return best
  const costed = hexes.map((hex) => ({ hex, cost: cost(hex) })).sort((a, b) => a.cost - b.cost)
  return costed.find(({ hex }) => isOpen(hex))?.hex ?? force.hex
}

/** A goal that was chosen for another force may be closed to this one, by land or by the scenario. */
export function asNearAsItCan(view: View, force: Force, goal: Hex): Hex {
  if (routeOf(view, force, [goal])) return goal
  return bestBerth(view, force, hexesWithin(goal, LONGEST_DETOUR), (hex) => distance(hex, goal))
}

import type { Objective, Place } from '../model/scenario.ts'
import { type GameDate, type Levels, timeOf } from '../model/values.ts'
import type { Theatre } from '../model/view.ts'
import { hexesBetween, THEATRES, type TheatreName } from './theatres.ts'

export type LandBased = 'bombers' | 'interceptors' | 'army' | 'jets'

export function rangeOf(theatre: TheatreName, arm: LandBased, levels: Levels): number {
  const ranges = THEATRES[theatre]
  if (arm === 'army') return ranges.army
  if (arm === 'jets') return ranges.jets[levels.jets - 1] ?? 0
  return ranges[arm].range + ranges[arm].perResult * levels.range
}

function hasCome(date: GameDate | undefined, now: number): boolean {
  return !date || timeOf(date) <= now
}

/** The Allied bases that have opened or been captured. */
export function basesOf({ setting, now, war }: Theatre): Place[] {
  const taken = setting.sectors.flatMap(({ objectives }, sector) => objectives.slice(0, war.advances[sector]))
  return [...setting.bases.filter(({ from }) => hasCome(from, now)), ...taken.filter(({ base }) => base)]
}

/** Where a sector's fighting is, if it has begun and is not over. */
export function objectiveOf({ setting, now, war }: Theatre, sector: number): Objective | undefined {
  const { from, objectives = [] } = setting.sectors[sector] ?? {}
  return hasCome(from, now) ? objectives[war.advances[sector] ?? 0] : undefined
}

export interface Route {
  readonly from: Place | undefined
  readonly hexes: number
}

function shortestRoute(theatre: TheatreName, starts: readonly Place[], to: Place): Route {
  let best: Route = { from: undefined, hexes: Number.POSITIVE_INFINITY }
  for (const from of starts) {
    const hexes = hexesBetween(theatre, from, to)
    if (hexes < best.hexes) best = { from, hexes }
  }
  return best
}

/** Allied aircraft fly from the nearest base. */
export function alliedRoute(theatre: Theatre, to: Place): Route {
  return shortestRoute(theatre.setting.theatre, basesOf(theatre), to)
}

/** A place is covered by the nearest Axis airfield. */
export function axisRoute({ setting }: Theatre, to: Place): Route & { readonly airfield: number } {
  const route = shortestRoute(setting.theatre, setting.airfields, to)
  return { ...route, airfield: setting.airfields.findIndex(({ name }) => name === route.from?.name) }
}

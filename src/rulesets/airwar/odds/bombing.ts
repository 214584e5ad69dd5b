import { type Tally, tally } from '../../../tabletop/tally.ts'
import { type Flight, flightOf, type Levels } from '../model/values.ts'
import type { Plant } from '../model/view.ts'
import type { Both } from './air-combat.ts'
import { rangeOf } from './reach.ts'
import type { Result } from './tables.ts'
import { THEATRES, type TheatreName } from './theatres.ts'

export const FIRESTORM = 25
const DAMAGE_TO_A_MARKER = 10
const POINTS_A_HIT = 3

export function bombersIn(flight: Flight): Flight {
  return flightOf((role) => (role === 'bombers' || role === 'armyBombers' ? (flight[role] ?? 0) : 0))
}

/** What the bombers add to their roll, and the guns take from theirs. */
export function bombingEdge(theatre: TheatreName, hexes: number, raid: Flight, { allies, axis }: Both<Levels>): Tally {
  const isStrategic = Boolean(raid.bombers)
  const excess = Math.max(0, rangeOf(theatre, 'bombers', allies) - hexes)
  return tally(0, [
    ['bomber research', Math.max(0, allies.bombers - 1), isStrategic],
    ['excess range', Math.min(allies.bombers, Math.floor(excess / THEATRES[theatre].excessStep)), isStrategic],
    ['air defence', -axis.airDefence],
  ])
}

/** The damage done by the bombers' result, by their edge, and by each factor that got past the guns. */
export function damageOf({ eliminated, aborted }: Result, edge: number, reached: number): number {
  const extra = Math.max(0, edge) + Math.max(0, reached + Math.min(0, edge))
  return POINTS_A_HIT * (eliminated + extra) + aborted
}

/** Whether the defender may pay for the damage to keep a marker off an oil plant. */
export function canBeBoughtOff(damage: number): boolean {
  return damage > 0 && damage < DAMAGE_TO_A_MARKER
}

export function plantAfter(plant: Plant, damage: number, isPaidFor: boolean): Plant {
  const markers = canBeBoughtOff(damage) ? Number(!isPaidFor) : Math.floor(damage / DAMAGE_TO_A_MARKER)
  if (markers === 0) return plant
  return plant === 'working' && markers === 1 ? 'damaged' : 'destroyed'
}

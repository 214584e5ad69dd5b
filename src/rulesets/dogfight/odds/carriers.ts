import { type Tally, tally } from '../../../tabletop/tally.ts'
import type { Plane } from '../model/pieces.ts'
import { costOf } from '../model/scenario.ts'
import { enemyOf, type Side } from '../model/sides.ts'
import type { Hangar, View } from '../model/view.ts'

export const MISSION_BOMBERS = 3
export const HITS_TO_CRIPPLE = 2
export const HITS_TO_SINK = 4
export const POINTS_A_HIT = 25

export function conditionOf(hits: number): 'afloat' | 'crippled' | 'sunk' {
  if (hits >= HITS_TO_SINK) return 'sunk'
  return hits >= HITS_TO_CRIPPLE ? 'crippled' : 'afloat'
}

/** The lowest face that finds a carrier with this many hits. */
export function foundOn(round: number, hits: number): Tally {
  return tally(3, [
    ['first round', +1, round === 1],
    ['crippled carrier', -1, hits >= HITS_TO_CRIPPLE],
  ])
}

export function pointsOf({ scenario, carriers }: Pick<View, 'scenario' | 'carriers'>, side: Side): number {
  const { hits, lost } = carriers[enemyOf(side)]
  return POINTS_A_HIT * hits + costOf(scenario, lost)
}

export function aboard({ planes, sorties }: Hangar): Plane[] {
  return planes.filter(
    ({ id, reserve, status }) => !reserve && status !== 'lost' && !sorties.some((s) => s.plane === id),
  )
}

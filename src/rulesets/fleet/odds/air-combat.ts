import { type Tally, tally } from '../../../tabletop/tally.ts'
import type { Weighted } from '../../../tabletop/throws.ts'
import type { BySky, Sky } from '../conditions/weather.ts'
import type { Aircraft, SideName } from '../model/values.ts'

/** From the best result for the side that fires to the worst. */
export const AIR_RESULTS = ['two hits', 'bomber hit', 'fighter hit', 'confused', 'no effect'] as const
export type AirResult = (typeof AIR_RESULTS)[number]

// biome-ignore format: a table, with columns from -4 or less to +7 or more
const AIR_TO_AIR: Record<AirResult, readonly number[]> = {
  'two hits':    [ 0,  0,  0,  0,  0,  0,  5, 10, 15, 20, 25, 25],
  'bomber hit':  [ 5,  5, 10, 15, 20, 20, 20, 20, 20, 20, 20, 25],
  'fighter hit': [ 5, 10, 10, 10, 15, 20, 25, 25, 25, 30, 35, 40],
  confused:      [ 5, 10, 15, 20, 20, 25, 20, 20, 20, 15, 10,  5],
  'no effect':   [85, 75, 65, 55, 45, 35, 30, 25, 20, 15, 10,  5],
}

/** Percent chances of each result in a column. */
export function airToAir(column: number): Weighted<AirResult> {
  const position = Math.min(7, Math.max(-4, column)) + 4
  return AIR_RESULTS.map((result) => [result, AIR_TO_AIR[result][position] as number])
}

/** One side of a stack. `improvised` marks a bomber flying CAP. */
export interface Formation {
  readonly fighters: readonly { readonly air: number; readonly improvised: boolean }[]
  /** The air value of the attacker's bomber. */
  readonly bomber: number | null
}

const IMPROVISED_CAP = -2

/** A CAP unit's air factor when it is the one that fires. */
export function firepowerOf({ air, improvised }: Formation['fighters'][number]): number {
  return air + (improvised ? IMPROVISED_CAP : 0)
}

/** The fighter that leads: a true fighter if there is one. */
function leaderOf({ fighters }: Formation): Formation['fighters'][number] | undefined {
  return fighters.toSorted((a, b) => Number(a.improvised) - Number(b.improvised) || b.air - a.air)[0]
}

function airValue(formation: Formation, enemy: Formation): number {
  const leader = leaderOf(formation)
  if (!leader) return formation.bomber ?? 0
  const unopposed = enemy.fighters.length === 0
  let value = leader.air
  for (const wingman of formation.fighters) {
    if (wingman === leader) continue
    if (wingman.improvised) value += unopposed ? 1 : 0
    else value += unopposed ? 2 : 1
  }
  return value
}

const WEATHER_SHIFT: BySky = { clear: 0, overcast: 0, rain: -1, storm: -2 }

export function airColumn(firing: Formation, enemy: Formation, sky: Sky): Tally {
  return tally(0, [
    ['own air value', airValue(firing, enemy)],
    ['enemy air value', -airValue(enemy, firing)],
    ['bombers flying CAP', IMPROVISED_CAP, leaderOf(firing)?.improvised === true],
    [sky, WEATHER_SHIFT[sky]],
  ])
}

/** The percent chance that a CAP unit is out of ammunition after a battle. */
export function depletionChance(side: SideName, capUnits: number, attackingUnits: number): Tally {
  const ratio = capUnits / attackingUnits
  return tally(50, [
    ['CAP far outnumbers the raid', -25, ratio > (side === 'japan' ? 3 : 2)],
    ['CAP outnumbered', +25, ratio < (side === 'japan' ? 1 : 0.5)],
  ])
}

export type AirHarm = 'aborted' | 'damaged' | 'destroyed'

// biome-ignore format: a table
export const AIR_DAMAGE: Record<Aircraft['ruggedness'], Weighted<AirHarm>> = {
  fragile:  [['aborted', 20], ['damaged', 30], ['destroyed', 50]],
  standard: [['aborted', 30], ['damaged', 35], ['destroyed', 35]],
  rugged:   [['aborted', 40], ['damaged', 40], ['destroyed', 20]],
}

/** The percent chance, each phase, that a damaged unit in a hangar is repaired. */
export const AIRCRAFT_REPAIR: Record<SideName, number> = { japan: 3, allies: 6 }

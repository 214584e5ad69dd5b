import { atLeast, scaled, sumOf, type Tally, type Term, tally } from '../../../tabletop/tally.ts'
import type { BySky, Sky } from '../conditions/weather.ts'
import type { ShipClass, SideName, Speed } from '../model/values.ts'

/** Percent chances that one point of AA hits. */
export const HEAVY_AA_CHANCE: BySky = { clear: 4, overcast: 4, rain: 3, storm: 2 }
export const LIGHT_AA_CHANCE: BySky = { clear: 4, overcast: 4, rain: 4, storm: 3 }

const MAX_HEAVY_AA = 100
const MINIMUM_CHANCE = 5

/** A force's heavy AA: that of its best ships, and of twice as many if the strike was seen coming. */
export function fleetHeavyAA(side: SideName, ships: readonly { heavyAA: number }[], warned: boolean): number {
  const firing = (side === 'japan' ? 2 : 4) * (warned ? 2 : 1)
  const best = ships.toSorted((a, b) => b.heavyAA - a.heavyAA).slice(0, firing)
  return Math.min(
    MAX_HEAVY_AA,
    sumOf(best, (ship) => ship.heavyAA),
  )
}

/** The points of a ship's light AA that fire at one kind of attacker. */
export function lightAAAgainst(points: number, attack: { torpedoes: boolean; coordinated: boolean }): number {
  return Math.floor(points * (attack.torpedoes ? 2 : 1) * (attack.coordinated ? 0.5 : 1))
}

/** What bears on every bombing run. */
export interface Run {
  readonly cap: boolean
  /** Heavy AA, plus the target's light AA. */
  readonly flak: number
  readonly sky: Sky
  readonly strategic: boolean
  readonly confused: boolean
}

function runTerms(run: Run, torpedo: boolean): Term[] {
  return [
    ['no CAP', +5, !run.cap],
    ['flak', -Math.floor(run.flak / 5)],
    ['strategic bombers under cloud', -5, run.strategic && run.sky !== 'clear'],
    ['rain', -5, run.sky === 'rain' && !torpedo],
    ['storm', -15, run.sky === 'storm'],
    ['confused', -5, run.confused],
  ]
}

/** The percent chance that one air-to-sea factor hits. */
export function shipHitChance(
  run: Run & { torpedo: boolean; coordinated: boolean; night: boolean },
  target: { class: ShipClass; speed: Speed; unready?: number },
): Tally {
  const chance = tally(25, [
    ...runTerms(run, run.torpedo),
    ['coordinated attack', +5, run.coordinated],
    ['slow target', +5, target.speed === 'slow' || target.speed === 'very-slow'],
    ['crippled target', +10, target.speed === 'crippled'],
    ['very fast target', -5, target.speed === 'very-fast'],
    ['unready target', target.unready ?? 0],
    ['destroyer', -5, target.class === 'DD'],
    ['night', -15, run.night],
  ])
  return atLeast(run.strategic ? scaled(chance, 'strategic bombers', 0.5) : chance, MINIMUM_CHANCE)
}

/** The percent chance that one air-to-ground factor hits parked aircraft, and again that it hits a runway. */
export function groundHitChance(run: Run, unitsInTheOpen: number): Tally {
  return atLeast(tally(20, [...runTerms(run, false), ['units in the open', unitsInTheOpen]]), MINIMUM_CHANCE)
}

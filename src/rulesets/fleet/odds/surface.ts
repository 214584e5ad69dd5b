import { sumOf, type Tally, type Term, tally } from '../../../tabletop/tally.ts'
import type { BySky, Sky } from '../conditions/weather.ts'
import { type Engagement, type Ship, speedOf } from '../model/ships.ts'
import { isSurfaceShip, type Navy, type ShipClass, type SideName, SPEEDS, type Speed } from '../model/values.ts'

export const MAX_DISORDER = 8
export const DISORDER_FROM_BOMBARDING = 4

const LEAST_RATIO: Record<Exclude<Engagement, 'never'>, number> = {
  always: 0,
  '1:2': 0.5,
  '1:1': 1,
  '2:1': 2,
  '3:1': 3,
}

export function gunsOf(ships: readonly Ship[]): number {
  return sumOf(ships.filter(isSurfaceShip), (ship) => ship.guns)
}

export function acceptsBattle(engagement: Engagement, guns: number, enemyGuns: number): boolean {
  return engagement !== 'never' && guns >= LEAST_RATIO[engagement] * enemyGuns
}

export function escapeBonus(flight: { speed: Speed; enemySpeed: Speed; enemyDetected: boolean }): Tally {
  const lead = SPEEDS.indexOf(flight.speed) - SPEEDS.indexOf(flight.enemySpeed)
  return tally(0, [
    ['faster', +3, lead > 0],
    ['slower', -3, lead < 0],
    ['crippled', -5, flight.speed === 'crippled'],
    ['enemy already detected', +1, flight.enemyDetected],
  ])
}

export function escapeAt(total: number): 'escapes' | 'fights at long range' | 'must fight' {
  if (total >= 5) return 'escapes'
  return total >= 1 ? 'fights at long range' : 'must fight'
}

export function surpriseBonus(force: {
  side: SideName
  night: boolean
  from1943: boolean
  radar: boolean
  enemyDetected: boolean
  disordered: boolean
}): Tally {
  const japanese = force.side === 'japan'
  return tally(0, [
    ['Japanese tactics', +2, japanese],
    ['Japanese at night', +1, japanese && force.night],
    ['Allies in 1943', +1, !japanese && force.from1943],
    ['surface radar', +1, force.radar],
    ['enemy already detected', +1, force.enemyDetected],
    ['disorder', -1, force.disordered],
  ])
}

/** Torpedo salvos for each ship of the side that leads the surprise roll by so much. None means no surprise. */
export function salvosFor(lead: number, night: boolean): number {
  if (lead >= 4) return night ? 2 : 1
  return night && lead >= 2 ? 1 : 0
}

/** What bears on all of one force's fire. */
export interface Action {
  readonly night: boolean
  readonly evading: boolean
  readonly disordered: boolean
  readonly sky: Sky
}

export function salvoChance(action: Action, navy: Navy, target: Ship): Tally {
  const speed = speedOf(target)
  return tally(25, [
    ['slow target', +10, speed === 'slow' || speed === 'very-slow'],
    ['crippled target', +20, speed === 'crippled'],
    ['very fast target', -5, speed === 'very-fast'],
    ['destroyer', -5, target.class === 'DD'],
    ['night', +10, action.night],
    ['evading', -10, action.evading],
    ['American torpedoes', -20, navy === 'american'],
    ['disorder', -5, action.disordered],
  ])
}

const GUNNERY_WEATHER: BySky = { clear: 0, overcast: 0, rain: -5, storm: -10 }
const BY_WEIGHT: readonly ShipClass[] = ['DD', 'CL', 'CA', 'BB']

export function gunChance(action: Action, firer: Pick<Ship, 'class' | 'fireControl'>, target: Ship): Tally {
  const classesHeavier = Math.max(0, BY_WEIGHT.indexOf(target.class) - BY_WEIGHT.indexOf(firer.class))
  return tally(25, [
    ['fire control', +10, firer.fireControl],
    ['crippled target', +10, target.crippled],
    ['target burning at night', +10, action.night && target.fire !== 'none'],
    ['heavier target', -5 * classesHeavier],
    ['evading', -10, action.evading],
    [action.sky, GUNNERY_WEATHER[action.sky]],
    ['disorder', -5, action.disordered],
  ])
}

// biome-ignore format: a table, by the firer's kind and then the target's
const TARGET_WEIGHTS = {
  BB:    { BB: 7, CA: 7, light: 1, other: 3 },
  CA:    { BB: 3, CA: 3, light: 3, other: 1 },
  light: { BB: 3, CA: 3, light: 7, other: 1 },
} as const

/** How likely a gun is to choose this target, against the others in its force. */
export function targetWeight(firer: Pick<Ship, 'class'>, target: Pick<Ship, 'class'>): number {
  const kindOf = (ship: Pick<Ship, 'class'>): 'BB' | 'CA' | 'light' =>
    ship.class === 'BB' || ship.class === 'CA' ? ship.class : 'light'
  return TARGET_WEIGHTS[kindOf(firer)][isSurfaceShip(target) ? kindOf(target) : 'other']
}

/** The disorder that a battle brings before the four rolls for damage. */
export function disorderFrom(battle: {
  ships: number
  enemyShips: number
  surprised: boolean
  beaten: boolean
  evaded: boolean
  enemyAllSunk: boolean
}): number {
  const terms: Term[] = [
    ['odds under 2:1', +1, battle.ships < 2 * battle.enemyShips],
    ['surprised', +2, battle.surprised],
    ['beaten without evading', +2, battle.beaten && !battle.evaded],
    ['enemy wiped out', -1, battle.enemyAllSunk],
  ]
  return tally(1, terms).total
}

const BOMBARDMENT_TENTHS: Partial<Record<ShipClass, number>> = { BB: 10, CA: 8, CL: 6, DD: 4 }

export function bombardmentStrength(ships: readonly Ship[]): number {
  return Math.floor(sumOf(ships, (ship) => ship.guns * (BOMBARDMENT_TENTHS[ship.class] ?? 0)) / 10)
}

export function bombardmentChance(sky: Sky, groundedUnits: number): Tally {
  return tally(25, [
    [sky, GUNNERY_WEATHER[sky]],
    ['crowded field', 5 * Math.floor(groundedUnits / 8)],
  ])
}

/** Cargo points that can cross one beach in a round. */
export function beachLimit(invasion: boolean, sky: Sky): number {
  return (invasion ? 6 : 12) / (sky === 'storm' ? 2 : 1)
}

export const FUEL_PER_CARGO = 6

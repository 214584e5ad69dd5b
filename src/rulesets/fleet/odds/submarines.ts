import { atLeast, scaled, type Tally, tally } from '../../../tabletop/tally.ts'
import type { BySky, Sky } from '../conditions/weather.ts'
import { type Patrol, type Ship, speedOf } from '../model/ships.ts'
import { type ShipClass, type SideName, SPEEDS, type Speed } from '../model/values.ts'
import { LONE_SHIP, type Sweep, searchChance } from './search.ts'

export const PATROL_RADIUS = 4
/** The percent chance, for each force and round, of meeting a reserve boat. */
export const RESERVE_BOAT_CHANCE = 1
/** Percent chances that escorts who surprise a boat sink it. */
export const SURPRISE_KILL = { ship: 10, aircraft: 20 } as const
/** Hexes by which an approximate report may be out. */
export const REPORT_ERROR = 2

const BOAT_SPEED: Speed = 'slow'
const ADJACENT_ENCOUNTER: BySky = { clear: 70, overcast: 50, rain: 30, storm: 10 }

/** The chance that a boat closes with a force in the next hex. */
export function interceptChance(sky: Sky, forceSpeed: Speed): Tally {
  return tally(ADJACENT_ENCOUNTER[sky], [['speed', 20 * (SPEEDS.indexOf(BOAT_SPEED) - SPEEDS.indexOf(forceSpeed))]])
}

export function boatSightingChance(sweep: Sweep): Tally {
  return scaled(searchChance({ ...sweep, sky: 'clear' }, LONE_SHIP), 'submarine', sweep.sky === 'clear' ? 1 / 2 : 1 / 8)
}

/** What a boat has met. Without a force, a lone scout has found it. */
export interface Screen {
  readonly side: SideName
  readonly force: { readonly speed: Speed; readonly coastal: boolean; readonly handlingCargo: boolean } | null
  readonly aswShips: number
  readonly aswAircraft: boolean
  readonly radar: boolean
  readonly night: boolean
  readonly from1943: boolean
  readonly sky: Sky
}

export function boatSurpriseBonus({ force, aswShips, aswAircraft }: Screen): Tally {
  return tally(0, [
    ['coastal waters', +2, force?.coastal === true],
    ['crippled, loading or unloading', +2, force?.speed === 'crippled' || force?.handlingCargo === true],
    ['slow force', +1, force?.speed === 'slow' || force?.speed === 'very-slow'],
    ['fast force', -1, force?.speed === 'fast' || force?.speed === 'very-fast'],
    ['no escort', +2, aswShips === 0 && !aswAircraft],
  ])
}

export function escortSurpriseBonus(screen: Screen): Tally {
  const steps = screen.side === 'allies' ? [1, 3, 6] : [3]
  return tally(0, [
    ['Allies in 1943', +1, screen.side === 'allies' && screen.from1943],
    ['surface radar at night', +1, screen.radar && screen.night],
    ['escorts', steps.filter((least) => screen.aswShips >= least).length],
    ['air patrol', +1, screen.aswAircraft],
    ['air patrol in clear weather', +1, screen.aswAircraft && screen.sky === 'clear'],
  ])
}

export interface Encounter {
  readonly salvos: number
  readonly shortRange: boolean
  readonly attackedFirst: boolean
  readonly detected: boolean
  readonly report: 'exact' | 'approximate' | 'none'
}

/** Spends the surprise points. `lead` is the boat's total less the escort's. */
export function encounterFor(
  lead: number,
  mission: Patrol['mission'],
  screen: Pick<Screen, 'sky' | 'night'>,
): Encounter {
  const attacker = mission === 'attack'
  let points = Math.abs(lead) - (screen.sky === 'storm' ? 1 : 0) - (lead < 0 && !attacker ? 1 : 0)
  const buy = (price: number, wanted: boolean): boolean => {
    if (!wanted || points < price) return false
    points -= price
    return true
  }
  const usual = attacker ? 'approximate' : 'exact'

  if (lead < 0) {
    const attackedFirst = buy(4, true)
    const detected = attackedFirst || buy(2, true)
    const lower = attacker ? 'none' : 'approximate'
    const salvos = attacker && !detected ? 1 : 0
    return { salvos, shortRange: false, attackedFirst, detected, report: buy(1, true) ? lower : usual }
  }
  const unseenAtNight = buy(4, screen.night)
  const fromAfar = buy(4, !screen.night && !attacker)
  const detected = buy(2, !unseenAtNight && !fromAfar)
  const fires = attacker || unseenAtNight || fromAfar || detected
  const salvos = Number(fires) + Number(buy(1, attacker))
  return {
    salvos,
    shortRange: unseenAtNight || detected,
    attackedFirst: false,
    detected,
    report: buy(1, true) ? 'exact' : usual,
  }
}

/** How much a captain wants each class in his sights. */
export const PRIZE: Record<ShipClass, number> = {
  CV: 8,
  CVL: 6,
  CVE: 4,
  BB: 6,
  CA: 4,
  CL: 2,
  AV: 3,
  AO: 3,
  TRS: 3,
  DD: 1,
}

export function boatSalvoChance(
  shot: { side: SideName; shortRange: boolean; night: boolean; sky: Sky },
  target: Ship,
): Tally {
  const speed = speedOf(target)
  const chance = tally(25, [
    ['short range', +20, shot.shortRange],
    ['Japanese torpedoes', +10, shot.side === 'japan'],
    ['American torpedoes', -20, shot.side === 'allies'],
    ['crippled target', +20, speed === 'crippled'],
    ['slow target', +10, speed === 'slow' || speed === 'very-slow'],
    ['very fast target', -5, speed === 'very-fast'],
    ['night', +10, shot.night],
    ['destroyer', -10, target.class === 'DD'],
    ['rain', -5, shot.sky === 'rain'],
    ['storm', -10, shot.sky === 'storm'],
  ])
  return atLeast(chance, 5)
}

export function depthChargeChance(side: SideName, shallow: boolean): Tally {
  return tally(5, [
    ['coastal waters or a shallow diver', +5, shallow],
    ['Allied escorts', +5, side === 'allies'],
  ])
}

export function sonarChance(side: SideName, hunters: number, from1943: boolean): Tally {
  return tally(50, [
    ['Japanese sonar', -20, side === 'japan'],
    ['Allies in 1943', +10, side === 'allies' && from1943],
    ['two hunters', +20, hunters >= 2],
  ])
}

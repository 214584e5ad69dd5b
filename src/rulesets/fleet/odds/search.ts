import { scaled, type Tally, tally } from '../../../tabletop/tally.ts'
import { type BySky, type Sky, VISIBILITY } from '../conditions/weather.ts'
import type { TaskOf } from '../model/air.ts'
import type { Aircraft, SideName } from '../model/values.ts'

/** What makes a force easy to see from the air. */
export interface Signature {
  readonly ships: number
  readonly capitalShip: boolean
  readonly oilLeak: boolean
  readonly majorFire: boolean
}

export interface Sweep {
  /** Units, counting those untrained for search as half. */
  readonly scouts: number
  readonly arc: number
  readonly distance: number
  readonly sky: Sky
  /** As `1942-06-04`. */
  readonly date: string
}

export function scoutWorth(aircraft: Aircraft): number {
  return aircraft.scout ? 1 : 0.5
}

/** The chance, from 0 to 1, that one phase of a search finds a force. */
export function searchProbability(sweep: Sweep, force: Signature): number {
  const counted = sweep.distance + Math.floor(sweep.distance / 3)
  const weather = sweep.sky === 'clear' && sweep.date < '1942-07' ? 0.8 : VISIBILITY[sweep.sky]
  const conspicuous =
    0.01 * (force.ships - 1) + (force.capitalShip ? 0.1 : 0) + (force.oilLeak || force.majorFire ? 0.5 : 0)
  const spread = (sweep.arc === 360 ? 0 : 1) + (counted * sweep.arc) / 60
  return Math.min(1, (4 * sweep.scouts * 40 * (conspicuous + 1) * weather) / (30 * spread))
}

export const LONE_SHIP: Signature = { ships: 1, capitalShip: false, oilLeak: false, majorFire: false }

export function searchChance(sweep: Sweep, force: Signature): Tally {
  const percent = (sky: Sky, signature: Signature): number =>
    Math.round(100 * searchProbability({ ...sweep, sky }, signature))
  return tally(percent('clear', LONE_SHIP), [
    ['size, oil and smoke', percent('clear', force) - percent('clear', LONE_SHIP)],
    [sweep.sky, percent(sweep.sky, force) - percent('clear', force)],
  ])
}

/** How far out a search is after its move in this phase. It is home at 0. */
export function radiusAt(search: TaskOf<'search'>, phase: number): number {
  const flown = phase - search.since + 1
  return flown <= search.reach ? flown : 2 * search.reach - flown
}

/** The distances that a search sees in this phase: its own, and the next one ahead of it. */
export function bandAt(search: TaskOf<'search'>, phase: number): { nearest: number; farthest: number } {
  const flown = phase - search.since + 1
  const radius = radiusAt(search, phase)
  return { nearest: flown < search.reach ? radius : radius - 1, farthest: flown <= search.reach ? radius + 1 : radius }
}

const CLOUD_COVER: BySky = { clear: 0, overcast: -2, rain: -3, storm: -4 }

export const SCOUT_SEEN_ON = 6

export function scoutSpottingBonus(watch: {
  cap: boolean
  alliedCarrierRadar: boolean
  airRadar: boolean
  sky: Sky
  shadowing: boolean
  night: boolean
}): Tally {
  return tally(0, [
    ['CAP overhead', +1, watch.cap],
    ['Allied carrier with radar', +2, watch.alliedCarrierRadar],
    ['air radar', +1, watch.airRadar],
    [watch.sky, CLOUD_COVER[watch.sky]],
    ['already shadowing', +1, watch.shadowing],
    ['night', -1, watch.night],
  ])
}

const RUGGEDNESS = { fragile: 0, standard: 1, rugged: 2 } as const

export function interceptionBonus(chase: {
  /** A quarter for each fighter, already rounded. */
  numbers: number
  bestFighter: number
  scoutAir: number
  scout: Aircraft
  capSide: SideName
  sky: Sky
}): Tally {
  return tally(0, [
    ['fighters on CAP', Math.min(2, chase.numbers)],
    ['best fighter', chase.bestFighter],
    ['scout’s guns', -chase.scoutAir],
    ['scout’s ruggedness', -RUGGEDNESS[chase.scout.ruggedness]],
    ['Allied CAP', +2, chase.capSide === 'allies'],
    [chase.sky, CLOUD_COVER[chase.sky]],
  ])
}

/** What becomes of an intercepted scout, and the percent chances that its report is partial or never sent. */
export const INTERCEPTIONS = [
  { from: 13, fate: 'destroyed', partial: 40, silent: 50 },
  { from: 9, fate: 'damaged', partial: 30, silent: 40 },
  { from: 6, fate: 'aborted', partial: 20, silent: 30 },
  { from: Number.NEGATIVE_INFINITY, fate: 'chased', partial: 10, silent: 20 },
] as const
export type Interception = (typeof INTERCEPTIONS)[number]

export function interceptionAt(total: number): Interception {
  return INTERCEPTIONS.find(({ from }) => total >= from) as Interception
}

export type Observer =
  | 'scout'
  | 'shadow'
  | 'strike'
  | 'lookout'
  | 'radar'
  | 'coastwatcher'
  | 'night-search'
  | 'submarine'
  | 'battle'
  | 'shore'

export const INTELLIGENCE_RISES_ON = 6

/** Whether an observer flies with the side's own aircraft, which at night see by radar. */
export function isAirman(by: Observer): boolean {
  return by === 'scout' || by === 'shadow' || by === 'strike'
}

export function intelligenceBonus(sighting: { by: Observer; shadowed: boolean; sky: Sky; night: boolean }): Tally {
  const { by, sky, night } = sighting
  const nightFlyer = night && isAirman(by)
  const fromTheAir = isAirman(by) || by === 'night-search'
  return tally(0, [
    ['shadowed', +2, sighting.shadowed],
    ['surface radar', +1, by === 'radar'],
    ['seen from the air in clear weather', +1, fromTheAir && sky === 'clear'],
    ['rain', -1, sky === 'rain'],
    ['storm', -2, sky === 'storm'],
    ['coastwatcher', -3, by === 'coastwatcher'],
    ['night', nightFlyer ? -4 : -2, night],
  ])
}

/** Phases after its last sighting at which a contact is taken off the map. */
export const CONTACT_LIFE = { day: 12, night: 4 } as const

/** The chance that a force, a base or a coastwatcher sees a force in its hex or the next. */
export function lookoutChance(lookout: {
  side: SideName
  post: 'force' | 'base' | 'coastwatcher'
  distance: number
  radar: boolean
  seaplane: boolean
  night: boolean
  from1943: boolean
  sky: Sky
}): Tally {
  const { side, post, night } = lookout
  const coastwatcher = post === 'coastwatcher'
  const chance = tally((coastwatcher ? [40] : [60, 30])[lookout.distance] ?? 0, [
    ['Allied coastwatcher in 1943', -10, coastwatcher && side === 'allies' && lookout.from1943],
    ['surface radar', +20, lookout.radar],
    ['night', side === 'japan' ? -10 : -20, night],
    [
      'seaplane by day, or Japanese lookouts',
      +10,
      post === 'force' && ((lookout.seaplane && !night) || side === 'japan'),
    ],
  ])
  return lookout.radar ? chance : scaled(chance, lookout.sky, VISIBILITY[lookout.sky])
}

/** The chance that a strike sees a force in its own hex, or in one beside it. */
export function strikeSightingChance(
  strike: {
    sameHex: boolean
    units: number
    hasBomber: boolean
    /** The share of Japanese units that will reach their carrier with 2 endurance to spare; 1 for any other strike. */
    withFuelToLook: number
    sky: Sky
  },
  force: Signature,
): Tally {
  const base = strike.sameHex ? 200 : 100
  let chance = tally(base, [
    [strike.sky, Math.round(base * VISIBILITY[strike.sky]) - base],
    ['ships', force.ships - 1],
    ['battleship or carrier', +10, force.capitalShip],
    ['oil leak', +50, force.oilLeak],
  ])
  if (strike.units === 1) chance = scaled(chance, 'a single unit', 0.5)
  if (!strike.hasBomber) chance = scaled(chance, 'no bomber', 0.5)
  return scaled(chance, 'short of fuel', Math.max(0.5, strike.withFuelToLook))
}

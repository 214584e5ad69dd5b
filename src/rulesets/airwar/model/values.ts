import { z } from 'zod'
import { sumOf } from '../../../tabletop/tally.ts'

/** The Allies bomb, and the Axis defends. */
export const SIDES = ['allies', 'axis'] as const
export type Side = (typeof SIDES)[number]

export function enemyOf(side: Side): Side {
  return side === 'allies' ? 'axis' : 'allies'
}

/** What is built. Naval air and kamikazes are counted in squadrons, the rest in factors. */
export const ARMS = ['bombers', 'interceptors', 'army', 'jets', 'naval', 'kamikazes'] as const
export type Arm = (typeof ARMS)[number]
export const SQUADRONS_TO_A_FACTOR = 3

/** What aircraft do on a mission, in the order in which they take losses. */
export const ROLES = [
  'army',
  'interceptors',
  'armyBombers',
  'bombers',
  'jets',
  'reserve',
  'naval',
  'kamikazes',
] as const
export type Role = (typeof ROLES)[number]
export type Flight = Partial<Record<Role, number>>

export function armOf(role: Role): Arm {
  return role === 'armyBombers' || role === 'reserve' ? 'army' : role
}

export function sizeOf(flight: Flight): number {
  return sumOf(ROLES, (role) => flight[role] ?? 0)
}

/** A flight with no entry for a role in which nothing flies. */
export function flightOf(count: (role: Role) => number): Flight {
  const flight: Flight = {}
  for (const role of ROLES) {
    const flying = count(role)
    if (flying > 0) flight[role] = flying
  }
  return flight
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>
}

export const PROJECTS = ['general', 'nationality', 'radar', 'bombers', 'range', 'airDefence', 'jets'] as const
export type Project = (typeof PROJECTS)[number]
/** The results that a side has achieved. For jets, how many factors it may have. */
export type Levels = Readonly<Record<Project, number>>

export const SHIP_CLASSES = ['carrier', 'battleship', 'cruiser', 'destroyers', 'transports'] as const
export type ShipClass = (typeof SHIP_CLASSES)[number]

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const
export interface GameDate {
  readonly season: (typeof SEASONS)[number]
  readonly year: number
}

/** Time is counted in seasons. */
export function timeOf({ season, year }: GameDate): number {
  return year * SEASONS.length + SEASONS.indexOf(season)
}

export function yearOf(time: number): number {
  return Math.floor(time / SEASONS.length)
}

export const MOST_AIRCRAFT = 99
export const countSchema = z.int().min(0).max(MOST_AIRCRAFT)
export const nameSchema = z.string().trim().min(1).max(40)

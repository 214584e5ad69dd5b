import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import {
  baseValuesSchema,
  DAMAGE_LEVELS,
  type DamageLevel,
  damageLevelSchema,
  directionSchema,
  hexSchema,
  isCarrier,
  SPEEDS,
  type Speed,
  sectorSchema,
  shipValuesSchema,
} from './values.ts'

export const MAX_SHIPS_IN_FORCE = 12
export const MAX_FORCES = 20
export const MIN_SHIPS_TO_DETACH = 4

/** A ship as she is now: her counter's values fall as she is damaged. */
export const shipSchema = shipValuesSchema.extend({
  id: z.string(),
  /** The force that she sails with, or last sailed with. */
  force: z.string(),
  fate: z.enum(['afloat', 'sunk', 'withdrawn']),
  full: z.object({ life: z.int(), turrets: z.int(), guns: z.int(), torpedoes: z.int() }),
  flightDeck: z.enum(['clear', 'damaged', 'destroyed']),
  fire: z.enum(['none', 'minor', 'major']),
  /** When the minor fire began. */
  fireAt: z.int(),
  /** Every hit that her engines have taken, and those still unrepaired. */
  propulsionHits: z.int(),
  slowed: z.int(),
  crippled: z.boolean(),
  listing: z.boolean(),
  oilLeak: z.boolean(),
  elevatorsLost: z.int(),
  deckServiceLost: z.boolean(),
  /** After a magazine explosion her aircraft carry light bombs at most. */
  bombsLost: z.boolean(),
  torpedoesLost: z.boolean(),
  slowToUnload: z.boolean(),
  /** Once she has been heavily damaged she counts as such, whatever is repaired. */
  heavilyDamaged: z.boolean(),
  hasBombarded: z.boolean(),
  cargo: z.int(),
  /** The damage that she brought to the battle. It scores nothing, and does not send her home. */
  startedWith: damageLevelSchema,
})
export type Ship = Frozen<z.infer<typeof shipSchema>>

/** The least ratio of its guns to the enemy's at which a force accepts a surface battle. */
export const engagementSchema = z.enum(['always', '1:2', '1:1', '2:1', '3:1', 'never'])
export type Engagement = z.infer<typeof engagementSchema>

/** A force's standing orders. */
export const doctrineSchema = z.object({
  engagement: engagementSchema,
  /** Idle fighters take off when a raid is reported. */
  scramble: z.boolean(),
  /** How many escorts hunt a submarine. */
  hunters: z.int().min(0).max(2),
  /** It never sails more than a hex in a round. */
  economical: z.boolean(),
  /** Where its cruisers' floatplanes search; null keeps them aboard. */
  floatplanes: sectorSchema.nullable(),
})
export type Doctrine = Frozen<z.infer<typeof doctrineSchema>>

export const forceSchema = doctrineSchema.extend({
  id: z.string(),
  name: z.string(),
  hex: hexSchema,
  /** The way it last moved. */
  heading: directionSchema.nullable(),
  waypoints: z.array(hexSchema),
  movedAt: z.int().nullable(),
  mergedAt: z.int().nullable(),
  retiring: z.boolean(),
  disorder: z.int(),
  fuel: z.int().nullable(),
})
export type Force = Frozen<z.infer<typeof forceSchema>>

export const baseSchema = baseValuesSchema.extend({
  id: z.string(),
  fullLife: z.int(),
  scramble: z.boolean(),
  /** For scoring: a round has ended with its life at 0 or below. */
  destroyed: z.boolean(),
})
export type Base = Frozen<z.infer<typeof baseSchema>>

export const submarineMissionSchema = z.enum(['attack', 'reconnaissance'])

/** A boat as its own side knows it: by the area that it was sent to. */
export const patrolSchema = z.object({
  id: z.string(),
  name: z.string(),
  hex: hexSchema,
  mission: submarineMissionSchema,
})
export type Patrol = Frozen<z.infer<typeof patrolSchema>>

/** So many steps slower, but still under way. */
export function slowedBy(speed: Speed, steps: number): Speed {
  return speed === 'crippled' ? speed : (SPEEDS[Math.max(1, SPEEDS.indexOf(speed) - steps)] as Speed)
}

export function speedOf(ship: Ship): Speed {
  return ship.crippled ? 'crippled' : slowedBy(ship.speed, ship.slowed)
}

export function slowestOf(ships: readonly Ship[]): Speed {
  return SPEEDS.find((speed) => ships.some((ship) => speedOf(ship) === speed)) ?? 'crippled'
}

export function damageLevelOf(ship: Ship): DamageLevel {
  if (ship.fate === 'sunk') return 'sunk'
  if (ship.crippled || ship.flightDeck === 'destroyed') return 'critical'
  if (ship.heavilyDamaged || ship.flightDeck === 'damaged') return 'significant'
  return ship.life < ship.full.life ? 'minor' : 'none'
}

export function isWorse(damage: DamageLevel, than: DamageLevel): boolean {
  return DAMAGE_LEVELS.indexOf(damage) > DAMAGE_LEVELS.indexOf(than)
}

export function isWorseThanAtStart(ship: Ship): boolean {
  return isWorse(damageLevelOf(ship), ship.startedWith)
}

/** Why no aircraft can take off from or land on this ship, or null if they can. */
export function whyClosed(ship: Ship): string | null {
  if (ship.fate !== 'afloat') return ship.fate
  if (ship.flightDeck !== 'clear') return `flight deck ${ship.flightDeck}`
  if (ship.crippled) return 'crippled'
  if (ship.fire !== 'none') return 'on fire'
  if (ship.listing) return 'listing'
  return ship.hangar === 0 ? 'catapult lost' : null
}

/** A carrier that can fly aircraft now, or soon will. */
export function isCarrierInAction(ship: Ship): boolean {
  if (!isCarrier(ship) || ship.fate !== 'afloat') return false
  const level = damageLevelOf(ship)
  return level !== 'critical' && !(level === 'significant' && whyClosed(ship) !== null)
}

import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { baseKindSchema, damageLevelSchema, directionSchema, hexSchema, shipClassSchema } from './values.ts'

// Everything here is a claim about the enemy, as one side believes it. None of it refers to a true piece.

export const sizeSchema = z.enum(['small', 'medium', 'large'])
export type Size = z.infer<typeof sizeSchema>

export const shipClaimSchema = z.object({
  name: z.string(),
  class: shipClassSchema,
  damage: damageLevelSchema,
  burning: z.boolean(),
  listing: z.boolean(),
  /** Any damage that the scenario gave her at the start, which scores nothing. */
  startedWith: damageLevelSchema.optional(),
})
export type ShipClaim = Frozen<z.infer<typeof shipClaimSchema>>

export const contactSchema = z.object({
  id: z.string(),
  hex: hexSchema,
  /** The force was within this many hexes of `hex`. */
  error: z.int(),
  heading: directionSchema.nullable(),
  seenAt: z.int(),
  /** It stays on the map at least until this phase. */
  heldUntil: z.int(),
  /** 1 a force; 2 adds `size` and `carriers`; 3 adds `classes`; 4 adds `ships`. */
  level: z.int(),
  size: sizeSchema.nullable(),
  carriers: z.boolean().nullable(),
  classes: z.array(z.object({ class: shipClassSchema, count: z.int() })).nullable(),
  ships: z.array(shipClaimSchema).nullable(),
})
export type Contact = Frozen<z.infer<typeof contactSchema>>

/** An enemy strike in the air. */
export const raidSchema = z.object({
  id: z.string(),
  hex: hexSchema,
  seenAt: z.int(),
  size: sizeSchema,
  /** From a second radar plot: about how many units. */
  units: z.int().nullable(),
  /** From a first sighting, and from a second. */
  engines: z.enum(['single', 'twin', 'four', 'mixed']).nullable(),
  aircraft: z.array(z.string()).nullable(),
})
export type Raid = Frozen<z.infer<typeof raidSchema>>

export const enemyBaseSchema = z.object({
  id: z.string(),
  name: z.string(),
  hex: hexSchema,
  kind: baseKindSchema,
  /** Runway hits claimed on it so far. It is repaired unseen. */
  hits: z.int(),
  destroyed: z.boolean(),
})
export type EnemyBase = Frozen<z.infer<typeof enemyBaseSchema>>

/** A submarine that a force's escorts hold on sonar. */
export const huntSchema = z.object({ id: z.string(), force: z.string(), hex: hexSchema })
export type Hunt = Frozen<z.infer<typeof huntSchema>>

export const ALERTS = {
  dawn: 'Dawn',
  dusk: 'Dusk',
  'carrier-contact': 'A contact that may hold carriers, or turns out to',
  'in-range': 'A contact comes into range while a strike is ready',
  'strike-ready': 'A strike of ours is back, or fresh aircraft arrive',
  'carrier-out': 'A carrier of ours is out of action',
  'surface-action': 'A surface battle, landing or bombardment',
  'inbound-strike': 'An enemy strike is reported',
  'air-battle': 'Every air battle',
} as const
export type Alert = keyof typeof ALERTS
export const alertSchema = z.enum(Object.keys(ALERTS) as [Alert, ...Alert[]])

export const DEFAULT_ALERTS: readonly Alert[] = alertSchema.exclude(['inbound-strike', 'air-battle']).options

import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { DIRECTIONS } from '../../../tabletop/hex.ts'

export { enemyOf, SIDES, type SideName, sideSchema } from '../../../tabletop/sides.ts'

export const hexSchema = z.int().min(101).max(9898).describe('Column × 100 + row')
export const directionSchema = z.enum(DIRECTIONS)
export const sectorSchema = z.object({
  bearing: z.int().min(0).max(359).describe('Degrees clockwise from north, down the middle of the arc'),
  arc: z.int().min(30).max(360).describe('Width in degrees'),
})

export const navySchema = z.enum(['japanese', 'american', 'british', 'dutch'])
export type Navy = z.infer<typeof navySchema>

export const AIRCRAFT_PER_UNIT = 4

export const PAYLOADS = ['cap', 'drop-tanks', 'light-bombs', 'bombs', 'torpedo', 'transfer', 'scout'] as const
export const payloadSchema = z.enum(PAYLOADS)
export type Payload = z.infer<typeof payloadSchema>

/** An air unit's factors against aircraft, ground and ships with one payload, and its endurance. */
export const loadSchema = z.object({ air: z.int(), ground: z.int(), sea: z.int(), endurance: z.int() })
export type Load = Frozen<z.infer<typeof loadSchema>>

export const aircraftSchema = z.object({
  /** Also its id: `Dauntless`. */
  name: z.string(),
  /** The designation on its counter: `SBD`. */
  code: z.string(),
  navy: navySchema,
  role: z.enum(['fighter', 'dive-bomber', 'torpedo-bomber', 'level-bomber', 'strategic-bomber', 'patrol']),
  basing: z.enum(['carrier', 'land', 'small-seaplane', 'large-seaplane']),
  engines: z.int(),
  ruggedness: z.enum(['fragile', 'standard', 'rugged']),
  /** Its crews are trained for search. Others count for half. */
  scout: z.boolean(),
  /** It carries radar, and flies at night from a British carrier. */
  nightRadar: z.boolean(),
  loads: z.partialRecord(payloadSchema, loadSchema),
})
export type Aircraft = Frozen<z.infer<typeof aircraftSchema>>

/** From the most valuable target to the least. AV is a seaplane tender, AO an oiler and TRS a transport. */
export const SHIP_CLASSES = ['CV', 'CVL', 'CVE', 'BB', 'CA', 'CL', 'AV', 'AO', 'TRS', 'DD'] as const
export const shipClassSchema = z.enum(SHIP_CLASSES)
export type ShipClass = z.infer<typeof shipClassSchema>

export function isCarrier(ship: { readonly class: ShipClass }): boolean {
  return ship.class === 'CV' || ship.class === 'CVL' || ship.class === 'CVE'
}

export function isSurfaceShip(ship: { readonly class: ShipClass }): boolean {
  return ship.class === 'BB' || ship.class === 'CA' || ship.class === 'CL' || ship.class === 'DD'
}

export const SPEEDS = ['crippled', 'very-slow', 'slow', 'normal', 'fast', 'very-fast'] as const
export const speedSchema = z.enum(SPEEDS)
export type Speed = z.infer<typeof speedSchema>

/** What is printed on a ship's counter. */
export const shipValuesSchema = z.object({
  name: z.string(),
  class: shipClassSchema,
  navy: navySchema,
  speed: speedSchema,
  life: z.int(),
  /** A damage-control test passes on a d10 of this or less. */
  damageControl: z.int(),
  heavyAA: z.int(),
  lightAA: z.int(),
  /** Surface combat factors. */
  guns: z.int(),
  turrets: z.int(),
  /** Salvos of four. */
  torpedoes: z.int(),
  /** Patterns. */
  depthCharges: z.int(),
  fireControl: z.boolean(),
  airRadar: z.boolean(),
  surfaceRadar: z.boolean(),
  /** Air units that she can hold: 1 for a cruiser or battleship with a floatplane, 0 for a ship with none. */
  hangar: z.int(),
  /** Air units that she can launch, land or ready in a phase. */
  handling: z.int(),
  armouredDeck: z.boolean(),
  /** Cargo points that she can carry. */
  holds: z.int(),
})
export type ShipValues = Frozen<z.infer<typeof shipValuesSchema>>

export const baseKindSchema = z.enum(['fighter-strip', 'airfield', 'bomber-field', 'seaplane-base'])

export const baseValuesSchema = z.object({
  name: z.string(),
  hex: hexSchema,
  kind: baseKindSchema,
  runways: z.int(),
  /** For a seaplane base, its maintenance capacity. */
  life: z.int(),
  hangar: z.int(),
  heavyAA: z.int(),
  lightAA: z.int(),
  radar: z.boolean(),
  coastalGuns: z.int(),
  /** Fuel points, where the supply is limited. */
  fuel: z.int().nullable(),
  /** The daily search of a seaplane base that the referee runs. */
  patrol: sectorSchema.extend({ radius: z.int() }).nullable(),
})
export type BaseValues = Frozen<z.infer<typeof baseValuesSchema>>

export const DAMAGE_LEVELS = ['none', 'minor', 'significant', 'critical', 'sunk'] as const
export const damageLevelSchema = z.enum(DAMAGE_LEVELS)
export type DamageLevel = z.infer<typeof damageLevelSchema>

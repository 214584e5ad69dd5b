import { z } from 'zod'
import { zoneSchema } from './zones.ts'

export const SHIP_KINDS = ['carrier', 'battleship', 'cruiser', 'destroyer', 'merchant'] as const

function prose(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'This may not be empty.')
    .max(most, { error: `This may be at most ${most} characters long.`, abort: true })
    .regex(/^(?:[\t\r\n]|[^\p{Cc}\p{Cs}])*$/u, 'This holds a character that cannot be printed.')
}

function list<Item extends z.ZodType>(item: Item, most: number, things: string): z.ZodArray<Item> {
  return z.array(item).max(most, `There may be at most ${most} ${things}.`)
}

function between(least: number, most: number): z.ZodInt {
  const error = `This must be a whole number from ${least} to ${most}.`
  return z.int({ error }).min(least, error).max(most, error)
}

const name = prose(30).regex(/^[^\r\n]*$/, 'A name is one line.')

const aircraftSchema = z.strictObject({
  name,
  fighter: z.boolean().default(false),
  carrier: z.boolean().default(false).describe('Whether it can land on a carrier'),
  range: between(1, 8),
  dogfight: between(2, 6).default(6),
  attack: between(2, 6).nullable().default(null).describe('What it needs to hit a ship'),
  weapon: z.enum(['bomb', 'torpedo']).default('bomb').describe('What it carries against ships'),
  bombs: between(0, 4).default(0).describe('Dice against a base. With two or more it is a heavy bomber.'),
  points: between(0, 9).default(1),
})
export type Aircraft = z.infer<typeof aircraftSchema>

const platform = {
  name,
  structure: between(1, 30),
  points: between(0, 99),
  capacity: between(0, 16).default(0),
  traffic: between(0, 8).default(0),
}
const air = list(z.strictObject({ aircraft: name, count: between(1, 16) }), 8, 'types at a platform').default([])

export const shipCardSchema = z.strictObject({
  ...platform,
  kind: z.enum(SHIP_KINDS),
  buoyancy: between(1, 12),
  armour: between(0, 9).default(0),
  armouredDeck: z.boolean().default(false),
  flak: between(0, 4).default(0),
})

export const baseCardSchema = z.strictObject({
  ...platform,
  kind: z.enum(['airstrip', 'airfield']),
  zone: zoneSchema,
  flyingBoats: between(0, 3).default(0),
})

const navySchema = z.strictObject({
  bombs: z.strictObject({ generalPurpose: between(1, 9), armourPiercing: between(1, 9) }),
  torpedoes: between(-2, 2).default(0).describe('Added to the roll for torpedo damage'),
  base: baseCardSchema.extend({ air }),
  stations: list(zoneSchema, 4, 'stations').describe('One for each force. The dice deal the forces out to them.'),
  forces: list(
    z.strictObject({ name, ships: list(shipCardSchema.extend({ air }), 10, 'ships in a force').default([]) }),
    4,
    'forces a side',
  ).describe('A force with no ships is a decoy.'),
})

const periodSchema = z.strictObject({
  name,
  night: z.boolean().default(false),
  operations: between(1, 6).describe('For each side'),
})
export type Period = z.infer<typeof periodSchema>

export const settingSchema = z.strictObject({
  id: prose(60).regex(/^[a-z0-9-]+$/, 'An id is lower-case letters, digits and hyphens.'),
  title: prose(60),
  briefing: prose(2000),
  chart: z.strictObject({ columns: between(2, 9), rows: between(2, 7) }),
  periods: list(periodSchema, 8, 'periods').min(1, 'There must be a period to play.'),
  storms: list(zoneSchema, 6, 'storms').default([]),
  aircraft: list(aircraftSchema, 24, 'types of aircraft'),
  japan: navySchema,
  allies: navySchema,
})
export type Scenario = z.infer<typeof settingSchema>

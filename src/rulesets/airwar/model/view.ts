import { z } from 'zod'
import { scenarioSchema } from './scenario.ts'
import { ARMS, PROJECTS, SIDES } from './values.ts'

// Lists of targets, airfields, sectors and ships run in the scenario's order.

const counts = z.array(z.int())
const air = z.record(z.enum(ARMS), z.int())

const progress = z.object({
  level: z.int(),
  /** The bonus that the last roll left to the next. */
  carry: z.int(),
  /** Research points put in this year, and the number of earlier years in which any were. */
  spent: z.int(),
  years: z.int(),
  /** It has given a result this year, and rests until the next. */
  rests: z.boolean(),
  closed: z.boolean(),
})

/** What a side has seen of the enemy, as it was when last seen. */
const intelligence = z.object({
  levels: z.record(z.enum(PROJECTS), z.int()),
  flak: counts,
  airfields: counts,
  /** The enemy's interceptors. */
  interceptors: z.int(),
})

const own = z.object({
  side: z.enum(SIDES),
  /** Resource points in hand. Bombing can leave a debt. */
  funds: z.int(),
  air,
  /** What may exist at once, built or not. */
  pool: air,
  lost: air,
  research: z.record(z.enum(PROJECTS), progress),
  flak: counts,
  /** Army air on each airfield, and how much of it counterair has left fit to fly. */
  airfields: z.array(z.object({ army: z.int(), ready: z.int() })),
  /** Kamikaze generations spent, and the squadrons formed in the present one. */
  kamikazes: z.object({ generation: z.int(), formed: z.int() }),
  intelligence,
})

const plant = z.enum(['working', 'damaged', 'destroyed'])
const shipCondition = z.enum(['afloat', 'damaged', 'sunk'])

/** What both sides know. */
const war = z.object({
  targets: z.array(z.object({ lost: z.int(), firestorm: z.boolean(), plant: plant.nullable() })),
  /** Objectives taken in each sector. */
  advances: counts,
  ships: z.array(z.array(shipCondition)),
  diplomacy: z.int(),
})

export const viewSchema = z.object({
  setting: scenarioSchema,
  now: z.int(),
  war,
  own,
  /** The raids that the Axis has to meet: their size, not their make-up. */
  raids: z.array(z.object({ target: z.string(), size: z.int() })),
  /** Only when nothing is hidden any longer. */
  enemy: own.optional(),
})

export type View = z.infer<typeof viewSchema>
export type Own = View['own']
export type War = View['war']
export type Progress = z.infer<typeof progress>
export type Intelligence = z.infer<typeof intelligence>
export type Plant = z.infer<typeof plant>
export type ShipCondition = z.infer<typeof shipCondition>
/** The part of a position that is no secret. */
export type Theatre = Pick<View, 'setting' | 'now' | 'war'>

import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { directionSchema, hexSchema, payloadSchema, sectorSchema } from './values.ts'

export const airUnitSchema = z.object({
  id: z.string(),
  aircraft: z.string(),
  /** The ship or base that it belongs to. */
  home: z.string(),
  /** The ship or base where it is, or where it means to land. */
  deck: z.string(),
  place: z.enum(['hangar', 'deck', 'air', 'lost', 'withdrawn']),
  /** The mission that it flies next, and the payload ordered for that. It may still be aloft on an earlier one. */
  mission: z.string().nullable(),
  arming: payloadSchema.nullable(),
  flight: z.string().nullable(),
  /** What it carries, on deck or aloft. */
  payload: payloadSchema.nullable(),
  /** In the hangar, the first phase in which it can be readied; on deck, the first in which it can take off. */
  readyAt: z.int(),
  /** Aloft, its endurance is this less the present phase. */
  dryAt: z.int(),
  /** Aloft, it has nothing left to fight with. */
  spent: z.boolean(),
  state: z.enum(['fit', 'aborted', 'damaged']),
})
export type AirUnit = Frozen<z.infer<typeof airUnitSchema>>

const contactTarget = z.strictObject({ kind: z.literal('contact'), id: z.string().max(40) })
const baseTarget = z.strictObject({ kind: z.literal('base'), id: z.string().max(80) })

export const targetSchema = z.discriminatedUnion('kind', [contactTarget, baseTarget])
export type Target = Frozen<z.infer<typeof targetSchema>>

/** A target, or the condition on which a strike that waits on deck takes one. */
export const objectiveSchema = z.discriminatedUnion('kind', [
  contactTarget,
  baseTarget,
  z.strictObject({
    kind: z.literal('first-contact'),
    within: z.int().min(1).max(40),
    of: z.enum(['carriers', 'possible-carriers', 'anything']),
  }),
])
export type Objective = Frozen<z.infer<typeof objectiveSchema>>

/** Which ships of a force a strike goes for first. */
export const aimSchema = z.enum(['carriers', 'warships', 'transports'])
export type Aim = z.infer<typeof aimSchema>

/** `single` leaves together; `as-ready` sends each deckload as it takes off. */
export const wavesSchema = z.enum(['single', 'as-ready'])

export const planSchema = z.discriminatedUnion('kind', [
  /** `cover` is a friendly force or base, or null for each unit's own ship or base. */
  z.object({ kind: z.literal('cap'), repeat: z.boolean(), cover: z.string().nullable() }),
  z.object({ kind: z.literal('asw'), repeat: z.boolean() }),
  sectorSchema.extend({ kind: z.literal('search'), repeat: z.boolean(), radius: z.int() }),
  z.object({ kind: z.literal('strike'), target: objectiveSchema, aim: aimSchema, waves: wavesSchema }),
  z.object({ kind: z.literal('transfer'), to: z.string() }),
  z.object({ kind: z.literal('reserve') }),
])
export type Plan = Frozen<z.infer<typeof planSchema>>

/** What some units are to do next. It lasts until the last of them takes off, or for good if it repeats. */
export const missionSchema = z.object({
  id: z.string(),
  plan: planSchema,
  /** It goes first on a busy deck. */
  priority: z.boolean(),
  /** The scenario requires it. */
  forced: z.boolean(),
})
export type Mission = Frozen<z.infer<typeof missionSchema>>

export const returnReasonSchema = z.enum([
  'landing',
  'transfer',
  'attacked',
  'wrong-target',
  'not-found',
  'fuel',
  'nightfall',
  'recalled',
])
export type ReturnReason = z.infer<typeof returnReasonSchema>

export const taskSchema = z.discriminatedUnion('kind', [
  /** `cover` is a friendly ship, force or base. */
  z.object({ kind: z.enum(['cap', 'asw']), cover: z.string() }),
  /** The flight's hex is the centre of the arc. It flew out in phase `since` and turns at `reach` hexes. */
  sectorSchema.extend({ kind: z.literal('search'), since: z.int(), reach: z.int(), looking: z.boolean() }),
  z.object({ kind: z.literal('shadow'), contact: z.string() }),
  z.object({
    kind: z.literal('strike'),
    /** It waits over its ships for the rest of its wave. */
    forming: z.boolean(),
    target: targetSchema,
    aim: aimSchema,
    /** Where its crews believe the target to be, and which way it was heading. */
    aimPoint: hexSchema,
    heading: directionSchema.nullable(),
    /** When the report that gave the aim point was made. */
    briefedAt: z.int(),
    /** Hexes flown along the target's heading after finding nothing. */
    followed: z.int(),
    /** It has turned to a force other than the one it was sent against. */
    strayed: z.boolean(),
    forced: z.boolean(),
    /** An order that the radio has yet to get through. */
    signal: z.union([z.literal('recall'), targetSchema]).nullable(),
  }),
  z.object({ kind: z.literal('return'), reason: returnReasonSchema }),
])
export type Task = Frozen<z.infer<typeof taskSchema>>

/** Units that are aloft together. */
export const flightSchema = z.object({ id: z.string(), mission: z.string(), hex: hexSchema, task: taskSchema })
export type Flight = Frozen<z.infer<typeof flightSchema>>

export type TaskOf<Kind extends Task['kind']> = Task & { readonly kind: Kind }
export type FlightOn<Kind extends Task['kind']> = Flight & { readonly task: TaskOf<Kind> }

export function isOn<Kind extends Task['kind']>(flight: Flight, kind: Kind): flight is FlightOn<Kind> {
  return flight.task.kind === kind
}

export function isAboard(unit: AirUnit): boolean {
  return unit.place === 'hangar' || unit.place === 'deck'
}

export function isInPlay(unit: AirUnit): boolean {
  return unit.place !== 'lost' && unit.place !== 'withdrawn'
}

export function carriesOrdnance(unit: AirUnit): boolean {
  return !unit.spent && (unit.payload === 'bombs' || unit.payload === 'light-bombs' || unit.payload === 'torpedo')
}

/** A side's unit of this place in its roster, counted from 0, fit and idle in the hangar. */
export function freshUnit({ aircraft, deck }: Pick<AirUnit, 'aircraft' | 'deck'>, position: number): AirUnit {
  return {
    id: `A${position + 1}`,
    aircraft,
    home: deck,
    deck,
    place: 'hangar',
    mission: null,
    arming: null,
    flight: null,
    payload: null,
    readyAt: 0,
    dryAt: 0,
    spent: false,
    state: 'fit',
  }
}

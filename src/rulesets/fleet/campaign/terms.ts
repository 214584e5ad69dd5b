import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import type { Scenario } from '../model/scenario.ts'
import { hexSchema, shipClassSchema, sideSchema } from '../model/values.ts'

const ids = z.array(z.string())
const faces = z.array(z.int())

/** What a side may draw between battles, `on` these faces of a d6. */
const chanceSchema = z.discriminatedUnion('event', [
  /** It learns how many carriers the enemy musters. */
  z.object({ event: z.literal('reconnaissance'), on: faces }),
  /** The enemy gives up `count` of these ships that have yet to sail, by his own choice. */
  z.object({ event: z.literal('sinking'), on: faces, ships: ids, count: z.int() }),
  /** The enemy's army attacks. He loses `cost` points, and `failure` more if he lands nothing in the coming battle. */
  z.object({ event: z.literal('assault'), on: faces, cost: z.number(), failure: z.number() }),
])
export type Chance = Frozen<z.infer<typeof chanceSchema>>

export const REPLACEMENTS = ['none', 'dice', 'all'] as const

const sideTermsSchema = z.object({
  /** What it is given to spend before each battle, or null if it pays for nothing. */
  points: z.array(z.number()).nullable(),
  /** Carriers that it may send in all the battles together. */
  carriers: z.number().nullable(),
  /** Each ship sails in one battle only. */
  sailOnce: z.boolean(),
  restrictions: z.array(
    z.object({
      ships: ids,
      /** The first battle that they may join, counted from 1. */
      from: z.int(),
      /** They take part only if two dice reach this at the start. */
      roll: z.int().nullable(),
      /** Once any of them has sailed, none sails in a later battle. */
      once: z.boolean(),
      /** Points to the enemy in a battle that any of them joins. */
      forfeit: z.number(),
    }),
  ),
  /** Carriers and bases that keep their own aircraft, and take no others. */
  ownAir: ids,
  /** Ships with significant damage may be mended in time, and every base is. */
  repairs: z.boolean(),
  replacements: z.enum(REPLACEMENTS),
  /** Its transports are not mustered: a die sends two for each pip, and at least `least`, to this force. */
  convoy: z.object({ force: z.string(), least: z.int() }).nullable(),
  /** Points to the side if the enemy lands no cargo in the whole campaign. */
  blockade: z.number(),
  events: z.array(chanceSchema),
})
export type SideTerms = Frozen<z.infer<typeof sideTermsSchema>>

/** The rules of a campaign. Both sides know them. */
export const termsSchema = z.object({
  title: z.string(),
  /** One clock runs through the campaign, so a later battle starts at a later phase. */
  battles: z.array(z.object({ title: z.string(), briefing: z.string(), start: z.int(), end: z.int() })),
  /** For a ship by class, and for an air unit. */
  prices: z.object({ ships: z.partialRecord(shipClassSchema, z.number()), air: z.number() }),
  /** The base that the armies fight for. Whoever holds it at the end wins, whatever the points. */
  ground: z
    .object({
      name: z.string(),
      base: z.string(),
      hex: hexSchema,
      troops: z.record(sideSchema, z.int()),
      /** The side that is never short of supplies while it holds the base. */
      supplied: sideSchema.nullable(),
      /** The guns that give naval support by lying a round off the base. */
      guns: z.int(),
    })
    .nullable(),
  sides: z.record(sideSchema, sideTermsSchema),
  /** By id, the ships that restrictions and events name. */
  names: z.record(z.string(), z.string()),
})
export type Terms = Frozen<z.infer<typeof termsSchema>>
export type Ground = NonNullable<Terms['ground']>

/** With a campaign, a scenario's forces are the pool from which each battle is mustered. */
export interface FleetScenario extends Scenario {
  readonly campaign?: Terms
}

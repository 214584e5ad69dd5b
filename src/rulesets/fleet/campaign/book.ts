import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import type { AirGroup } from '../model/scenario.ts'
import { baseKindSchema, hexSchema, shipValuesSchema, sideSchema } from '../model/values.ts'
import { type View, viewSchema } from '../model/view.ts'
import { termsSchema } from './terms.ts'

const groups = z.array(z.object({ aircraft: z.string(), units: z.int() }))
const pointsSchema = z.array(z.object({ what: z.string(), points: z.number() }))

const deck = {
  id: z.string(),
  name: z.string(),
  hangar: z.int(),
  /** Its own aircraft if it keeps them. Otherwise those that it usually has from the pool. */
  air: groups,
  keepsAir: z.boolean(),
}

/** Only a `ready` ship can be mustered. One that is `expected` joins later, and one that is `absent` never. */
const statusSchema = z.enum(['ready', 'expected', 'absent', 'spent', 'in dock', 'sunk'])
export type Status = z.infer<typeof statusSchema>

const entrySchema = z.object({
  ...deck,
  ...shipValuesSchema.pick({ class: true, speed: true, guns: true }).shape,
  /** The force that she is listed with. */
  force: z.string(),
  status: statusSchema,
  hasSailed: z.boolean(),
})
export type Entry = Frozen<z.infer<typeof entrySchema>>

const fieldSchema = z.object({ ...deck, kind: baseKindSchema, damaged: z.boolean() })
export type Field = Frozen<z.infer<typeof fieldSchema>>

/** What a side takes into a battle. Each force starts where its `station` does. */
const sortieSchema = z.object({
  forces: z.array(z.object({ name: z.string(), station: z.string(), ships: z.array(z.string()) })),
  air: z.array(z.object({ deck: z.string(), aircraft: z.string(), units: z.int() })),
})
export type Sortie = Frozen<z.infer<typeof sortieSchema>>

/** A side's own accounts for the campaign. The enemy sees none of it. */
export const bookSchema = z.object({
  /** Points to spend, and carriers that it may still send. Null is no limit. */
  points: z.number().nullable(),
  carriers: z.number().nullable(),
  /** The forces that it may form, where each starts, and whether carriers and transports may sail with it. */
  stations: z.array(z.object({ name: z.string(), hex: hexSchema, carriers: z.boolean(), transports: z.boolean() })),
  ships: z.array(entrySchema),
  bases: z.array(fieldSchema),
  /** The air units that it may station where it likes. */
  pool: groups,
  /** It must give up `count` of these ships at this muster. */
  toll: z.object({ ships: z.array(z.string()), count: z.int() }).nullable(),
  /** Its submarines will count the enemy's carriers as the battle opens. */
  scouting: z.boolean(),
  /** Its army has attacked, and it loses these points if it lands nothing in this battle. */
  stake: z.number(),
  sortie: sortieSchema.nullable(),
  /** Cargo that it has landed, and what it has lost, up to the last battle that is over. */
  landed: z.int(),
  losses: z.object({ carriers: z.int(), 'other ships': z.int(), aircraft: z.int() }),
})
export type Book = Frozen<z.infer<typeof bookSchema>>

const effortSchema = z.object({
  troops: z.int(),
  /** Null is all that it needs. */
  supply: z.int().nullable(),
  air: z.boolean(),
  naval: z.boolean(),
  /** It fights well on a d6 of this or less. */
  strength: z.int(),
  die: z.int(),
})
export type Effort = Frozen<z.infer<typeof effortSchema>>

const shoreSchema = z.object({ holder: sideSchema, troops: z.record(sideSchema, z.int()) })
export type Shore = Frozen<z.infer<typeof shoreSchema>>

const fightSchema = z.object({ attacker: sideSchema, efforts: z.record(sideSchema, effortSchema), after: shoreSchema })
export type Fight = Frozen<z.infer<typeof fightSchema>>

const resultSchema = z.object({ scores: z.record(sideSchema, z.number()), fight: fightSchema.nullable() })
export type Result = Frozen<z.infer<typeof resultSchema>>

/** What both sides know of how a campaign stands. */
const standingSchema = z.object({
  terms: termsSchema,
  stage: z.enum(['muster', 'battle']),
  /** The battle being mustered or fought, counted from 0. */
  battle: z.int(),
  results: z.array(resultSchema),
  /** Points won and lost outside the battles. */
  awards: z.record(sideSchema, pointsSchema),
  shore: shoreSchema.nullable(),
})
export type Standing = Frozen<z.infer<typeof standingSchema>>

/** `enemy` is his book, once the game is over. */
const campaignSchema = standingSchema.extend({ book: bookSchema, enemy: bookSchema.nullable() })
export type Campaign = Frozen<z.infer<typeof campaignSchema>>

/** At a muster, the rest of the view is the coming battle with no ships or aircraft in it. */
export const fleetViewSchema = viewSchema.extend({ campaign: campaignSchema.optional() })
export type FleetView = View & { readonly campaign?: Campaign | undefined }
export type CampaignView = View & { readonly campaign: Campaign }

export function isCampaign(view: FleetView): view is CampaignView {
  return view.campaign !== undefined
}

export function isMustering(view: FleetView): view is CampaignView & { campaign: { stage: 'muster' } } {
  return view.campaign?.stage === 'muster'
}

export function unitsOfType(air: readonly AirGroup[], type: string): number {
  return sumOf(air, ({ aircraft, units }) => (aircraft === type ? units : 0))
}

/** One group for each type. A group of fewer than no units takes from the others. */
export function merged(air: readonly AirGroup[]): AirGroup[] {
  return [...new Set(air.map(({ aircraft }) => aircraft))]
    .map((aircraft) => ({ aircraft, units: unitsOfType(air, aircraft) }))
    .filter(({ units }) => units > 0)
}

export function less(air: readonly AirGroup[], taken: readonly AirGroup[]): AirGroup[] {
  return merged([...air, ...taken.map(({ aircraft, units }) => ({ aircraft, units: -units }))])
}

/** A side's points from the battles that are over, and from its awards. */
export function totalFor({ results, awards }: Standing, side: keyof Standing['awards']): number {
  return sumOf(results, ({ scores }) => scores[side]) + sumOf(awards[side], ({ points }) => points)
}

export function foughtWell({ die, strength }: Effort): boolean {
  return die <= strength
}

import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import type { Hex } from '../../../tabletop/hex.ts'
import { chartSchema } from './chart.ts'
import { alertSchema } from './intelligence.ts'
import type { Ship } from './ships.ts'
import { specialRuleSchema } from './special-rules.ts'
import {
  aircraftSchema,
  type BaseValues,
  directionSchema,
  hexSchema,
  type ShipValues,
  SIDES,
  type SideName,
  shipClassSchema,
  sideSchema,
} from './values.ts'

export type SpecialRule = Frozen<z.infer<typeof specialRuleSchema>>
export type RuleOf<Name extends SpecialRule['rule']> = Extract<SpecialRule, { rule: Name }>

/** A beach or harbour where a side's ships put cargo ashore, or take it on. */
export const landingSchema = z.object({
  name: z.string(),
  side: sideSchema,
  hex: hexSchema,
  kind: z.enum(['invasion', 'reinforcement', 'loading']),
  /** Cargo points ashore at the start: what there is to load. */
  cargo: z.int(),
  /** Victory points for each cargo point ashore at the end. */
  points: z.number(),
})
export type Landing = Frozen<z.infer<typeof landingSchema>>

const pointsSchema = z.object({ sunk: z.number(), critical: z.number(), significant: z.number(), minor: z.number() })

/** The part of a scenario that both sides know. */
export const settingSchema = z.object({
  id: z.string(),
  title: z.string(),
  briefing: z.string(),
  date: z.string(),
  /** The first phase, and the phase before which the game ends. */
  start: z.int(),
  end: z.int(),
  dawn: z.int(),
  dusk: z.int(),
  chart: chartSchema,
  /** With the weather option: clouds for each hundred hexes, and the way they first drift. */
  climate: z.object({ clouds: z.number(), wind: directionSchema }),
  /** Every type in the scenario. */
  aircraft: z.array(aircraftSchema),
  rules: z.array(specialRuleSchema),
  landings: z.array(landingSchema),
  ports: z.array(z.object({ name: z.string(), side: sideSchema, hex: hexSchema })),
  victory: z.object({
    points: z.record(shipClassSchema, pointsSchema),
    /** In rising order: the least lead that earns each name. A smaller lead than the first is a draw. */
    levels: z.array(z.object({ lead: z.number(), name: z.string() })),
  }),
})
export type Setting = Frozen<z.infer<typeof settingSchema>>

/** What a side is told at the start, beyond its own forces. */
export const briefSchema = z.object({
  /** The side's task, in a few sentences. */
  task: z.string(),
  /** Where headquarters expects the enemy. */
  enemyExpected: hexSchema,
  /** Where damaged ships go: a port, or a hex on the edge of the map. They leave the game there. */
  retireTo: hexSchema,
})

export interface AirGroup {
  readonly aircraft: string
  readonly units: number
}

/** A teaching prompt, shown once: in the first turn, or the first time that its alert stops the clock. */
export const lessonSchema = z.object({ when: z.enum(['start', ...alertSchema.options]), text: z.string() })
export type Lesson = Frozen<z.infer<typeof lessonSchema>>

/** Air units that join a ship or base during the game. */
export const arrivalSchema = z.object({ at: z.int(), deck: z.string(), aircraft: z.string(), units: z.int() })
export type Arrival = Frozen<z.infer<typeof arrivalSchema>>

/** A ship or base as a scenario lists it. Ids are unique among the scenario's ships and bases. */
export interface ListedDeck {
  readonly id: string
  /** A floatplane is listed like any other group. */
  readonly air: readonly AirGroup[]
  /** What it has instead with the alternate order of battle. */
  readonly alternateAir?: readonly AirGroup[]
  readonly arrivals?: readonly Arrival[]
}

/** `damage` holds the values in which she differs from a whole ship at the start. */
export type ListedShip = ShipValues & ListedDeck & { readonly cargo: number; readonly damage?: Partial<Ship> }

export interface Start {
  readonly hex: Hex
  readonly waypoints: readonly Hex[]
}

export interface ListedForce extends Start {
  readonly name: string
  readonly ships: readonly ListedShip[]
  /** The hexes in which it may deploy. */
  readonly zone?: readonly Hex[]
  /** Where it is with the historical start, which has no deployment. */
  readonly historical?: Start
  /** It takes part only with the reinforcements option. */
  readonly reinforcement?: boolean
}

export interface OrderOfBattle {
  readonly brief: z.infer<typeof briefSchema>
  readonly lessons: readonly Lesson[]
  readonly forces: readonly ListedForce[]
  readonly bases: readonly (BaseValues & ListedDeck)[]
  /** With the submarines option: the boats on patrol, and where each is unless the player moves it. */
  readonly submarines: readonly { readonly name: string; readonly hex: Hex; readonly shallow: boolean }[]
}

/** A scenario that stands alone: turn 0 stores it whole. */
export interface Scenario extends Setting {
  readonly sides: Readonly<Record<SideName, OrderOfBattle>>
}

export function rulesOf<Name extends SpecialRule['rule']>(
  setting: Setting,
  name: Name,
): Extract<SpecialRule, { rule: Name }>[] {
  return setting.rules.filter((rule): rule is Extract<SpecialRule, { rule: Name }> => rule.rule === name)
}

/** The first rule of a kind that names this side. */
export function ruleFor<Name extends Extract<SpecialRule, { side: SideName }>['rule']>(
  setting: Setting,
  name: Name,
  side: SideName,
): RuleOf<Name> | undefined {
  return setting.rules.find((rule): rule is RuleOf<Name> => rule.rule === name && 'side' in rule && rule.side === side)
}

/** The sides that have a player. */
export function seatedSides(setting: Setting): readonly SideName[] {
  const [solo] = rulesOf(setting, 'solo')
  return solo ? [solo.side] : SIDES
}

function option(title: string, description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).meta({ title, description })
}

export const optionsSchema = z.strictObject({
  weather: option('Weather', 'Drifting clouds hide ships, and hamper flying and gunnery.'),
  seaplanes: option('Seaplanes', 'You command your seaplane bases and tenders, and may attack the enemy’s.'),
  falseReports: option('False reports', 'Crews mistake ships and overclaim. The true score is known only at the end.'),
  submarines: option(
    'Submarines',
    'Each side sets patrols at the start, and has three boats that may turn up anywhere.',
  ),
  japanFirst: option('Japan moves first', 'When both sides stop at the same time, the Allies wait for Japan’s orders.'),
  alternateAir: option(
    'Alternate order of battle',
    'The air groups follow another count of the aircraft that were there.',
  ),
  historicalStart: option('Historical start', 'The fleets start where they were on the day, and nobody deploys.'),
  reinforcements: option('Reinforcements', 'Ships that might have been there take part.'),
  separateCap: option(
    'Separate CAP',
    'Fighters over a base defend only the base, and those over ships only the ships.',
  ),
})
export type Options = Frozen<z.infer<typeof optionsSchema>>

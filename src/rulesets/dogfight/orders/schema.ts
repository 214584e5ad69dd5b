import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { altitudeSchema, facingSchema, hexSchema, idSchema, PITCHES } from '../model/pieces.ts'
import { letterSchema, MOST_FIGHTERS } from '../model/scenario.ts'

const MOST_AIRCRAFT = 20

export const STEPS = ['left', 'straight', 'right'] as const
export type Step = (typeof STEPS)[number]
export const MANOEUVRES = ['hard-left', 'hard-right', 'roll-left', 'roll-right', 'zoom', 'power-dive'] as const
export type Manoeuvre = (typeof MANOEUVRES)[number]
const TASKS = ['bomb', 'escort', 'intercept', 'home'] as const
export type Task = (typeof TASKS)[number]
export const runOnSchema = z.enum(['move', 'change', 'round'])
export type RunOn = z.infer<typeof runOnSchema>

/** A line of the order of battle. */
export const sortieSchema = z.strictObject({
  plane: idSchema,
  duty: z.enum(['mission', 'cap']),
  altitude: altitudeSchema,
  hex: hexSchema.optional().describe('Where a mission enters the enemy’s map: a hex on its edge.'),
  facing: facingSchema.optional().describe('Towards the enemy carrier, if left out.'),
  seat: z.string().max(20).optional().describe('Who flies it. Aircraft with no seat are dealt round the team.'),
})
export type Sortie = Frozen<z.infer<typeof sortieSchema>>

const stationSchema = z.strictObject({ plane: idSchema, hex: hexSchema, facing: facingSchema })
export type Station = Frozen<z.infer<typeof stationSchema>>

const plotSchema = z.strictObject({
  steps: z.array(z.enum(STEPS)).min(1).max(4).describe('For each hex flown, the turn made after entering it.'),
  pitch: z.enum(PITCHES),
  manoeuvre: z.enum(MANOEUVRES).optional(),
})
export type Plot = Frozen<z.infer<typeof plotSchema>>

/** What an aircraft does in each move for which it has no plot. */
export const briefSchema = z.strictObject({
  plane: idSchema,
  task: z.enum(TASKS),
  bombFrom: z.literal([2, 3, 4]).optional().describe('The altitude to bomb from: 3, if left out.'),
  target: idSchema.optional().describe('The enemy to go for, and to fire at whenever it can.'),
})
export type Brief = Frozen<z.infer<typeof briefSchema>>

const flightSchema = briefSchema.extend({ plot: plotSchema.optional().describe('The next move, flown by hand.') })
export type Flight = Frozen<z.infer<typeof flightSchema>>

export const ordersSchema = z.strictObject({
  buy: z.array(letterSchema).min(1).max(MOST_FIGHTERS).optional().describe('One letter for each fighter bought.'),
  sorties: z.array(sortieSchema).max(MOST_AIRCRAFT).optional().describe('Aircraft left out stay aboard.'),
  stations: z.array(stationSchema).max(MOST_AIRCRAFT).optional().describe('Where the CAP starts.'),
  flights: z.array(flightSchema).max(MOST_AIRCRAFT).optional().describe('Aircraft left out keep their tasks.'),
  runOn: runOnSchema.optional().describe('Ask again after one move, when something changes, or next round.'),
})
export type Orders = Frozen<z.infer<typeof ordersSchema>>

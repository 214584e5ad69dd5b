import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { DIRECTIONS } from '../../../tabletop/hex.ts'
import { sideSchema } from './sides.ts'

export const ALTITUDES = [1, 2, 3, 4, 5, 6] as const
export const PITCHES = ['climb', 'level', 'dive'] as const
export type Pitch = (typeof PITCHES)[number]

export const idSchema = z.string().regex(/^[A-Z]\d{1,3}$/, 'Expected the id of an aircraft, such as Z1.')
export const hexSchema = z.int().min(0).max(9999)
export const facingSchema = z.enum(DIRECTIONS)
export const altitudeSchema = z.int().min(1).max(6)

/** An aircraft on its side's roster. */
export const planeSchema = z.object({
  id: idSchema,
  side: sideSchema,
  /** A reserve serves for one round, and is never aboard the carrier. */
  reserve: z.boolean(),
  damage: z.int(),
  /** `returned` has flown home this round, and will be `rearming` in the next. */
  status: z.enum(['ready', 'returned', 'rearming', 'lost']),
})
export type Plane = Frozen<z.infer<typeof planeSchema>>

/** An aircraft on a map. Both sides see all of this. */
export const flyerSchema = z.object({
  id: idSchema,
  side: sideSchema,
  seat: z.string(),
  /** The side whose carrier is on this map. */
  over: sideSchema,
  hex: hexSchema,
  facing: facingSchema,
  altitude: altitudeSchema,
  pitch: z.enum(PITCHES),
  damage: z.int(),
  /** It still has its bomb. */
  laden: z.boolean(),
  /** Every hex that it has been in this round. */
  track: z.array(hexSchema),
  fate: z.enum(['flying', 'gone', 'down']),
})
export type Flyer = Frozen<z.infer<typeof flyerSchema>>

/** How an aircraft arrived on its map, or ended a move before the guns fired. */
export const poseSchema = flyerSchema
  .pick({ id: true, facing: true, altitude: true, pitch: true, damage: true })
  .extend({ hexes: z.int().describe('How much of its track it had flown') })
export type Pose = Frozen<z.infer<typeof poseSchema>>

export function aloft<F extends Flyer>(sky: readonly F[]): F[] {
  return sky.filter(({ fate }) => fate === 'flying')
}

export function foesOf<F extends Flyer>(sky: readonly F[], { over, side }: Flyer): F[] {
  return aloft(sky).filter((other) => other.over === over && other.side !== side)
}

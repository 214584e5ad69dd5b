import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { briefSchema, runOnSchema, sortieSchema } from '../orders/schema.ts'
import { aloft, type Flyer, flyerSchema, idSchema, planeSchema, poseSchema } from './pieces.ts'
import { scenarioShape } from './scenario.ts'
import { sideSchema } from './sides.ts'

const stageSchema = z.enum(['purchase', 'sorties', 'stations', 'flight', 'over'])
export type Stage = z.infer<typeof stageSchema>

const hangarSchema = z.object({ planes: z.array(planeSchema), sorties: z.array(sortieSchema) })
export type Hangar = Frozen<z.infer<typeof hangarSchema>>

const carrierSchema = z.object({ hits: z.int(), found: z.boolean(), lost: z.array(idSchema) })
/** What both sides know of one: the hits on its carrier, whether that is found this round, and the aircraft lost. */
export type Carrier = z.infer<typeof carrierSchema>

export const viewSchema = z.object({
  scenario: scenarioShape,
  seat: z.string(),
  side: sideSchema,
  team: z.array(z.string()),
  round: z.int(),
  /** Moves flown this round. */
  move: z.int(),
  stage: stageSchema,
  carriers: z.object({ japan: carrierSchema, allies: carrierSchema }),
  /** Both maps. Until the next search, they show how the last round's fighting ended. */
  sky: z.array(flyerSchema),
  /** How the aircraft in the sky stood on arriving, and then after each move. */
  poses: z.array(z.array(poseSchema)),
  own: hangarSchema,
  /** The enemy's roster, reserves apart. */
  enemyFleet: z.array(idSchema),
  /** The standing tasks of this seat's aircraft. */
  briefs: z.array(briefSchema),
  runOn: runOnSchema,
  /** The enemy's hangar, once nothing is hidden. */
  unveiled: hangarSchema.optional(),
})
export type View = Frozen<z.infer<typeof viewSchema>>

export function flownBy({ sky, seat }: View): Flyer[] {
  return aloft(sky).filter((flyer) => flyer.seat === seat)
}

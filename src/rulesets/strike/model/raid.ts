import { z } from 'zod'
import { sideSchema } from '../../../tabletop/sides.ts'

export const STEPS = [
  'spot',
  'scramble',
  'engage',
  'dogfight',
  'flak',
  'misdirect',
  'allocate',
  'run',
  'land',
  'close',
] as const
export type Step = (typeof STEPS)[number]

export const targetSchema = z
  .union([z.literal('base'), z.int()], { error: 'The target is "base", or the number of a contact.' })
  .describe('The enemy base, or the number of a contact')
export type Target = z.infer<typeof targetSchema>

/** A plane in the air, and its part in the strike. */
const flyerSchema = z.object({
  plane: z.int(),
  role: z.enum(['bomber', 'escort', 'interceptor']),
  drawnIn: z.boolean(),
  distracted: z.boolean(),
  target: z.string().nullable().describe('What it is allocated to'),
  done: z.boolean().describe('It has attacked, or was driven off'),
})
export type Flyer = z.infer<typeof flyerSchema>

/** The strike that is being resolved. */
export const raidSchema = z.object({
  side: sideSchema,
  from: z.string().describe('The force or base that launched it'),
  target: targetSchema,
  size: z.int(),
  step: z.enum(STEPS).describe('The step that comes next'),
  sixes: z.int().describe('Flak dice that let the defender allocate'),
  flyers: z.array(flyerSchema),
})
export type Raid = z.infer<typeof raidSchema>

export function flying({ flyers }: Raid, role: Flyer['role']): Flyer[] {
  return flyers.filter((flyer) => flyer.role === role)
}

/** The strike planes that have still to attack. */
export function attacking(raid: Raid): Flyer[] {
  return flying(raid, 'bomber').filter(({ done }) => !done)
}

export function idsOf(flyers: readonly { plane: number }[]): number[] {
  return flyers.map(({ plane }) => plane)
}

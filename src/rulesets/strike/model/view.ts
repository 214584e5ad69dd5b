import { z } from 'zod'
import { modifierSchema } from '../../../engine/turn.ts'
import { sideSchema } from '../../../tabletop/sides.ts'
import { doctrineSchema, questionSchema } from './choices.ts'
import { baseSchema, forceSchema, planeSchema } from './pieces.ts'
import { raidSchema } from './raid.ts'
import { settingSchema } from './scenario.ts'
import { zoneSchema } from './zones.ts'

const ownSchema = z.object({
  forces: z.array(forceSchema),
  base: baseSchema,
  planes: z.array(planeSchema),
  doctrine: doctrineSchema,
})
export type Own = z.infer<typeof ownSchema>

const contactSchema = forceSchema
  .pick({ marker: true, zone: true, concealed: true, anchored: true, ships: true })
  .extend({ name: z.string().nullable().describe('Null, and with no ships, while it is concealed') })
export type Contact = z.infer<typeof contactSchema>

export const viewSchema = z.object({
  setting: settingSchema,
  side: sideSchema,
  now: z.int().describe('Operations made so far, by both sides'),
  storms: z.array(zoneSchema),
  own: ownSchema,
  enemy: z.object({
    forces: z.array(contactSchema),
    base: baseSchema,
    planes: z.array(planeSchema).describe('Those of its base and its revealed forces'),
  }),
  points: z.record(sideSchema, z.array(modifierSchema)),
  raid: raidSchema.nullable(),
  question: questionSchema.nullable(),
})
export type View = z.infer<typeof viewSchema>

import { z } from 'zod'
import { answerSchema, doctrineSchema } from '../model/choices.ts'
import { targetSchema } from '../model/raid.ts'
import { zoneSchema } from '../model/zones.ts'

const planes = z.array(z.int()).max(400)

const courseSchema = z.strictObject({
  force: z.string().max(30),
  to: zoneSchema.describe('The next zone; or its own, to anchor or weigh anchor there'),
  anchor: z.boolean().optional(),
})
export type Course = z.infer<typeof courseSchema>

const strikeSchema = z.strictObject({
  type: z.literal('strike'),
  target: targetSchema,
  bombers: planes.describe('The strike planes'),
  escorts: planes.optional(),
  scout: z.boolean().optional().describe('Abort as soon as the spotting roll is made'),
})
export type Strike = z.infer<typeof strikeSchema>

const operationSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), courses: z.array(courseSchema).max(4) }),
  z.strictObject({ type: z.literal('ready'), planes }),
  strikeSchema,
])
export type Operation = z.infer<typeof operationSchema>

export const ordersSchema = z.strictObject({
  operation: operationSchema.optional().describe('Without one, the side waits.'),
  plot: z.array(zoneSchema).max(3).optional().describe('A zone for each flying boat that goes out now'),
  answer: answerSchema.optional().describe('To the view’s question. Without one, doctrine answers.'),
  doctrine: doctrineSchema.partial().optional().describe('Changes to the standing doctrine'),
})
export type Orders = z.infer<typeof ordersSchema>

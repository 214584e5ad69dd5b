import { z } from 'zod'
import { sideSchema } from '../../../tabletop/sides.ts'

/** Each choice in a strike, in the order in which they come up, with the policies that can answer it. */
export const POLICIES = {
  press: ['always', 'carriers'],
  scramble: ['ignore-scouts', 'all', 'none'],
  drawIn: ['deadliest', 'weakest'],
  shootDown: ['bombers', 'fighters'],
  flak: ['deadliest', 'torpedoes', 'bombs'],
  misdirect: ['toughest', 'cheapest'],
  allocate: ['spread', 'concentrate'],
  run: ['bombs', 'torpedoes'],
  wreck: ['bombers', 'fighters'],
  land: ['carriers', 'base', 'ditch'],
} as const

export type Choice = keyof typeof POLICIES
export const CHOICES = Object.keys(POLICIES) as [Choice, ...Choice[]]

type Policies = { [C in Choice]: (typeof POLICIES)[C][number] }

const policies = Object.fromEntries(
  CHOICES.map((choice): [Choice, z.ZodType] => [choice, z.enum(POLICIES[choice])]),
) as {
  [C in Choice]: z.ZodType<Policies[C]>
}

export const doctrineSchema = z.strictObject({
  ...policies,
  ask: z.array(z.enum(CHOICES)).max(CHOICES.length).describe('The choices that you want to make yourself'),
})
export type Doctrine = z.infer<typeof doctrineSchema>

/** The first policy for every choice, and nothing asked. */
export function standardDoctrine(): Doctrine {
  return { ...(Object.fromEntries(CHOICES.map((choice) => [choice, POLICIES[choice][0]])) as Policies), ask: [] }
}

/** Every choice but `press` is a pick of planes, each sent to one of the places if there are any. */
export const questionSchema = z.object({
  choice: z.enum(CHOICES),
  side: sideSchema,
  planes: z.array(z.int()),
  least: z.int(),
  most: z.int(),
  places: z.array(z.string()),
  limits: z.array(z.object({ platform: z.string(), most: z.int() })).describe('On planes leaving or landing'),
})
export type Question = z.infer<typeof questionSchema>

const pickSchema = z.strictObject({ plane: z.int(), to: z.string().max(30).optional() })
export type PlanePick = z.infer<typeof pickSchema>

export const answerSchema = z.strictObject({
  abort: z.boolean().optional().describe('Answers `press`'),
  picks: z.array(pickSchema).max(80).optional().describe('Answers any other choice'),
})
export type Answer = z.infer<typeof answerSchema>

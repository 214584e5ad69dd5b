import { z } from 'zod'

/** Each kind of refusal, with its HTTP status. */
export const PROBLEM_STATUS = {
  'bad-request': 400,
  'signed-out': 401,
  'wrong-code': 401,
  forbidden: 403,
  'not-found': 404,
  'nickname-taken': 409,
  'address-taken': 409,
  'too-many-games': 409,
  'too-many': 409,
  'seat-taken': 409,
  'wrong-status': 409,
  'stale-decision': 409,
  'stale-version': 409,
  'not-overdue': 409,
  'too-large': 413,
  'unsupported-type': 415,
  'bad-choice': 422,
  'illegal-orders': 422,
  'bad-scenario': 422,
  'too-many-requests': 429,
  internal: 500,
  paused: 503,
  unavailable: 503,
} as const
export type ProblemCode = keyof typeof PROBLEM_STATUS

export const faultSchema = z.object({
  field: z.string().describe('The path, joined with dots: `orders.moves.0.to`.'),
  path: z.array(z.union([z.string(), z.number()])),
  reason: z.string(),
  line: z.int().optional().describe('In an uploaded file.'),
})
export type Fault = z.infer<typeof faultSchema>

/** An RFC 9457 problem document. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe('A sentence fit to show to the player.'),
  code: z.enum(Object.keys(PROBLEM_STATUS) as ProblemCode[]),
  errors: z.array(faultSchema).optional(),
})
export type ProblemDocument = z.infer<typeof problemSchema>

export interface List<Item> {
  items: Item[]
  next?: string | undefined
}

export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<List<Item>> {
  return z.object({
    items: z.array(item),
    next: z.string().optional().describe('Pass this as `after` to get the next page.'),
  })
}

export const timeSchema = z.string().meta({ format: 'date-time' })

export function idSchema(ofWhat: string): z.ZodType<string, string> {
  return z.guid(`This is not the id of ${ofWhat}.`).toLowerCase()
}

/** Text from a query string, which the checks on bodies have not seen. */
export function queryText(most: number): z.ZodString {
  return z
    .string()
    .max(most)
    .refine((text) => !text.includes('\0'), 'Text cannot hold NUL.')
}

export const NO_CONTENT = { 204: z.undefined() }

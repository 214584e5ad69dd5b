import { z } from 'zod'
import { rollSchema } from './turn.ts'

export const RECORD_FORMAT = 'pointluck-record/1'

const hexSchema = z.string().regex(/^[0-9a-f]{64}$/, 'Expected 64 lower-case hex digits')

export const jwksSchema = z.object({ keys: z.array(z.record(z.string(), z.string())) })
export type Jwks = z.infer<typeof jwksSchema>

// Rolls and events are hashed whole, so reading them must drop no field.
const recordedRollSchema = z.looseObject({
  purpose: rollSchema.shape.purpose,
  sides: rollSchema.shape.sides.max(2 ** 32),
  values: rollSchema.shape.values,
})

export const recordedTurnSchema = z.object({
  n: z.int(),
  previous: z.string(),
  seat: z.string().nullable(),
  orders: z.unknown(),
  nonce: z.string(),
  rolls: z.array(recordedRollSchema),
  events: z.array(z.looseObject({ type: z.string() })),
  hash: z.string(),
})

/** A finished game, with all that is needed to check it offline. */
export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  game: z.string(),
  commitment: hexSchema,
  secret: hexSchema,
  keys: jwksSchema,
  seal: z.string(),
  turns: z.array(recordedTurnSchema),
})
export type GameRecord = z.infer<typeof recordSchema>

function parsedJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    if (text.trim() === '') throw new Error(`${name} is empty. Download the record again.`)
    const cause = (error as Error).message
    if (!text.includes(RECORD_FORMAT)) throw new Error(`${name} is not a game record: it is not JSON (${cause}).`)
    throw new Error(`${name} is a game record that is cut short or damaged (${cause}). Download it again.`)
  }
}

/** Reads the text of a file, or throws an error that says why it is no record. */
export function parseRecord(text: string, name: string): GameRecord {
  const json = parsedJson(text, name)
  const { data, error } = recordSchema.safeParse(json)
  if (!error) return data

  const { format, detail } = Object(json)
  if (typeof detail === 'string') throw new Error(`${name} is not a game record, but the server's refusal: ${detail}`)
  if (format !== RECORD_FORMAT) {
    const found = typeof format === 'string' ? JSON.stringify(format.slice(0, 60)) : 'missing'
    throw new Error(`${name} is not a game record: format is ${found}, where "${RECORD_FORMAT}" is expected.`)
  }
  const [{ path, message }] = error.issues as [(typeof error.issues)[number]]
  const where = path[0] === 'turns' && path.length > 1 ? `turn ${path.slice(1).join(', ')}` : path.join('.')
  throw new Error(`${name} is a damaged game record: ${where}: ${message}`)
}

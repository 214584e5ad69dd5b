import { z } from 'zod'
import { idSchema, queryText, timeSchema } from '../api/schemas.ts'
import { REDECISIONS } from '../engine/redecide.ts'
import { rollSchema } from '../engine/turn.ts'
import { gameEntrySchema, gameParamsSchema } from '../games/schemas.ts'

export const MAX_TEXT = 2000
export const MAX_EXTENSION_DAYS = 60

function textSchema(missing: string): z.ZodString {
  return z.string().trim().min(1, missing).max(MAX_TEXT, `Write at most ${MAX_TEXT} characters.`)
}

/** `POST /games/:id/disputes` */
export const newDisputeSchema = z.object({
  report: z.int32().describe('The id of one of my reports.'),
  reason: textSchema('Say what looks wrong.'),
  receipt: z.string().max(20_000).optional().describe('My latest receipt, or the mailed seal, for the audit to check.'),
})
export type NewDispute = z.infer<typeof newDisputeSchema>

/** `POST /admin/disputes/:id/ruling` */
export const newRulingSchema = z.object({
  verdict: z.enum(['rejected', 'upheld']),
  note: textSchema('Tell the player what you found.').describe(
    'The player reads it, so it must reveal nothing hidden.',
  ),
})
export type NewRuling = z.infer<typeof newRulingSchema>

/** An item of `GET /games/:id/disputes`. It has no turn number, which would count the enemy's turns. */
export const disputeSchema = z.object({
  id: z.string(),
  game: z.string(),
  seat: z.string(),
  nickname: z.string(),
  report: z.object({ id: z.int(), when: z.string(), text: z.string() }),
  reason: z.string(),
  createdAt: timeSchema,
  ruling: z
    .object({ verdict: newRulingSchema.shape.verdict, note: z.string(), admin: z.string(), at: timeSchema })
    .nullable(),
})
export type Dispute = z.infer<typeof disputeSchema>

/** An item of `GET /admin/disputes`. Reading the list is not logged, so it holds nothing from inside a game. */
export const docketEntrySchema = disputeSchema.pick({ id: true, game: true, nickname: true, createdAt: true }).extend({
  scenario: z.string().describe('Its title.'),
  verdict: newRulingSchema.shape.verdict.nullable(),
})
export type DocketEntry = z.infer<typeof docketEntrySchema>

export const docketQuerySchema = z.object({ after: z.coerce.number().pipe(z.int32().min(0)).default(0) })
export const disputeParamsSchema = z.object({ id: idSchema('a dispute') })

/** An item of `GET /games/:id/inspections`: one thing that an admin did to a game. It never says why. */
export const inspectionSchema = z.object({
  admin: z.string().describe('A nickname.'),
  action: z.enum(['look', 'void', 'extension']),
  at: timeSchema,
})
export type Inspection = z.infer<typeof inspectionSchema>

/** An item of `GET /admin/games/:id/rolls`. */
export const auditedRollSchema = rollSchema.extend({
  turn: z.int(),
  seat: z.string().nullable().describe('The seat whose orders made the turn.'),
  place: z.int().describe("Counts the turn's rolls from 0."),
})

export const derivedRollSchema = auditedRollSchema.extend({
  odds: z
    .object({
      measure: z
        .enum(['successes', 'pips'])
        .describe('Successes if the roll has `needed`, or else the sum of its dice.'),
      actual: z.number(),
      expected: z.number(),
      exactly: z.number(),
      atMost: z.number(),
      atLeast: z.number(),
    })
    .optional(),
  key: z.string().describe("Its turn's key. It tells nothing of the secret or of other turns."),
  draws: z
    .array(z.object({ place: z.int(), word: z.int(), face: z.int() }))
    .describe("For each die, the word that it took from the key's run, and the face that this gives."),
})
export type DerivedRoll = z.infer<typeof derivedRollSchema>

const checkSchema = z.object({
  name: z.enum(['chain', 'length', 'rules', 'receipt']),
  flaw: z.object({ turn: z.int().optional(), reason: z.string() }).nullable(),
})

const findingsSchema = z.object({
  game: gameEntrySchema,
  verified: z.boolean().describe('Whether every check passed. A turn of another rules revision fails none.'),
  checks: z.array(checkSchema),
  counts: z.object({ turns: z.int(), dice: z.int(), redecided: z.int(), otherRevision: z.int() }),
  revision: z.int().describe('Of the rules that this server runs.'),
  inspections: z.array(inspectionSchema),
})
export type Findings = z.infer<typeof findingsSchema>

/** `GET /admin/games/:id` */
export const gameAuditSchema = findingsSchema.extend({ rolls: z.array(auditedRollSchema) })
export type GameAudit = z.infer<typeof gameAuditSchema>

const sentSchema = z.object({ n: z.int(), seat: z.string().nullable(), orders: z.unknown() })

const auditedTurnSchema = sentSchema.extend({
  previous: z.string(),
  nonce: z.string(),
  key: z.string(),
  hash: z.string(),
  revision: z.int().nullable(),
  redecision: z.enum(REDECISIONS).describe('What came of deciding it again from its orders.'),
  viewer: z.string().describe('The seat in whose view the positions are given.'),
  viewersOrders: sentSchema.nullable().describe("That seat's last orders, if the turn was not its own."),
  before: z.unknown().describe('The true position. Null before turn 0, or if the turns cannot be replayed.'),
  after: z.unknown(),
})
export type AuditedTurn = z.infer<typeof auditedTurnSchema>

export const turnParamsSchema = gameParamsSchema.extend({ n: z.coerce.number().pipe(z.int32().min(0)) })

/** `GET /admin/games/:id/turns/:n` */
export const turnAuditSchema = findingsSchema.extend({
  turn: auditedTurnSchema.nullable().describe('Null if it is gone or cannot be read.'),
  rolls: z.array(derivedRollSchema).describe('Every roll of the turn, in the order drawn.'),
})
export type TurnAudit = z.infer<typeof turnAuditSchema>

/** `GET /admin/disputes/:id` */
export const disputeAuditSchema = turnAuditSchema.extend({
  dispute: disputeSchema,
  relevant: z
    .array(
      derivedRollSchema.extend({
        why: z.string(),
        isDoubtful: z.boolean().describe('It is more likely about something else.'),
      }),
    )
    .describe('The rolls that the report most likely rests on, best first. Some may be from earlier turns.'),
})
export type DisputeAudit = z.infer<typeof disputeAuditSchema>

/** `POST /admin/games/:id/extension` */
export const extensionSchema = z.object({ days: z.int().min(1).max(MAX_EXTENSION_DAYS) })

export const searchSchema = z.object({
  search: queryText(300)
    .trim()
    .default('')
    .describe('An id or a link that holds one, a whole address, or the first letters of a nickname.'),
})

/** An item of `GET /admin/games`. */
export const foundGameSchema = gameEntrySchema.extend({
  mayInspect: z.boolean(),
  paused: z.boolean().describe('Always false in a game that I may not inspect.'),
})
export type FoundGame = z.infer<typeof foundGameSchema>

/** An item of `GET /admin/players`. */
export const foundPlayerSchema = z.object({
  id: z.string(),
  nickname: z.string(),
  email: z.string(),
  admin: z.boolean(),
  joinedAt: timeSchema,
  suspension: z.string().nullable().describe('Why the account is suspended.'),
})
export type FoundPlayer = z.infer<typeof foundPlayerSchema>

/** `PUT /admin/players/:id/suspension` */
export const suspensionSchema = z.object({ reason: textSchema('Give a reason.').describe('The player is shown it.') })

/** `GET /admin/mail` */
export const backlogSchema = z.object({
  waiting: z.int().describe('Due, and not yet tried.'),
  retrying: z.int(),
  failed: z.int().describe('Given up.'),
  failures: z.array(
    z.object({
      kind: z.string(),
      to: z.string().nullable().describe("Null for a game's mail, which is addressed as it is sent."),
      game: z.string().nullable(),
      attempts: z.int(),
      error: z.string(),
      nextTry: timeSchema.nullable(),
    }),
  ),
})
export type Backlog = z.infer<typeof backlogSchema>

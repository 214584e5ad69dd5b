import { z } from 'zod'
import { idSchema, queryText, timeSchema } from '../api/schemas.ts'
import { outcomeSchema, rollSchema } from '../engine/turn.ts'

export const MAX_UNFINISHED_GAMES = 10
export const DEFAULT_TURN_DAYS = 3
export const MAX_TURN_DAYS = 14
/** In a game without deadlines, a seat is overdue after this long. */
export const IDLE_DAYS = 30

const nameSchema = z.string().trim().min(1).max(100)
const seatNameSchema = nameSchema.toLowerCase()
const guestSchema = z.string().trim().min(1).max(254)
const nonceSchema = z.string().max(256).default('').describe('Random text from the player, mixed into the dice.')

export const gameParamsSchema = z.object({ id: idSchema('a game') })

export const pageQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'Expected the `next` of the page before.')
    .optional(),
})

export const myGamesQuerySchema = pageQuerySchema.extend({
  hidden: z.stringbool().default(false).describe('Lists the games that I have hidden instead.'),
})

export const lobbyQuerySchema = pageQuerySchema.extend({
  nickname: queryText(100).optional().describe('Only games with a player whose nickname starts like this.'),
})

/** An item of `GET /scenarios`. */
export const scenarioSchema = z.object({
  id: z.string(),
  ruleset: z.string(),
  title: z.string(),
  briefing: z.string(),
  seats: z.array(z.string()).describe('With the default options.'),
  options: z.record(z.string(), z.unknown()).describe('The JSON Schema of its options.'),
})
export type ScenarioEntry = z.infer<typeof scenarioSchema>

export const seatSchema = z.object({
  name: z.string(),
  side: z.string(),
  holder: z.enum(['nobody', 'invited', 'player', 'staff']),
  nickname: z.string().nullable().describe('Of whoever holds the seat or is invited. Null after a deleted account.'),
  playerId: z.string().nullable(),
  invitedEmail: z.string().nullable().describe('The address that is invited. Only the host sees it.'),
  isHost: z.boolean(),
  shares: z.boolean().describe('Whether its player lets others watch the finished game.'),
})
export type SeatEntry = z.infer<typeof seatSchema>

/** An item of `GET /games` (mine, those awaiting me first) and of `GET /lobby` (those that I could join). */
export const gameEntrySchema = z.object({
  id: z.string(),
  status: z.enum(['open', 'active', 'finished']),
  ruleset: z.string(),
  scenario: z.object({ id: z.string(), title: z.string(), isCustom: z.boolean() }),
  options: z.unknown(),
  turnDays: z.int().nullable(),
  commitment: z.string(),
  createdAt: timeSchema,
  seats: z.array(seatSchema),
  seat: z.string().nullable().describe('The seat that I hold.'),
  invitedTo: z.string().nullable().describe('The seat that is kept for me until I join.'),
  yourMove: z.boolean(),
  deadline: timeSchema.nullable().describe('When my own decision is overdue. Null if nobody else is playing.'),
  overdue: z.array(z.string()).describe('While I wait, the seats that have missed their deadline.'),
  outcome: outcomeSchema.nullable(),
  hidden: z.boolean(),
  watchable: z.boolean().describe('Whether anyone can read it under `/watch`.'),
})
export type GameEntry = z.infer<typeof gameEntrySchema>

/** `GET /games/:id`, and the reply to making, joining and resigning. `DELETE /games/:id` cancels an open game. */
export const gameSchema = gameEntrySchema.extend({
  decision: z.object({ id: z.string(), prompt: z.string() }).nullable(),
  view: z.unknown().describe("My seat's view, in its ruleset's schema. Null without a seat and before the start."),
  sentOrders: z.unknown().describe('While I wait, the orders that I last sent. Otherwise null.'),
  paused: z.boolean().describe('The rules met a fault. Sent orders are kept, and the game can still be resigned.'),
})
export type GameReply<View = unknown, Orders = unknown> = Omit<z.infer<typeof gameSchema>, 'view' | 'sentOrders'> & {
  view: View | null
  sentOrders: Orders | null
}

/** `POST /games` */
export const newGameSchema = z.object({
  scenario: nameSchema.toLowerCase().describe('The id of a built-in scenario, or of one of my uploads.'),
  seat: seatNameSchema,
  opponent: guestSchema.optional().describe('A nickname, an email address or `staff`. Without it anyone may join.'),
  turnDays: z.int().min(1).max(MAX_TURN_DAYS).nullable().default(DEFAULT_TURN_DAYS).describe('Null for no deadline.'),
  options: z.record(z.string(), z.unknown()).default({}),
  nonce: nonceSchema,
})
export type NewGame = z.input<typeof newGameSchema>

/** `POST /games/:id/join` */
export const joinSchema = z.object({ seat: seatNameSchema.optional(), nonce: nonceSchema })
export type Join = z.input<typeof joinSchema>

/** `POST /games/:id/invitations` */
export const invitationSchema = z.object({
  player: guestSchema.describe('A nickname or an email address.'),
  seat: seatNameSchema.optional().describe('Without it, the first free seat.'),
})
export type Invitation = z.input<typeof invitationSchema>

export const seatParamsSchema = gameParamsSchema.extend({ seat: queryText(100).toLowerCase() })

/** `POST /games/:id/staff` */
export const staffingSchema = z.object({
  seats: z.array(seatNameSchema).max(20).optional().describe('Without it, every seat that is neither held nor kept.'),
})

/** `POST /games/:id/rematch` */
export const rematchSchema = z.object({ nonce: nonceSchema })

/** `PATCH /games/:id`, for a finished game. */
export const gameChangeSchema = z.object({ hidden: z.boolean().optional(), shares: z.boolean().optional() })
export type GameChange = z.input<typeof gameChangeSchema>

/** `POST /games/:id/stand-in` */
export const standInSchema = z.object({
  forGood: z.boolean().default(false).describe('The staff keeps the seat to the end, instead of playing one turn.'),
})

/** `GET /games/:id/suggestion` */
export const suggestionSchema = z.object({ decision: z.string(), orders: z.unknown() })
export type Suggestion<Orders = unknown> = { decision: string; orders: Orders }

/** `POST /games/:id/turns` */
export const turnRequestSchema = z.object({
  decision: nameSchema,
  orders: z.unknown().nonoptional('Orders are required.').describe("In the schema of the game's ruleset."),
  nonce: nonceSchema,
})
export type TurnRequest = z.input<typeof turnRequestSchema>

export const turnReplySchema = z.object({ receipt: z.string(), game: gameSchema })
export type TurnReply<View = unknown, Orders = unknown> = { receipt: string; game: GameReply<View, Orders> }

const afterSchema = z.coerce.number().pipe(z.int32().min(0)).default(0).describe('Leaves out those up to this id.')

export const reportsQuerySchema = z.object({ after: afterSchema })

/** An item of `GET /games/:id/reports`, oldest first. */
export const reportSchema = z.object({
  id: z.int().describe("Counts my side's reports from 1."),
  kind: z.string(),
  when: z.string().describe('The time in the game, in words.'),
  text: z.string(),
  data: z.unknown().describe('The facts that the text puts into words. Their shape depends on the kind.'),
  isNew: z.boolean().describe('Whether it came after I last sent orders.'),
  rolls: z.array(rollSchema.omit({ subject: true })).optional(),
})
export type ReportEntry = z.infer<typeof reportSchema>

export const positionsQuerySchema = z.object({
  seat: seatNameSchema.optional().describe('Whose knowledge. Until the game is over, only my own.'),
})

/** An item of `GET /games/:id/positions`: one for each decision of the seat, and one for the end. */
export const positionEntrySchema = z.object({
  id: z.int().describe("Counts the seat's positions from 1."),
  title: z.string(),
  reports: z.int().describe("The id of the side's last report by then."),
})
export type PositionEntry = z.infer<typeof positionEntrySchema>

export const positionParamsSchema = gameParamsSchema.extend({ position: z.coerce.number().int().min(1) })

export const positionQuerySchema = positionsQuerySchema.extend({
  truth: z.stringbool().default(false).describe("Adds the enemy's true position. Only once the game is over."),
})

/** `GET /games/:id/positions/:position` */
export const positionSchema = z.object({
  view: z.unknown(),
  orders: z.unknown().describe('What the seat then ordered, or null.'),
})
export type PositionReply<View = unknown, Orders = unknown> = { view: View; orders: Orders | null }

const versionSchema = z
  .int32()
  .min(0)
  .max(2 ** 30)
  .describe('0 before the first save. A save names the version that it replaces.')

/** `GET` and `PUT /games/:id/draft`. The orders need not be legal yet, and are null when there are none. */
export const draftSchema = z.object({ decision: nameSchema, version: versionSchema, orders: z.unknown().nonoptional() })
export type SavedDraft<Orders = unknown> = { decision: string; version: number; orders: Orders | null }

/** `GET` and `PUT /games/:id/notes` */
export const notesSchema = z.object({ version: versionSchema, text: z.string().max(20_000) })
export type Notes = z.infer<typeof notesSchema>

/** The reply to saving either. */
export const savedSchema = z.object({ version: z.int() })

const channelSchema = z.enum(['all', 'team']).default('all')
export type Channel = z.infer<typeof channelSchema>

export const chatQuerySchema = z.object({ channel: channelSchema, after: afterSchema })

/** `POST /games/:id/chat` */
export const newMessageSchema = z.object({ channel: channelSchema, text: z.string().trim().min(1).max(2000) })
export type NewMessage = z.input<typeof newMessageSchema>

/** An item of `GET /games/:id/chat`, oldest first. */
export const messageSchema = z.object({
  id: z.int().describe("Counts the channel's messages from 1."),
  seat: z.string(),
  nickname: z.string().nullable(),
  text: z.string().nullable().describe("Null, like the nickname, once its author's account is deleted."),
  at: timeSchema,
})
export type ChatMessage = z.infer<typeof messageSchema>

export const playerSearchSchema = z.object({ nickname: queryText(100).trim().min(1).describe('Its first letters.') })
export const playerParamsSchema = z.object({ id: idSchema('a player') })

/** An item of `GET /players`. */
export const playerEntrySchema = z.object({ id: z.string(), nickname: z.string() })
export type PlayerEntry = z.infer<typeof playerEntrySchema>

/** `GET /players/:id` */
export const profileSchema = playerEntrySchema.extend({
  joinedAt: timeSchema,
  awayUntil: timeSchema.nullable(),
  results: z.object({ won: z.int(), lost: z.int(), drawn: z.int() }),
})
export type Profile = z.infer<typeof profileSchema>

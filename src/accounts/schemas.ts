import { z } from 'zod'
import { idSchema, timeSchema } from '../api/schemas.ts'
import { NOTICE_KINDS } from '../notices/schemas.ts'

export const VACATION_DAYS_A_YEAR = 30
export const MAX_TOKENS = 20

/** Stands for the staff officer wherever a nickname could, so no player may take it. */
export const STAFF = 'staff'

/** Two nicknames with the same key are the same nickname. */
export function nicknameKey(nickname: string): string {
  return nickname
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase()
}

export const emailSchema = z
  .string()
  .max(254)
  .trim()
  .toLowerCase()
  .regex(z.regexes.html5Email, 'This is not an email address.')

/** Where either could stand, this tells an address from a nickname such as `ace@sea`. */
export function isAddress(text: string): boolean {
  return /@.+\./.test(text) && emailSchema.safeParse(text).success
}

const nicknameSchema = z
  .string()
  .normalize('NFC')
  .overwrite((typed) => typed.trim().replace(/\s+/g, ' '))
  .max(40, 'A nickname has at most 40 characters.')
  .refine((nickname) => !/[\p{Cc}\p{Bidi_Control}]/u.test(nickname), 'A nickname cannot hold control characters.')
  .refine((nickname) => nicknameKey(nickname) !== '', 'A nickname cannot be empty.')
  .refine((nickname) => nicknameKey(nickname) !== STAFF, 'That name belongs to the staff officer.')
  .refine((nickname) => !isAddress(nickname), 'A nickname cannot be an email address, since everyone sees it.')

const firstNickname = nicknameSchema.optional().describe('Names a new player. It is ignored for a known one.')

/** `POST /auth/codes`, `POST /me/address/codes` and `DELETE /me` */
export const codeRequestSchema = z.object({ email: emailSchema })
export type CodeRequest = z.input<typeof codeRequestSchema>

/** `POST /auth/sessions` */
export const codeSignInSchema = z.object({
  email: emailSchema,
  code: z
    .string()
    .overwrite((typed) => typed.replace(/[\s-]/g, ''))
    .regex(/^\d{8}$/, 'The code has 8 digits.'),
  nickname: firstNickname,
})
export type CodeSignIn = z.input<typeof codeSignInSchema>

/** `POST /auth/links` */
export const linkSignInSchema = z.object({
  token: z.string().trim().min(1).max(100).describe('What follows `#` in the mailed link.'),
  nickname: firstNickname,
})
export type LinkSignIn = z.input<typeof linkSignInSchema>

export const playerSchema = z.object({ id: z.string(), nickname: z.string(), email: z.string(), admin: z.boolean() })
export type Player = z.infer<typeof playerSchema>

/** The reply to either sign-in, which also sets the session cookie. `DELETE /auth/sessions/current` ends it. */
export const sessionSchema = z.object({
  token: z.string(),
  player: playerSchema,
  isNew: z.boolean().describe('Whether this sign-in made the account. Without a nickname, it was given one.'),
})
export type Session = z.infer<typeof sessionSchema>

function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone })
  } catch {
    return false
  }
}

/** `GET /me`, and the reply to each change of the account. */
export const accountSchema = playerSchema.extend({
  timeZone: z.string().nullable().describe('For deadlines in mail, which are in UTC until it is set.'),
  mail: z.record(z.enum(NOTICE_KINDS), z.boolean()).describe('Which kinds of mail I get.'),
  mailFailure: z
    .enum(['delayed', 'refused'])
    .nullable()
    .describe('Set while mail to me is failing. `refused` means that the address was rejected for good.'),
  vacation: z.object({ daysLeft: z.int(), until: timeSchema.nullable() }),
})
export type Account = z.infer<typeof accountSchema>

/** `PATCH /me` */
export const playerChangeSchema = z.object({
  nickname: nicknameSchema.optional(),
  timeZone: z.string().trim().max(100).refine(isTimeZone, 'Expected a time zone such as Pacific/Honolulu.').optional(),
  mail: z.partialRecord(z.enum(NOTICE_KINDS), z.boolean()).optional(),
})
export type PlayerChange = z.input<typeof playerChangeSchema>

/** `POST /me/address` */
export const addressChangeSchema = codeSignInSchema.omit({ nickname: true })
export type AddressChange = z.input<typeof addressChangeSchema>

/** `POST /me/vacation` */
export const vacationSchema = z.object({ days: z.int().min(1).max(VACATION_DAYS_A_YEAR) })

/** An item of `GET /me/sessions`: a signed-in browser, or an API token. */
export const sessionEntrySchema = z.object({
  id: z.string(),
  kind: z.enum(['browser', 'token']),
  label: z.string().describe("A browser's User-Agent, or a token's name."),
  createdAt: timeSchema,
  lastSeenAt: timeSchema.describe('To within an hour.'),
  isCurrent: z.boolean(),
})
export type SessionEntry = z.infer<typeof sessionEntrySchema>

export const sessionParamsSchema = z.object({ id: idSchema('a session') })

/** `POST /me/tokens`, and its reply. */
export const newTokenSchema = z.object({ name: z.string().trim().min(1).max(100) })
export const tokenSchema = z.object({ id: z.string(), token: z.string().describe('It is shown only this once.') })
export type Token = z.infer<typeof tokenSchema>

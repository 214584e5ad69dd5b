import { hash, randomInt, randomUUID } from 'node:crypto'
import { type Problem, problemWith } from '../api/problem.ts'
import { draw, type Quota, refill } from '../api/quota.ts'
import type { Service } from '../api/service.ts'
import { HOUR, later, MINUTE } from '../api/time.ts'

export const VALID_MINUTES = 15
const MAX_ATTEMPTS = 5

const FREELY: Quota = { name: 'codes', max: 5, period: HOUR }
/** Shorter than a mail is good for. So whoever is sent no new mail has one that still works, and is not locked out. */
const SLOWLY: Quota = { name: 'further codes', max: 1, period: 10 * MINUTE }

/** What a code proves: an address, for signing in or as the new address of the player `moverId`. */
export interface Purpose {
  readonly email: string
  readonly moverId: string | null
}

export interface CodeOwed extends Purpose {
  readonly askedAt: number
}

function codeHashOf(email: string, code: string): string {
  return hash('sha256', `${email} ${code}`)
}

function quotaKeyOf({ email, moverId }: Purpose): string {
  return `${email} ${moverId ? 'move' : 'sign-in'}`
}

/** Whether the address may be sent another code now. */
export async function mayMail(service: Service, purpose: Purpose): Promise<boolean> {
  return (await draw(service, FREELY, quotaKeyOf(purpose))) || draw(service, SLOWLY, quotaKeyOf(purpose))
}

/** Call this when a code or link is used, which shows that the mail was wanted. */
export function forgetMail(service: Service, purpose: Purpose): Promise<void> {
  return refill(service, [FREELY, SLOWLY], quotaKeyOf(purpose))
}

/** Call this as the mail is sent, so that the outbox never holds a code. A request that is too old gets none. */
export async function issueCode(
  { db, now }: Service,
  { email, moverId, askedAt }: CodeOwed,
  linkHash: string | null = null,
): Promise<string | undefined> {
  if (now().getTime() > askedAt + VALID_MINUTES * MINUTE) return undefined
  const code = String(randomInt(100_000_000)).padStart(8, '0')
  const expiresAt = later(now(), VALID_MINUTES * MINUTE)
  await db.signIn.deleteMany({ where: { expiresAt: { lt: now() } } })
  await db.signIn.createMany({
    data: { id: randomUUID(), email, moverId, codeHash: codeHashOf(email, code), linkHash, expiresAt },
  })
  return code
}

function wrongCode(): Problem {
  return problemWith('code', 'wrong-code', 'That code is wrong, used or too old. Check it, or ask for a new one.')
}

/** Refuses a wrong code. For a right one, returns the function that uses it up. */
export async function checkCode(
  { db: { signIn }, now }: Service,
  { email, moverId }: Purpose,
  code: string,
): Promise<() => Promise<void>> {
  // An attempt is counted before it is judged, or guesses sent at once would all be tried.
  const tried = await signIn.updateManyAndReturn({
    where: { email, moverId, attempts: { lt: MAX_ATTEMPTS }, expiresAt: { gt: now() } },
    data: { attempts: { increment: 1 } },
  })
  const codeHash = codeHashOf(email, code)
  const match = tried.find((row) => row.codeHash === codeHash)
  if (!match) throw wrongCode()
  await signIn.updateMany({ where: { id: { in: tried.map(({ id }) => id) } }, data: { attempts: { decrement: 1 } } })

  return async () => {
    const { count } = await signIn.updateMany({ where: { id: match.id, codeHash }, data: { codeHash: null } })
    if (count === 0) throw wrongCode()
  }
}

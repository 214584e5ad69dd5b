import { hash, randomUUID } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { type JWTPayload, jwtVerify, SignJWT } from 'jose'
import { LRUCache } from 'lru-cache'
import { perService } from '../api/per-service.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { DAY, HOUR, later, SECOND } from '../api/time.ts'
import { batched } from '../db/batch.ts'
import { asPlayer } from './players.ts'
import { MAX_TOKENS, type Player, type SessionEntry, type Token } from './schemas.ts'

export const SESSION_COOKIE = 'pointluck_session'
export const SESSION_SECONDS = (180 * DAY) / SECOND
const MAX_LABEL = 300

interface Caller {
  readonly player: Player
  readonly session: string
  readonly kind: SessionEntry['kind']
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Null when the request holds no live session. */
    caller: Caller | null
  }
}

/** A browser's session runs out. A token lasts until it is revoked. */
export async function startSession(
  { db, keys, now }: Service,
  { id: playerId }: Player,
  kind: Caller['kind'],
  label = '',
): Promise<Token> {
  const [id, tokenId, createdAt] = [randomUUID(), randomUUID(), now()]
  const expiresAt = kind === 'browser' ? later(createdAt, SESSION_SECONDS * SECOND) : null
  const times = { createdAt, lastSeenAt: createdAt, expiresAt }
  await db.session.deleteMany({ where: { playerId, expiresAt: { lte: createdAt } } })
  await db.session.createMany({
    data: { id, tokenHash: hash('sha256', tokenId), playerId, kind, label: label.slice(0, MAX_LABEL), ...times },
  })
  const jwt = new SignJWT().setProtectedHeader({ alg: 'HS256' }).setSubject(playerId).setJti(tokenId)
  if (expiresAt) jwt.setExpirationTime(expiresAt)
  return { id, token: await jwt.sign(keys.session) }
}

export async function makeToken(service: Service, player: Player, name: string): Promise<Token> {
  if ((await service.db.session.count({ where: { playerId: player.id, kind: 'token' } })) >= MAX_TOKENS) {
    throw new Problem('too-many', `You have ${MAX_TOKENS} tokens. Revoke one first.`)
  }
  return startSession(service, player, 'token', name)
}

export async function sessionsOf({ db, now }: Service, player: Player, current?: string): Promise<SessionEntry[]> {
  const rows = await db.session.findMany({
    where: { playerId: player.id, OR: [{ expiresAt: null }, { expiresAt: { gt: now() } }] },
    orderBy: { createdAt: 'desc' },
  })
  return rows.map(({ id, kind, label, createdAt, lastSeenAt }) => ({
    id,
    kind: kind as Caller['kind'],
    label,
    createdAt: createdAt.toISOString(),
    lastSeenAt: lastSeenAt.toISOString(),
    isCurrent: id === current,
  }))
}

export async function endSession({ db }: Service, player: Player, id: string): Promise<void> {
  await db.session.deleteMany({ where: { id, playerId: player.id } })
}

export function bearerToken(request: FastifyRequest): string | undefined {
  return request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1]
}

/** Tokens whose signature has been checked. Whether the session still stands is asked at every request. */
const checkedTokens = perService(
  ({ keys, now }) =>
    new LRUCache<string, { tokenHash: string; expires: number }>({
      max: 10_000,
      async fetchMethod(token) {
        const verified = jwtVerify(token, keys.session, { algorithms: ['HS256'], currentDate: now() })
        const { jti, exp = Infinity } = await verified.then(
          ({ payload }) => payload,
          (): JWTPayload => ({}),
        )
        return jti ? { tokenHash: hash('sha256', jti), expires: exp * SECOND } : undefined
      },
      ignoreFetchAbort: true,
    }),
)

const sessionFinder = perService(({ db }) =>
  batched(async (hashes: readonly string[]) => {
    const player = { select: { id: true, nickname: true, email: true } }
    const rows = await db.session.findMany({
      where: { tokenHash: { in: [...hashes] } },
      select: { id: true, tokenHash: true, kind: true, lastSeenAt: true, player },
    })
    return hashes.map((wanted) => rows.find(({ tokenHash }) => tokenHash === wanted))
  }),
)

export async function identify(service: Service, request: FastifyRequest): Promise<Caller | null> {
  const { db } = service
  const token = bearerToken(request) ?? request.cookies[SESSION_COOKIE]
  const checked = token && (await checkedTokens(service).fetch(token))
  const now = service.now()
  if (!checked || checked.expires <= now.getTime()) return null

  const session = await sessionFinder(service)(checked.tokenHash)
  if (!session) return null
  const { id, kind, lastSeenAt, player } = session
  if (later(lastSeenAt, HOUR) < now) await db.session.updateMany({ where: { id }, data: { lastSeenAt: now } })
  const person = asPlayer(service, player)
  return { player: { ...person, admin: person.admin && kind === 'browser' }, session: id, kind: kind as Caller['kind'] }
}

export function signedIn({ caller }: FastifyRequest): Player {
  if (!caller) throw new Problem('signed-out', 'Sign in first.')
  return caller.player
}

/** For what could take an account from its owner, which a bot's token must not be able to do. */
export function inPerson(request: FastifyRequest): Player {
  if (request.caller?.kind === 'token') throw new Problem('forbidden', 'An API token cannot do this. Sign in by mail.')
  return signedIn(request)
}

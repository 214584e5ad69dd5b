import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { tablesIn } from '../../src/db/catalogue.ts'
import { mockReceiver } from '../harness/receiver.ts'
import { startService } from '../harness/service.ts'
import { ADMIN_EMAIL, ok } from '../harness/site.ts'
import { drawer, operationsAt, senderTo } from './openapi.ts'

// Ann leaves a mark wherever she can keep something private. Then someone else tries every operation of the OpenAPI
// document, with every id that her doings put in the database. No reply may hold a mark.

const service = await startService({ env: { WEBHOOK_ALLOW_PRIVATE: 'true', NOTIFY_DELAY: '600' } })
const { db } = service
const { operations } = await operationsAt(service.url)
const [reads, writes] = [true, false].map((isRead) => operations.filter(({ method }) => (method === 'GET') === isRead))
const draw = drawer()
const run = (sql) => db.$queryRawUnsafe(sql)

const admin = () => service.signIn('admin', ADMIN_EMAIL)
const ROLES = [
  { role: 'nobody', isSeated: false, signIn: async () => undefined },
  { role: 'a stranger', isSeated: false, signIn: () => service.signIn() },
  { role: 'the opponent', isSeated: true, signIn: () => service.signIn() },
  { role: 'a seated admin', isSeated: true, signIn: admin },
]

const OF_HER_TURNS = ['"to":73', '"cell":73', '"fire":87', 'cell 87', 'The scouts saw', '"weather"', 'red-3']

async function allIds() {
  const tables = (await tablesIn(run)).filter(({ columns }) =>
    columns.some(({ name, type }) => `${name} ${type}` === 'id uuid'),
  )
  return (await run(tables.map(({ name }) => `SELECT id::text FROM ${name}`).join(' UNION '))).map(({ id }) => id)
}

async function annAtPlay({ isSeated, signIn }, receiver: string) {
  // An admin is the same player each time, who would run out of places and sign-in codes.
  await db.seat.updateMany({ data: { place: null } })
  await db.quota.deleteMany()
  const caller = await signIn()
  const opponent = isSeated ? caller : await service.signIn()
  const earlier = await allIds()
  const ann = await service.signIn()
  const mark = `private-${randomUUID()}`

  const { id } = await ok(ann.post('/games', { scenario: 'skirmish', seat: 'red', nonce: mark }))
  await ok(opponent.post(`/games/${id}/join`))
  await ann.play(id, { move: { unit: 0, to: 73 }, fire: 87 })
  await opponent.play(id, {})
  await ok(ann.post(`/games/${id}/turns`, { decision: 'red-2', orders: { scout: true }, nonce: mark }))
  await ok(ann.put(`/games/${id}/draft`, { decision: 'red-3', version: 0, orders: { mark } }))
  await ok(ann.put(`/games/${id}/notes`, { version: 0, text: mark }))
  await ok(ann.post(`/games/${id}/chat`, { channel: 'team', text: mark }))
  await ok(ann.post('/me/scenarios', { text: `{id: own, title: ${mark}, briefing: ${mark}, unitsASide: 1}` }))
  const dispute = await ok(ann.post(`/games/${id}/disputes`, { report: 1, reason: `disputed-${id}` }))
  const open = await ok(ann.post('/games', { scenario: 'skirmish', seat: 'red', opponent: `${mark}@example.org` }))
  const token = await ok(ann.post('/me/tokens', { name: mark }))
  const webhook = await ok(ann.put('/me/webhook', { url: `${receiver}/${mark}` }))

  const { secret } = await db.game.findUniqueOrThrow({ where: { id } })
  const games = [id, open.id]
  const others = (await allIds()).filter((each) => ![...earlier, ...games].includes(each))

  async function belongings() {
    const { exportedAt, sessions, games: entries, ...rest } = await ok(ann.get('/me/export'))
    const [inPlay, invitation] = games.map((game) => entries.find((entry) => entry.id === game))
    // Whoever has the other seat may move the game on, or end it.
    const game = isSeated ? [inPlay.notes, inPlay.messages] : inPlay
    return { ...rest, game, invitation, sessions: sessions.map((session) => session.id) }
  }
  return {
    id,
    ann,
    caller,
    idsFor: ({ route }) => (/\/(games|watch)\/{id}/.test(route) ? games : others),
    personal: [mark, ann.email, ann.token, token.token, webhook.secret],
    /** What the end of the game may reveal. */
    ofTheGame: [secret, ...OF_HER_TURNS, dispute.id, `disputed-${id}`],
    belongings,
    owned: await belongings(),
    known: {
      scenario: ['skirmish'],
      seat: ['red', 'blue'],
      channel: ['team'],
      decision: ['blue-2'],
      orders: [{}],
      position: [2],
      n: [1, 3],
      search: ['', ann.nickname, id],
      reason: ['Why not?'],
      note: ['No.'],
      text: ['Hello.'],
      report: [1],
      after: [0],
      truth: ['true', 'false'],
      email: ['someone@example.org'],
      nickname: [ann.nickname],
      player: [ann.nickname],
      url: [receiver],
    },
  }
}

async function requestsFor(operation, world) {
  const ids = operation.route.includes('{id}') ? world.idsFor(operation) : [undefined]
  const draws = operation.method === 'GET' && /games/.test(operation.route) ? 4 : 1
  const drawn = ids.flatMap((id) =>
    Array.from({ length: draws }, () => draw(operation.requests({ ...world.known, id: [id] }))),
  )
  const requests = await Promise.all(drawn)
  return [...new Map(requests.map((request) => [JSON.stringify(request), request])).values()]
}

test('the marks can be found by those who may see them', async () => {
  const { url: receiver } = await mockReceiver()
  const send = senderTo(service.url, receiver)
  const world = await annAtPlay(ROLES[0], receiver)
  let seen = ''
  for (const [caller, isAdmin] of [
    [world.ann, false],
    [await admin(), true],
  ]) {
    for (const operation of reads.filter(({ route }) => route.includes('/admin/') === isAdmin)) {
      for (const request of await requestsFor(operation, world)) seen += (await send(operation, request, caller)).text
    }
  }
  const [mark, email, , , webhookSecret] = world.personal
  expect([mark, email, webhookSecret, ...world.ofTheGame.slice(1)].filter((each) => !seen.includes(each))).toEqual([])
})

test.each(ROLES)('no route gives $role anything of Ann’s, or changes it', async (role) => {
  const { url: receiver } = await mockReceiver()
  const send = senderTo(service.url, receiver)
  const isAdmin = role.signIn === admin
  let world = await annAtPlay(role, receiver)

  /** Says whether the game and the caller's session are still going. */
  async function attempt(operation) {
    const { method, route, name, isOpen } = operation
    const replies = []
    for (const request of await requestsFor(operation, world))
      replies.push(await send(operation, request, world.caller))
    const isOn = method === 'GET' || (await db.game.findUniqueOrThrow({ where: { id: world.id } })).status === 'active'
    // Admins look players up by their addresses.
    const allowed = isAdmin && route.endsWith('/admin/players') && world.ann.email
    const marks = [...world.personal, ...(isOn ? world.ofTheGame : [])].filter((mark) => mark !== allowed)
    const isBarred = (isAdmin ? /\/admin\/(games|disputes)\// : /\/admin\//).test(route)

    for (const { status, text, summary } of replies) {
      const leaked = marks.filter((mark) => text.includes(mark))
      expect.soft(leaked, summary).toEqual([])
      expect.soft(status, summary).toBeLessThan(500)
      if (!world.caller && !isOpen) expect.soft(status, summary).toBe(401)
      else if (isBarred) expect.soft(status, summary).toBeOneOf(isAdmin ? [403, 404, 409] : [403])
    }
    // A malformed request would be turned away before anyone asked whose it is.
    const isReached = replies.some(({ status }) => status !== 400)
    if (route.includes('{id}')) expect.soft(isReached, replies[0].summary).toBe(true)
    if (method === 'GET') return true
    expect.soft(await world.belongings(), name).toEqual(world.owned)
    return isOn && (await world.caller?.get('/me'))?.status !== 401
  }

  const harmless = []
  for (const operation of writes) {
    if (await attempt(operation)) harmless.push(operation)
    else world = await annAtPlay(role, receiver)
  }
  // The reads come last, with what the harmless writes left behind them.
  const lasting = world.caller ? harmless.filter(({ method }) => method !== 'DELETE') : []
  for (const operation of [...lasting, ...reads]) {
    if (!(await attempt(operation))) throw new Error(`${operation.name} ended the game or the session`)
  }
})

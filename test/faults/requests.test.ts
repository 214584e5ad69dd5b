import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { CAMPAIGN } from '../fixtures/stored-games.ts'
import { POINTLUCK_CLI } from '../harness/command.ts'
import { serveProcess } from '../harness/process.ts'
import { mockReceiver } from '../harness/receiver.ts'
import { ADMIN_EMAIL, ok } from '../harness/site.ts'
import { newStorage } from '../harness/storage.ts'
import { until } from '../harness/until.ts'
import { garbled, mutated } from './mutation.ts'
import { drawer, operationsAt, senderTo, valuesOf } from './openapi.ts'
import { scaled } from './rig.ts'

// The server is a process of its own, so that a request which hangs it fails a test instead of hanging the tests.

const storage = await newStorage()
const env = { ADMIN_EMAILS: ADMIN_EMAIL, WEBHOOK_ALLOW_PRIVATE: 'true', NOTIFY_DELAY: '600' }
const server = await serveProcess(storage, { cli: POINTLUCK_CLI, env })
afterAll(() => server.end().then(storage.remove))

const { document, operations } = await operationsAt(server.url)
const { items: offers } = await ok(server.anonymous.get('/scenarios'))
const onePerRuleset = offers.filter(
  (offer) => offer === offers.find(({ ruleset, seats }) => ruleset === offer.ruleset && seats.length === 2),
)
const samples = [...onePerRuleset, offers.find(({ id }) => id === CAMPAIGN)]
const draw = drawer()

/** Requests after which a player's session, games or free places may be gone. */
const UPHEAVALS = /^DELETE .*(me|current|games\/{id})$|^POST .*(games|turns|resign|staff|rematch|void)$|suspension$/

let logged = 0
function expectNoFault({ status, summary, text }) {
  expect.soft(status, summary ?? text).toBeLessThan(500)
  const log = server.log()
  expect
    .soft(
      log.slice(logged).filter(({ level }) => level >= 50),
      summary,
    )
    .toEqual([])
  logged = log.length
}

/** A player with a game at each stage, and the values that make a request about them meaningful. */
async function newcomer(receiver: string) {
  const { id, first, second } = await server.startGame('carrier-duel')
  const [player, other] = (await first.game(id)).decision ? [first, second] : [second, first]
  const make = async (host, opponent?: string) =>
    (await ok(host.post('/games', { scenario: 'carrier-duel', seat: 'japan', opponent }))).id
  const finished = await make(player, other.nickname)
  await ok(other.post(`/games/${finished}/join`))
  await ok(other.post(`/games/${finished}/resign`))
  for (const each of [player, other]) await ok(each.patch(`/games/${finished}`, { shares: true }))
  const dispute = await ok(player.post(`/games/${finished}/disputes`, { report: 1, reason: 'Too unlucky.' }))
  const { decision, orders } = await ok(player.get(`/games/${id}/suggestion`))

  const games = [finished, await make(player), await make(other, player.nickname), id]
  const ids = { games, watch: [finished], players: [other.id], disputes: [dispute.id], rulesets: ['fleet'] }
  const known = {
    scenario: ['carrier-duel'],
    seat: ['japan', 'allies'],
    decision: [decision],
    orders: [orders],
    version: [0],
    report: [1],
    position: [1],
    n: [0, 1],
    email: [player.email, other.email],
    nickname: [player.nickname],
    player: [other.nickname, 'guest@example.org'],
    opponent: [other.nickname, 'staff'],
    timeZone: ['Pacific/Midway'],
    url: [receiver],
  }
  /** Each round names the next of the things that the route could be about. */
  function knownFor({ route }, round: number) {
    const named = ids[route.match(/(\w+)\/{id}/)?.[1]] ?? ['carrier-duel', id]
    return { ...known, id: [named[round % named.length]] }
  }
  return { player, knownFor }
}

test('no request that is made from the OpenAPI document, valid or mutated, meets a fault', async () => {
  const { url: receiver } = await mockReceiver()
  const send = senderTo(server.url, receiver)
  const admin = await server.signIn('admin', ADMIN_EMAIL)
  const neverAccepted = []
  let world = await newcomer(receiver)

  for (const operation of operations) {
    const caller = operation.route.includes('/admin/') ? admin : world.player
    let isAccepted = false
    for (let round = 0; round < scaled(4, 60); round++) {
      const valid = await draw(operation.requests(world.knownFor(operation, round)))
      for (const request of [await draw(mutated(valid)), await draw(mutated(valid)), valid]) {
        const reply = await send(operation, request, caller)
        expectNoFault(reply)
        // Node itself refuses an overlong address, with 431.
        const isProblem = reply.status >= 400 && reply.status !== 431
        if (isProblem) expect.soft(reply.type, reply.summary).toMatch(/^application\/problem\+json/)
        isAccepted ||= reply.status < 400
      }
    }
    if (!isAccepted) neverAccepted.push(operation.name)
    else if (UPHEAVALS.test(operation.name)) world = await newcomer(receiver)
  }
  // Some need a code from a mail, or a missed deadline.
  expect(neverAccepted.length, neverAccepted.join('\n')).toBeLessThan(operations.length / 5)
})

test.each(samples)('no generated or mutated orders for $id meet a fault', async ({ id: scenario, ruleset }) => {
  const generated = valuesOf(document, document.components.schemas[`${ruleset}.orders`])
  let table = await server.startGame(scenario)
  const statuses = new Set()
  for (let tries = 0; tries < scaled(30, 1000); tries++) {
    const { id, first, second } = table
    const player = (await first.game(id)).decision ? first : second
    const { decision, orders } = await ok(player.get(`/games/${id}/suggestion`))
    const body = { decision, orders: await draw(fc.oneof(generated, mutated(orders), mutated(orders))) }
    const reply = await player.post(`/games/${id}/turns`, body)
    expectNoFault({ ...reply, summary: `${JSON.stringify(body)} -> ${reply.text.slice(0, 300)}` })
    if (reply.status >= 500 || reply.body.game?.status === 'finished') table = await server.startGame(scenario)
    statuses.add(reply.status)
  }
  expect([...statuses], 'Some orders are played, and some refused').toEqual(expect.arrayContaining([201, 422]))
})

test.each(samples)('a mutated file of $id is refused, or else can be played', async ({ id }) => {
  const { text: original } = await server.anonymous.get(`/scenarios/${id}/file`)
  const files = fc.oneof(garbled(original), {
    weight: 3,
    arbitrary: mutated(parse(original)).map((file) => stringify(file)),
  })
  let author = await server.signIn()
  let played = 0

  for (let tries = 0; tries < scaled(16, 400); tries++) {
    // An author has only so many uploads and games.
    if (tries % 8 === 7) author = await server.signIn()
    const text = await draw(files)
    const step = async (request) => {
      const reply = await request
      expectNoFault({ ...reply, summary: `${reply.text.slice(0, 300)} for this file:\n${text}` })
      return reply.status < 300 ? reply.body : undefined
    }
    const upload = await step(author.post('/me/scenarios', { text }))
    if (!upload) continue
    played++
    let game = await step(author.post('/games', { scenario: upload.id, seat: upload.seats[0], opponent: 'staff' }))
    for (let turns = 0; game?.status === 'active' && turns < scaled(2, 6); turns++) {
      const { id: gameId } = game
      const isOurs = ({ status, decision, paused }) => status !== 'active' || decision || paused
      await until(async () => isOurs(await author.game(gameId)) || server.log().length > logged)
      const suggestion = await step(author.get(`/games/${gameId}/suggestion`))
      game = suggestion && (await step(author.post(`/games/${gameId}/turns`, suggestion)))?.game
    }
  }
  expect(played).toBeGreaterThan(0)
})

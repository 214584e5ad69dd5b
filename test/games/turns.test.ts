import { compactVerify, createLocalJWKSet } from 'jose'
import { expect, test } from 'vitest'
import { digestOf } from '../../src/engine/chain.ts'
import { flawInRecord } from '../../src/engine/verify.ts'
import { startService } from '../harness/service.ts'
import { ok, playToEnd } from '../harness/site.ts'

const service = await startService()

test('two players play to a score, and the record verifies with all their receipts', async () => {
  const { id, first, second } = await service.startGame()
  const receipts = await playToEnd(id, [first, second])

  expect(await first.game(id)).toMatchObject({ status: 'finished', decision: null, outcome: { reason: 'played' } })
  const record = await ok(second.get(`/games/${id}/record`))
  expect(record.turns).toHaveLength(7)
  expect(record.turns[0]).toMatchObject({ n: 0, seat: null, nonce: 'firstsecond', previous: record.commitment })
  expect(record.turns[0].orders).toMatchObject({ scenario: { id: 'skirmish' }, options: { rounds: 3 } })
  expect(await flawInRecord(record, receipts)).toBeUndefined()
})

test('a receipt is signed with the published key, and does not count the turns', async () => {
  const { id, first } = await service.startGame()
  const sent = { orders: { fire: 7 }, nonce: 'Sōryū' }
  const { status, body } = await first.post(`/games/${id}/turns`, { decision: 'red-1', ...sent })
  const jwks = await (await fetch(`${service.url}/.well-known/jwks.json`)).json()
  const { payload, protectedHeader } = await compactVerify(body.receipt, createLocalJWKSet(jwks))

  expect(status).toBe(201)
  expect(protectedHeader.alg).toBe('EdDSA')
  expect(jwks.keys[0]).not.toHaveProperty('d')
  expect(JSON.parse(Buffer.from(payload).toString())).toEqual({
    game: id,
    commitment: body.game.commitment,
    hash: (await service.turnsOf(id))[1].hash,
    digest: digestOf(sent),
  })
})

test('the reply to a turn is the game as it is then fetched, whether the seat waits or is due again', async () => {
  const { id, first, second } = await service.startGame()
  const orders = { move: { unit: 1, to: 50 } }

  const waiting = (await first.play(id, orders)).game
  expect(waiting).toMatchObject({ decision: null, yourMove: false, sentOrders: orders })
  expect(waiting).toEqual(await first.game(id))

  const dueAgain = (await second.play(id, orders)).game
  expect(dueAgain).toMatchObject({ decision: { id: 'blue-2' }, sentOrders: null, view: { round: 2 } })
  expect(dueAgain).toEqual(await second.game(id))
})

test('identical submissions at once make one turn, one set of rolls and one mail', async () => {
  const { id, first, second } = await service.startGame()
  await first.play(id, {})
  await service.settled()
  const mailed = (await service.mailTo(first.email, /^Your move/)).length

  const send = (nonce) => second.post(`/games/${id}/turns`, { decision: 'blue-1', orders: { fire: 1 }, nonce })
  const replies = await Promise.all(['a', 'a', 'b', 'c', 'd', 'e'].map(send))
  await service.settled()

  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 201])
  expect(new Set(replies.map(({ body }) => body.receipt)).size).toBe(1)
  expect((await service.turnsOf(id)).map(({ rolls }) => rolls.length)).toEqual([1, 0, 1])
  expect(await service.mailTo(first.email, /^Your move/)).toHaveLength(mailed + 1)
})

test('orders sent again much later, with their keys in another order, get the first receipt', async () => {
  const { id, first, second } = await service.startGame()
  const { receipt } = await first.play(id, { fire: 1, scout: false })
  await playToEnd(id, [first, second])

  const again = await first.post(`/games/${id}/turns`, { decision: 'red-1', orders: { scout: false, fire: 1 } })
  expect(again).toMatchObject({ status: 200, body: { receipt, game: { status: 'finished' } } })
})

test('of different orders sent at once for one decision, exactly one stands', async () => {
  const { id, first } = await service.startGame()
  const send = (fire) => first.post(`/games/${id}/turns`, { decision: 'red-1', orders: { fire } })
  const statuses = (await Promise.all([0, 1, 2, 3].map(send))).map(({ status }) => status)

  expect(statuses.toSorted()).toEqual([201, 409, 409, 409])
  expect((await service.turnsOf(id)).slice(1)).toMatchObject([{ orders: { fire: statuses.indexOf(201) } }])
})

test('two seats sending secret orders at the same instant both succeed, round after round', async () => {
  const { id, first, second } = await service.startGame('skirmish', { rounds: 15 })
  for (let round = 1; round <= 15; round++) {
    const replies = await Promise.all([
      first.post(`/games/${id}/turns`, { decision: `red-${round}`, orders: { fire: 0 } }),
      second.post(`/games/${id}/turns`, { decision: `blue-${round}`, orders: { fire: 0 } }),
    ])
    expect(replies.map(({ status }) => status)).toEqual([201, 201])
  }
  expect(await flawInRecord(await ok(first.get(`/games/${id}/record`)))).toBeUndefined()
})

test('a stale tab changes nothing and is told why', async () => {
  const { id, first, second } = await service.startGame()
  await first.play(id, { fire: 1 })
  const send = (decision) => first.post(`/games/${id}/turns`, { decision, orders: { fire: 2 } })
  expect((await send('red-2')).body).toMatchObject({ status: 409, detail: 'It is not your move.' })
  await second.play(id, {})

  expect((await send('red-1')).body).toMatchObject({
    status: 409,
    code: 'stale-decision',
    detail: expect.stringMatching(/already sent/),
  })
  expect((await send('blue-2')).status).toBe(409)
  expect(await service.turnsOf(id)).toHaveLength(3)
  expect((await first.game(id)).decision.id).toBe('red-2')
})

test('a roll cannot be taken back, and neither a suggestion nor a refusal rolls the dice', async () => {
  const { id, first } = await service.startGame()
  const suggestion = await ok(first.get(`/games/${id}/suggestion`))
  await first.post(`/games/${id}/turns`, { decision: 'red-1', orders: { scout: true, move: { unit: 9, to: 0 } } })
  expect(await ok(first.get(`/games/${id}/suggestion`))).toEqual(suggestion)
  expect(await service.turnsOf(id)).toHaveLength(1)

  await first.play(id, { scout: true })
  const rolled = await service.turnsOf(id)
  await first.post(`/games/${id}/turns`, { decision: 'red-1', orders: { scout: true }, nonce: 'luckier' })
  await first.post(`/games/${id}/turns`, { decision: 'red-1', orders: {} })
  expect((await first.call('DELETE', `/games/${id}`)).status).toBe(409)
  expect(await service.turnsOf(id)).toEqual(rolled)
})

test.each([
  [{ move: { unit: 9, to: 0 } }, 'orders.move.unit', /no such unit/],
  [{ fire: 100 }, 'orders.fire', /99/],
  [{ fier: 1 }, 'orders', /fier/],
  [null, 'orders', /object/],
])('the illegal orders %j get 422 with the field and the reason', async (orders, field, reason) => {
  const { id, first } = await service.startGame()
  const { status, body } = await first.post(`/games/${id}/turns`, { decision: 'red-1', orders })
  expect(status).toBe(422)
  expect(body.errors).toMatchObject([{ field, reason: expect.stringMatching(reason) }])
})

test('a write that fails is not acknowledged and leaves nothing behind, so the same orders can be sent again', async () => {
  const { id, first, second } = await service.startGame()
  await first.play(id, {})
  await service.settled()
  const send = () => second.post(`/games/${id}/turns`, { decision: 'blue-1', orders: { fire: 1 } })

  await service.db.$executeRaw`ALTER TABLE outbox ADD CONSTRAINT full_disk CHECK (false) NOT VALID`
  const failed = await send()
  await service.db.$executeRaw`ALTER TABLE outbox DROP CONSTRAINT full_disk`

  expect(failed.body).toMatchObject({ code: 'internal' })
  expect(await service.turnsOf(id)).toHaveLength(2)
  expect((await ok(second.get('/games'))).items).toMatchObject([{ yourMove: true }])
  expect((await send()).status).toBe(201)
})

test('the database refuses to change or remove a turn', async () => {
  const { id } = await service.startGame()
  const { db } = service
  await expect(db.turn.updateMany({ data: { nonce: 'other' } })).rejects.toThrow(/append-only/)
  await expect(db.turn.deleteMany()).rejects.toThrow(/append-only/)
  await expect(db.$executeRaw`TRUNCATE turns`).rejects.toThrow(/append-only/)
  await expect(db.game.delete({ where: { id } })).rejects.toThrow()
  expect(await service.turnsOf(id)).toHaveLength(1)
})

test('reports show their dice, and mark what came after my last orders as new', async () => {
  const { id, first, second } = await service.startGame()
  expect(await first.reports(id)).toEqual([
    { id: 1, kind: 'round', when: 'Round 0', text: 'The enemy is near.', data: 'The enemy is near.', isNew: true },
  ])
  await first.play(id, { fire: 50 })
  await second.play(id, {})

  const reports = await first.reports(id)
  expect(reports.map(({ isNew }) => isNew)).toEqual([false, true, true])
  expect(reports[1].rolls).toEqual([
    { purpose: 'fire', side: 'red', sides: 6, values: [expect.any(Number)], needed: { from: 4, to: 6 } },
  ])
  expect((await ok(first.get(`/games/${id}/reports?after=2`))).items).toEqual(reports.slice(2))
})

test('a waiting player can resign, which ends the game and opens its record', async () => {
  const { id, first, second } = await service.startGame()
  await first.play(id, {})
  expect((await first.get(`/games/${id}/record`)).status).toBe(403)

  const resigned = await ok(first.post(`/games/${id}/resign`))
  expect(resigned).toMatchObject({ status: 'finished', outcome: { reason: 'resigned', winner: 'blue' } })
  expect(await ok(first.post(`/games/${id}/resign`))).toEqual(resigned)
  expect((await second.post(`/games/${id}/resign`)).status).toBe(409)
  expect((await second.post(`/games/${id}/turns`, { decision: 'blue-1', orders: {} })).status).toBe(409)
  expect(await flawInRecord(await ok(first.get(`/games/${id}/record`)))).toBeUndefined()
})

test('opening a game shows what happened since my last turn, and my draft, on any device', async () => {
  const { id, first: laptop, second } = await service.startGame()
  await laptop.play(id, { fire: 50 })
  await second.play(id, {})
  const draft = { decision: 'red-2', version: 0, orders: { move: { unit: 9 } } }
  await ok(laptop.put(`/games/${id}/draft`, draft))
  const news = await laptop.reports(id)

  const phone = await service.signIn(undefined, laptop.email)
  expect(await phone.reports(id)).toEqual(news)
  expect(news.filter(({ isNew }) => isNew).map(({ kind }) => kind)).toEqual(['fired', 'round'])
  expect(await ok(phone.get(`/games/${id}/draft`))).toEqual({ ...draft, version: 1 })
})

test('two devices never overwrite each other’s draft, and a draft belongs to one decision', async () => {
  const { id, first, second } = await service.startGame()
  const save = (version, fire) => first.put(`/games/${id}/draft`, { decision: 'red-1', version, orders: { fire } })
  for (const version of [0, 1]) {
    const replies = await Promise.all([save(version, 10 + version), save(version, 20 + version)])
    expect(replies.map(({ body }) => body.code ?? body.version).sort()).toEqual([version + 1, 'stale-version'])
  }
  const { orders } = await ok(first.get(`/games/${id}/draft`))
  expect(await ok(save(1, orders.fire))).toEqual({ version: 2 })
  expect((await ok(second.get(`/games/${id}/draft`))).orders).toBeNull()

  await first.play(id, { scout: true })
  expect((await save(2, 30)).body.code).toBe('stale-decision')
  expect(await ok(first.get(`/games/${id}/draft`))).toEqual({ decision: 'red-2', version: 0, orders: null })
})

test('my notes are mine alone, and outlast my drafts and the game', async () => {
  const { id, first, second } = await service.startGame()
  await ok(first.put(`/games/${id}/notes`, { version: 0, text: 'He favours the north.' }))
  expect((await first.put(`/games/${id}/notes`, { version: 0, text: 'Stale' })).status).toBe(409)
  await ok(first.put(`/games/${id}/draft`, { decision: 'red-1', version: 0, orders: {} }))
  await ok(first.post(`/games/${id}/resign`))
  expect(await ok(first.get(`/games/${id}/notes`))).toEqual({ version: 1, text: 'He favours the north.' })
  expect(await ok(second.get(`/games/${id}/notes`))).toEqual({ version: 0, text: '' })
})

import { expect, test } from 'vitest'
import { DAY } from '../../src/api/time.ts'
import { flawInRecord } from '../../src/engine/verify.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { startService } from '../harness/service.ts'
import { ADMIN_EMAIL, ok, playToEnd } from '../harness/site.ts'

const service = await startService()
const restartWith = (changes = {}) => service.restart({ rulesets: [{ ...skirmish, ...changes }] })

function fail() {
  throw new Error('a bug in the rules')
}

/** Red sends orders on which the rules throw after rolling a die. Returns the die that they rolled. */
async function pausedGame({ blueHasSent = false } = {}) {
  await restartWith()
  const game = await service.startGame()
  if (blueHasSent) await game.second.play(game.id, {})
  const blueBefore = await game.second.game(game.id)
  const dice = []
  await restartWith({
    decide({ roll }) {
      dice.push(...roll({ purpose: 'scout', subject: 'red', sides: 6, count: 1 }).values)
      fail()
    },
  })
  const send = (nonce) =>
    game.first.post(`/games/${game.id}/turns`, { decision: 'red-1', orders: { scout: true }, nonce })
  return { ...game, send, blueBefore, dice, reply: await send('kept') }
}

test('when the rules throw, the orders and nonce are kept, and are played unchanged once the rules are mended', async () => {
  const { id, first, second, send, dice, reply } = await pausedGame()
  expect(reply).toMatchObject({ status: 503, body: { code: 'paused' } })
  expect(await first.game(id)).toMatchObject({ paused: true, decision: null, sentOrders: { scout: true } })
  expect(await second.game(id)).toMatchObject({ paused: true, decision: null, sentOrders: null })
  expect((await service.awaitMail(ADMIN_EMAIL, /paused/)).text).toContain(id)

  expect((await send('luckier')).status).toBe(503)
  expect((await second.post(`/games/${id}/turns`, { decision: 'blue-1', orders: {} })).status).toBe(503)
  await service.hurry()
  await expect.poll(() => dice.length).toBeGreaterThan(1)
  expect(new Set(dice).size).toBe(1)

  await restartWith()
  await service.hurry()
  await expect.poll(async () => (await first.game(id)).decision?.id).toBe('red-2')
  expect((await service.turnsOf(id))[1]).toMatchObject({ nonce: 'kept', rolls: [{ values: [dice[0]] }] })
  expect((await send('luckier')).status).toBe(200)
  await playToEnd(id, [first, second])
})

test('a waiting player is not shown the pause, and can still resign', async () => {
  const { id, second, blueBefore } = await pausedGame({ blueHasSent: true })
  expect(await second.game(id)).toEqual(blueBefore)
  expect(await ok(second.post(`/games/${id}/resign`))).toMatchObject({ status: 'finished', paused: false })
  expect(await flawInRecord(await ok(second.get(`/games/${id}/record`)))).toBeUndefined()
})

test('an admin who waits for another player is not mailed of the pause', async () => {
  await restartWith()
  const [admin, enemy] = await Promise.all([service.signIn('Umpire', ADMIN_EMAIL), service.signIn()])
  const { id } = await ok(admin.post('/games', { scenario: 'skirmish', seat: 'blue' }))
  await ok(enemy.post(`/games/${id}/join`))
  await admin.play(id, {})
  await restartWith({ decide: fail })
  expect((await enemy.post(`/games/${id}/turns`, { decision: 'red-1', orders: {} })).body.code).toBe('paused')
  await service.settled()
  expect((await service.mailTo(ADMIN_EMAIL, /paused/)).filter(({ text }) => text.includes(id))).toEqual([])
  await ok(admin.post(`/games/${id}/resign`))
})

test('an admin who waits only for the staff is mailed of the pause, since nobody else would see it', async () => {
  await restartWith({ suggest: fail, pass: fail })
  const admin = await service.signIn('Umpire', ADMIN_EMAIL)
  const { id } = await ok(admin.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff' }))
  await ok(admin.post(`/games/${id}/turns`, { decision: 'red-1', orders: {} }))
  await service.settled()
  await restartWith({ decide: fail })
  await service.hurry()
  await service.settled()
  const mails = (await service.mailTo(ADMIN_EMAIL, /paused/)).filter(({ text }) => text.includes(id))
  expect(mails).toMatchObject([{ text: expect.stringContaining('you cannot void it') }])
  await ok(admin.post(`/games/${id}/resign`))
})

test('kept orders that the mended rules forbid are given back to the player', async () => {
  const { id, first } = await pausedGame()
  await restartWith({ check: () => [{ path: ['scout'], reason: 'No scouts.' }] })
  await service.hurry()
  await expect.poll(() => first.game(id)).toMatchObject({ paused: false, decision: { id: 'red-1' } })
})

test('a game that the rules cannot even replay still opens, and can be resigned', async () => {
  await restartWith()
  const { id, first } = await service.startGame()
  await restartWith({ initial: fail })
  expect(await first.game(id)).toMatchObject({ paused: true, view: null })
  expect(await ok(first.post(`/games/${id}/resign`))).toMatchObject({ outcome: { winner: 'blue' } })
})

test('a running game survives an upgrade, and a server with older rules answers 503', async () => {
  await restartWith({ revision: 2 })
  const { id, first } = await service.startGame()
  await restartWith({ revision: 1 })
  const read = await first.get(`/games/${id}`)
  expect([read.status, read.headers.has('retry-after')]).toEqual([503, true])
  expect((await first.post(`/games/${id}/turns`, { decision: 'red-1', orders: {} })).status).toBe(503)

  await restartWith({ revision: 3 })
  await first.play(id)
  expect((await service.turnsOf(id)).map(({ events }) => events[0].revision)).toEqual([2, 3])
})

test.each([
  ['throws', fail],
  ['gives illegal orders', () => ({ fire: -1 })],
])('a staff officer that %s passes instead', async (_, suggest) => {
  await restartWith({ suggest })
  const player = await service.signIn()
  const { id } = await ok(player.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff' }))
  await service.settled()
  expect((await service.turnsOf(id))[1]).toMatchObject({ seat: 'blue', orders: {} })
  expect((await ok(player.get(`/games/${id}/suggestion`))).orders).toEqual({})
})

test('a move that the staff owed when the server stopped is made after the restart, once', async () => {
  await restartWith({ suggest: fail, pass: fail })
  const player = await service.signIn()
  const { id } = await ok(player.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff' }))
  await service.settled()
  const { lane, kind, payload } = await service.db.task.findFirstOrThrow({ where: { kind: 'staff-move' } })
  await service.db.task.create({ data: { lane, kind, payload, dueAt: new Date(Date.now() + 60_000) } })

  await restartWith()
  await service.hurry()
  await expect.poll(() => service.db.task.count({ where: { kind } })).toBe(0)
  expect((await service.turnsOf(id)).map(({ seat }) => seat)).toEqual([null, 'blue'])
})

test('a game that hits a bug can be voided by an admin, or claimed, with no rules at all', async () => {
  await restartWith()
  const [voided, claimed] = [await service.startGame(), await service.startGame()]
  await claimed.first.play(claimed.id)
  const admin = await service.signIn(undefined, ADMIN_EMAIL)
  await service.settled()
  await restartWith({ initial: fail })
  await service.pass(3 * DAY)

  await ok(admin.post(`/admin/games/${voided.id}/void`))
  await ok(claimed.first.post(`/games/${claimed.id}/claim`))
  for (const [{ id, first }, reason] of [
    [voided, 'voided'],
    [claimed, 'claimed'],
  ]) {
    expect((await first.game(id)).outcome.reason).toBe(reason)
    expect(await flawInRecord(await ok(first.get(`/games/${id}/record`)))).toBeUndefined()
  }
  expect((await ok(admin.get(`/players/${voided.first.id}`))).results).toEqual({ won: 0, lost: 0, drawn: 0 })
})

test('nobody is overdue while a game is paused, and the clocks start afresh when it goes on', async () => {
  const { id, first, second } = await pausedGame({ blueHasSent: true })
  await service.pass(4 * DAY)
  expect((await second.post(`/games/${id}/claim`)).body.code).toBe('not-overdue')
  await restartWith()
  await service.hurry()
  await expect.poll(async () => (await first.game(id)).decision?.id).toBe('red-2')
  expect((Date.parse((await first.game(id)).deadline) - service.now()) / DAY).toBeCloseTo(3)
})

test('a turn that the database refuses leaves no trace in memory, and holds up none that were sent with it', async () => {
  await restartWith()
  const [doomed, ...others] = await Promise.all([1, 2, 3].map(() => service.startGame()))
  const send = ({ id, second }, to, nonce) =>
    second.post(`/games/${id}/turns`, { decision: 'blue-1', orders: { move: { unit: 0, to } }, nonce })
  for (const { id, first } of [doomed, ...others]) await first.play(id, {})
  const before = await doomed.second.game(doomed.id)

  await service.db.$executeRaw`ALTER TABLE turns ADD CHECK (nonce <> 'refused') NOT VALID`
  const replies = await Promise.all([send(doomed, 50, 'refused'), ...others.map((game) => send(game, 50, ''))])
  expect(replies.map(({ status }) => status)).toEqual([500, 201, 201])
  expect(await doomed.second.game(doomed.id)).toEqual(before)

  const { game } = await ok(send(doomed, 60, ''))
  expect(game.view.units[0]).toMatchObject({ cell: 60, from: 0, moves: 1 })
})

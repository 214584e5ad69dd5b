import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '../../src/api/time.ts'
import { matchesFor } from '../../src/audit/relevance.ts'
import { flawInRecord } from '../../src/engine/verify.ts'
import { RULESETS } from '../../src/rulesets/registry.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { startService } from '../harness/service.ts'
import { ADMIN_EMAIL, apiAt, ok, playToEnd } from '../harness/site.ts'
import { secondOpinion } from './second-verifier.ts'
import { rechain, storeTurns, TAMPERINGS } from './tampering.ts'

const OTHER_ADMIN = 'second@example.org'
const service = await startService({
  rulesets: [skirmish, ...RULESETS],
  env: { ADMIN_EMAILS: `${ADMIN_EMAIL},${OTHER_ADMIN}` },
})
const other = await service.signIn('Referee', OTHER_ADMIN)
const admin = await service.signIn('Umpire', ADMIN_EMAIL)

const pair = { first: await service.signIn(), second: await service.signIn() }

/** Signing in costs more than a game does, so most tests share two players. */
async function startGame(scenario = 'skirmish', seat = 'red') {
  const { id } = await ok(pair.first.post('/games', { scenario, seat }))
  await ok(pair.second.post(`/games/${id}/join`))
  return { id, ...pair }
}

const dispute = async (player, game, report, more = {}) =>
  (await ok(player.post(`/games/${game}/disputes`, { report, reason: 'Loaded dice.', ...more }))).id
const audit = (id) => ok(admin.get(`/admin/disputes/${id}`))
const itemsAt = async (player, path) => (await ok(player.get(path))).items
const flawsIn = ({ checks }) =>
  Object.fromEntries(checks.filter(({ flaw }) => flaw).map(({ name, flaw }) => [name, flaw.turn]))

test('an admin reads every roll of a running game with its purpose, and each look is logged', async () => {
  const { id, first } = await startGame()
  await first.play(id, { scout: true })

  await ok(admin.get(`/admin/games/${id}/rolls`))
  expect((await ok(admin.get(`/admin/games/${id}/rolls`))).items).toMatchObject([
    { turn: 0, seat: null, purpose: 'weather', subject: 'sea', sides: 100 },
    { turn: 1, seat: 'red', purpose: 'scout', values: (await service.turnsOf(id))[1].rolls[0].values },
  ])
  expect((await ok(admin.get(`/admin/games/${id}/inspections`))).items).toMatchObject([
    { admin: 'Umpire' },
    { admin: 'Umpire' },
  ])
  await expect(service.db.inspection.deleteMany()).rejects.toThrow(/append-only/)
})

test('a player cannot inspect a game, and an admin gets no secret or view by the players’ routes', async () => {
  const { id, first } = await startGame()
  for (const part of ['rolls', 'inspections']) expect((await first.get(`/admin/games/${id}/${part}`)).status).toBe(403)
  expect((await admin.get(`/games/${id}/record`)).status).toBe(403)
  expect((await admin.game(id)).view).toBeNull()
})

test('an admin who plays in a game cannot inspect it until it is over', async () => {
  const { id } = await ok(admin.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff' }))
  expect((await admin.get(`/admin/games/${id}/rolls`)).status).toBe(403)
  await ok(admin.post(`/games/${id}/resign`))
  expect((await admin.get(`/admin/games/${id}/rolls`)).status).toBe(200)
})

test('only an admin with no seat in a game may void it or extend its deadline, and both are logged', async () => {
  const { id, first, second } = await startGame()
  const own = await ok(admin.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff' }))
  for (const action of ['void', 'extension']) {
    expect((await first.post(`/admin/games/${id}/${action}`, { days: 1 })).status).toBe(403)
    expect((await admin.post(`/admin/games/${own.id}/${action}`, { days: 1 })).status).toBe(403)
  }
  await first.play(id)
  await service.pass(5 * DAY)
  await ok(admin.post(`/admin/games/${id}/extension`, { days: 2 }))
  expect((Date.parse((await second.game(id)).deadline) - service.now()) / DAY).toBeCloseTo(2)
  expect((await first.post(`/games/${id}/claim`)).status).toBe(409)

  await ok(admin.post(`/admin/games/${id}/void`))
  expect((await admin.post(`/admin/games/${id}/void`)).status).toBe(409)
  await service.settled()
  expect((await service.mailTo(first.email, /^Game over/)).at(-1).text).toMatch(/^No result/)
  expect((await ok(admin.get(`/admin/games/${id}/inspections`))).items).toMatchObject([
    { action: 'extension' },
    { action: 'void' },
  ])
})

test('a dispute reaches the admins and its ruling the player, and the enemy sees only that an admin looked', async () => {
  const { id, first, second } = await service.startGame()
  await second.play(id, { scout: true })
  await first.play(id, { scout: true })
  const enemySees = () =>
    Promise.all(['', '/reports', '/disputes'].map((part) => ok(second.get(`/games/${id}${part}`))))
  const before = await enemySees()

  const filed = await first.post(`/games/${id}/disputes`, { report: 2, reason: ' <b>Blind</b> scouts ' })
  expect([filed.status, Object.keys(filed.body)]).toEqual([201, ['id']])
  expect(await dispute(first, id, 2, { reason: '<b>Blind</b> scouts' })).toBe(filed.body.id)
  await service.settled()
  const { text } = (await service.mailTo(ADMIN_EMAIL, /dispute awaits/)).at(-1)
  expect(text).toContain(`/admin/disputes/${filed.body.id}`)
  expect(text + (await admin.get('/admin/disputes')).text).not.toMatch(/scouts/)

  expect(await audit(filed.body.id)).toMatchObject({
    verified: true,
    dispute: { reason: '<b>Blind</b> scouts', report: { id: 2, text: expect.stringMatching(/^The scouts saw/) } },
    turn: { n: 2, seat: 'red', orders: { scout: true }, redecision: 'same', before: { round: 1 }, after: { round: 1 } },
    rolls: [{ purpose: 'scout', odds: { exactly: expect.closeTo(1 / 6) }, draws: [{ place: 0 }] }],
    relevant: [{ turn: 2, purpose: 'scout', side: 'red' }],
  })
  const ruling = { verdict: 'rejected', note: 'The dice were fair.' }
  await ok(admin.post(`/admin/disputes/${filed.body.id}/ruling`, ruling))
  expect((await other.post(`/admin/disputes/${filed.body.id}/ruling`, ruling)).status).toBe(409)
  expect((await service.awaitMail(first.email, /^Ruling/)).text).toContain(ruling.note)

  const mine = await itemsAt(first, `/games/${id}/disputes`)
  expect(mine).toMatchObject([{ ruling: { ...ruling, admin: 'Umpire' } }])
  expect(JSON.stringify(mine)).not.toMatch(/"(turn|n)"/)
  expect((await ok(first.get('/me/export'))).disputes).toEqual(mine)
  expect(await enemySees()).toEqual(before)
  expect(await service.mailTo(second.email, /dispute/i)).toEqual([])
  expect(await itemsAt(second, `/games/${id}/inspections`)).toEqual([
    { admin: 'Umpire', action: 'look', at: expect.any(String) },
  ])

  await ok(second.post(`/games/${id}/resign`))
  expect(await itemsAt(second, `/games/${id}/disputes`)).toEqual(mine)
  await ok(first.delete('/me', { email: first.email }))
  expect(await itemsAt(second, `/games/${id}/disputes`)).toEqual([])
})

test('a dispute needs a seat, a reason, a genuine receipt and a report that its player has been shown', async () => {
  const { id, first, second } = await startGame()
  const file = (player, more) => player.post(`/games/${id}/disputes`, { report: 1, reason: 'Why?', ...more })
  expect((await file(admin)).status).toBe(403)
  for (const part of ['disputes', 'inspections']) expect((await admin.get(`/games/${id}/${part}`)).status).toBe(403)
  for (const reason of [' ', 'x'.repeat(2001)]) expect((await file(first, { reason })).status).toBe(400)
  for (const report of [0, -1, 2]) expect((await file(first, { report })).status).toBe(422)
  const { receipt } = await second.play(id)
  expect((await file(second, { receipt: receipt.slice(0, -5) })).body.detail).toMatch(/receipt is damaged/)
  const filed = await dispute(second, id, 1, { receipt })
  for (const path of [
    'disputes',
    `disputes/${filed}`,
    'games',
    `games/${id}`,
    `games/${id}/turns/0`,
    'players',
    'mail',
  ]) {
    expect((await second.get(`/admin/${path}`)).status, path).toBe(403)
  }
  expect((await second.post(`/admin/disputes/${filed}/ruling`, { verdict: 'upheld', note: 'Yes' })).status).toBe(403)
  expect((await second.put(`/admin/players/${first.id}/suspension`, { reason: 'No' })).status).toBe(403)
})

test('an admin with a seat learns nothing of that game’s disputes until it is over', async () => {
  const enemy = pair.second
  const { id } = await ok(admin.post('/games', { scenario: 'skirmish', seat: 'red' }))
  await ok(enemy.post(`/games/${id}/join`))
  const failed = { lane: 'mail', kind: 'ruling', attempts: 1, lastError: 'Refused' }
  await service.db.task.createMany({ data: { ...failed, kind: 'sign-in', payload: { email: 'lost@example.org' } } })
  async function adminSees() {
    await service.settled()
    const pages = ['disputes', 'games', 'players', 'mail'].map((path) => ok(admin.get(`/admin/${path}`)))
    return [...(await Promise.all(pages)), (await service.mailTo(ADMIN_EMAIL, /dispute/)).length]
  }
  const before = await adminSees()
  expect(before[3]).toMatchObject({ failed: 1, failures: [{ to: 'lost@example.org', error: 'Refused' }] })

  const filed = await dispute(enemy, id, 1)
  await service.db.task.createMany({ data: { ...failed, payload: { game: id, dispute: filed } } })
  expect(await adminSees()).toEqual(before)
  for (const path of [`disputes/${filed}`, `games/${id}`, `games/${id}/turns/0`]) {
    expect((await admin.get(`/admin/${path}`)).status).toBe(403)
  }
  expect((await admin.post(`/admin/disputes/${filed}/ruling`, { verdict: 'rejected', note: 'No' })).status).toBe(403)
  expect((await admin.put(`/admin/players/${enemy.id}/suspension`, { reason: 'Winning' })).status).toBe(403)
  expect(await itemsAt(other, '/admin/disputes')).toContainEqual(expect.objectContaining({ id: filed }))
  expect((await ok(other.get('/admin/mail'))).failed).toBe(2)

  await ok(enemy.post(`/games/${id}/resign`))
  await service.pass(HOUR)
  expect((await service.mailTo(ADMIN_EMAIL, /dispute/)).at(-1).text).toContain(filed)
  expect((await audit(filed)).verified).toBe(true)
})

describe('in the database', async () => {
  const { id, first, second } = await startGame()
  const receipts = await playToEnd(id, [first, second])
  const honest = await service.turnsOf(id)
  const { secret, seal } = await ok(first.get(`/games/${id}/record`))
  const filed = await dispute(first, id, 2)

  async function auditAfter(tamper, which = filed) {
    const turns = structuredClone(honest)
    tamper(turns)
    await storeTurns(service.db, id, turns)
    return audit(which).finally(() => storeTurns(service.db, id, honest))
  }

  test.each([...TAMPERINGS, ['a row that is no turn', 2, (turns) => Object.assign(turns[2], { events: 7 })]])(
    '%s is found, at its turn',
    async (_, turn, tamper) => {
      const found = await auditAfter(tamper)
      expect(found.verified).toBe(false)
      expect(Math.min(...Object.values(flawsIn(found)))).toBe(turn)
    },
  )

  test('a hit forged with the real secret is found by deciding the turn again', async () => {
    const found = await auditAfter((turns) => {
      turns[2].events.splice(2, 0, { type: 'hit', side: 'blue', unit: 0 })
      rechain(id, secret, turns)
    })
    expect([flawsIn(found), found.turn.redecision]).toEqual([{ rules: 2 }, 'differs'])
  })

  test('a rewrite that keeps to the rules is found by the player’s receipt or seal', async () => {
    function rewrite(turns) {
      // Other dice may give other events, so the forger tries nonces until the last turn's come out the same.
      do {
        turns[5].nonce += '!'
        rechain(id, secret, turns)
      } while (JSON.stringify(turns[6].rolls) !== JSON.stringify(honest[6].rolls))
    }
    expect((await auditAfter(rewrite)).verified).toBe(true)
    for (const receipt of [receipts.at(-1), seal]) {
      const proven = await dispute(first, id, 2, { receipt })
      expect((await audit(proven)).verified).toBe(true)
      expect(Object.keys(flawsIn(await auditAfter(rewrite, proven)))).toEqual(['receipt'])
    }
  })

  test('a cut that also mends the game’s row is found by the seal', async () => {
    const proven = await dispute(first, id, 3, { receipt: seal })
    const setRow = (data) => service.db.game.updateMany({ where: { id }, data })
    await setRow({ turnCount: 5, status: 'active' })
    const found = await auditAfter((turns) => turns.splice(5), proven)
    await setRow({ turnCount: honest.length, status: 'finished' })
    expect(flawsIn(found)).toEqual({ receipt: 5 })
  })

  test('a turn of another rules revision is not decided again, and is not called tampering', async () => {
    await service.restart({ rulesets: [{ ...skirmish, revision: 2, decide: () => expect.unreachable() }] })
    const found = await audit(filed).finally(() => service.restart())
    expect(found).toMatchObject({ verified: true, revision: 2, counts: { redecided: 0, otherRevision: 7 } })
    expect(found.turn).toMatchObject({ revision: 1, redecision: 'other-revision', after: { round: 2 } })
  })

  test('a roll that came with the report leads, with its odds and the words that it was drawn from', async () => {
    const [roll] = (await audit(filed)).relevant
    expect(roll).toMatchObject({ why: 'shown with the report', side: 'red', odds: { expected: 0.5, exactly: 0.5 } })
    expect(roll.draws.map(({ word }) => (word % 6) + 1)).toEqual(honest[2].rolls[0].values)
  })
})

test('for a search that found nothing, its own rolls lead, even from earlier turns, and another’s are set apart', () => {
  const roll = (turn, purpose, side, time, flight) => ({
    turn,
    purpose,
    side,
    subject: `4 June ${time}, ${side} ${flight}`,
  })
  const rolls = [
    roll(3, 'air search', 'japan', '09:00', 'F6'),
    roll(3, 'air search', 'allies', '09:00', 'F6'),
    roll(4, 'air search', 'japan', '10:00', 'F6'),
    roll(5, 'air search', 'japan', '11:00', 'F21'),
    ...Array(300).fill(roll(5, 'bombs', 'japan', '10:40', 'F9')),
    roll(5, 'air search', 'japan', '11:20', 'F21'),
  ]
  const report = { n: 5, side: 'japan', kind: 'search-back', when: '4 June 11:00', text: 'It found nothing.' }
  const next = { flight: 'F6', side: 'japan' }
  expect(matchesFor({ ...report, shown: [], shownWithAny: [], next }, rolls)).toMatchObject([
    { roll: rolls[2], isDoubtful: false },
    { roll: rolls[0], isDoubtful: false },
    { roll: rolls[3], isDoubtful: true, why: 'not about F6' },
  ])
})

test('a roll that came with another report is set apart, however alike it is', () => {
  const rolls = ['R1', 'Z1'].map((plane, place) => ({
    turn: 7,
    place,
    purpose: 'guns',
    side: 'japan',
    subject: `Round 2, ${plane} at N1`,
  }))
  const report = { n: 7, side: 'japan', kind: 'guns', when: 'Round 2', text: 'R1 fires at N1: no hits.' }
  expect(matchesFor({ ...report, shown: [0], shownWithAny: [0, 1] }, rolls)).toMatchObject([
    { roll: rolls[0], isDoubtful: false },
    { roll: rolls[1], isDoubtful: true },
  ])
})

test.each(RULESETS)('a game of $id is audited, and its record passes the second verifier', async ({ scenarios }) => {
  const { id: scenario, seats } = (await itemsAt(admin, '/scenarios')).find(
    (each) => each.seats.length === 2 && scenarios.some(({ id }) => id === each.id),
  )
  const { id, first, second } = await startGame(scenario, seats[0])
  const receipts = []
  while (receipts.length < 4) {
    const due = (await first.game(id)).decision ? first : second
    receipts.push((await due.play(id)).receipt)
  }
  await ok(second.post(`/games/${id}/resign`))
  const found = await audit(await dispute(first, id, (await first.reports(id)).length))
  expect(found).toMatchObject({ verified: true, counts: { turns: 6, redecided: 5 }, turn: { viewer: seats[0] } })
  expect(found.turn.after).not.toBeNull()
  expect((await ok(admin.get(`/admin/games/${id}/turns/5`))).turn.redecision).toBe('decree')
  const record = await ok(first.get(`/games/${id}/record`))
  expect([secondOpinion(record, receipts), await flawInRecord(record, receipts)]).toEqual(['sound', undefined])
})

test('an admin finds a player and their game, and a suspension ends sessions and tokens until it is lifted', async () => {
  const { id, first } = await service.startGame()
  const idsAt = async (what, search) =>
    (await itemsAt(admin, `/admin/${what}?search=${encodeURIComponent(search)}`)).map((item) => item.id)
  for (const search of [` ${first.nickname.toUpperCase()}`, first.email.toUpperCase(), first.id]) {
    expect([await idsAt('players', search), await idsAt('games', search)]).toEqual([[first.id], [id]])
  }
  expect(await idsAt('games', `${service.url}/games/${id}/replay`)).toEqual([id])
  expect(await idsAt('players', '%')).toEqual([])

  const { token } = await ok(first.post('/me/tokens', { name: 'Bot' }))
  await ok(admin.put(`/admin/players/${first.id}/suspension`, { reason: 'Abuse in chat.' }))
  for (const api of [first, apiAt(service.url, { authorization: `Bearer ${token}` })]) {
    expect((await api.get('/me')).status).toBe(401)
  }
  const asked = await service.askToSignIn(first.email)
  for (const [path, body] of [
    ['sessions', { email: first.email, code: asked.code }],
    ['links', { token: asked.token }],
  ]) {
    expect((await service.anonymous.post(`/auth/${path}`, body)).body).toMatchObject({
      status: 403,
      detail: expect.stringMatching(/suspended.*Abuse in chat/),
    })
  }
  expect(await service.db.session.count({ where: { playerId: first.id } })).toBe(0)
  expect((await admin.put(`/admin/players/${other.id}/suspension`, { reason: 'Rivalry' })).status).toBe(403)

  await ok(admin.delete(`/admin/players/${first.id}/suspension`))
  expect((await (await service.signIn(first.nickname, first.email)).game(id)).seat).toBe('red')
})

test('an admin’s token is no admin, and the log outlives their account', async () => {
  const { token } = await ok(admin.post('/me/tokens', { name: 'Bot' }))
  expect((await ok(apiAt(service.url, { authorization: `Bearer ${token}` }).get('/me'))).admin).toBe(false)
  await ok(admin.delete('/me', { email: ADMIN_EMAIL }))
  expect(await service.db.inspection.findFirst()).toMatchObject({ admin: 'Umpire' })
})

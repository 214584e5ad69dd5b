import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/api/time.ts'
import { fleet } from '../../src/rulesets/fleet/ruleset.ts'
import { relay } from '../fixtures/relay.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { startService } from '../harness/service.ts'
import { ok, playToEnd } from '../harness/site.ts'

const service = await startService({ rulesets: [skirmish, relay, fleet], startsAt: '2030-01-07T20:00:00Z' })

const deadlineOf = async (player, id) => Date.parse((await player.game(id)).deadline)
const daysLeft = async (player, id) => ((await deadlineOf(player, id)) - service.now()) / DAY
const claim = (player, id) => player.post(`/games/${id}/claim`)
const subjects = async (player, pattern) => (await service.mailTo(player.email, pattern)).map(({ subject }) => subject)

/** A game in which red has sent orders, and waits for blue. */
async function redWaiting(terms = {}) {
  const { id, first: red, second: blue } = await service.startGame('skirmish', {}, terms)
  await red.play(id)
  return { id, red, blue }
}

test('page, mail and referee use one deadline, shown in my time zone', async () => {
  const { id, red, blue } = await redWaiting()
  expect((await red.patch('/me', { timeZone: 'Mars/Olympus' })).status).toBe(400)
  await ok(red.patch('/me', { timeZone: 'Asia/Tokyo' }))
  await blue.play(id)
  await blue.play(id)
  const deadline = await deadlineOf(red, id)
  expect(await daysLeft(red, id)).toBeCloseTo(3)
  const inTokyo = new RegExp(
    `Friday,? 11 January, 05:${new Date(deadline).toISOString().slice(14, 16)} \\(Asia/Tokyo\\)`,
  )

  await service.pass(2 * DAY - HOUR)
  expect((await service.mailTo(red.email, /^Your move/)).at(-1).text).toMatch(inTokyo)
  expect(await subjects(red, /^Time is short/)).toEqual([])
  await service.pass(2 * HOUR)
  await service.pass(deadline - service.now() - MINUTE)
  expect(await service.mailTo(red.email, /^Time is short/)).toMatchObject([{ text: expect.stringMatching(inTokyo) }])
  expect(await blue.game(id)).toMatchObject({ deadline: null, overdue: [] })
  expect((await claim(blue, id)).body.code).toBe('not-overdue')

  await service.pass(MINUTE)
  expect((await ok(blue.get('/games'))).items).toMatchObject([{ deadline: null, overdue: ['red'] }])
  expect(await subjects(blue, /^Overdue/)).toHaveLength(1)
  await ok(claim(blue, id))
})

describe('when my opponent vanishes', () => {
  async function vanished() {
    const game = await redWaiting({ turnDays: 1 })
    await service.pass(DAY)
    return game
  }

  test('I can claim the game, and they cannot', async () => {
    const { id, red, blue } = await vanished()
    expect((await claim(blue, id)).status).toBe(409)
    const claimed = await ok(claim(red, id))
    expect(claimed).toMatchObject({ status: 'finished', overdue: [], outcome: { reason: 'claimed', winner: 'red' } })
    expect(await ok(claim(red, id))).toEqual(claimed)
    expect((await service.awaitMail(blue.email, /^Game over/)).text).toMatch(/^You lost/)
  })

  test('I can wait, and their late orders stand', async () => {
    const { id, red, blue } = await vanished()
    await service.pass(5 * DAY)
    await blue.play(id)
    await red.play(id)
    expect((await claim(red, id)).status).toBe(409)
  })

  test('I can have the staff play that one turn, however often I ask', async () => {
    const { id, red, blue } = await vanished()
    await Promise.all([1, 2, 3].map(() => red.post(`/games/${id}/stand-in`)))
    expect((await service.turnsOf(id)).map(({ seat }) => seat)).toEqual([null, 'red', 'blue'])
    expect((await blue.game(id)).decision.id).toBe('blue-2')
    expect(await daysLeft(blue, id)).toBeCloseTo(1)
  })

  test('I can let the staff play on to the end', async () => {
    const { id, red, blue } = await vanished()
    expect((await ok(red.post(`/games/${id}/stand-in`, { forGood: true }))).seats[1].holder).toBe('staff')
    await playToEnd(id, [red])
    await service.awaitMail(blue.email, /^The staff has your seat/)
    expect((await ok(red.get(`/players/${blue.id}`))).results).toEqual({ won: 0, lost: 1, drawn: 0 })
  })

  test('of my claim and their orders, sent at once, only one stands', async () => {
    const { id, red, blue } = await vanished()
    const replies = await Promise.all([
      claim(red, id),
      blue.post(`/games/${id}/turns`, { decision: 'blue-1', orders: {} }),
    ])
    expect(replies.filter(({ status }) => status === 409)).toHaveLength(1)
    expect(await service.turnsOf(id)).toHaveLength(3)
  })
})

test('downtime extends deadlines, so nobody loses at a restart, and a missed one stays missed', async () => {
  const missed = await redWaiting({ turnDays: 1 })
  const { id, red, blue } = await redWaiting()
  await service.pass(2 * DAY)
  await service.outage(5 * DAY)
  expect((await claim(red, id)).status).toBe(409)
  expect(await daysLeft(blue, id)).toBeCloseTo(1)
  expect((await missed.red.game(missed.id)).overdue).toEqual(['blue'])

  const deadline = await deadlineOf(blue, id)
  await service.outage(0)
  expect(await deadlineOf(blue, id)).toBe(deadline)
})

test('without a deadline, a game can be claimed after 30 idle days; against the staff there is no clock', async () => {
  const { id, red } = await redWaiting({ turnDays: null })
  const make = (terms) => red.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff', ...terms })
  expect(await ok(make({}))).toMatchObject({ yourMove: true, deadline: null })
  for (const turnDays of [0, 15, 1.5]) expect((await make({ turnDays })).status).toBe(400)
  await service.pass(30 * DAY - HOUR)
  expect((await claim(red, id)).status).toBe(409)
  await service.pass(HOUR)
  await ok(claim(red, id))
})

test('a vacation stops my running clocks and those that start during it, within my allowance', async () => {
  const { id, red, blue } = await redWaiting()
  const waiting = await red.game(id)
  expect((await ok(blue.post('/me/vacation', { days: 10 }))).vacation.daysLeft).toBe(20)
  expect((await blue.post('/me/vacation', { days: 21 })).status).toBe(422)
  expect(await daysLeft(blue, id)).toBeCloseTo(13)
  expect(await red.game(id)).toEqual(waiting)

  await service.pass(3.5 * DAY)
  await blue.play(id)
  expect(await daysLeft(blue, id)).toBeCloseTo(6.5 + 3)
  expect((await ok(blue.delete('/me/vacation'))).vacation).toEqual({ daysLeft: 26, until: null })
  expect(await daysLeft(blue, id)).toBeCloseTo(3.5)

  await red.play(id)
  await service.pass(4 * DAY)
  await ok(blue.post('/me/vacation', { days: 5 }))
  await ok(claim(red, id))
})

test('a vacation that began as the game started counts from my next move', async () => {
  const { id, first: red, second: blue } = await service.startGame()
  // Such a vacation finds no seat yet, and so changes the player alone.
  const awayUntil = new Date(service.now().getTime() + 10 * DAY)
  await service.db.player.update({ where: { id: blue.id }, data: { awayUntil } })
  await blue.play(id, {})
  await red.play(id, {})
  expect(await daysLeft(blue, id)).toBeCloseTo(13)
})

test('while my standing orders answer for me, they stay private, and I have no mail and no clock', async () => {
  const { id, first: japan, second: allies } = await service.startGame('carrier-duel', {}, { turnDays: 1 })
  await japan.play(id, { alerts: [] })
  await service.settled()
  const [before, mails] = [await japan.game(id), await service.mailTo(japan.email)]
  for (const phase of [1, 2, 3]) {
    await service.pass(12 * HOUR)
    const { game } = await allies.play(id, { until: before.view.now + phase })
    expect(game).toMatchObject({ yourMove: true, view: { now: before.view.now + phase } })
    expect(JSON.stringify(game)).not.toContain('"alerts":[]')
  }
  expect(before.deadline).toBeNull()
  expect([await japan.game(id), await service.mailTo(japan.email)]).toEqual([before, mails])
})

describe('in a game of teams', () => {
  const make = (host, terms = {}) => ok(host.post('/games', { scenario: 'relay', seat: 'red-1', ...terms }))
  const holders = ({ seats }) => seats.map(({ holder }) => holder)
  const players = (count) => Promise.all(Array.from({ length: count }, () => service.signIn()))

  async function started() {
    const all = await players(4)
    const { id } = await make(all[0])
    for (const player of all.slice(1)) await ok(player.post(`/games/${id}/join`))
    return [id, ...all]
  }

  test('the host invites, guests come and go, and the staff takes what is left of six seats', async () => {
    const [host, mate, rival, stranger] = await players(4)
    const options = { aSide: 3 }
    expect((await ok(host.post('/scenarios/relay/seats', { options }))).items).toHaveLength(6)
    const { id } = await make(host, { options, opponent: rival.nickname })
    const invite = (player, seat?) => host.post(`/games/${id}/invitations`, { player, seat })
    await ok(invite(mate.email, 'Red-2'))
    expect([(await invite(rival.nickname)).status, (await invite(stranger.nickname, 'red-2')).status]).toEqual([
      409, 409,
    ])
    await ok(invite(stranger.nickname, 'blue-3'))
    await ok(host.delete(`/games/${id}/invitations/blue-3`))
    await ok(rival.post(`/games/${id}/decline`))
    await ok(stranger.post(`/games/${id}/join`, { seat: 'blue-2' }))
    for (const refused of [stranger.post(`/games/${id}/staff`), stranger.delete(`/games/${id}`)])
      expect((await refused).status).toBe(403)
    expect((await host.post(`/games/${id}/staff`, { seats: ['blue-2'] })).status).toBe(409)
    await ok(stranger.post(`/games/${id}/resign`))

    expect(holders(await ok(host.post(`/games/${id}/staff`)))).toEqual([
      'player',
      'invited',
      'staff',
      'staff',
      'staff',
      'staff',
    ])
    expect(await ok(mate.post(`/games/${id}/join`))).toMatchObject({ status: 'active', seat: 'red-2' })
    await service.awaitMail(mate.email, /^Your move: Relay against the staff$/)
    expect(holders(await make(host, { opponent: 'staff' }))).toEqual(['player', 'staff', 'staff', 'staff'])
  })

  test('whoever resigns leaves their seat to the staff, until their side has no player', async () => {
    const [id, red1, red2, blue1] = await started()
    expect(await ok(red1.post(`/games/${id}/resign`))).toMatchObject({ status: 'active', seat: null, view: null })
    await service.settled()
    expect((await service.turnsOf(id)).at(-1).seat).toBe('red-1')
    expect((await ok(red2.post(`/games/${id}/resign`))).outcome.winner).toBe('blue')
    expect((await ok(blue1.post(`/games/${id}/rematch`))).seats).toMatchObject([
      { nickname: blue1.nickname },
      { holder: 'invited' },
      { holder: 'staff' },
      { nickname: red2.nickname },
    ])
  })

  test('a claim unseats only those who are late, and wins when none of their side is left', async () => {
    const [id, red1, red2, blue1] = await started()
    for (const player of [red1, blue1]) await player.play(id)
    await service.pass(3 * DAY)
    expect([(await red1.game(id)).overdue, (await red2.game(id)).overdue]).toEqual([['red-2', 'blue-2'], []])
    expect(holders(await ok(claim(red1, id)))).toEqual(['player', 'player', 'player', 'staff'])
    expect((await claim(red1, id)).status).toBe(409)
    await ok(red1.post(`/games/${id}/stand-in`))
    await service.settled()
    await red1.play(id)
    await service.pass(3 * DAY)
    expect((await ok(claim(red1, id))).outcome).toMatchObject({ reason: 'claimed', winner: 'red' })
  })

  test('the team channel is my team’s alone, and leaves no gap in the enemy’s ids', async () => {
    const [id, red1, red2, blue1] = await started()
    const say = (player, channel, text) => ok(player.post(`/games/${id}/chat`, { channel, text }))
    const read = async (player, query) => (await ok(player.get(`/games/${id}/chat?${query}`))).items
    await say(red1, 'team', 'Go north.')
    await say(blue1, 'team', 'Go south.')
    await Promise.all([red1, red2, blue1].map((player) => say(player, 'all', '<b>Hello</b>')))
    expect(await read(red2, 'channel=team')).toMatchObject([{ id: 1, nickname: red1.nickname, text: 'Go north.' }])
    expect(await read(blue1, 'channel=team')).toMatchObject([{ id: 1, text: 'Go south.' }])
    expect(await read(blue1, 'after=1')).toMatchObject([{ id: 2, text: '<b>Hello</b>' }, { id: 3 }])
  })
})

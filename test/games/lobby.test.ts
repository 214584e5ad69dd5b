import { expect, test } from 'vitest'
import { DAY } from '../../src/api/time.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { startService } from '../harness/service.ts'
import { ok, playToEnd } from '../harness/site.ts'

const patrol = {
  ...skirmish,
  id: 'patrol',
  scenarios: [{ ...skirmish.scenarios[0], id: 'patrol' }],
  seats: () => [{ name: 'red', side: 'red' }],
}
const service = await startService({ rulesets: [skirmish, patrol] })

const make = (player, more = {}) => player.post('/games', { scenario: 'skirmish', seat: 'red', ...more })
const ids = async (player, path) => (await ok(player.get(path))).items.map(({ id }) => id)
const players = (count) => Promise.all(Array.from({ length: count }, () => service.signIn()))
const statuses = async (requests) => (await Promise.all(requests)).map(({ status }) => status).sort()

test('anyone can list the scenarios, with their seats and the schema of their options', async () => {
  const { items } = await ok(service.anonymous.get('/scenarios'))
  expect(items[0]).toMatchObject({
    id: 'skirmish',
    ruleset: 'skirmish',
    title: 'Skirmish',
    seats: ['red', 'blue'],
    options: { properties: { rounds: { default: 3, title: 'Rounds' } } },
  })
})

test('an open game shows its options and commitment in the lobby until someone joins', async () => {
  const [maker, joiner] = await players(2)
  const made = await make(maker, { scenario: ' Skirmish', seat: 'Blue', options: { rounds: 5 } })
  const { id, commitment } = made.body
  expect(made).toMatchObject({ status: 201, body: { status: 'open', seat: 'blue', view: null, decision: null } })
  expect((await ok(joiner.get('/lobby'))).items[0]).toMatchObject({ id, commitment, options: { rounds: 5 } })
  expect(await ids(maker, '/lobby')).not.toContain(id)
  expect(await maker.reports(id)).toEqual([])

  expect(await ok(joiner.call('POST', `/games/${id}/join`))).toMatchObject({
    status: 'active',
    seat: 'red',
    commitment,
    decision: { id: 'red-1', prompt: 'Give your orders for round 1.' },
    seats: [{ nickname: joiner.nickname }, { nickname: maker.nickname }],
  })
  expect(await ids(await service.signIn(), '/lobby')).not.toContain(id)
})

test.each([
  [{ scenario: 'jutland' }, 'scenario'],
  [{ seat: 'green' }, 'seat'],
  [{ opponent: 'nobody at all' }, 'opponent'],
  [{ options: { rounds: 0 } }, 'options.rounds'],
  [{ scenario: 'patrol', opponent: 'Host' }, 'opponent'],
])('making a game with %j is refused, naming the field', async (choice, field) => {
  await service.signIn('Host', 'host@example.org')
  const player = await service.signIn()
  expect((await make(player, choice)).body).toMatchObject({ status: 422, errors: [{ field }] })
  expect(await ids(player, '/games')).toEqual([])
})

test('nobody can play against themselves', async () => {
  const player = await service.signIn()
  expect((await make(player, { opponent: player.nickname })).status).toBe(422)
  const { id } = await ok(make(player))
  expect((await player.post(`/games/${id}/join`, { seat: 'blue' })).status).toBe(409)
})

test('of several players who join at once, one gets the seat', async () => {
  const [maker, ...joiners] = await players(5)
  const { id } = await ok(make(maker))
  expect(await statuses(joiners.map((joiner) => joiner.post(`/games/${id}/join`)))).toEqual([200, 409, 409, 409])
  expect(await service.turnsOf(id)).toHaveLength(1)
})

test('a seat kept for a nickname is hers alone, and she is told by mail', async () => {
  const [maker, stranger] = await players(2)
  const guest = await service.signIn('Grace Hopper')
  const { id, seats } = await ok(make(maker, { opponent: ' grace  HOPPER' }))
  expect(seats[1]).toMatchObject({ holder: 'invited', nickname: 'Grace Hopper' })

  expect((await service.awaitMail(guest.email, /^Invitation/)).text).toContain(`${service.url}/games/${id}`)
  expect(await ids(stranger, '/lobby')).not.toContain(id)
  expect((await stranger.post(`/games/${id}/join`)).status).toBe(403)
  expect((await ok(guest.get('/games'))).items).toMatchObject([{ id, seat: null, invitedTo: 'blue' }])
  expect((await guest.post(`/games/${id}/join`, { seat: 'red' })).status).toBe(409)
  expect(await ok(guest.post(`/games/${id}/join`))).toMatchObject({ status: 'active', seat: 'blue', invitedTo: null })
})

test('a player has at most ten unfinished games, however many requests race', async () => {
  const [player, other] = await players(2)
  const open = await Promise.all([1, 2, 3].map(() => ok(make(other))))
  const replies = await statuses(
    [...Array(12).keys()].map(() => make(player)).concat(open.map(({ id }) => player.post(`/games/${id}/join`))),
  )
  expect(replies.filter((status) => status < 300)).toHaveLength(10)
  expect(replies.slice(10)).toEqual([409, 409, 409, 409, 409])
  expect(await ids(player, '/games')).toHaveLength(10)
})

test('an invitation takes no place, and finishing or cancelling a game frees one', async () => {
  const [player, host] = await players(2)
  const invited = await ok(make(host, { opponent: player.nickname }))
  const running = await ok(make(player, { opponent: 'staff' }))
  const open = await Promise.all([...Array(9).keys()].map(() => ok(make(player))))
  expect((await player.post(`/games/${invited.id}/join`)).body).toMatchObject({ status: 409, code: 'too-many-games' })

  await ok(player.post(`/games/${running.id}/resign`))
  await ok(player.post(`/games/${invited.id}/join`))
  expect((await host.call('DELETE', `/games/${open[0].id}`)).status).toBe(403)
  expect((await player.call('DELETE', `/games/${open[0].id}`)).status).toBe(204)
  expect((await player.get(`/games/${open[0].id}`)).status).toBe(404)
  await ok(player.post(`/games/${open[1].id}/resign`))
  expect(await statuses([make(player), make(player), make(player)])).toEqual([201, 201, 409])
})

test('my games are listed with those awaiting me first and finished ones last', async () => {
  const { id: myMove, first: me, second: rival } = await service.startGame()
  const invited = await ok(make(rival, { opponent: me.nickname }))
  const [waiting, open, finished] = [await ok(make(me)), await ok(make(me)), await ok(make(me, { opponent: 'staff' }))]
  await ok(rival.post(`/games/${waiting.id}/join`))
  await me.play(waiting.id)
  await ok(me.post(`/games/${finished.id}/resign`))
  expect(await ids(me, '/games')).toEqual([myMove, invited.id, waiting.id, open.id, finished.id])
})

test('a long lobby is read page by page, with no game missed or repeated', async () => {
  const [reader, ...makers] = await players(7)
  const made = await Promise.all(makers.flatMap((maker) => [...Array(9).keys()].map(() => ok(make(maker)))))
  await service.db.game.updateMany({ where: { status: 'open' }, data: { createdAt: new Date() } })
  const first = await ok(reader.get('/lobby'))
  const second = await ok(reader.get(`/lobby?after=${first.next}`))

  const listed = [...first.items, ...second.items].map(({ id }) => id)
  expect([first.items.length, second.next]).toEqual([50, undefined])
  expect(new Set(listed).size).toBe(listed.length)
  expect(listed).toEqual(expect.arrayContaining(made.map(({ id }) => id)))
})

test('the staff plays the other seat to the end', async () => {
  const player = await service.signIn()
  const game = await ok(make(player, { opponent: 'Staff' }))
  expect(game).toMatchObject({ status: 'active', seats: [{ holder: 'player' }, { holder: 'staff', nickname: null }] })
  await playToEnd(game.id, [player])
  expect((await service.turnsOf(game.id)).filter(({ seat }) => seat === 'blue')).toHaveLength(3)
})

test('a solo scenario starts at once', async () => {
  expect(await ok(make(await service.signIn(), { scenario: 'patrol' }))).toMatchObject({
    status: 'active',
    yourMove: true,
  })
})

test('players and open games are found by the first letters of a nickname, however typed', async () => {
  const [host, reader] = [await service.signIn('Marc Mitscher'), await service.signIn('Mar%')]
  const { id } = await ok(make(host))
  expect((await ok(reader.get('/players?nickname=%20mARC%20m'))).items).toEqual([
    { id: host.id, nickname: 'Marc Mitscher' },
  ])
  expect(await ids(reader, '/players?nickname=mar%25')).toEqual([reader.id])
  expect(await ids(reader, '/lobby?nickname=MARC')).toEqual([id])
})

test('someone with no account is invited by address, and finds the seat when they sign in', async () => {
  const [host, stranger] = await players(2)
  const made = await ok(make(host, { opponent: ' New.Friend@Example.org ' }))
  const known = await ok(make(host, { opponent: stranger.email }))
  expect(made.seats[1]).toMatchObject({ holder: 'invited', nickname: null, invitedEmail: 'new.friend@example.org' })
  expect(known.seats[1]).toEqual({ ...made.seats[1], invitedEmail: stranger.email })
  expect((await stranger.get(`/games/${made.id}`)).text).not.toContain('friend')
  expect((await stranger.post(`/games/${made.id}/join`)).status).toBe(403)

  expect((await service.awaitMail('new.friend@example.org', /^Invitation/)).text).toContain(`/games/${made.id}`)
  const friend = await service.signIn('Friend', 'new.friend@example.org')
  expect((await ok(friend.get('/games'))).items).toMatchObject([{ id: made.id, invitedTo: 'blue' }])
  expect(await ok(friend.post(`/games/${made.id}/join`))).toMatchObject({ status: 'active', seat: 'blue' })
})

test('declining cancels a game that was only for me, and its host is told', async () => {
  const [host, guest, stranger] = await players(3)
  const { id } = await ok(make(host, { opponent: guest.nickname }))
  expect((await stranger.post(`/games/${id}/decline`)).status).toBe(403)
  await ok(guest.post(`/games/${id}/decline`))
  expect(await ids(host, '/games')).toEqual([])
  expect((await service.awaitMail(host.email, /declined/)).text).toContain(`${guest.nickname} will not play`)
})

test('a rematch swaps the sides and keeps the terms, and two players who both ask get one game', async () => {
  const { id, first, second } = await service.startGame('skirmish', { rounds: 7 }, { turnDays: 5 })
  expect((await first.post(`/games/${id}/rematch`)).status).toBe(409)
  await ok(first.post(`/games/${id}/resign`))
  const [mine, theirs] = await Promise.all([first, second].map((player) => ok(player.post(`/games/${id}/rematch`))))
  expect([mine.seat, theirs.seat, theirs.id]).toEqual(['blue', 'red', mine.id])
  expect(await ok(first.post(`/games/${id}/rematch`))).toMatchObject({
    id: mine.id,
    status: 'active',
    turnDays: 5,
    options: { rounds: 7 },
  })
})

test('a hidden game leaves my lists and not my opponent’s, and still counts in my results', async () => {
  const { id, first, second } = await service.startGame()
  expect((await first.patch(`/games/${id}`, { hidden: true })).status).toBe(409)
  await ok(first.post(`/games/${id}/resign`))
  await ok(first.patch(`/games/${id}`, { hidden: true }))
  expect([await ids(first, '/games'), await ids(first, '/games?hidden=true'), await ids(second, '/games')]).toEqual([
    [],
    [id],
    [id],
  ])
  expect([await ids(second, `/players/${first.id}/games`), await ids(first, `/players/${second.id}/games`)]).toEqual([
    [],
    [id],
  ])
  const { body, text } = await second.get(`/players/${first.id}`)
  expect(body).toMatchObject({ nickname: first.nickname, results: { won: 0, lost: 1, drawn: 0 } })
  expect(text).not.toContain(first.email)
  await ok(first.patch(`/games/${id}`, { hidden: false }))
  expect(await ids(first, '/games')).toEqual([id])
})

test('invitations flood nobody, and a flood keeps no real invitation from its guest', async () => {
  const [guest, ...hosts] = await players(5)
  const mailCount = () => service.settled().then(async () => (await service.mailTo(guest.email, /^Invitation/)).length)
  for (const opponent of [guest.nickname, guest.email, guest.nickname, guest.email])
    await ok(make(hosts[0], { opponent }))
  expect(await mailCount()).toBe(3)
  for (const host of hosts.slice(1)) for (let i = 0; i < 3; i++) await ok(make(host, { opponent: guest.email }))
  expect(await mailCount()).toBe(10)
  expect(await ids(guest, '/games')).toHaveLength(13)

  await service.restart({ env: { RATE_LIMIT: '100' } })
  const again = async (i) => (await make(hosts[0], { opponent: `guest${i}@example.org` })).status
  expect([await again(1), await again(2)]).toEqual([201, 429])
  await service.pass(DAY)
  expect(await again(3)).toBe(201)
})

import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { startService } from '../harness/service.ts'
import { ok } from '../harness/site.ts'

const service = await startService()

/** Everything that the service will tell a player about a game, headers included. */
async function allSeenBy(player, id) {
  const parts = ['', '/reports', '/suggestion', '/record', '/positions', '/positions/2']
  const paths = parts.map((part) => `/games/${id}${part}`)
  const replies = await Promise.all([...paths, '/games', '/lobby'].map(player.get))
  const refusal = await player.post(`/games/${id}/turns`, { decision: 'red-9', orders: {} })
  return [...replies, refusal].map(({ status, text, headers }) => ({
    status,
    text,
    headers: [...headers].filter(([name]) => name !== 'date' && !name.startsWith('x-ratelimit')),
  }))
}

async function openStream(player, id) {
  // Rings are gathered for a moment, and those for what has gone before must not be counted.
  await sleep(300)
  const abort = new AbortController()
  onTestFinished(() => abort.abort())
  const headers = { authorization: `Bearer ${player.token}` }
  const response = await fetch(`${service.url}/api/v1/games/${id}/stream`, { headers, signal: abort.signal })
  const chunks = []
  const sink = new WritableStream({ write: (chunk) => void chunks.push(chunk) })
  response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => {})
  const count = (name) => chunks.join('').split(`event: ${name}\ndata: {}\n\n`).length - 1
  const events = () => count('changed')
  await expect.poll(events).toBe(1)
  return { response, events, count }
}

/** Plays the same orders for red against whatever blue does, and returns all that red is told at each step. */
async function redStory(blueRound) {
  const [red, blue] = await Promise.all([service.signIn(), service.signIn()])
  const { id } = await ok(red.post('/games', { scenario: 'skirmish', seat: 'red' }))
  await service.db.game.update({ where: { id }, data: { secret: '07'.repeat(32), createdAt: new Date(0) } })
  await ok(blue.post(`/games/${id}/join`))

  const story = []
  for (const round of [1, 2]) {
    await service.settled()
    story.push(await allSeenBy(red, id))
    story.push(
      (await red.post(`/games/${id}/turns`, { decision: `red-${round}`, orders: { move: { unit: 7, to: 0 } } })).text,
    )
    story.push((await red.play(id, { move: { unit: 0, to: 40 + round } })).game)
    for (const orders of blueRound) await blue.play(id, orders)
  }
  await service.settled()
  story.push(await allSeenBy(red, id))
  const mails = await service.mailTo(red.email, /^Your move/)
  expect(mails).toHaveLength(3)
  story.push(mails.map(({ subject, text, html }) => [subject, text, html]))
  return JSON.stringify(story, null, 1)
    .replaceAll(id, 'GAME')
    .replaceAll(red.id, 'RED')
    .replaceAll(blue.id, 'BLUE')
    .replace(/eyJ[\w.-]+/g, 'SIGNED')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z|\w+day,? \d+ \w+, \d\d:\d\d/g, 'REAL TIME')
    .replaceAll(red.nickname, 'RED')
    .replaceAll(blue.nickname, 'BLUE')
}

test('changing only what the enemy does in secret leaves every reply, id and mail the same', async () => {
  const quiet = await redStory([{}])
  const busy = await redStory([{ scout: true }, { scout: true }, { move: { unit: 2, to: 77 }, fire: 99 }])
  expect(quiet).toContain('red-3')
  expect(busy).toBe(quiet)
})

test('while I wait, the enemy’s hidden turns change nothing that I can fetch, nor the order of my games', async () => {
  const { id, first, second } = await service.startGame()
  const later = await ok(first.post('/games', { scenario: 'skirmish', seat: 'red' }))
  await ok(second.post(`/games/${later.id}/join`))
  for (const game of [id, later.id]) await first.play(game, {})

  const before = await allSeenBy(first, id)
  await second.play(id, { scout: true })
  await second.play(id, { scout: true })
  expect(await allSeenBy(first, id)).toEqual(before)
  expect(before.flatMap(({ headers }) => headers.map(([name]) => name))).not.toContain('etag')
})

test('while we are both due, I cannot tell that the enemy has sent orders', async () => {
  const { id, first, second } = await service.startGame()
  const before = await allSeenBy(first, id)
  await second.play(id, { fire: 0 })
  expect(await allSeenBy(first, id)).toEqual(before)
})

test('the stream wakes me for my own turn, my next decision and the end, and for nothing hidden', async () => {
  const { id, first, second } = await service.startGame()
  await sleep(200)
  const [mine, theirs] = await Promise.all([openStream(first, id), openStream(second, id)])
  expect(mine.response.headers.get('content-type')).toBe('text/event-stream')

  await first.play(id, {})
  await expect.poll(mine.events).toBe(2)
  await second.play(id, { scout: true })
  await expect.poll(theirs.events).toBe(2)
  await second.play(id, {})
  await expect.poll(theirs.events).toBe(3)
  await expect.poll(mine.events).toBe(3)
  await ok(second.post(`/games/${id}/resign`))
  await expect.poll(() => [mine.events(), theirs.events()]).toEqual([4, 4])
})

test('the maker of a game is woken when someone joins, and an open stream does not hold up a shutdown', async () => {
  const [maker, joiner] = await Promise.all([service.signIn(), service.signIn()])
  const { id } = await ok(maker.post('/games', { scenario: 'skirmish', seat: 'red' }))
  await sleep(200)
  const { events } = await openStream(maker, id)
  await ok(joiner.post(`/games/${id}/join`))
  await expect.poll(events).toBe(2)
  await service.restart()
  expect((await maker.game(id)).status).toBe('active')
})

test('someone without a seat sees a running game’s lobby entry and nothing more', async () => {
  const { id, first, second } = await service.startGame()
  const stranger = await service.signIn()
  const entry = await stranger.game(id)
  expect(entry).toMatchObject({ seat: null, view: null, decision: null, sentOrders: null, yourMove: false })

  await first.play(id)
  expect(await stranger.game(id)).toEqual(entry)
  for (const part of [
    'reports',
    'suggestion',
    'stream',
    'record',
    'positions',
    'positions/1',
    'draft',
    'notes',
    'chat',
    'scenario',
  ]) {
    expect((await stranger.get(`/games/${id}/${part}`)).status).toBe(403)
    expect((await service.anonymous.get(`/games/${id}/${part}`)).status).toBe(401)
  }
  expect((await stranger.post(`/games/${id}/turns`, { decision: 'blue-1', orders: {} })).status).toBe(403)
  expect((await stranger.post(`/games/${id}/resign`)).status).toBe(403)
  expect(JSON.stringify(entry)).not.toContain(second.email)
})

test('the stream tells of chat that I may read and of my own saves, and not of the enemy’s', async () => {
  const { id, first, second } = await service.startGame()
  const { count } = await openStream(first, id)
  await ok(second.post(`/games/${id}/chat`, { channel: 'team', text: 'Secret' }))
  await ok(second.put(`/games/${id}/draft`, { decision: 'blue-1', version: 0, orders: {} }))
  await sleep(100)
  await ok(second.post(`/games/${id}/chat`, { text: 'Good luck' }))
  await ok(first.put(`/games/${id}/notes`, { version: 0, text: 'Mine' }))
  await expect.poll(() => [count('chat'), count('papers')]).toEqual([1, 1])
})

test('stepping back through a running game shows only what my side knew then', async () => {
  const { id, first, second } = await service.startGame()
  const lived = []
  for (const to of [41, 42]) {
    await second.play(id, { scout: true })
    const orders = { move: { unit: 0, to } }
    lived.push({ view: (await first.game(id)).view, orders, reports: (await first.reports(id)).length })
    await first.play(id, orders)
    await second.play(id, { fire: to })
  }
  const { items } = await ok(first.get(`/games/${id}/positions`))
  expect(items).toHaveLength(3)
  for (const [i, { reports, ...position }] of lived.entries()) {
    expect(items[i]).toEqual({ id: i + 1, title: `Give your orders for round ${i + 1}.`, reports })
    expect(await ok(first.get(`/games/${id}/positions/${i + 1}`))).toEqual(position)
  }
  const prying = ['?seat=blue', '/1?seat=blue', '/1?truth=true', '/4', '/0']
  const statuses = () =>
    Promise.all(prying.map(async (path) => (await first.get(`/games/${id}/positions${path}`)).status))
  expect(await statuses()).toEqual([403, 403, 403, 404, 400])

  await first.play(id)
  await ok(first.post(`/games/${id}/resign`))
  expect(await statuses()).toEqual([200, 200, 200, 200, 400])
  expect((await ok(first.get(`/games/${id}/positions`))).items.slice(3)).toMatchObject([{ title: 'Red resigned.' }])
})

test('anyone can watch a finished game, signed out, but only while both its players agree', async () => {
  const { id, first, second } = await service.startGame()
  const watch = (path) => service.anonymous.get(`/watch/${id}${path}`)
  const paths = ['', '/reports', '/positions', '/positions/1?truth=true', '/record']
  const statuses = async () => new Set(await Promise.all(paths.map(async (path) => (await watch(path)).status)))
  const share = (player, shares) => player.patch(`/games/${id}`, { shares })
  await first.play(id, { fire: 11 })
  await second.play(id, { fire: 77 })
  expect((await share(first, true)).status).toBe(409)
  await ok(first.post(`/games/${id}/resign`))
  expect((await ok(share(first, true))).watchable).toBe(false)
  expect(await statuses()).toEqual(new Set([404]))

  expect((await ok(share(second, true))).watchable).toBe(true)
  expect(await statuses()).toEqual(new Set([200]))
  expect((await ok(watch('/reports?seat=blue'))).items).toEqual(await second.reports(id))
  expect((await ok(watch('/positions/1?seat=blue'))).orders).toEqual({ fire: 77 })
  expect((await watch('')).text).not.toContain('@')
  await ok(share(first, false))
  expect(await statuses()).toEqual(new Set([404]))
})

import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'
import { Webhook } from 'standardwebhooks'
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { flawInRecord } from '../../src/engine/verify.ts'
import { chiefAmong } from '../../src/games/turn-notices.ts'
import { mockReceiver } from '../harness/receiver.ts'
import { startService } from '../harness/service.ts'
import { apiAt, freePort, ok } from '../harness/site.ts'

const received = []
let refusal = 0
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  allowInsecureAuth: true,
  onAuth: ({ username, password }, _, done) =>
    done(password === 'p@ss' ? null : new Error('Wrong'), { user: username }),
  onRcptTo: (_, __, done) => done(refusal ? Object.assign(new Error('Refused'), { responseCode: refusal }) : null),
  async onData(stream, { envelope }, done) {
    received.push({
      ...(await PostalMime.parse(await buffer(stream))),
      recipients: envelope.rcptTo.map(({ address }) => address),
    })
    done()
  },
})
const smtpPort = await freePort()
await once(smtp.listen(smtpPort, '127.0.0.1'), 'listening')
afterAll(() => new Promise((resolve) => smtp.close(resolve)))

const service = await startService()
const restartWithSmtp = (port = smtpPort) =>
  service.restart({
    env: { SMTP_URL: `smtp://referee:p%40ss@127.0.0.1:${port}`, MAIL_FROM: 'Referee <referee@example.org>' },
  })
const receivedBy = (email) => received.filter(({ recipients }) => recipients.includes(email))

/** A game in which red waits, so that blue's turn will owe red a mail. */
async function redWaiting() {
  const game = await service.startGame()
  const { receipt } = await game.first.play(game.id, { fire: 50 })
  await service.settled()
  return { ...game, receipt }
}

beforeEach(async () => {
  refusal = 0
  await service.settled()
  await service.db.task.deleteMany()
  await service.restart()
})

test('mail goes out by SMTP as text and HTML, and its code signs in', async () => {
  await restartWithSmtp()
  const email = 'smtp@example.org'
  await ok(service.anonymous.post('/auth/codes', { email }))
  const mail = await vi.waitUntil(() => receivedBy(email)[0], 20_000)
  const [code] = mail.subject.match(/\d{8}/)

  expect(mail).toMatchObject({ from: { name: 'Referee', address: 'referee@example.org' }, recipients: [email] })
  for (const part of [mail.text, mail.html]) expect(part).toContain(code)
  expect((await service.anonymous.post('/auth/sessions', { email, code })).status).toBe(201)
  expect(await service.mailTo(email)).toEqual([])
})

test('"Your move" holds the situation, my new reports, my receipt and a plain link, and nothing of the enemy’s', async () => {
  const { id, first, second, receipt } = await redWaiting()
  await second.play(id, { fire: 77 })
  await service.settled()
  const mail = (await service.mailTo(first.email)).at(-1)

  expect(mail.subject).toBe(`Your move: Skirmish against ${second.nickname}`)
  for (const part of [mail.text, mail.html]) {
    expect(part).toContain('Give your orders for round 2.')
    expect(part).toContain('Fired at cell 50')
    expect(part).not.toMatch(/cell 77|The enemy is near/)
    expect(part).toContain('You have scored 0.')
    expect(part).toContain(receipt)
    expect(part.match(/http[^\s"?]+/g)).toEqual([`${service.url}/games/${id}`, `${service.url}/api/v1/unsubscribe`])
  }
})

test('a mail with too much news keeps its fights, then the latest signals, in their order', () => {
  const news = Array.from({ length: 20 }, (_, id) => ({ id, rolls: id === 2 ? [{}] : undefined }))
  expect(chiefAmong(news).map(({ id }) => id)).toEqual([2, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19])
})

test('people who play live get no mail, since a notice whose turn has been played is dropped', async () => {
  await service.restart({ env: { NOTIFY_DELAY: '600' } })
  const { id, first, second } = await service.startGame()
  await first.play(id)
  await second.play(id)
  await first.play(id)
  await service.settled()
  expect(await service.mailTo(second.email, /^Your move/)).toEqual([])

  await service.hurry()
  await service.settled()
  expect(await service.mailTo(first.email, /^Your move/)).toEqual([])
  expect(await service.mailTo(second.email, /^Your move/)).toHaveLength(1)
})

test.each([
  ['is down', async () => restartWithSmtp(await freePort())],
  ['says to try later', () => restartWithSmtp().then(() => (refusal = 451))],
])('when the mail server %s, the turn succeeds and the mail follows', async (_, breakMail) => {
  const { id, first, second } = await redWaiting()
  await breakMail()
  await second.play(id)
  await service.settled()
  expect(receivedBy(first.email)).toEqual([])

  refusal = 0
  await restartWithSmtp()
  await expect.poll(() => service.db.task.count()).toBe(0)
  expect(receivedBy(first.email)).toMatchObject([{ subject: expect.stringMatching(/^Your move/) }])
})

test('mail to an address that does not exist is not tried again, and its error is kept', async () => {
  await restartWithSmtp()
  refusal = 550
  await ok(service.anonymous.post('/auth/codes', { email: 'gone@example.org' }))
  await service.settled()
  expect(await service.db.task.findMany()).toMatchObject([{ dueAt: null, lastError: expect.stringContaining('550') }])
})

test('each player is mailed the result, with a seal that the record agrees with', async () => {
  const { id, first, second } = await service.startGame()
  await ok(first.post(`/games/${id}/resign`))
  const [lost, won] = await Promise.all([first, second].map(({ email }) => service.awaitMail(email, /^Game over/)))
  const record = await ok(first.get(`/games/${id}/record`))

  expect([lost.text, won.text]).toEqual([expect.stringMatching(/^You lost/), expect.stringMatching(/^You won/)])
  expect(won.html).toContain(record.seal)
  expect(await flawInRecord(record, lost.text.match(/^eyJ\S+/m))).toBeUndefined()
})

test('a nickname stays text in a mail’s headers and HTML', async () => {
  const [host, guest] = await Promise.all([service.signIn('<b>Ōi</b>\r\nBcc: x@example.org'), service.signIn()])
  await ok(host.post('/games', { scenario: 'skirmish', seat: 'red', opponent: guest.nickname }))
  const mail = await service.awaitMail(guest.email, /^Invitation/)
  expect(mail.subject).toBe('Invitation: Skirmish against <b>Ōi</b> Bcc: x@example.org')
  expect(mail.bcc).toBeUndefined()
  expect(mail.html).not.toContain('<b>')
})

test('when mail to me fails, the site tells me, and I can change address and keep my games', async () => {
  const { id, first, second } = await redWaiting()
  await restartWithSmtp()
  refusal = 550
  await second.play(id)
  await service.settled()
  expect((await ok(first.get('/me'))).mailFailure).toBe('refused')

  refusal = 0
  const email = 'moved@example.org'
  await ok(first.post('/me/address/codes', { email }))
  const { subject } = await vi.waitUntil(() => receivedBy(email)[0], 20_000)
  expect(await ok(first.post('/me/address', { email, code: subject.slice(0, 8) }))).toMatchObject({ mailFailure: null })
  await first.play(id)
  await second.play(id)
  await expect.poll(() => receivedBy(email).at(-1).subject).toMatch(/^Your move/)
})

test('one click stops one kind of mail, as RFC 8058 has it, and merely opening the link stops nothing', async () => {
  const { id, first, second } = await redWaiting()
  await second.play(id)
  await service.settled()
  const mails = await service.mailTo(first.email, /^Your move/)
  const header = (name) => mails.at(-1).headers.find(({ key }) => key === name).value
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click')
  const [, url, token] = header('list-unsubscribe').match(/^<(\S+token=(\S+))>$/)
  expect((await fetch(url, { redirect: 'manual' })).headers.get('location')).toBe(`/unsubscribe#${token}`)
  expect((await ok(first.get('/me'))).mail.turn).toBe(true)
  expect((await apiAt(service.url, { authorization: `Bearer ${token}` }).get('/me')).status).toBe(401)
  expect((await service.anonymous.post(`/unsubscribe?token=${first.token}`)).status).toBe(400)

  const multipart = new FormData()
  multipart.set('List-Unsubscribe', 'One-Click')
  for (const body of [multipart, new URLSearchParams(multipart)]) {
    const headers = { 'sec-fetch-site': 'cross-site' }
    expect((await fetch(url, { method: 'POST', body, headers, redirect: 'error' })).status).toBe(200)
  }
  expect((await ok(first.get('/me'))).mail).toEqual({ turn: false, invitation: true, deadline: true, result: true })
  await first.play(id)
  await second.play(id)
  await service.settled()
  expect(await service.mailTo(first.email, /^Your move/)).toHaveLength(mails.length)
  expect((await ok(first.patch('/me', { mail: { turn: true } }))).mail.turn).toBe(true)
})

describe('a webhook', () => {
  const allowLoopback = () => service.restart({ env: { WEBHOOK_ALLOW_PRIVATE: 'true' } })
  const invite = (host, guest) =>
    ok(host.post('/games', { scenario: 'skirmish', seat: 'red', opponent: guest.nickname }))

  test('is signed, holds only a headline, and is tried again under the same id', async () => {
    await allowLoopback()
    const [receiver, { id, first, second }] = [await mockReceiver(), await redWaiting()]
    const { secret } = await ok(first.put('/me/webhook', { url: ` ${receiver.url} ` }))
    await ok(first.patch('/me', { mail: { turn: false } }))
    receiver.status = 503
    await second.play(id)
    await service.settled()
    expect((await ok(first.get('/me/webhook'))).failure).toContain('503')
    receiver.status = 204
    await service.hurry()
    await expect.poll(async () => (await ok(first.get('/me/webhook'))).failure).toBeNull()

    const [failed, sent] = [receiver.requests[1], receiver.requests.at(-1)]
    expect(sent.headers['webhook-id']).toBe(failed.headers['webhook-id'])
    expect(new Webhook(secret).verify(sent.body, sent.headers)).toEqual({
      type: 'your-move',
      timestamp: expect.any(String),
      data: { game: id, title: `Your move: Skirmish against ${second.nickname}`, url: `${service.url}/games/${id}` },
    })
    await ok(first.delete('/me/webhook'))
    expect(await ok(first.get('/me/webhook'))).toBeNull()
  })

  test('in Discord’s or Slack’s form lets no nickname ping anyone', async () => {
    await allowLoopback()
    const [receiver, host] = [await mockReceiver(), await service.signIn('@everyone <!here> [a](b)')]
    const bodies = {}
    for (const format of ['discord', 'slack']) {
      const guest = await service.signIn()
      await ok(guest.put('/me/webhook', { url: receiver.url, format }))
      await invite(host, guest)
      await service.settled()
      bodies[format] = JSON.parse(receiver.requests.at(-1).body)
    }
    expect(bodies.discord.allowed_mentions).toEqual({ parse: [] })
    expect(bodies.discord.content).toContain(String.raw`\@everyone \<!here\> \[a\]\(b\)`)
    expect(bodies.slack.text).toContain('@\u200Beveryone &lt;!here&gt;')
  })

  test('follows no redirect, and reaches loopback only while the operator allows it', async () => {
    const [receiver, host, guest] = [await mockReceiver(), await service.signIn(), await service.signIn()]
    expect((await guest.put('/me/webhook', { url: receiver.url })).body).toMatchObject({
      status: 422,
      detail: expect.stringContaining('private'),
    })
    expect(receiver.requests).toEqual([])

    await allowLoopback()
    receiver.status = 307
    expect((await ok(guest.put('/me/webhook', { url: receiver.url }))).failure).toContain('307')
    await service.restart()
    await invite(host, guest)
    await service.settled()
    expect(receiver.requests).toHaveLength(1)
    expect((await ok(guest.get('/me/webhook'))).failure).toContain('private')
  })
})

import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/api/time.ts'
import { startService } from '../harness/service.ts'
import { apiAt, ok } from '../harness/site.ts'

const service = await startService()
const { anonymous, askToSignIn } = service

const newAddress = () => `${randomUUID()}@example.org`
const byCode = (email, code, nickname?) => anonymous.post('/auth/sessions', { email, code, nickname })
const byLink = (token) => anonymous.post('/auth/links', { token })
const otherThan = (code) => (code === '00000000' ? '11111111' : '00000000')

test('the code in the subject signs a new player in, once', async () => {
  const email = newAddress()
  const { code } = await askToSignIn(email)
  const { status, body } = await byCode(email, code, 'Nimitz')
  expect([status, body.isNew]).toEqual([201, true])
  expect(await ok(apiAt(service.url, { authorization: `Bearer ${body.token}` }).get('/me'))).toMatchObject({
    id: body.player.id,
    nickname: 'Nimitz',
    email,
    admin: false,
  })
  expect((await byCode(email, code)).status).toBe(401)
})

test('asking for a code says the same for a known and an unknown address', async () => {
  const { email } = await service.signIn()
  const replies = await Promise.all(
    [email, newAddress()].map((address) => anonymous.post('/auth/codes', { email: address })),
  )
  expect(replies.map(({ status, text }) => [status, text])).toEqual([
    [202, '{}'],
    [202, '{}'],
  ])
})

test('an address and a code work as people type them', async () => {
  const { id, email } = await service.signIn('Spruance', "ray.o'neil+pl@example.org")
  const { code } = await askToSignIn(email, "  Ray.O'Neil+PL@Example.ORG ")
  const session = await ok(byCode(` ${email.toUpperCase()}\n`, ` ${code.slice(0, 4)} ${code.slice(4)}`, 'Ignored'))
  expect(session).toMatchObject({ isNew: false, player: { id, nickname: 'Spruance' } })
})

test('a mail scanner that opens the link uses nothing up, and the code still works', async () => {
  const email = newAddress()
  const { code, link, token } = await askToSignIn(email)
  expect(link).toBe(`${service.url}/sign-in#${token}`)
  for (const method of ['HEAD', 'GET']) expect((await fetch(link, { method })).headers.has('set-cookie')).toBe(false)
  expect((await byCode(email, code)).status).toBe(201)
  expect((await byLink(token)).status).toBe(201)
})

test('mail read on my phone signs in the phone by its link, or the laptop by its code', async () => {
  const email = newAddress()
  const { code, token } = await askToSignIn(email)
  const phone = await ok(byLink(token))
  const laptop = await ok(byCode(email, code))
  expect(laptop.player).toEqual(phone.player)
  expect(phone.player.nickname).toMatch(/^Captain \d+$/)
  expect((await byLink(token)).status).toBe(401)
})

test('a code sent several times at once makes one session', async () => {
  const email = newAddress()
  const { code } = await askToSignIn(email)
  const replies = await Promise.all([1, 2, 3].map(() => byCode(email, code)))
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 401, 401])
})

test('a new code does not cancel an old one, and no code works for another address', async () => {
  const email = newAddress()
  const old = await askToSignIn(email)
  await askToSignIn(email)
  expect((await byCode(newAddress(), old.code)).status).toBe(401)
  expect((await byCode(email, old.code)).status).toBe(201)
})

test('five wrong guesses spoil the code, but never the link', async () => {
  const email = newAddress()
  const { code, token } = await askToSignIn(email)
  await Promise.all([1, 2, 3, 4, 5].map(() => byCode(email, otherThan(code))))
  expect((await byCode(email, code)).body).toMatchObject({ status: 401, errors: [{ field: 'code' }] })
  expect((await byLink(token)).status).toBe(201)
})

test('the code and the link last 15 minutes, and are stored only as hashes', async () => {
  const email = newAddress()
  const { code, token } = await askToSignIn(email)
  const row = await service.db.signIn.findFirstOrThrow({ where: { email } })
  expect(Math.round((row.expiresAt - service.now()) / 60_000)).toBe(15)
  expect(JSON.stringify(row)).not.toMatch(new RegExp(`${code}|${token}`))

  await service.pass(15 * MINUTE)
  expect([(await byCode(email, code)).status, (await byLink(token)).status]).toEqual([401, 401])
})

test('a nickname that is taken can be corrected with the same code', async () => {
  await service.signIn('Sōryū')
  const email = newAddress()
  const { code } = await askToSignIn(email)
  for (let i = 0; i < 6; i++) {
    expect((await byCode(email, code, 'SŌRYŪ'.normalize('NFD'))).body).toMatchObject({
      status: 409,
      code: 'nickname-taken',
    })
  }
  expect((await byCode(email, code, 'Hiryū')).status).toBe(201)
})

test('a player can change nickname, but not to another’s, the staff’s or an invisible one', async () => {
  const [player, other] = await Promise.all([service.signIn(), service.signIn()])
  const rename = (nickname) => player.call('PATCH', '/me', { nickname })
  expect((await rename('  Frank   Fletcher ')).body.nickname).toBe('Frank Fletcher')
  expect((await rename(other.nickname)).status).toBe(409)
  for (const nickname of ['STAFF', 'sta\u200Bff', ' ', '\u3164', 'a\u202Eb', 'x'.repeat(41), 'me@example.org'])
    expect((await rename(nickname)).status).toBe(400)
})

test('signing out ends that session alone', async () => {
  const laptop = await service.signIn()
  const phone = await service.signIn(undefined, laptop.email)
  expect((await laptop.call('DELETE', '/auth/sessions/current')).status).toBe(204)
  expect([(await laptop.get('/me')).status, (await phone.get('/me')).status]).toEqual([401, 200])
})

test('a token that was altered or left unsigned is refused', async () => {
  const [mine, theirs] = (await Promise.all([service.signIn(), service.signIn()])).map(({ token }) => token.split('.'))
  const none = Buffer.from('{"alg":"none"}').toString('base64url')
  for (const token of [`${mine[0]}.${theirs[1]}.${mine[2]}`, `${none}.${mine[1]}.`, 'nonsense']) {
    expect((await apiAt(service.url, { authorization: `Bearer ${token}` }).get('/me')).status).toBe(401)
  }
})

async function sessionCookie() {
  const email = newAddress()
  return (await byCode(email, (await askToSignIn(email)).code)).headers.get('set-cookie')
}

test('the session cookie works on our own pages, and no other site can use it', async () => {
  const setCookie = await sessionCookie()
  expect(setCookie).toMatch(/HttpOnly; SameSite=Lax/)
  expect(setCookie).not.toContain('Secure')
  const [cookie] = setCookie.split(';')
  const make = (headers) =>
    apiAt(service.url, { cookie, ...headers }).post('/games', { scenario: 'skirmish', seat: 'red' })

  expect((await make({ origin: service.url, 'sec-fetch-site': 'same-origin' })).status).toBe(201)
  expect((await make({ origin: service.url })).status).toBe(201)
  expect((await make({ 'sec-fetch-site': 'same-site' })).status).toBe(403)
  expect((await make({ origin: 'https://elsewhere.example' })).status).toBe(403)
  expect((await make({ origin: 'null' })).status).toBe(403)
  expect((await make({ 'content-type': 'text/plain' })).status).toBe(415)
})

test('a stranger can neither flood an address with sign-in mail nor lock its owner out', async () => {
  const email = newAddress()
  async function flood() {
    for (let i = 0; i < 8; i++) await ok(anonymous.post('/auth/codes', { email }))
    await service.settled()
    return service.mailTo(email)
  }
  expect(await flood()).toHaveLength(6)
  await service.pass(10 * MINUTE)
  expect(await flood()).toHaveLength(7)
  await service.pass(9 * MINUTE)
  const mails = await flood()
  expect(mails).toHaveLength(7)

  await ok(byLink(mails.at(-1).text.match(/#(\S+)/)[1]))
  expect((await askToSignIn(email)).code).toMatch(/^\d{8}$/)
})

test('I can list my sessions and revoke one, but nobody else’s', async () => {
  const [laptop, stranger] = [await service.signIn(), await service.signIn()]
  const phone = await service.signIn(undefined, laptop.email)
  await service.pass(2 * HOUR)
  const { items } = await ok(laptop.get('/me/sessions'))
  expect(items).toMatchObject([{ isCurrent: false }, { isCurrent: true, kind: 'browser', label: 'node' }])
  expect(Date.parse(items[1].lastSeenAt) - Date.parse(items[0].lastSeenAt)).toBeGreaterThan(HOUR)

  await ok(stranger.delete(`/me/sessions/${items[0].id}`))
  await ok(phone.get('/me'))
  await ok(laptop.delete(`/me/sessions/${items[0].id}`))
  expect((await phone.get('/me')).status).toBe(401)
})

test('a bot’s token plays, outlasts a session and can be revoked, but cannot take the account over', async () => {
  const { id, first } = await service.startGame()
  const made = await ok(first.post('/me/tokens', { name: 'My bot' }))
  const bot = apiAt(service.url, { authorization: `Bearer ${made.token}` })
  await ok(bot.post(`/games/${id}/turns`, { decision: 'red-1', orders: {} }))
  const refused = await Promise.all([
    bot.post('/me/tokens', { name: 'Another' }),
    bot.post('/me/address/codes', { email: newAddress() }),
    bot.delete('/me', { email: first.email }),
    bot.get('/me/export'),
  ])
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403])

  await service.pass(181 * DAY)
  expect([(await first.get('/me')).status, (await bot.get('/me')).status]).toEqual([401, 200])
  const again = await service.signIn(undefined, first.email)
  expect((await ok(again.get('/me/sessions'))).items).toMatchObject([{ kind: 'browser' }, { label: 'My bot' }])
  await ok(again.delete(`/me/sessions/${made.id}`))
  expect((await bot.get('/me')).status).toBe(401)
})

test('a code for a new address works only for whoever asked, signs nobody in, and takes no one’s address', async () => {
  const [mover, other] = [await service.signIn(), await service.signIn()]
  async function codeFor(email) {
    await ok(mover.post('/me/address/codes', { email }))
    return { email, code: (await service.awaitMail(email, /new Point Luck address/)).subject.slice(0, 8) }
  }
  expect((await mover.post('/me/address', await codeFor(other.email))).body.code).toBe('address-taken')
  const proof = await codeFor(newAddress())
  expect((await other.post('/me/address', proof)).status).toBe(401)
  expect((await byCode(proof.email, proof.code)).status).toBe(401)

  await ok(mover.patch('/me', { mail: { result: false } }))
  expect(await ok(mover.post('/me/address', proof))).toMatchObject({ email: proof.email, mail: { result: false } })
  expect((await service.awaitMail(mover.email, /has a new address/)).text).toContain(proof.email)
})

test('my export holds what I wrote, and nothing of my opponent’s', async () => {
  const { id, first, second } = await service.startGame()
  for (const [player, fire] of [
    [first, 11],
    [second, 77],
  ]) {
    await player.play(id, { fire })
    await ok(player.put(`/games/${id}/notes`, { version: 0, text: `notes ${fire}` }))
    await ok(player.post(`/games/${id}/chat`, { text: `chat ${fire}`, channel: 'team' }))
  }
  const { body, text } = await first.get('/me/export')
  expect(body).toMatchObject({
    account: { email: first.email },
    games: [{ id, turns: [{ orders: { fire: 11 } }], notes: 'notes 11', messages: [{ text: 'chat 11' }] }],
  })
  expect(text).not.toMatch(new RegExp(`"fire":77|notes 77|chat 77|${second.email}`))
})

test('deleting my account leaves my opponents their games, with my seat anonymous', async () => {
  const { id, first, second } = await service.startGame()
  const make = (player, opponent?) => ok(player.post('/games', { scenario: 'skirmish', seat: 'red', opponent }))
  const unstarted = [await make(first), await make(second, first.nickname), await make(second, first.email)]
  await ok(first.post(`/games/${id}/chat`, { text: 'Call me.' }))
  await first.play(id)
  expect((await first.delete('/me', { email: second.email })).status).toBe(422)
  await ok(first.delete('/me', { email: first.email }))

  expect(await second.game(id)).toMatchObject({
    outcome: { reason: 'resigned', winner: 'blue' },
    seats: [{ holder: 'player', nickname: null, playerId: null }, { nickname: second.nickname }],
  })
  expect((await ok(second.get(`/games/${id}/chat`))).items).toMatchObject([{ nickname: null, text: null }])
  expect((await ok(second.get(`/games/${id}/record`))).turns).toHaveLength(3)
  for (const game of unstarted) expect((await second.get(`/games/${game.id}`)).status).toBe(404)
  expect([(await first.get('/me')).status, (await second.get(`/players/${first.id}`)).status]).toEqual([401, 404])
  expect(await ok((await service.signIn(first.nickname, first.email)).get('/games'))).toEqual({ items: [] })
})

test('links come from PUBLIC_URL, and under https the cookie is Secure', async () => {
  await service.restart({ env: { PUBLIC_URL: 'https://games.example.org/' } })
  expect((await askToSignIn(newAddress())).link).toMatch(/^https:\/\/games\.example\.org\/sign-in#/)
  expect(await sessionCookie()).toContain('Secure')
})

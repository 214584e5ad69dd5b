import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import PostalMime from 'postal-mime'
import { expect } from 'vitest'
import { until } from './until.ts'

export const ADMIN_EMAIL = 'admin@example.org'

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Calls the API over HTTP. Paths are under `/api/v1`. */
export function apiAt(url: string, headers = {}) {
  async function call(method: string, path: string, body?: unknown) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body),
    })
    const text = await response.text()
    const isJson = /json/.test(response.headers.get('content-type'))
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined }
  }
  const sending =
    (method: string) =>
    (path: string, body: unknown = {}) =>
      call(method, path, body)
  return {
    call,
    get: (path: string) => call('GET', path),
    post: sending('POST'),
    put: sending('PUT'),
    patch: sending('PATCH'),
    delete: sending('DELETE'),
  }
}

/** The body of a reply that must have succeeded. */
export async function ok(request) {
  const { status, text, body } = await request
  expect(status, text).toBeLessThan(300)
  return body
}

/** A running service as its users meet it: over HTTP, and through the mail that it saves. */
export function siteAt(url: string, dataDir: string) {
  const anonymous = apiAt(url)
  const parsed = new Map()

  /** The mail saved so far for an address, oldest first. */
  async function mailTo(address: string, subject = /./) {
    const folder = join(dataDir, 'mail')
    const names = existsSync(folder) ? readdirSync(folder).sort() : []
    for (const name of names)
      if (!parsed.has(name)) parsed.set(name, PostalMime.parse(readFileSync(join(folder, name))))
    const all = await Promise.all(names.map((name) => parsed.get(name)))
    return all.filter((mail) => mail.to[0].address === address && subject.test(mail.subject))
  }

  /** Waits until an address has `count` such mails, and returns the last of them. */
  function awaitMail(address: string, subject: RegExp, count = 1) {
    return until(async () => (await mailTo(address, subject))[count - 1])
  }

  async function askToSignIn(email: string, typed = email) {
    const earlier = await mailTo(email, /sign-in/)
    await ok(anonymous.post('/auth/codes', { email: typed }))
    const mail = await awaitMail(email, /sign-in/, earlier.length + 1)
    const link = mail.text.match(/^http\S+/m)[0]
    return { mail, code: mail.subject.match(/\d{8}/)[0], link, token: new URL(link).hash.slice(1) }
  }

  /** Signs in by mail, as a new player unless an address is given. */
  async function signIn(nickname = `p-${randomUUID().slice(0, 8)}`, email = `${randomUUID()}@example.org`) {
    const { code } = await askToSignIn(email)
    const { token, player } = await ok(anonymous.post('/auth/sessions', { email, code, nickname }))
    const api = apiAt(url, { authorization: `Bearer ${token}` })
    const game = (id: string) => ok(api.get(`/games/${id}`))

    /** Answers the pending decision, with the staff's suggestion unless orders are given. */
    async function play(id: string, orders?: unknown) {
      const suggestion = await ok(api.get(`/games/${id}/suggestion`))
      return ok(api.post(`/games/${id}/turns`, { ...suggestion, ...(orders && { orders }), nonce: randomUUID() }))
    }
    const reports = async (id: string) => (await ok(api.get(`/games/${id}/reports`))).items
    return { ...player, token, ...api, game, play, reports }
  }

  /** Two new players in a started game. `first` holds the scenario's first seat. */
  async function startGame(scenario = 'skirmish', options = {}, terms = {}) {
    const [first, second] = await Promise.all([signIn(), signIn()])
    const { items } = await ok(anonymous.get('/scenarios'))
    const [seat] = items.find(({ id }) => id === scenario).seats
    const { id } = await ok(first.post('/games', { scenario, seat, options, ...terms, nonce: 'first' }))
    await ok(second.post(`/games/${id}/join`, { nonce: 'second' }))
    return { id, first, second }
  }

  return { url, anonymous, mailTo, awaitMail, askToSignIn, signIn, startGame }
}

/** Plays suggested orders for these players until the game is over, and returns the receipts. */
export async function playToEnd(id: string, players) {
  const receipts = []
  for (;;) {
    for (const player of players) {
      const { status, decision } = await player.game(id)
      if (status === 'finished') return receipts
      if (decision) receipts.push((await player.play(id)).receipt)
    }
  }
}

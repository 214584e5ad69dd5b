// What players and an admin could do with the service, so that every route is called once.
import { randomUUID } from 'node:crypto'
import type { Stopwatch } from './routes.ts'
import type { Server } from './servers.ts'

const newAddress = () => `${randomUUID()}@example.org`

async function frontDoor({ as }: Stopwatch) {
  for (const path of ['/', '/docs', '/openapi.json', '/healthz', '/.well-known/jwks.json']) {
    await as('', '')(`GET ${path}`)
  }
}

async function account(server: Server, { as }: Stopwatch, webhook: string) {
  const email = newAddress()
  await as('')('POST /auth/codes', { email: newAddress() })
  const { code, token: link } = await server.askToSignIn(email)
  const phone = await as('')('POST /auth/links', { token: link })
  const me = as((await as('')('POST /auth/sessions', { email, code })).token)
  await as(phone.token)('DELETE /auth/sessions/current')

  await me('PATCH /me', { timeZone: 'Pacific/Midway' })
  await me(`DELETE /me/sessions/${(await me('POST /me/tokens', { name: 'bot' })).id}`)
  await me('POST /me/vacation', { days: 3 })
  await me('DELETE /me/vacation')
  await me('PUT /me/webhook', { url: webhook })
  for (const path of ['/me', '/me/sessions', '/me/webhook']) await me(`GET ${path}`)
  await me('DELETE /me/webhook')

  const text = await me('GET /scenarios/decisive-battle/file')
  const upload = await me('POST /me/scenarios', { text })
  for (const path of ['/scenarios', '/rulesets/fleet/scenario-schema', '/me/scenarios']) await me(`GET ${path}`)
  await me('POST /scenarios/midway/seats', {})
  await me(`GET /me/scenarios/${upload.id}/file`)
  await me(`DELETE /me/scenarios/${upload.id}`)

  const moved = newAddress()
  await me('POST /me/address/codes', { email: moved })
  await me('POST /me/address', { email: moved, code: (await server.awaitMail(moved, /./)).subject.match(/\d{8}/)[0] })
  await me('DELETE /me', { email: moved })
}

async function lobby(server: Server, { as }: Stopwatch) {
  const people = [await server.signIn(), await server.signIn()]
  const [host, guest] = people.map(({ token }) => as(token))
  const open = async () => `/games/${(await host('POST /games', { scenario: 'midway', seat: 'japan' })).id}`

  const game = await open()
  await guest('GET /lobby')
  await guest('GET /players?nickname=p')
  await host(`POST ${game}/invitations`, { player: people[1].nickname })
  const { headers } = await server.awaitMail(people[1].email, /invit/i)
  const [query] = headers.find(({ key }) => key === 'list-unsubscribe').value.match(/\?token=[^>]+/)
  await guest(`GET /unsubscribe${query}`)
  await guest(`POST /unsubscribe${query}`)
  await host(`DELETE ${game}/invitations/allies`)
  await guest(`POST ${game}/join`, {})
  await guest(`POST ${game}/resign`, {})

  await host(`DELETE ${await open()}`)
  await host(`POST ${await open()}/staff`, {})
  await guest(`POST /games/${(await host(`POST ${game}/rematch`, {})).id}/decline`)
}

async function play(server: Server, { as, timing }: Stopwatch, adminToken: string) {
  const { id, first, second } = await server.startGame('midway')
  const [me, admin, game] = [as(first.token), as(adminToken), `/games/${id}`]
  const letTimeRunOut = (id: string) =>
    server.sql`UPDATE seats SET deadline = now() - interval '1 minute' WHERE game_id = ${id} AND deadline > now()`

  await timing(`GET ${game}/stream`, async () => {
    const headers = { authorization: `Bearer ${first.token}` }
    await (await fetch(`${server.url}/api/v1${game}/stream`, { headers })).body.cancel()
    return ''
  })
  const suggestion = await me(`GET ${game}/suggestion`)
  await me(`PUT ${game}/draft`, { ...suggestion, version: 0 })
  await me(`PUT ${game}/notes`, { text: 'They will come from the north-west.', version: 0 })
  await me(`POST ${game}/chat`, { text: 'Good hunting.' })
  for (const part of ['draft', 'notes', 'chat']) await me(`GET ${game}/${part}`)
  await me(`POST ${game}/turns`, suggestion)
  await admin(`POST /admin${game}/extension`, { days: 1 })
  await letTimeRunOut(id)
  await me(`POST ${game}/stand-in`, {})
  await admin(`POST /admin${game}/void`, {})

  const idle = await server.startGame('midway')
  await idle.first.play(idle.id)
  await letTimeRunOut(idle.id)
  await as(idle.first.token)(`POST /games/${idle.id}/claim`, {})

  await admin(`PUT /admin/players/${second.id}/suspension`, { reason: 'A trial.' })
  await admin(`DELETE /admin/players/${second.id}/suspension`)
}

async function afterwards({ as }: Stopwatch, { id, players }, adminToken: string) {
  const [me, admin, game] = [as(players[0].token), as(adminToken), `/games/${id}`]
  for (const { token } of players) await as(token)(`PATCH ${game}`, { shares: true })
  for (const root of [game, `/watch/${id}`]) {
    const { items } = await me(`GET ${root}/positions`)
    for (const part of ['', '/reports', `/positions/${items.length}`, '/record']) await me(`GET ${root}${part}`)
  }
  const player = `/players/${players[0].id}`
  for (const path of ['/games', player, `${player}/games`, '/me/export']) await me(`GET ${path}`)

  const report = (await players[0].reports(id)).at(-1).id
  const dispute = `/admin/disputes/${(await me(`POST ${game}/disputes`, { report, reason: 'Too unlucky.' })).id}`
  for (const desk of ['disputes', 'games', 'players?search=p', 'mail']) await admin(`GET /admin/${desk}`)
  await admin(`GET ${dispute}`)
  for (const part of ['', '/turns/10', '/rolls', '/inspections']) await admin(`GET /admin${game}${part}`)
  await admin(`POST ${dispute}/ruling`, { verdict: 'rejected', note: 'The dice were fair.' })
  for (const part of ['scenario', 'disputes', 'inspections']) await me(`GET ${game}/${part}`)
}

export async function tour(server: Server, watch: Stopwatch, { admin, webhook, long }) {
  await frontDoor(watch)
  await account(server, watch, webhook)
  await lobby(server, watch)
  await play(server, watch, admin.token)
  await afterwards(watch, long, admin.token)
}

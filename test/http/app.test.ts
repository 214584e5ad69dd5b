import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { RULESETS } from '../../src/rulesets/registry.ts'
import { readScenario } from '../../src/scenarios/reader.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { startService } from '../harness/service.ts'
import { apiAt } from '../harness/site.ts'

const webRoot = mkdtempSync(join(tmpdir(), 'pointluck-web-'))
mkdirSync(join(webRoot, 'assets'))
writeFileSync(join(webRoot, 'index.html'), '<title>Point Luck</title>')
writeFileSync(join(webRoot, 'assets/index-abc123.js'), '')
afterAll(() => rmSync(webRoot, { recursive: true }))

const rulesets = [skirmish, ...RULESETS]
const service = await startService({ rulesets, webRoot })
const { id, first: player } = await service.startGame()
const get = (path) => fetch(`${service.url}${path}`)

describe('a bad request', () => {
  const turn = (fields) => `{"decision":"red-1",${fields}}`

  test.each([
    ['broken JSON', '{"decision":', 400, 'body'],
    ['bytes that are not UTF-8', Buffer.from([0x22, 0xff, 0x22]), 400, 'body'],
    ['an array for a body', '[]', 400, 'body'],
    ['null for a body', 'null', 400, 'body'],
    ['an empty body', '', 400, 'decision'],
    ['no orders', turn('"nonce":""'), 400, 'orders'],
    ['a number for a nonce', turn('"orders":{},"nonce":7'), 400, 'nonce'],
    ['a long nonce', turn(`"orders":{},"nonce":"${'x'.repeat(257)}"`), 400, 'nonce'],
    ['a NUL', turn('"orders":{},"nonce":"a\\u0000"'), 400, 'nonce'],
    ['a lone surrogate', turn('"orders":{"list":["\\ud800"]}'), 400, 'orders.list.0'],
    ['a NUL in a key', turn('"orders":{"\\u0000":1}'), 400, 'orders'],
    ['a key named __proto__', turn('"orders":{"__proto__":{}}'), 400, 'orders'],
    ['a number past all bounds', turn('"orders":{"fire":1e999}'), 400, 'orders.fire'],
    ['deep nesting', turn(`"orders":${'['.repeat(50_000)}${']'.repeat(50_000)}`), 400, 'orders.0.0'],
    ['a huge body', turn(`"orders":"${'x'.repeat(300_000)}"`), 413, 'body'],
  ])('with %s gets a problem document naming the field, and changes nothing', async (_, body, status, field) => {
    const reply = await player.call('POST', `/games/${id}/turns`, body)
    expect(reply.headers.get('content-type')).toMatch(/^application\/problem\+json/)
    expect([reply.status, reply.body.status]).toEqual([status, status])
    expect(reply.body.errors[0].field).toMatch(new RegExp(`^${field}`))
    expect(await service.turnsOf(id)).toHaveLength(1)
  })

  test.each([
    ['/games/1', 400],
    ['/games/%00', 400],
    ['/games/%zz', 400],
    [`/games/${'a'.repeat(500)}`, 400],
    ['/games/00000000-0000-0000-0000-000000000000', 404],
    ['/games?after=%00', 400],
    [`/games/${id}/reports?after=-1`, 400],
    [`/games/${id}/chat?after=99999999999`, 400],
    ['/players?nickname=%00', 400],
    ['/lobby?nickname=a%00', 400],
    ['/scenarios/%0A/file', 404],
    ['/rulesets/chess/scenario-schema', 404],
    ['/unsubscribe?token=%0D%0A', 400],
    ['/nowhere', 404],
  ])('to a bad address (%#) gets a problem document', async (path, status) => {
    expect((await player.get(path)).body).toMatchObject({ status, type: 'about:blank', title: expect.any(String) })
  })

  test('with any JSON in any field is never a server error', async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: 'binary' }))
    const open = (await player.post('/games', { scenario: 'skirmish', seat: 'red' })).body
    const routes = [
      ['POST', '/auth/codes', { email: 'a@example.org' }],
      ['POST', '/auth/sessions', { email: 'a@example.org', code: '12345678', nickname: 'a' }],
      ['POST', '/auth/links', { token: 'a', nickname: 'a' }],
      ['PATCH', '/me', { nickname: 'a', timeZone: 'UTC', mail: {} }],
      ['POST', '/me/address', { email: 'a@example.org', code: '12345678' }],
      ['POST', '/me/vacation', { days: 1 }],
      ['POST', '/me/tokens', { name: 'a' }],
      ['POST', '/me/scenarios', { text: '' }],
      ['POST', '/scenarios/skirmish/seats', { options: {} }],
      ['POST', `/games/${open.id}/invitations`, { player: 'a', seat: 'blue' }],
      ['PUT', `/games/${id}/draft`, { decision: 'red-1', version: 0, orders: {} }],
      ['PUT', `/games/${id}/notes`, { version: 0, text: '' }],
      ['POST', `/games/${id}/chat`, { channel: 'all', text: 'a' }],
      ['POST', '/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff', options: {}, turnDays: 1, nonce: '' }],
      ['POST', `/games/${id}/join`, { seat: 'red', nonce: '' }],
      ['POST', `/games/${id}/turns`, { decision: 'red-1', orders: {}, nonce: '' }],
    ]
    const targets = routes.flatMap((route) => Object.keys(route[2]).map((field) => [...route, field]))
    const property = fc.asyncProperty(fc.constantFrom(...targets), value, async ([method, path, body, field], bad) => {
      expect((await player.call(method, path, { ...body, [field]: bad })).status).toBeLessThan(500)
    })
    await fc.assert(property, { seed: 1942, numRuns: 250 })
  })
})

test('the OpenAPI document has every route and each ruleset’s schemas, and its references lead somewhere', async () => {
  const text = await (await get('/openapi.json')).text()
  const document = JSON.parse(text)
  const { post } = document.paths['/api/v1/games/{id}/turns']
  expect(post.requestBody.content['application/json'].schema.required).toEqual(['decision', 'orders'])
  expect(post.responses.default.content).toHaveProperty(['application/problem+json'])
  for (const ruleset of rulesets) {
    for (const part of ['orders', 'options', 'view'])
      expect(document.components.schemas).toHaveProperty([`${ruleset.id}.${part}`])
  }
  for (const [, pointer] of text.matchAll(/"\$ref":"#\/([^"]+)"/g)) expect(document).toHaveProperty(pointer.split('/'))
  expect((await get('/docs')).headers.get('content-type')).toMatch(/html/)
})

test('the manual names every route', async () => {
  const manual = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8')
  const { paths } = await (await get('/openapi.json')).json()
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace('/api/v1', '').replace(/{(\w+)}/g, ':$1')}`,
    ),
  )
  expect(routes.filter((route) => !new RegExp(`\`${route}[\` ?]`).test(manual))).toEqual([])
})

test('each built-in scenario downloads as YAML that reads back the same, and each ruleset has a JSON Schema', async () => {
  for (const ruleset of rulesets) {
    for (const scenario of ruleset.scenarios) {
      const { text } = await service.anonymous.get(`/scenarios/${scenario.id}/file`)
      expect(readScenario(text, rulesets)).toEqual({ ruleset, scenario })
    }
    expect((await service.anonymous.get(`/rulesets/${ruleset.id}/scenario-schema`)).body).toHaveProperty('$schema')
  }
})

test('the health check answers without a session', async () => {
  expect(await (await get('/healthz')).json()).toEqual({ status: 'ok' })
})

test('every page address gets the client, under a strict content security policy', async () => {
  for (const path of ['/', '/sign-in', `/games/${id}?from=a.mail`]) {
    const response = await get(path)
    expect(await response.text()).toContain('Point Luck')
    expect(response.headers.get('cache-control')).toBe('no-cache')
    expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*(unsafe|upgrade))/)
  }
})

test('hashed assets are cached for good, API replies never, and a missing file is not a page', async () => {
  expect((await get('/assets/index-abc123.js')).headers.get('cache-control')).toContain('immutable')
  expect((await player.get('/me')).headers.get('cache-control')).toBe('no-store')
  for (const path of ['/assets/old.js', '/package.json', '/api/v2/games']) expect((await get(path)).status).toBe(404)
})

test('requests are limited by account, and sign-in more tightly by address', async () => {
  const other = await service.signIn()
  await service.restart({ env: { RATE_LIMIT: '30' } })
  const replies = await Promise.all([...Array(31).keys()].map((i) => player.get(i % 2 ? '/me' : '/scenarios')))
  const refused = replies.filter(({ status }) => status !== 200)
  expect(refused).toMatchObject([{ body: { status: 429, code: 'too-many-requests' } }])
  expect(refused[0].headers.has('retry-after')).toBe(true)
  expect((await other.get('/me')).status).toBe(200)

  const ask = async (api) => (await api.post('/auth/codes', { email: 'a@example.org' })).status
  const forwarded = (address) => apiAt(service.url, { 'x-forwarded-for': address })
  expect([await ask(service.anonymous), await ask(other), await ask(forwarded('192.0.2.1'))]).toEqual([202, 429, 429])

  await service.restart({ env: { RATE_LIMIT: '30', TRUST_PROXY: 'true' } })
  const behindProxy = ['192.0.2.1', '192.0.2.2', '198.51.100.9, 192.0.2.2'].map(forwarded)
  expect([await ask(behindProxy[0]), await ask(behindProxy[1]), await ask(behindProxy[2])]).toEqual([202, 202, 429])
})

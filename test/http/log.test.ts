import fastify from 'fastify'
import { expect, test } from 'vitest'
import { loggerAt } from '../../src/http/log.ts'

async function loggedAt(level: string) {
  const lines = []
  const app = fastify({ logger: { ...loggerAt(level), stream: { write: (line) => lines.push(line) } } })
  app.get('/unsubscribe', async ({ log }) => {
    const cause = Object.assign(new Error('postgres://referee:hunter2@db/games is down'), { code: 'ECONNREFUSED' })
    const error = new RangeError('Kaga is\n    at hex 1942', { cause })
    log.error({ err: Object.assign(error, { input: 'https://example.org/hook' }) }, 'A request failed')
    return {}
  })
  await app.inject({ url: '/unsubscribe?token=tiger', headers: { authorization: 'Bearer lion', cookie: 'a=bear' } })
  return { text: lines.join(''), entries: lines.map((line) => JSON.parse(line)) }
}

test('the log says what failed and where, and quotes neither the request nor the error', async () => {
  const { text, entries } = await loggedAt('info')
  expect(entries[0].req).toMatchObject({ method: 'GET', path: '/unsubscribe' })
  expect(entries[1].err).toMatchObject({ type: 'RangeError', cause: { code: 'ECONNREFUSED' } })
  expect(entries[1].err.stack[0]).toContain('log.test.ts')
  expect(text).not.toMatch(/tiger|lion|bear|hunter2|Kaga|hex 1942|example\.org/)
})

test('at the debug level it has messages too, but no addresses', async () => {
  const { text } = await loggedAt('debug')
  expect(text).toContain('Kaga')
  expect(text).not.toMatch(/tiger|lion|bear|hunter2|example\.org/)
})

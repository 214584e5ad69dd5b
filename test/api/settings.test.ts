import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { readSettings } from '../../src/api/settings.ts'

test('with nothing set, or set to nothing, the service is private to this machine', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    publicUrl: 'http://127.0.0.1:3000',
    dataDir: resolve('pointluck-data'),
    databaseUrl: undefined,
    notifyDelay: 60,
    rateLimit: 600,
    trustProxy: 0,
  })
})

test('settings work as people type them', () => {
  expect(
    readSettings({ HOST: '::1', ADMIN_EMAILS: ' Ann@Example.org , bo@example.org,', TRUST_PROXY: 'off' }),
  ).toMatchObject({
    publicUrl: 'http://[::1]:3000',
    adminEmails: ['ann@example.org', 'bo@example.org'],
    trustProxy: 0,
  })
})

test.each([
  [{ HOST: '0.0.0.0' }, 'PUBLIC_URL'],
  [{ PUBLIC_URL: 'games.example.org' }, 'PUBLIC_URL'],
  [{ PUBLIC_URL: 'https://example.org/games' }, 'PUBLIC_URL'],
  [{ PORT: 'eighty' }, 'PORT'],
  [{ SMTP_URL: 'mail.example.org' }, 'SMTP_URL'],
  [{ DATABASE_URL: 'mysql://localhost' }, 'DATABASE_URL'],
  [{ ADMIN_EMAILS: 'ann' }, 'ADMIN_EMAILS'],
])('%j is refused, naming the variable', (environment, name) => {
  expect(() => readSettings(environment)).toThrow(new RegExp(`^${name}: `))
})

import { once } from 'node:events'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isUnreachable } from '../../src/db/database.ts'

test.each(['ENOTFOUND', 'EAI_AGAIN', 'ETIMEDOUT', 'EHOSTUNREACH'])('%s means that the database is down', (code) => {
  expect(isUnreachable({ code, message: '' })).toBe(true)
})

test('so does a missing socket, but not a missing file or a refused statement', async () => {
  const [noSocket] = await once(connect(join(tmpdir(), crypto.randomUUID())), 'error')
  expect(isUnreachable(noSocket)).toBe(true)
  expect(isUnreachable({ code: 'ENOENT', message: 'ENOENT: no such file or directory' })).toBe(false)
  expect(isUnreachable({ code: '23514', message: 'new row violates check constraint' })).toBe(false)
})

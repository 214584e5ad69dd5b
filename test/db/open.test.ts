import { fsyncSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { loadKeys } from '../../src/db/keys.ts'
import { openDatabase } from '../../src/db/open.ts'
import { freePort } from '../harness/site.ts'
import { newStorage } from '../harness/storage.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) }
})

test('the embedded database syncs each commit to disk, and keeps a second server out of its folder', async () => {
  const storage = await newStorage({ embedded: true })
  onTestFinished(storage.remove)
  const { db, close } = await openDatabase(storage)
  onTestFinished(close)

  for (const name of ['a', 'b', 'c']) {
    fsyncSync.mockClear()
    await db.key.createMany({ data: { name, jwk: {} } })
    expect(fsyncSync).toHaveBeenCalled()
  }
  await expect(openDatabase(storage)).rejects.toThrow(/Another Point Luck server/)
})

test('replicas that start together all come up, with the same keys', async () => {
  const storage = await newStorage()
  onTestFinished(storage.remove)
  // The embedded database admits one process, so there only the keys race.
  const databases = await Promise.all(Array.from({ length: storage.databaseUrl ? 4 : 1 }, () => openDatabase(storage)))
  for (const { close } of databases) onTestFinished(close)

  const keys = await Promise.all([...databases, ...databases].map(({ db }) => loadKeys(db)))
  expect(new Set(keys.map(({ jwks }) => jwks.keys[0].x)).size).toBe(1)
})

test('a PostgreSQL server that does not answer is named as the cause, without its password', async () => {
  const databaseUrl = `postgres://referee:hunter2@127.0.0.1:${await freePort()}/games`
  await expect(openDatabase({ databaseUrl, dataDir: '' })).rejects.toThrow(/^(?!.*hunter2).*DATABASE_URL.*ECONNREFUSED/)
})

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { startAfresh } from '../../src/cli/restore.ts'
import { backUp } from '../../src/db/backup.ts'
import { offerBackups } from '../../src/db/backup-channel.ts'
import { tablesIn } from '../../src/db/catalogue.ts'
import { withConnection } from '../../src/db/open.ts'
import { restore } from '../../src/db/restore.ts'
import { writeSnapshot } from '../../src/db/snapshot.ts'
import { startService } from '../harness/service.ts'
import { newStorage } from '../harness/storage.ts'

/** Migrations that a later version would have. */
const later = vi.hoisted(() => ({}))
vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  return {
    ...fs,
    readdir: async (path, ...rest) => [
      ...(await fs.readdir(path, ...rest)),
      ...(String(path).endsWith('/migrations/') ? Object.keys(later) : []),
    ],
    readFile: (path, ...rest) => later[String(path).split('/').at(-1)] ?? fs.readFile(path, ...rest),
  }
})

const folder = mkdtempSync(join(tmpdir(), 'pointluck-backups-'))
afterAll(() => rmSync(folder, { recursive: true }))

const service = await startService()
const { id, first } = await service.startGame()
await first.put(`/games/${id}/notes`, { version: 0, text: 'Sōryū\n\t"\\N" \u2028 🌊' })
await first.play(id)
await service.settled()
const file = join(folder, 'whole')
await backUp(service.storage, file)
const bytes = readFileSync(file)
const lines = gunzipSync(bytes).toString().trimEnd().split('\n')

function saved(content) {
  const path = join(folder, 'changed')
  writeFileSync(path, Array.isArray(content) ? gzipSync(content.join('\n')) : content)
  return path
}

test('a backup of a running server is private, and leaves no draft beside it', () => {
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([])
})

test('a backup that fails names the cause and keeps the earlier one', async () => {
  const nowhere = join(folder, 'nowhere')
  await expect(backUp({ dataDir: nowhere }, file)).rejects.toThrow(/There is no database in/)
  await expect(backUp(service.storage, join(nowhere, 'file'))).rejects.toThrow(/its folder does not exist/)
  expect(readFileSync(file).equals(bytes)).toBe(true)
  expect(existsSync(nowhere)).toBe(false)
})

test('a running server gives a snapshot only for the password in its data folder', async () => {
  onTestFinished(await offerBackups(folder, {}))
  const offer = join(folder, 'backup-channel.json')
  expect(statSync(offer).mode & 0o777).toBe(0o600)
  const { port } = JSON.parse(readFileSync(offer, 'utf8'))
  for (const headers of [{}, { authorization: 'Bearer guess' }]) {
    expect((await fetch(`http://127.0.0.1:${port}`, { headers })).status).toBe(403)
  }
})

test.each([
  ['empty', Buffer.alloc(0), /is cut short/],
  ['cut in half', bytes.subarray(0, bytes.length / 2), /is cut short/],
  ['short of its last byte', bytes.subarray(0, -1), /is cut short/],
  ['short of its last line', lines.slice(0, -1), /is cut short/],
  ['short of a table', lines.toSpliced(1, 1), /is cut short/],
  ['changed in one byte', bytes.map((byte, at) => (at === 900 ? byte ^ 1 : byte)), /is damaged/],
  ['plain text', 'SELECT 1;', /is not a Point Luck backup/],
  ['some other gzip', ['{"a":1}'], /is not a Point Luck backup/],
  ['from a newer version', lines.with(0, lines[0].replace('"]', '","999_next.sql"]')), /newer .* 999_next.sql/],
])('a file that is %s is refused before any database is made', async (_, content, cause) => {
  const dataDir = join(folder, 'unmade')
  await expect(restore({ dataDir }, saved(content), startAfresh)).rejects.toThrow(cause)
  expect(existsSync(dataDir)).toBe(false)
})

test('a restore is all or nothing, comes through later migrations, and needs an empty database', async () => {
  const target = await newStorage({ bare: true })
  onTestFinished(target.remove)
  const unknownColumn = lines.map((line) => line.replace('"previous"', '"previous); --"'))
  await expect(restore(target, saved(unknownColumn), startAfresh)).rejects.toThrow(/its migrations do not make/)

  later['999_next.sql'] = `ALTER TABLE papers RENAME content TO words;
    CREATE TABLE "Odd one" (n integer GENERATED ALWAYS AS IDENTITY, "a b" json, c bytea, d text[]);
    INSERT INTO "Odd one" ("a b") SELECT 'null' FROM generate_series(1, 300)`
  await restore(target, file, startAfresh)
  await expect(restore(target, file, startAfresh)).rejects.toThrow(/The database is not empty/)

  await withConnection(target, async (connection) => {
    const { run } = connection
    expect(await run('SELECT words FROM papers')).toEqual([{ words: 'Sōryū\n\t"\\N" \u2028 🌊' }])
    expect(await run('SELECT 1 FROM sessions UNION ALL SELECT 1 FROM sign_ins')).toEqual([])
    expect(await run('SELECT payload FROM outbox')).toEqual([
      { payload: { game: id, seat: 'blue', decision: 'blue-1' } },
    ])
    await expect(run('DELETE FROM games')).rejects.toThrow(/foreign key/)
    expect((await tablesIn(run)).map(({ name }) => name)).toContain('"Odd one"')

    // A write that comes while the snapshot is being read goes through at once, and is no part of it.
    const chunks = []
    const slowReader = new Writable({
      write(chunk, _, done) {
        chunks.push(chunk)
        run('DELETE FROM papers').then(() => done(), done)
      },
    })
    await writeSnapshot(connection, slowReader)
    const text = gunzipSync(Buffer.concat(chunks)).toString()
    expect(text).toContain('["300","null",null,null]')
    expect(text).toContain('Sōryū')
    expect(await run(`SELECT name FROM pg_cursors WHERE is_holdable`)).toEqual([])
  })
})

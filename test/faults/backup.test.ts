import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { withConnection } from '../../src/db/open.ts'
import { flawInRecord } from '../../src/engine/verify.ts'
import { startCommand } from '../harness/command.ts'
import { ADMIN_EMAIL, apiAt, ok } from '../harness/site.ts'
import { startLoad } from './load.ts'
import { serverForTest, storageForTest } from './rig.ts'

const DAY = 86_400_000
/** A restore changes these on purpose. */
const RENEWED = ['sessions', 'sign_ins', 'outbox']

async function command(name: string, file: string, { env }) {
  expect(await startCommand([name, file], { env }).ended).toMatchObject({ code: 0, stderr: '' })
}

function rowsIn(file: string) {
  const lines = gunzipSync(readFileSync(file)).toString().trimEnd().split('\n')
  // Servers may write the same time in different zones.
  const plain = (value) => (/^\d{4}-\d\d-\d\d \d\d:/.test(value) ? Date.parse(value) : value)
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ table }) => table && !RENEWED.includes(table))
    .flatMap(({ table, rows }) => rows.map((row) => JSON.stringify([table, ...row.map(plain)])))
    .sort()
}

async function disputesOf({ id, player }) {
  const paths = ['/me/export', `/games/${id}/inspections`]
  const [{ disputes }, { items: inspections }] = await Promise.all(paths.map((path) => ok(player.get(path))))
  return { disputes, inspections }
}

/** An admin looks at the first and rules on it. The second stays open. */
async function twoDisputes(site, { id, player }) {
  const file = async (reason) => (await ok(player.post(`/games/${id}/disputes`, { report: 1, reason }))).id
  const [ruled, open] = [await file('Too near.'), await file('Too far.')]
  const admin = await site.signIn('admin', ADMIN_EMAIL)
  await ok(admin.get(`/admin/disputes/${ruled}`))
  await ok(admin.post(`/admin/disputes/${ruled}/ruling`, { verdict: 'rejected', note: 'The dice agree.' }))
  const { disputes, inspections } = await disputesOf({ id, player })
  expect([disputes.length, inspections.length]).toEqual([2, 1])
  return { open, disputes, inspections }
}

test.each([
  { way: 'the embedded database to PostgreSQL', embedded: true },
  { way: 'PostgreSQL to the embedded database', embedded: false },
])('a backup taken under load moves from $way and back', async ({ embedded }) => {
  const source = await storageForTest({ embedded })
  const [taken, again] = ['taken', 'again'].map((name) => join(source.dataDir, name))
  const original = await serverForTest(source, { env: { ADMIN_EMAILS: ADMIN_EMAIL, NOTIFY_DELAY: '60' } })
  const load = await startLoad(original, 3)
  const [disputed] = load.seats
  const { open, ...filed } = await twoDisputes(original, disputed)
  let receiptsBefore: string[][]
  await load.during(async () => {
    await load.turns(250)
    receiptsBefore = load.seats.map(({ receipts }) => [...receipts])
    await command('backup', taken, source)
    await load.turns(20)
  })
  await original.end()

  const other = await storageForTest({ embedded: !embedded, bare: true })
  await command('restore', taken, other)
  await command('backup', again, other)
  expect(rowsIn(again)).toEqual(rowsIn(taken))

  const home = await storageForTest({ embedded, bare: true })
  await command('restore', again, home)
  const [{ games, deadline }] = await withConnection(home, async ({ run }) => {
    // As if the backup were two days old.
    await run(`UPDATE pulse SET at = at - interval '2 days'`)
    return run(`SELECT min(deadline) AS deadline, (
      SELECT count(*)::integer FROM games WHERE turn_count <> (SELECT count(*) FROM turns WHERE game_id = id)
    ) AS games FROM seats`)
  })
  expect(games, 'games whose rows and turns are from different moments').toBe(0)

  const restored = await serverForTest(home, { env: { ADMIN_EMAILS: ADMIN_EMAIL } })
  const returned = []
  for (const { id, player: before } of load.seats) {
    expect((await apiAt(restored.url, { authorization: `Bearer ${before.token}` }).get('/me')).status).toBe(401)
    const player = await restored.signIn(before.nickname, before.email)
    const game = await player.game(id)
    if (game.decision) await restored.awaitMail(player.email, /^Your move/)
    if (game.deadline) expect(Date.parse(game.deadline) - deadline).toBeGreaterThan(2 * DAY)
    returned.push({ id, player })
  }
  expect(await disputesOf(returned[0])).toEqual(filed)
  const admin = await restored.signIn('admin', ADMIN_EMAIL)
  expect((await ok(admin.get(`/admin/disputes/${open}`))).verified).toBe(true)

  for (const [position, { id, player }] of returned.entries()) {
    if ((await player.game(id)).decision) await player.play(id)
    await player.post(`/games/${id}/resign`)
    expect(await flawInRecord(await ok(player.get(`/games/${id}/record`)), receiptsBefore[position])).toBeUndefined()
  }
})

import { afterAll, vi } from 'vitest'
import { readSettings } from '../../src/api/settings.ts'
import { startAfresh } from '../../src/cli/restore.ts'
import { openDatabase } from '../../src/db/open.ts'
import { restore } from '../../src/db/restore.ts'
import type { Ruleset } from '../../src/engine/ruleset.ts'
import { keepTime } from '../../src/games/timekeeper.ts'
import { buildApp } from '../../src/http/app.ts'
import { LANES } from '../../src/notices/outbox.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { ADMIN_EMAIL, freePort, siteAt } from './site.ts'
import { newStorage } from './storage.ts'

interface Setting {
  rulesets?: readonly Ruleset[]
  env?: Record<string, string>
  webRoot?: string
  /** What the service's clock first shows. It runs on from there. */
  startsAt?: string
  /** A backup to start from. */
  backup?: string
}

/**
 * Starts the service in this process, on a database of its own, until the test file ends.
 * Call it at the top of the file: `const service = await startService({ rulesets: RULESETS })`.
 */
export async function startService(initial: Setting = {}) {
  const storage = await newStorage({ bare: !!initial.backup })
  if (initial.backup) await restore(storage, initial.backup, startAfresh)
  const database = await openDatabase(storage)
  const { db } = database
  const port = await freePort()
  let ahead = initial.startsAt ? Date.parse(initial.startsAt) - Date.now() : 0
  const now = () => new Date(Date.now() + ahead)

  async function listen({ rulesets = [skirmish], env, webRoot }: Setting) {
    const defaults = { NOTIFY_DELAY: '0', RATE_LIMIT: '1000000', ADMIN_EMAILS: ADMIN_EMAIL, LOG_LEVEL: 'silent' }
    const settings = readSettings({ ...defaults, ...storage.env, PORT: String(port), ...env })
    const started = await buildApp({ settings, rulesets, database, webRoot, now })
    // Without this, a request after a restart could be sent down a connection that the old server has closed.
    started.server.maxRequestsPerSocket = 1
    await started.listen({ host: settings.host, port })
    return started
  }

  let app = await listen(initial)
  afterAll(async () => {
    await app.close()
    await database.close()
    await storage.remove()
  })

  const inHand = () => ({
    OR: [
      { attempts: 0, dueAt: { lte: now() } },
      { attempts: { gt: 0 }, lastError: null },
    ],
  })

  const settled = () =>
    vi.waitUntil(async () => (await db.task.count({ where: inHand() })) === 0, { timeout: 20_000, interval: 10 })

  return {
    ...siteAt(`http://127.0.0.1:${port}`, storage.dataDir),
    db,
    storage,
    /** Starts again on the same database and port, with these changes from the first start. */
    async restart(changes: Setting = {}) {
      await app.close()
      app = await listen({ ...initial, ...changes })
    },
    /** Waits until every task that is due has been tried. */
    settled,
    now,
    /** Lets time pass with the service running, and waits for what falls due. */
    async pass(ms: number) {
      await settled()
      await db.pulse.updateMany({ data: { at: new Date(now().getTime() + ms) } })
      ahead += ms
      await keepTime(app.service)
      for (const lane of LANES) app.service.nudge(lane)
      await settled()
    },
    /** Lets time pass with the service stopped, and starts it again. */
    async outage(ms: number) {
      await keepTime(app.service)
      await app.close()
      ahead += ms
      app = await listen(initial)
    },
    /** Makes every waiting task due now. One that has failed loses its error, so that `settled` waits for it too. */
    hurry: () => db.task.updateMany({ where: { dueAt: { not: null } }, data: { dueAt: now(), lastError: null } }),
    turnsOf: (id: string) => db.turn.findMany({ where: { gameId: id }, orderBy: { n: 'asc' } }),
  }
}

import type { FastifyInstance } from 'fastify'
import type { Settings } from '../api/settings.ts'
import { SECOND } from '../api/time.ts'
import { openDatabase } from '../db/open.ts'
import type { Ruleset } from '../engine/ruleset.ts'
import { buildApp } from './app.ts'

const REQUEST_GRACE_MS = 5 * SECOND
const SWEEP_MS = 50

/** Node waits for every open connection, even one that is only kept alive or whose request never ends. */
async function drain(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_MS)
  const cutOff = setTimeout(() => app.server.closeAllConnections(), REQUEST_GRACE_MS)
  await app.close()
  clearInterval(sweep)
  clearTimeout(cutOff)
}

/** Opens the database and listens. Returns the function that stops it all, once the work in hand is done. */
export async function startServer(settings: Settings, rulesets: readonly Ruleset[]): Promise<() => Promise<void>> {
  const database = await openDatabase(settings)
  const app = await buildApp({ settings, rulesets, database })
  const stop = async (): Promise<void> => {
    await drain(app)
    await database.close()
  }
  try {
    await app.listen({ host: settings.host, port: settings.port })
  } catch (error) {
    await stop()
    const { code, port } = error as { code?: string; port?: number }
    if (code !== 'EADDRINUSE') throw error
    const variable = port === settings.metrics?.port ? 'METRICS_PORT' : 'PORT'
    throw new Error(`Port ${port} is in use. Stop what is using it, or set another ${variable}.`)
  }
  return stop
}

import fastify, { type FastifyInstance, type onResponseHookHandler } from 'fastify'
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Service } from '../api/service.ts'
import { SECOND } from '../api/time.ts'
import { LANES } from '../notices/outbox.ts'

const SECONDS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

/** Returns the hook that times a request. Routes are named by their patterns, so no id becomes a label. */
function requestTimer(registry: Registry): onResponseHookHandler {
  const seconds = new Histogram({
    name: 'pointluck_request_seconds',
    help: 'How long replies took',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS_BUCKETS,
    registers: [registry],
  })
  return ({ method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    seconds.observe({ method, route: routeOptions.url ?? 'other', status }, elapsedTime / SECOND)
    done()
  }
}

/** Returns the function that reads the database's gauges. */
function databaseGauges(registry: Registry): (service: Service) => Promise<void> {
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `pointluck_${name}`, help, labelNames, registers: [registry] })
  const up = gauge('database_up', 'Whether the database answered')
  const games = gauge('games', 'Games that are open, active, or active but paused', 'status')
  const tasks = gauge('tasks', 'Tasks that are owed, failing, or given up', 'lane', 'state')

  async function read({ db }: Service): Promise<void> {
    games.set({ status: 'open' }, await db.game.count({ where: { status: 'open' } }))
    games.set({ status: 'active' }, await db.game.count({ where: { status: 'active', held: null } }))
    games.set({ status: 'paused' }, await db.game.count({ where: { status: 'active', held: { not: null } } }))
    const states = {
      owed: { dueAt: { not: null }, lastError: null },
      failing: { dueAt: { not: null }, lastError: { not: null } },
      abandoned: { dueAt: null },
    }
    for (const lane of LANES) {
      for (const [state, where] of Object.entries(states)) {
        tasks.set({ lane, state }, await db.task.count({ where: { lane, ...where } }))
      }
    }
  }
  return (service) =>
    read(service).then(
      () => up.set(1),
      () => up.set(0),
    )
}

/** Measures the app, and serves `/metrics` on a port of its own for as long as the app is open. */
export function serveMetrics(app: FastifyInstance, service: Service, address: { host: string; port: number }): void {
  const registry = new Registry()
  collectDefaultMetrics({ register: registry })
  const readGauges = databaseGauges(registry)
  const server = fastify({ forceCloseConnections: true }).get('/metrics', async (_, reply) => {
    await readGauges(service)
    return reply.type(registry.contentType).send(await registry.metrics())
  })
  app.addHook('onResponse', requestTimer(registry))
  app.addHook('onReady', async () => void (await server.listen(address)))
  app.addHook('onClose', () => server.close())
}

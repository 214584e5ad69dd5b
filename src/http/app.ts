import { fileURLToPath } from 'node:url'
import cookie from '@fastify/cookie'
import fastify from 'fastify'
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { accountRoutes } from '../accounts/account-routes.ts'
import { addressChangedMail, addressCodeMail } from '../accounts/address.ts'
import { signInMail } from '../accounts/sign-in.ts'
import { signInRoutes } from '../accounts/sign-in-routes.ts'
import type { Api, Service } from '../api/service.ts'
import type { Settings } from '../api/settings.ts'
import { AUDIT_DUTIES } from '../audit/duties.ts'
import { auditRoutes } from '../audit/routes.ts'
import { hangBell } from '../db/bell.ts'
import type { Database } from '../db/database.ts'
import { loadKeys } from '../db/keys.ts'
import { jwksSchema } from '../engine/record.ts'
import type { Ruleset } from '../engine/ruleset.ts'
import { deskRoutes } from '../games/desk-routes.ts'
import { GAME_DUTIES } from '../games/duties.ts'
import { lobbyRoutes } from '../games/lobby-routes.ts'
import { playRoutes } from '../games/play-routes.ts'
import { playerRoutes } from '../games/player-routes.ts'
import { replayRoutes } from '../games/replay-routes.ts'
import { startTimekeeper } from '../games/timekeeper.ts'
import { watchRoutes } from '../games/watch-routes.ts'
import { LANES } from '../notices/outbox.ts'
import { noticeRoutes } from '../notices/routes.ts'
import { startWorker, type Worker } from '../notices/worker.ts'
import { scenarioRoutes } from '../scenarios/routes.ts'
import { acceptJson, BODY_LIMIT } from './body.ts'
import { sendProblem, validator } from './errors.ts'
import { guard } from './guards.ts'
import { loggerAt } from './log.ts'
import { describeApi } from './openapi.ts'
import { secureHeaders, servePages } from './pages.ts'

const BUILT_CLIENT = fileURLToPath(new URL('../../dist/web', import.meta.url))

const DUTIES = [signInMail, addressCodeMail, addressChangedMail, ...GAME_DUTIES, ...AUDIT_DUTIES]
const ROUTES = [
  signInRoutes,
  accountRoutes,
  noticeRoutes,
  scenarioRoutes,
  lobbyRoutes,
  playerRoutes,
  playRoutes,
  deskRoutes,
  replayRoutes,
  watchRoutes,
  auditRoutes,
]

export interface AppParts {
  readonly settings: Settings
  readonly rulesets: readonly Ruleset[]
  /** Stays open when the app closes. */
  readonly database: Database
  readonly webRoot?: string
  readonly now?: () => Date
}

function rootRoutes(app: Api, { db, keys }: Service): void {
  const open = { tags: ['Server'], security: [] }
  app.route({
    method: 'GET',
    url: '/healthz',
    schema: { ...open, summary: 'Whether the database answers', response: { 200: z.object({ status: z.string() }) } },
    async handler() {
      await db.key.count()
      return { status: 'ok' }
    },
  })
  app.route({
    method: 'GET',
    url: '/.well-known/jwks.json',
    schema: { ...open, summary: 'The keys that sign receipts and seals', response: { 200: jwksSchema } },
    handler: async () => keys.jwks,
  })
}

/** Assembles the service. It works the outbox and keeps time from when it is ready until it is closed. */
export async function buildApp(parts: AppParts): Promise<Api & { service: Service }> {
  const { settings, rulesets, database, webRoot = BUILT_CLIENT, now = () => new Date() } = parts
  const { trustProxy } = settings
  const app = fastify({
    logger: loggerAt(settings.logLevel),
    // A request that arrives while the server stops is still served.
    return503OnClosing: false,
    bodyLimit: BODY_LIMIT,
    requestTimeout: 60_000,
    trustProxy: typeof trustProxy === 'string' ? trustProxy : (_, hop) => hop < trustProxy,
    frameworkErrors: sendProblem,
  }).withTypeProvider<ZodTypeProvider>()

  const workers = new Map<string, Worker>()
  const service: Service = {
    settings,
    rulesets,
    db: database.db,
    runSql: database.runSql,
    keys: await loadKeys(database.db),
    bell: await hangBell(database, (error) => app.log.warn({ err: error }, 'Open pages could not be woken')),
    log: app.log,
    now,
    nudge: (lane) => workers.get(lane)?.nudge(),
  }
  let stopTimekeeper: (() => Promise<void>) | undefined
  app.addHook('onReady', async () => {
    stopTimekeeper = await startTimekeeper(service)
    for (const lane of LANES) workers.set(lane, startWorker(service, lane, DUTIES))
  })
  app.addHook('onClose', () =>
    Promise.all([stopTimekeeper?.(), ...[...workers.values()].map((worker) => worker.stop())]),
  )

  if (settings.metrics) (await import('./metrics.ts')).serveMetrics(app, service, settings.metrics)
  app.setValidatorCompiler(validator)
  app.setSerializerCompiler(serializerCompiler)
  app.setErrorHandler(sendProblem)
  acceptJson(app)
  secureHeaders(app, settings)
  await app.register(cookie)
  await describeApi(app, rulesets)
  rootRoutes(app, service)
  await app.register(
    async (api: Api) => {
      await guard(api, service)
      for (const addRoutes of ROUTES) addRoutes(api, service)
    },
    { prefix: '/api/v1' },
  )
  await servePages(app, webRoot)
  return Object.assign(app, { service })
}

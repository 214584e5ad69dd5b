import type { IncomingMessage, ServerResponse } from 'node:http'
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify'
import type { ZodTypeProvider } from 'fastify-type-provider-zod'
import type { Bell } from '../db/bell.ts'
import type { Db, RunSql } from '../db/database.ts'
import type { Keys } from '../db/keys.ts'
import type { Ruleset } from '../engine/ruleset.ts'
import type { Settings } from './settings.ts'

/** What the features work with. */
export interface Service {
  readonly settings: Settings
  readonly rulesets: readonly Ruleset[]
  readonly db: Db
  readonly runSql: RunSql
  readonly keys: Keys
  readonly bell: Bell
  readonly log: FastifyBaseLogger
  /** The only clock that the features read. */
  now(): Date
  /** Has this replica look at a lane of the outbox now, instead of at its next round. */
  nudge(lane: string): void
}

/** Where a feature adds its routes. */
export type Api = FastifyInstance<RawServerDefault, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>

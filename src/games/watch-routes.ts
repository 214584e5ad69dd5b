import { Problem } from '../api/problem.ts'
import { listOf } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { recordSchema } from '../engine/record.ts'
import type { SeatStanding } from '../engine/standing.ts'
import { chooseSeat } from './choices.ts'
import { findRow, type GameRow, type StoredGame, withTurns } from './load.ts'
import { positionAt, positionsOf } from './positions.ts'
import { asStored, recordOf } from './record.ts'
import { entryFor, isWatchable, reportsOf } from './replies.ts'
import {
  gameEntrySchema,
  gameParamsSchema,
  positionEntrySchema,
  positionParamsSchema,
  positionQuerySchema,
  positionSchema,
  positionsQuerySchema,
  reportSchema,
} from './schemas.ts'

async function watchedRow(service: Service, id: string): Promise<GameRow> {
  const row = await findRow(service, id)
  if (row && isWatchable(row)) return row
  throw new Problem('not-found', 'There is no game to watch here. All of its players must agree to share it.')
}

/** The game, and the seat from which it is watched: the first, unless one is named. */
async function watched(service: Service, id: string, seat?: string): Promise<[StoredGame, SeatStanding]> {
  const stored = await withTurns(service, await watchedRow(service, id))
  const { seats } = stored.standing
  return [stored, seat === undefined ? (seats[0] as SeatStanding) : chooseSeat(seats, seat)]
}

export function watchRoutes(api: Api, service: Service): void {
  const open = { tags: ['Watch'], security: [], params: gameParamsSchema }
  const fromSeat = { ...open, querystring: positionsQuerySchema }

  api.route({
    method: 'GET',
    url: '/watch/:id',
    schema: { ...open, summary: 'A finished game that its players share', response: { 200: gameEntrySchema } },
    handler: async ({ params }) => entryFor(service, await watchedRow(service, params.id)),
  })

  api.route({
    method: 'GET',
    url: '/watch/:id/reports',
    schema: { ...fromSeat, summary: "A side's reports", response: { 200: listOf(reportSchema) } },
    handler: async ({ params, query }) => ({
      items: reportsOf(service, ...(await watched(service, params.id, query.seat))),
    }),
  })

  api.route({
    method: 'GET',
    url: '/watch/:id/positions',
    schema: { ...fromSeat, summary: "A seat's positions", response: { 200: listOf(positionEntrySchema) } },
    handler: async ({ params, query }) => ({
      items: positionsOf(service, ...(await watched(service, params.id, query.seat))),
    }),
  })

  api.route({
    method: 'GET',
    url: '/watch/:id/positions/:position',
    schema: {
      ...open,
      summary: 'What a seat knew in one position',
      params: positionParamsSchema,
      querystring: positionQuerySchema,
      response: { 200: positionSchema },
    },
    handler: async ({ params, query }) =>
      positionAt(service, ...(await watched(service, params.id, query.seat)), { ...params, ...query }),
  })

  api.route({
    method: 'GET',
    url: '/watch/:id/record',
    schema: { ...open, summary: 'Its record', response: { 200: recordSchema } },
    serializerCompiler: asStored,
    handler: async ({ params }) => recordOf(service, await withTurns(service, await watchedRow(service, params.id))),
  })
}

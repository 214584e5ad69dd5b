import { signedIn } from '../accounts/sessions.ts'
import { listOf } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { loadGame } from './load.ts'
import { positionAt, positionsOf, seatToReplay } from './positions.ts'
import {
  gameParamsSchema,
  positionEntrySchema,
  positionParamsSchema,
  positionQuerySchema,
  positionSchema,
  positionsQuerySchema,
} from './schemas.ts'

export function replayRoutes(api: Api, service: Service): void {
  api.route({
    method: 'GET',
    url: '/games/:id/positions',
    schema: {
      tags: ['Replay'],
      summary: 'The positions that a seat has been in',
      params: gameParamsSchema,
      querystring: positionsQuerySchema,
      response: { 200: listOf(positionEntrySchema) },
    },
    async handler(request) {
      const stored = await loadGame(service, request.params.id)
      return { items: positionsOf(service, stored, seatToReplay(stored, signedIn(request), request.query.seat)) }
    },
  })

  api.route({
    method: 'GET',
    url: '/games/:id/positions/:position',
    schema: {
      tags: ['Replay'],
      summary: 'What a seat knew in one position',
      params: positionParamsSchema,
      querystring: positionQuerySchema,
      response: { 200: positionSchema },
    },
    async handler(request) {
      const { params, query } = request
      const stored = await loadGame(service, params.id)
      return positionAt(service, stored, seatToReplay(stored, signedIn(request), query.seat), { ...params, ...query })
    },
  })
}

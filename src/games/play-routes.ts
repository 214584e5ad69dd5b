import { setMaxListeners } from 'node:events'
import { z } from 'zod'
import { signedIn } from '../accounts/sessions.ts'
import { listOf } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { recordSchema } from '../engine/record.ts'
import { resign } from './leaving.ts'
import { loadGame, loadRow, seatOf, seatRowOf } from './load.ts'
import { claimGame, standIn } from './overdue.ts'
import { asStored, recordFor } from './record.ts'
import { gameFor, reportsOf } from './replies.ts'
import {
  gameParamsSchema,
  gameSchema,
  reportSchema,
  reportsQuerySchema,
  standInSchema,
  suggestionSchema,
  turnReplySchema,
  turnRequestSchema,
} from './schemas.ts'
import { suggest } from './staff.ts'
import { changes } from './stream.ts'
import { CHANGED_EVENT } from './stream-events.ts'
import { sendTurn } from './turns.ts'

export function playRoutes(api: Api, service: Service): void {
  const ofGame = { tags: ['Play'], params: gameParamsSchema }
  const shutdown = new AbortController()
  setMaxListeners(0, shutdown.signal)
  api.addHook('preClose', async () => shutdown.abort())

  api.route({
    method: 'GET',
    url: '/games/:id',
    schema: { ...ofGame, summary: 'The game, as my seat knows it', response: { 200: gameSchema } },
    handler: async (request) => gameFor(service, await loadGame(service, request.params.id), signedIn(request)),
  })

  api.route({
    method: 'GET',
    url: '/games/:id/suggestion',
    schema: { ...ofGame, summary: "The staff officer's orders for my decision", response: { 200: suggestionSchema } },
    handler: (request) => suggest(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'POST',
    url: '/games/:id/turns',
    schema: {
      ...ofGame,
      summary: 'Send orders',
      body: turnRequestSchema,
      response: {
        200: turnReplySchema.describe('The same orders had already been played. This is their receipt.'),
        201: turnReplySchema.describe('The turn is committed.'),
      },
    },
    async handler(request, reply) {
      const { isRepeat, ...sent } = await sendTurn(service, signedIn(request), request.params.id, request.body)
      return reply.code(isRepeat ? 200 : 201).send(sent)
    },
  })

  api.route({
    method: 'GET',
    url: '/games/:id/reports',
    schema: {
      ...ofGame,
      summary: "My side's reports",
      querystring: reportsQuerySchema,
      response: { 200: listOf(reportSchema) },
    },
    async handler(request) {
      const stored = await loadGame(service, request.params.id)
      return { items: reportsOf(service, stored, seatOf(stored, signedIn(request))).slice(request.query.after) }
    },
  })

  api.route({
    method: 'GET',
    url: '/games/:id/stream',
    exposeHeadRoute: false,
    schema: {
      ...ofGame,
      summary: 'Server-sent events',
      description: `A \`${CHANGED_EVENT}\` event on connecting, and whenever something that I may see has changed. \`chat\` and \`papers\` say that a message came, or that my draft or notes were saved.`,
      response: { 200: { content: { 'text/event-stream': { schema: z.unknown() } } } },
    },
    async handler(request, reply) {
      const { id } = request.params
      const seat = seatRowOf(await loadRow(service, id), signedIn(request))
      reply.type('text/event-stream').header('x-accel-buffering', 'no').header('connection', 'close')
      return reply.send(changes(service.bell, id, seat.name, shutdown.signal))
    },
  })

  const givesGame = { ...ofGame, response: { 200: gameSchema } }

  api.route({
    method: 'POST',
    url: '/games/:id/resign',
    schema: { ...givesGame, summary: 'Resign', body: z.object({}) },
    handler: (request) => resign(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'POST',
    url: '/games/:id/claim',
    schema: { ...givesGame, summary: 'Claim the game from an overdue opponent', body: z.object({}) },
    handler: (request) => claimGame(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'POST',
    url: '/games/:id/stand-in',
    schema: { ...givesGame, summary: 'Have the staff play for whoever is overdue', body: standInSchema },
    handler: (request) => standIn(service, signedIn(request), request.params.id, request.body.forGood),
  })

  api.route({
    method: 'GET',
    url: '/games/:id/record',
    schema: { ...ofGame, summary: 'The record of a finished game', response: { 200: recordSchema } },
    serializerCompiler: asStored,
    handler: (request) => recordFor(service, signedIn(request), request.params.id),
  })
}

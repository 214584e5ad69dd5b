import { z } from 'zod'
import { signedIn } from '../accounts/sessions.ts'
import { listOf, NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { gameParamsSchema } from '../games/schemas.ts'
import { consoleRoutes } from './console-routes.ts'
import { disputesIn, docket, fileDispute, rule } from './disputes.ts'
import { auditDispute } from './evidence.ts'
import { inspectionsOf, rowForPlayer } from './inspection.ts'
import {
  disputeAuditSchema,
  disputeParamsSchema,
  disputeSchema,
  docketEntrySchema,
  docketQuerySchema,
  inspectionSchema,
  newDisputeSchema,
  newRulingSchema,
} from './schemas.ts'

export function auditRoutes(api: Api, service: Service): void {
  const ofGame = { tags: ['Disputes'], params: gameParamsSchema }
  const ofDispute = { tags: ['Admin'], params: disputeParamsSchema }

  api.route({
    method: 'POST',
    url: '/games/:id/disputes',
    schema: {
      ...ofGame,
      summary: 'Dispute one of my reports',
      body: newDisputeSchema,
      response: { 201: z.object({ id: z.string() }) },
    },
    handler: async (request, reply) =>
      reply.code(201).send({ id: await fileDispute(service, signedIn(request), request.params.id, request.body) }),
  })

  api.route({
    method: 'GET',
    url: '/games/:id/disputes',
    schema: {
      ...ofGame,
      summary: "My disputes and their rulings; everyone's once the game is over",
      response: { 200: listOf(disputeSchema) },
    },
    handler: async (request) => ({ items: await disputesIn(service, signedIn(request), request.params.id) }),
  })

  api.route({
    method: 'GET',
    url: '/games/:id/inspections',
    schema: { ...ofGame, summary: 'What admins have done to my game', response: { 200: listOf(inspectionSchema) } },
    handler: async (request) => ({
      items: await inspectionsOf(service, await rowForPlayer(service, signedIn(request), request.params.id)),
    }),
  })

  api.route({
    method: 'GET',
    url: '/admin/disputes',
    schema: {
      tags: ['Admin'],
      summary: 'Disputes, the open ones first',
      querystring: docketQuerySchema,
      response: { 200: listOf(docketEntrySchema) },
    },
    handler: (request) => docket(service, signedIn(request), request.query.after),
  })

  api.route({
    method: 'GET',
    url: '/admin/disputes/:id',
    schema: { ...ofDispute, summary: 'Audit a dispute. The look is logged', response: { 200: disputeAuditSchema } },
    handler: (request) => auditDispute(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'POST',
    url: '/admin/disputes/:id/ruling',
    schema: { ...ofDispute, summary: 'Rule on a dispute', body: newRulingSchema, response: NO_CONTENT },
    async handler(request, reply) {
      await rule(service, signedIn(request), request.params.id, request.body)
      return reply.code(204).send(undefined)
    },
  })

  consoleRoutes(api, service)
}

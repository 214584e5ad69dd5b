import { signedIn } from '../accounts/sessions.ts'
import { listOf, NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { rollsIn } from '../engine/derivation.ts'
import { gameParamsSchema, playerParamsSchema, positionsQuerySchema } from '../games/schemas.ts'
import { backlogFor } from './backlog.ts'
import { findGames, findPlayers, suspend } from './directory.ts'
import { auditGame, auditTurn } from './evidence.ts'
import { inspect } from './examination.ts'
import { inspectionsOf, rowForAdmin } from './inspection.ts'
import { extendDeadlines, voidGame } from './remedies.ts'
import {
  auditedRollSchema,
  backlogSchema,
  extensionSchema,
  foundGameSchema,
  foundPlayerSchema,
  gameAuditSchema,
  inspectionSchema,
  searchSchema,
  suspensionSchema,
  turnAuditSchema,
  turnParamsSchema,
} from './schemas.ts'

export function consoleRoutes(api: Api, service: Service): void {
  const tags = ['Admin']
  const ofGame = { tags, params: gameParamsSchema }
  const ofPlayer = { tags, params: playerParamsSchema, response: NO_CONTENT }

  api.route({
    method: 'GET',
    url: '/admin/games',
    schema: { tags, summary: 'Find games', querystring: searchSchema, response: { 200: listOf(foundGameSchema) } },
    handler: async (request) => ({ items: await findGames(service, signedIn(request), request.query.search) }),
  })

  api.route({
    method: 'GET',
    url: '/admin/games/:id',
    schema: { ...ofGame, summary: 'Audit a game. The look is logged', response: { 200: gameAuditSchema } },
    handler: (request) => auditGame(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'GET',
    url: '/admin/games/:id/turns/:n',
    schema: {
      tags,
      summary: 'Audit one turn. The look is logged',
      params: turnParamsSchema,
      querystring: positionsQuerySchema,
      response: { 200: turnAuditSchema },
    },
    handler: (request) => auditTurn(service, signedIn(request), { ...request.params, ...request.query }),
  })

  api.route({
    method: 'GET',
    url: '/admin/games/:id/rolls',
    schema: {
      ...ofGame,
      summary: 'Every roll of a game, unchecked. The look is logged',
      response: { 200: listOf(auditedRollSchema) },
    },
    handler: async (request) => ({
      items: rollsIn((await inspect(service, signedIn(request), request.params.id)).turns),
    }),
  })

  api.route({
    method: 'GET',
    url: '/admin/games/:id/inspections',
    schema: {
      ...ofGame,
      summary: 'What admins have done to a game, and when',
      response: { 200: listOf(inspectionSchema) },
    },
    handler: async (request) => ({
      items: await inspectionsOf(service, await rowForAdmin(service, signedIn(request), request.params.id)),
    }),
  })

  api.route({
    method: 'POST',
    url: '/admin/games/:id/void',
    schema: { ...ofGame, summary: 'End a game with no result', response: NO_CONTENT },
    async handler(request, reply) {
      await voidGame(service, signedIn(request), request.params.id)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'POST',
    url: '/admin/games/:id/extension',
    schema: { ...ofGame, summary: 'Give whoever is due more days', body: extensionSchema, response: NO_CONTENT },
    async handler(request, reply) {
      await extendDeadlines(service, signedIn(request), request.params.id, request.body.days)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'GET',
    url: '/admin/players',
    schema: { tags, summary: 'Find players', querystring: searchSchema, response: { 200: listOf(foundPlayerSchema) } },
    handler: async (request) => ({ items: await findPlayers(service, signedIn(request), request.query.search) }),
  })

  api.route({
    method: 'PUT',
    url: '/admin/players/:id/suspension',
    schema: { ...ofPlayer, summary: 'Suspend an account', body: suspensionSchema },
    async handler(request, reply) {
      await suspend(service, signedIn(request), request.params.id, request.body.reason)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'DELETE',
    url: '/admin/players/:id/suspension',
    schema: { ...ofPlayer, summary: 'Let a suspended account sign in again' },
    async handler(request, reply) {
      await suspend(service, signedIn(request), request.params.id, null)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'GET',
    url: '/admin/mail',
    schema: { tags, summary: 'The mail backlog and its failures', response: { 200: backlogSchema } },
    handler: (request) => backlogFor(service, signedIn(request)),
  })
}

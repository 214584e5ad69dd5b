import { signedIn } from '../accounts/sessions.ts'
import { listOf } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { shelved } from './lists.ts'
import { profileOf, searchPlayers } from './profiles.ts'
import {
  gameEntrySchema,
  pageQuerySchema,
  playerEntrySchema,
  playerParamsSchema,
  playerSearchSchema,
  profileSchema,
} from './schemas.ts'

export function playerRoutes(api: Api, service: Service): void {
  const tags = ['Players']

  api.route({
    method: 'GET',
    url: '/players',
    schema: {
      tags,
      summary: 'Find players by nickname',
      querystring: playerSearchSchema,
      response: { 200: listOf(playerEntrySchema) },
    },
    handler: async ({ query }) => ({ items: await searchPlayers(service, query.nickname) }),
  })

  api.route({
    method: 'GET',
    url: '/players/:id',
    schema: { tags, summary: "A player's results", params: playerParamsSchema, response: { 200: profileSchema } },
    handler: ({ params }) => profileOf(service, params.id),
  })

  api.route({
    method: 'GET',
    url: '/players/:id/games',
    schema: {
      tags,
      summary: "A player's finished games",
      params: playerParamsSchema,
      querystring: pageQuerySchema,
      response: { 200: listOf(gameEntrySchema) },
    },
    handler: (request) =>
      shelved(service, signedIn(request), { playerId: request.params.id, shelf: 'finished' }, request.query.after),
  })
}

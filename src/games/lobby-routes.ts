import type { FastifyRequest } from 'fastify'
import { signedIn } from '../accounts/sessions.ts'
import { listOf, NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { gamesOf, lobby, shelve } from './lists.ts'
import type { StoredGame } from './load.ts'
import { cancelGame, decline, handToStaff, invite, joinGame, uninvite } from './lobby.ts'
import { createGame, rematch } from './new-game.ts'
import { gameFor } from './replies.ts'
import {
  type GameReply,
  gameChangeSchema,
  gameEntrySchema,
  gameParamsSchema,
  gameSchema,
  invitationSchema,
  joinSchema,
  lobbyQuerySchema,
  myGamesQuerySchema,
  newGameSchema,
  rematchSchema,
  seatParamsSchema,
  staffingSchema,
} from './schemas.ts'

export function lobbyRoutes(api: Api, service: Service): void {
  const tags = ['Lobby']
  const givesList = { tags, response: { 200: listOf(gameEntrySchema) } }
  const ofGame = { tags, params: gameParamsSchema }
  const givesGame = { ...ofGame, response: { 200: gameSchema } }
  const shown = (request: FastifyRequest, game: StoredGame): GameReply => gameFor(service, game, signedIn(request))

  api.route({
    method: 'GET',
    url: '/lobby',
    schema: { ...givesList, summary: 'Open games that I could join', querystring: lobbyQuerySchema },
    handler: (request) => lobby(service, signedIn(request), request.query),
  })

  api.route({
    method: 'GET',
    url: '/games',
    schema: {
      ...givesList,
      summary: 'My games and invitations, those awaiting me first',
      querystring: myGamesQuerySchema,
    },
    handler: (request) => gamesOf(service, signedIn(request), request.query),
  })

  api.route({
    method: 'POST',
    url: '/games',
    schema: { tags, summary: 'Make a game', body: newGameSchema, response: { 201: gameSchema } },
    async handler(request, reply) {
      const game = await createGame(service, signedIn(request), request.body)
      return reply.code(201).send(shown(request, game))
    },
  })

  api.route({
    method: 'POST',
    url: '/games/:id/join',
    schema: { ...givesGame, summary: 'Take a seat, or accept an invitation', body: joinSchema },
    handler: async (request) =>
      shown(request, await joinGame(service, signedIn(request), request.params.id, request.body)),
  })

  api.route({
    method: 'POST',
    url: '/games/:id/decline',
    schema: { ...ofGame, summary: 'Decline an invitation', response: NO_CONTENT },
    async handler(request, reply) {
      await decline(service, signedIn(request), request.params.id)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'POST',
    url: '/games/:id/invitations',
    schema: { ...givesGame, summary: 'Keep a seat of my open game for someone', body: invitationSchema },
    handler: async (request) =>
      shown(request, await invite(service, signedIn(request), request.params.id, request.body)),
  })

  api.route({
    method: 'DELETE',
    url: '/games/:id/invitations/:seat',
    schema: { ...givesGame, summary: 'Open a kept seat to anyone', params: seatParamsSchema },
    handler: async (request) =>
      shown(request, await uninvite(service, signedIn(request), request.params.id, request.params.seat)),
  })

  api.route({
    method: 'POST',
    url: '/games/:id/staff',
    schema: { ...givesGame, summary: 'Hand empty seats of my open game to the staff', body: staffingSchema },
    handler: async (request) =>
      shown(request, await handToStaff(service, signedIn(request), request.params.id, request.body.seats)),
  })

  api.route({
    method: 'DELETE',
    url: '/games/:id',
    schema: { ...ofGame, summary: 'Cancel my open game', response: NO_CONTENT },
    async handler(request, reply) {
      await cancelGame(service, signedIn(request), request.params.id)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'POST',
    url: '/games/:id/rematch',
    schema: { ...givesGame, summary: 'Play a finished game again, with the sides swapped', body: rematchSchema },
    handler: async (request) =>
      shown(request, await rematch(service, signedIn(request), request.params.id, request.body.nonce)),
  })

  api.route({
    method: 'PATCH',
    url: '/games/:id',
    schema: {
      ...ofGame,
      summary: 'Hide a finished game, or let others watch it',
      body: gameChangeSchema,
      response: { 200: gameEntrySchema },
    },
    handler: (request) => shelve(service, signedIn(request), request.params.id, request.body),
  })
}

import { signedIn } from '../accounts/sessions.ts'
import { listOf } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { messagesOf, say } from './chat.ts'
import { draftOf, notesOf, saveDraft, saveNotes } from './papers.ts'
import {
  chatQuerySchema,
  draftSchema,
  gameParamsSchema,
  messageSchema,
  newMessageSchema,
  notesSchema,
  savedSchema,
} from './schemas.ts'

export function deskRoutes(api: Api, service: Service): void {
  const ofGame = { tags: ['Drafts, notes and chat'], params: gameParamsSchema }

  api.route({
    method: 'GET',
    url: '/games/:id/draft',
    schema: { ...ofGame, summary: 'The draft of my orders', response: { 200: draftSchema } },
    handler: (request) => draftOf(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'PUT',
    url: '/games/:id/draft',
    schema: { ...ofGame, summary: 'Save my draft', body: draftSchema, response: { 200: savedSchema } },
    handler: async (request) => ({
      version: await saveDraft(service, signedIn(request), request.params.id, request.body),
    }),
  })

  api.route({
    method: 'GET',
    url: '/games/:id/notes',
    schema: { ...ofGame, summary: 'My private notes', response: { 200: notesSchema } },
    handler: (request) => notesOf(service, signedIn(request), request.params.id),
  })

  api.route({
    method: 'PUT',
    url: '/games/:id/notes',
    schema: { ...ofGame, summary: 'Save my notes', body: notesSchema, response: { 200: savedSchema } },
    handler: async (request) => ({
      version: await saveNotes(service, signedIn(request), request.params.id, request.body),
    }),
  })

  api.route({
    method: 'GET',
    url: '/games/:id/chat',
    schema: {
      ...ofGame,
      summary: 'The messages of a channel',
      querystring: chatQuerySchema,
      response: { 200: listOf(messageSchema) },
    },
    handler: (request) => messagesOf(service, signedIn(request), request.params.id, request.query),
  })

  api.route({
    method: 'POST',
    url: '/games/:id/chat',
    schema: { ...ofGame, summary: 'Say something', body: newMessageSchema, response: { 201: messageSchema } },
    handler: async (request, reply) =>
      reply.code(201).send(await say(service, signedIn(request), request.params.id, request.body)),
  })
}

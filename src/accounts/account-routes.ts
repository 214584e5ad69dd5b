import { z } from 'zod'
import { listOf, NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { endVacation, takeVacation } from '../games/vacation.ts'
import { accountOf, changeAccount } from './account.ts'
import { move, requestMove } from './address.ts'
import { deleteAccount } from './erasure.ts'
import { exportOf } from './export.ts'
import {
  accountSchema,
  addressChangeSchema,
  codeRequestSchema,
  newTokenSchema,
  playerChangeSchema,
  sessionEntrySchema,
  sessionParamsSchema,
  tokenSchema,
  vacationSchema,
} from './schemas.ts'
import { endSession, inPerson, makeToken, SESSION_COOKIE, sessionsOf, signedIn } from './sessions.ts'

export function accountRoutes(api: Api, service: Service): void {
  const tags = ['Accounts']
  const givesAccount = { tags, response: { 200: accountSchema } }

  api.route({
    method: 'GET',
    url: '/me',
    schema: { ...givesAccount, summary: 'Who I am, and my settings' },
    handler: (request) => accountOf(service, signedIn(request)),
  })

  api.route({
    method: 'PATCH',
    url: '/me',
    schema: { ...givesAccount, summary: 'Change my nickname, time zone or kinds of mail', body: playerChangeSchema },
    async handler(request) {
      await changeAccount(service, signedIn(request), request.body)
      return accountOf(service, signedIn(request))
    },
  })

  api.route({
    method: 'DELETE',
    url: '/me',
    schema: { tags, summary: 'Delete my account and resign my games', body: codeRequestSchema, response: NO_CONTENT },
    async handler(request, reply) {
      await deleteAccount(service, inPerson(request), request.body.email)
      return reply.clearCookie(SESSION_COOKIE, { path: '/' }).code(204).send(undefined)
    },
  })

  api.route({
    method: 'GET',
    url: '/me/export',
    schema: { tags, summary: 'All my data, as a file', response: { 200: z.record(z.string(), z.unknown()) } },
    async handler(request, reply) {
      const data = await exportOf(service, inPerson(request))
      return reply.header('content-disposition', 'attachment; filename="pointluck-export.json"').send(data)
    },
  })

  api.route({
    method: 'POST',
    url: '/me/address/codes',
    schema: { tags, summary: 'Mail a code to a new address', body: codeRequestSchema, response: { 202: z.object({}) } },
    async handler(request, reply) {
      await requestMove(service, inPerson(request), request.body.email)
      return reply.code(202).send({})
    },
  })

  api.route({
    method: 'POST',
    url: '/me/address',
    schema: { ...givesAccount, summary: 'Change my address, with that code', body: addressChangeSchema },
    async handler(request) {
      await move(service, inPerson(request), request.body)
      return accountOf(service, signedIn(request))
    },
  })

  api.route({
    method: 'POST',
    url: '/me/vacation',
    schema: { ...givesAccount, summary: 'Stop my clocks for some days', body: vacationSchema },
    async handler(request) {
      await takeVacation(service, signedIn(request), request.body.days)
      return accountOf(service, signedIn(request))
    },
  })

  api.route({
    method: 'DELETE',
    url: '/me/vacation',
    schema: { ...givesAccount, summary: 'Come back early, and keep the whole days that are left' },
    async handler(request) {
      await endVacation(service, signedIn(request))
      return accountOf(service, signedIn(request))
    },
  })

  api.route({
    method: 'GET',
    url: '/me/sessions',
    schema: { tags, summary: 'My sessions and API tokens', response: { 200: listOf(sessionEntrySchema) } },
    handler: async (request) => ({ items: await sessionsOf(service, inPerson(request), request.caller?.session) }),
  })

  api.route({
    method: 'DELETE',
    url: '/me/sessions/:id',
    schema: { tags, summary: 'Revoke a session or a token', params: sessionParamsSchema, response: NO_CONTENT },
    async handler(request, reply) {
      await endSession(service, inPerson(request), request.params.id)
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'POST',
    url: '/me/tokens',
    schema: { tags, summary: 'Make an API token for a bot', body: newTokenSchema, response: { 201: tokenSchema } },
    handler: async (request, reply) =>
      reply.code(201).send(await makeToken(service, inPerson(request), request.body.name)),
  })
}

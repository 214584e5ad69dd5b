import type { CookieSerializeOptions } from '@fastify/cookie'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { isHttps } from '../api/settings.ts'
import { codeRequestSchema, codeSignInSchema, linkSignInSchema, type Session, sessionSchema } from './schemas.ts'
import { endSession, SESSION_COOKIE, SESSION_SECONDS } from './sessions.ts'
import { requestCode, signInByCode, signInByLink } from './sign-in.ts'

/** Each sign-in route allows an address one request for this many of the general limit. */
const SIGN_IN_SHARE = 30

export function signInRoutes(api: Api, service: Service): void {
  const { settings } = service
  const tags = ['Accounts']
  const cookie: CookieSerializeOptions = { path: '/', httpOnly: true, sameSite: 'lax', secure: isHttps(settings) }
  const config = { rateLimit: { max: Math.ceil(settings.rateLimit / SIGN_IN_SHARE) }, limitByAddress: true }
  const open = { tags, security: [] }

  function welcome(reply: FastifyReply, session: Session): Session {
    reply.code(201).setCookie(SESSION_COOKIE, session.token, { ...cookie, maxAge: SESSION_SECONDS })
    return session
  }

  api.route({
    method: 'POST',
    url: '/auth/codes',
    config,
    schema: {
      ...open,
      summary: 'Mail a sign-in code and link',
      body: codeRequestSchema,
      response: { 202: z.object({}) },
    },
    async handler({ body }, reply) {
      await requestCode(service, body.email)
      return reply.code(202).send({})
    },
  })

  api.route({
    method: 'POST',
    url: '/auth/sessions',
    config,
    schema: { ...open, summary: 'Sign in with the code', body: codeSignInSchema, response: { 201: sessionSchema } },
    handler: async ({ body, headers }, reply) =>
      welcome(reply, await signInByCode(service, body, headers['user-agent'])),
  })

  api.route({
    method: 'POST',
    url: '/auth/links',
    config,
    schema: { ...open, summary: 'Sign in with the link', body: linkSignInSchema, response: { 201: sessionSchema } },
    handler: async ({ body, headers }, reply) =>
      welcome(reply, await signInByLink(service, body, headers['user-agent'])),
  })

  api.route({
    method: 'DELETE',
    url: '/auth/sessions/current',
    schema: { ...open, summary: 'Sign out', response: NO_CONTENT },
    async handler({ caller }, reply) {
      if (caller) await endSession(service, caller.player, caller.session)
      return reply.clearCookie(SESSION_COOKIE, cookie).code(204).send(undefined)
    },
  })
}

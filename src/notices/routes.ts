import { inPerson } from '../accounts/sessions.ts'
import { NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { unsubscribe } from './mutes.ts'
import { newWebhookSchema, unsubscribedSchema, unsubscribeQuerySchema, webhookSchema } from './schemas.ts'
import { setWebhook, webhookOf } from './webhook-settings.ts'

export function noticeRoutes(api: Api, service: Service): void {
  const tags = ['Notices']

  api.route({
    method: 'GET',
    url: '/me/webhook',
    schema: { tags, summary: 'My webhook', response: { 200: webhookSchema.nullable() } },
    handler: (request) => webhookOf(service, inPerson(request)),
  })

  api.route({
    method: 'PUT',
    url: '/me/webhook',
    schema: { tags, summary: 'Set my webhook and try it', body: newWebhookSchema, response: { 200: webhookSchema } },
    handler: (request) => setWebhook(service, inPerson(request), request.body),
  })

  api.route({
    method: 'DELETE',
    url: '/me/webhook',
    schema: { tags, summary: 'Remove my webhook', response: NO_CONTENT },
    async handler(request, reply) {
      await service.db.webhook.deleteMany({ where: { playerId: inPerson(request).id } })
      return reply.code(204).send(undefined)
    },
  })

  const byToken = { tags, security: [], querystring: unsubscribeQuerySchema }

  // Mail scanners open links, so opening this one changes nothing.
  api.route({
    method: 'GET',
    url: '/unsubscribe',
    schema: { ...byToken, summary: 'Redirects to the page that offers to unsubscribe' },
    handler: ({ query }, reply) => reply.redirect(`/unsubscribe#${query.token}`),
  })

  api.register(async (forms: Api) => {
    // RFC 8058 has mail providers post a form, which says nothing that the address does not.
    forms.addContentTypeParser('*', { parseAs: 'buffer' }, async () => ({}))
    forms.route({
      method: 'POST',
      url: '/unsubscribe',
      config: { fromAnySite: true },
      schema: { ...byToken, summary: 'Stop one kind of mail (RFC 8058)', response: { 200: unsubscribedSchema } },
      handler: ({ query }) => unsubscribe(service, query.token),
    })
  })
}

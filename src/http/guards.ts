import rateLimit, { normalizeIP } from '@fastify/rate-limit'
import type { FastifyRequest } from 'fastify'
import { bearerToken, identify, signedIn } from '../accounts/sessions.ts'
import { Problem } from '../api/problem.ts'
import type { Api, Service } from '../api/service.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Counts requests by address even when they are signed in. */
    limitByAddress?: boolean
    /** The route takes no authority from the cookie, so any site may call it. */
    fromAnySite?: boolean
  }
}

/** Browsers say where a request comes from. Other programs hold no cookie that a stranger's page could borrow. */
function isCrossSite({ headers }: FastifyRequest, publicUrl: string): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers
  if (site) return site !== 'same-origin' && site !== 'none'
  return origin !== undefined && origin !== publicUrl && URL.parse(origin)?.host !== host
}

/** Identifies the caller, limits their rate, and turns them away if the route needs a session and they have none. */
export async function guard(api: Api, service: Service): Promise<void> {
  const { publicUrl, rateLimit: max } = service.settings

  api.decorateRequest('caller', null)
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store')
    const isWrite = request.method !== 'GET' && request.method !== 'HEAD'
    if (
      isWrite &&
      !request.routeOptions.config.fromAnySite &&
      !bearerToken(request) &&
      isCrossSite(request, publicUrl)
    ) {
      throw new Problem('forbidden', 'Requests from other sites are refused.')
    }
    request.caller = await identify(service, request)
  })

  await api.register(rateLimit, {
    max,
    timeWindow: 60_000,
    keyGenerator: ({ caller, ip, routeOptions }) =>
      caller && !routeOptions.config.limitByAddress ? caller.player.id : normalizeIP(ip),
    errorResponseBuilder: (_, { after }) =>
      new Problem('too-many-requests', `Too many requests. Try again in ${after}.`),
  })

  api.addHook('preParsing', async (request) => {
    const isOpen = request.routeOptions.schema?.security?.length === 0
    if (!isOpen) signedIn(request)
  })
}

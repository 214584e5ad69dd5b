import { join, sep } from 'node:path'
import fastifyStatic from '@fastify/static'
import helmet from 'helmet'
import { Problem } from '../api/problem.ts'
import type { Api } from '../api/service.ts'
import { isHttps, type Settings } from '../api/settings.ts'

/** Fastify's own plugin for Helmet would work the headers out again for every request. */
export function secureHeaders(app: Api, settings: Settings): void {
  const own = ["'self'"]
  const none = ["'none'"]
  const setHeaders = helmet({
    strictTransportSecurity: isHttps(settings) && { includeSubDomains: false },
    // With no referrer at all, browsers would send `Origin: null` on our own requests.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: own,
        imgSrc: [...own, 'data:'],
        formAction: own,
        baseUri: none,
        objectSrc: none,
        frameAncestors: none,
        ...(isHttps(settings) && { upgradeInsecureRequests: [] }),
      },
    },
  })
  app.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()))
}

/** Serves the built web client. Any other address that could be one of its pages gets its `index.html`. */
export async function servePages(app: Api, root: string): Promise<void> {
  const hashedAssets = join(root, 'assets') + sep
  await app.register(fastifyStatic, {
    root,
    wildcard: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      reply.header('cache-control', path.startsWith(hashedAssets) ? 'public, max-age=31536000, immutable' : 'no-cache')
    },
  })

  const isBuilt = app.hasRoute({ method: 'GET', url: '/index.html' })
  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const [path = ''] = url.split('?')
    const isPage = (method === 'GET' || method === 'HEAD') && !/^\/(api|assets|docs)(\/|$)|\./.test(path)
    if (isPage && isBuilt) return reply.sendFile('index.html')
    throw new Problem('not-found', isPage ? 'The web client is not built.' : `There is no ${method} ${path}.`)
  })
}

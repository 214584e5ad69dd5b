import swagger from '@fastify/swagger'
import swaggerUi from '@fastify/swagger-ui'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { SESSION_COOKIE } from '../accounts/sessions.ts'
import { problemSchema } from '../api/schemas.ts'
import type { Api } from '../api/service.ts'
import type { Ruleset } from '../engine/ruleset.ts'

/** A schema as a component. Its own definitions stay within it, so references to them are pointed there. */
function component(name: string, schema: z.ZodType, io: 'input' | 'output'): [string, object] {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io, unrepresentable: 'any' })
  return [name, JSON.parse(JSON.stringify(json).replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`))]
}

function components(rulesets: readonly Ruleset[]): Record<string, object> {
  return Object.fromEntries([
    component('Problem', problemSchema, 'output'),
    ...rulesets.flatMap(({ id, schemas }) => [
      component(`${id}.orders`, schemas.orders, 'input'),
      component(`${id}.options`, schemas.options, 'input'),
      component(`${id}.view`, schemas.view, 'output'),
    ]),
  ])
}

const PROBLEM_REPLY = {
  description: 'A problem document',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
}

/** Describes the routes that are added after this, at `/openapi.json` and `/docs`. */
export async function describeApi(app: Api, rulesets: readonly Ruleset[]): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Point Luck',
        version: '1',
        description:
          "A game's `orders`, `options` and `view` follow the schemas named for its ruleset, such as `fleet.orders`.",
      },
      security: [{ bearer: [] }, { cookie: [] }],
      components: {
        schemas: components(rulesets),
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
          cookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        },
      },
    },
    transform(route) {
      const { url, schema } = jsonSchemaTransform(route)
      return { url, schema: { ...schema, response: { ...(schema?.response as object), default: PROBLEM_REPLY } } }
    },
  })
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    uiConfig: { layout: 'BaseLayout' },
    theme: { title: 'Point Luck API' },
  })
  app.get('/openapi.json', { schema: { hide: true } }, async () => app.swagger())
}

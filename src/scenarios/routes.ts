import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import type { Player } from '../accounts/schemas.ts'
import { signedIn } from '../accounts/sessions.ts'
import { Problem } from '../api/problem.ts'
import { listOf, NO_CONTENT } from '../api/schemas.ts'
import type { Api, Service } from '../api/service.ts'
import { catalogue } from '../engine/catalogue.ts'
import { loadRow, seatRowOf } from '../games/load.ts'
import { gameParamsSchema, scenarioSchema } from '../games/schemas.ts'
import { builtInFile } from './built-in.ts'
import { scenarioEntry } from './entry.ts'
import {
  nameParamsSchema,
  newUploadSchema,
  seatChoiceSchema,
  seatsRequestSchema,
  uploadParamsSchema,
  uploadSchema,
} from './schemas.ts'
import { chooseSetUp } from './set-up.ts'
import { findUpload, upload, uploadsOf } from './uploads.ts'

const YAML = 'application/yaml'

/** JSON is YAML too, so one type serves for every file. */
function sendFile(reply: FastifyReply, name: string, text: string | undefined): FastifyReply {
  if (text === undefined) throw new Problem('not-found', 'There is no such scenario.')
  return reply
    .type(`${YAML}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}.yaml"`)
    .send(text)
}

/** Anyone may read it while the game is open, to know what they would be joining. */
async function fileOfGame(service: Service, player: Player, id: string): Promise<string | undefined> {
  const row = await loadRow(service, id)
  if (row.status !== 'open') seatRowOf(row, player)
  if (!row.isCustom) return builtInFile(service.rulesets, row.scenarioId)
  return (
    (await service.db.game.findUnique({ where: { id }, select: { scenarioText: true } }))?.scenarioText ?? undefined
  )
}

export function scenarioRoutes(api: Api, service: Service): void {
  const { rulesets } = service
  const tags = ['Scenarios']
  const open = { tags, security: [] }
  const givesFile = { tags, response: { 200: { content: { [YAML]: { schema: z.unknown() } } } } }
  const scenarios = catalogue(rulesets).map(scenarioEntry)

  api.route({
    method: 'GET',
    url: '/scenarios',
    schema: { ...open, summary: 'The built-in scenarios', response: { 200: listOf(scenarioSchema) } },
    handler: async () => ({ items: scenarios }),
  })

  api.route({
    method: 'GET',
    url: '/scenarios/:id/file',
    schema: { ...open, ...givesFile, summary: 'A built-in scenario, to start my own from', params: nameParamsSchema },
    handler: ({ params }, reply) => sendFile(reply, params.id, builtInFile(rulesets, params.id)),
  })

  api.route({
    method: 'POST',
    url: '/scenarios/:id/seats',
    schema: {
      tags,
      summary: 'The seats that a game would have with these options',
      params: nameParamsSchema,
      body: seatsRequestSchema,
      response: { 200: listOf(seatChoiceSchema) },
    },
    async handler(request) {
      const { setUp } = await chooseSetUp(service, signedIn(request), request.params.id, request.body.options)
      return { items: [...setUp.seats] }
    },
  })

  api.route({
    method: 'GET',
    url: '/rulesets/:id/scenario-schema',
    schema: {
      ...open,
      summary: "The JSON Schema of a ruleset's scenario files",
      params: nameParamsSchema,
      response: { 200: z.record(z.string(), z.unknown()) },
    },
    async handler({ params }) {
      const ruleset = rulesets.find(({ id }) => id === params.id)
      if (!ruleset) throw new Problem('not-found', `The rulesets are: ${rulesets.map(({ id }) => id).join(', ')}.`)
      return { ...z.toJSONSchema(ruleset.schemas.scenario, { io: 'input', unrepresentable: 'any' }) }
    },
  })

  api.route({
    method: 'POST',
    url: '/me/scenarios',
    schema: { tags, summary: 'Upload a scenario', body: newUploadSchema, response: { 201: uploadSchema } },
    handler: async (request, reply) =>
      reply.code(201).send(await upload(service, signedIn(request), request.body.text)),
  })

  api.route({
    method: 'GET',
    url: '/me/scenarios',
    schema: { tags, summary: 'My uploads', response: { 200: listOf(uploadSchema) } },
    handler: async (request) => ({ items: await uploadsOf(service, signedIn(request)) }),
  })

  api.route({
    method: 'GET',
    url: '/me/scenarios/:id/file',
    schema: { ...givesFile, summary: 'One of my uploads, as I sent it', params: uploadParamsSchema },
    handler: async (request, reply) =>
      sendFile(reply, 'scenario', (await findUpload(service, signedIn(request), request.params.id))?.text),
  })

  api.route({
    method: 'DELETE',
    url: '/me/scenarios/:id',
    schema: { tags, summary: 'Delete an upload. Its games go on', params: uploadParamsSchema, response: NO_CONTENT },
    async handler(request, reply) {
      await service.db.upload.deleteMany({ where: { id: request.params.id, playerId: signedIn(request).id } })
      return reply.code(204).send(undefined)
    },
  })

  api.route({
    method: 'GET',
    url: '/games/:id/scenario',
    schema: { ...givesFile, summary: "A game's scenario file", params: gameParamsSchema },
    handler: async (request, reply) =>
      sendFile(reply, 'scenario', await fileOfGame(service, signedIn(request), request.params.id)),
  })
}

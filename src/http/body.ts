import type { FastifyInstance } from 'fastify'
import { fieldProblem, problemWith } from '../api/problem.ts'
import { unstorableIn } from '../api/storable.ts'

export const BODY_LIMIT = 256 * 1024

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    throw problemWith('body', 'bad-request', `The body is not JSON in UTF-8: ${(error as Error).message}`)
  }
}

/** Bodies are JSON alone, which no cross-site form can send. A missing body is `{}`. */
export function acceptJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) => {
    const body = bytes.length === 0 ? {} : parse(bytes)
    const flaw = unstorableIn(body)
    if (flaw) throw fieldProblem('bad-request', [flaw])
    return body
  })
  app.addHook('preValidation', async (request) => {
    if (request.body === undefined) request.body = {}
  })
}

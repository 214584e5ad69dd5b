import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from 'fastify'
import type { z } from 'zod'
import { Problem, problemWith, schemaProblem } from '../api/problem.ts'
import { isUnreachable } from '../db/database.ts'
import { BODY_LIMIT } from './body.ts'

const RETRY_SECONDS = 5

/** Checks a part of a request with its zod schema. */
export const validator: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (input) => {
    const { data, error } = schema.safeParse(input)
    return error ? { error: schemaProblem('bad-request', error) } : { value: data }
  }

function asProblem(error: FastifyError | Problem): Problem {
  if (error instanceof Problem) return error
  const { statusCode = 500 } = error
  if (statusCode === 413) return problemWith('body', 'too-large', `A body has at most ${BODY_LIMIT / 1024} KB.`)
  if (statusCode === 415) return problemWith('content-type', 'unsupported-type', 'Send the body as application/json.')
  if (statusCode < 500) return new Problem('bad-request', error.message)
  if (isUnreachable(error)) return new Problem('unavailable', 'The database cannot be reached. Try again shortly.')
  return new Problem('internal', 'The server met a fault. It is safe to try again.')
}

export function sendProblem(error: FastifyError | Problem, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error).toDocument()
  if (problem.status >= 500 && !(error instanceof Problem)) request.log.error({ err: error }, 'A request failed')
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer')
  if (problem.status === 503) reply.header('retry-after', RETRY_SECONDS)
  reply.code(problem.status).type('application/problem+json').send(JSON.stringify(problem))
}

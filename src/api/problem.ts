import { STATUS_CODES } from 'node:http'
import type { ZodError } from 'zod'
import { type Fault, PROBLEM_STATUS, type ProblemCode, type ProblemDocument } from './schemas.ts'

/** A refusal that reaches the caller as a problem document. */
export class Problem extends Error {
  readonly code: ProblemCode
  readonly faults: Fault[] | undefined

  constructor(code: ProblemCode, detail: string, faults?: Fault[]) {
    super(detail)
    this.code = code
    this.faults = faults
  }

  toDocument(): ProblemDocument {
    const status = PROBLEM_STATUS[this.code]
    const title = STATUS_CODES[status] as string
    return { type: 'about:blank', title, status, detail: this.message, code: this.code, errors: this.faults }
  }
}

const MAX_FAULTS = 20

/** A refusal that names the fields at fault. */
export function fieldProblem(
  code: ProblemCode,
  refusals: readonly { readonly path: readonly PropertyKey[]; readonly reason: string }[],
): Problem {
  const faults = refusals
    .slice(0, MAX_FAULTS)
    .map(({ path, reason }) => ({ field: path.join('.') || 'body', path: path as Fault['path'], reason }))
  return new Problem(code, faults.map(({ field, reason }) => `${field}: ${reason}`).join('\n'), faults)
}

/** A refusal of what a schema found wrong in the field at `path`. */
export function schemaProblem(code: ProblemCode, { issues }: ZodError, ...path: string[]): Problem {
  return fieldProblem(
    code,
    issues.map((issue) => ({ path: [...path, ...issue.path], reason: issue.message })),
  )
}

/** A refusal of one field, whose reason can be shown as it stands. */
export function problemWith(field: string, code: ProblemCode, reason: string): Problem {
  return new Problem(code, reason, [{ field, path: [field], reason }])
}

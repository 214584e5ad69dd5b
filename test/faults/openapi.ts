import * as fc from 'fast-check'
import { SEED } from './rig.ts'

const MAX_DEPTH = 6
const PATIENCE_MS = 30_000

/** Draws from an arbitrary. Draws differ, but each run with the same seed makes the same ones. */
export function drawer() {
  let seed = SEED
  return async (arbitrary) => (await fc.sample(arbitrary, { seed: seed++, numRuns: 1 }))[0]
}

function text({ format, pattern, minLength = 0, maxLength = minLength + 20 }) {
  if (format === 'uuid') return fc.uuid()
  // fast-check cannot follow a pattern that looks around.
  if (pattern && !/\(\?[=!<]/.test(pattern)) return fc.stringMatching(new RegExp(pattern, 'u'))
  return fc.string({ minLength, maxLength, unit: 'grapheme' })
}

function number({ minimum = -10, maximum = 1000 }) {
  const [min, max] = [Math.ceil(minimum), Math.floor(maximum)]
  const near = Math.min(Math.max(min, 0), max)
  return fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: near, max: Math.min(near + 3, max) }) },
    fc.constantFrom(min, max),
  )
}

/** Values that fit a JSON Schema of the document. A field that `known` names gets one of the values listed there. */
export function valuesOf(document, schema, known = {}, depth = 0) {
  const inner = (part) => valuesOf(document, part, known, depth + 1)
  if (depth > MAX_DEPTH) return fc.constant(null)
  if (schema.$ref)
    return inner(
      schema.$ref
        .split('/')
        .slice(1)
        .reduce((part, key) => part[key], document),
    )
  if ('const' in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]))
  const choices =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })))
  if (choices) return fc.oneof(...choices.map((choice) => valuesOf(document, choice, known, depth)))

  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
        name,
        known[name] ? fc.constantFrom(...known[name]) : inner(field),
      ])
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [], noNullPrototype: true })
    }
    case 'array': {
      if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(inner))
      const { minItems: minLength = 0, maxItems = Infinity } = schema
      return fc.array(inner(schema.items ?? {}), { minLength, maxLength: Math.min(maxItems, minLength + 2) })
    }
    case 'string':
      return text(schema)
    case 'integer':
    case 'number':
      return number(schema)
    case 'boolean':
      return fc.boolean()
    case 'null':
      return fc.constant(null)
    default:
      return fc.jsonValue({ maxDepth: 2 })
  }
}

/** Every operation that the server describes. `requests(known)` gives its `{path, query, body}`. */
export async function operationsAt(url: string) {
  const document = await (await fetch(`${url}/openapi.json`)).json()
  const operations = Object.entries(document.paths).flatMap(([route, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody, security }]) => {
      function parametersIn(place: string) {
        const these = parameters.filter((parameter) => parameter.in === place)
        const required = these.filter((parameter) => parameter.required).map(({ name }) => name)
        return { type: 'object', required, properties: Object.fromEntries(these.map((p) => [p.name, p.schema])) }
      }
      const body = requestBody?.content['application/json']?.schema
      const properties = { path: parametersIn('path'), query: parametersIn('query'), ...(body && { body }) }
      return {
        name: `${method.toUpperCase()} ${route}`,
        method: method.toUpperCase(),
        route,
        isOpen: security?.length === 0,
        requests: (known) =>
          valuesOf(document, { type: 'object', properties, required: Object.keys(properties) }, known),
      }
    }),
  )
  return { document, operations }
}

/**
 * Returns the function that sends a request, and fails if the server hangs. Whatever web address a body holds is
 * replaced by `receiver`, so that the server calls nothing else.
 */
export function senderTo(url: string, receiver: string) {
  const asText = (value) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toWellFormed()
  const confined = (_, value) => (typeof value === 'string' && /^\s*https?:/i.test(value) ? receiver : value)

  return async ({ method, route }, request, caller?: { token: string }) => {
    const { path, query, body } = request ?? {}
    const search = new URLSearchParams(Object.entries(query ?? {}).map(([name, value]) => [name, asText(value)]))
    const address = `${route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(asText(path?.[name])))}?${search}`
    const sent = method === 'GET' ? undefined : JSON.stringify(body, confined)
    const summary = `${method} ${address.slice(0, 300)} ${sent?.slice(0, 1500) ?? ''}`
    const response = await fetch(url + address, {
      method,
      headers: {
        ...(sent && { 'content-type': 'application/json' }),
        ...(caller && { authorization: `Bearer ${caller.token}` }),
      },
      body: sent,
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch((cause) => Promise.reject(new Error(`No reply to ${summary}`, { cause })))

    const type = response.headers.get('content-type') ?? ''
    const text = type.includes('event-stream') ? await response.body.cancel().then(() => '') : await response.text()
    return { status: response.status, type, text, summary: `${summary} -> ${response.status} ${text.slice(0, 300)}` }
  }
}

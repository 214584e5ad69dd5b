import type { Fault, List, ProblemCode, ProblemDocument } from '@src/api/schemas'

export const API_ROOT = '/api/v1'
const PATIENCE_MS = 30_000

/** A request that failed. `unreachable` means that no answer came from the service itself. */
class Problem extends Error {
  readonly code: ProblemCode | 'unreachable'
  readonly faults: readonly Fault[]

  constructor(code: Problem['code'], detail: string, faults: readonly Fault[] = []) {
    super(detail)
    this.code = code
    this.faults = faults
  }
}

export function isProblem(error: unknown, ...codes: Problem['code'][]): error is Problem {
  return error instanceof Problem && codes.includes(error.code)
}

const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.'

async function exchange<Reply>(
  method: string,
  path: string,
  body: unknown,
  read: (text: string) => Reply,
): Promise<Reply> {
  try {
    const response = await fetch(API_ROOT + path, {
      method,
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...(body !== undefined && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    })
    const text = await response.text()
    if (response.ok) return read(text)
    const { code, detail, errors }: ProblemDocument = JSON.parse(text)
    throw new Problem(code, detail, errors)
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('unreachable', UNREACHABLE)
  }
}

export function request<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  return exchange(method, path, body, (text) => (text ? JSON.parse(text) : undefined))
}

export function requestFile(path: string): Promise<string> {
  return exchange('GET', path, undefined, (text) => text)
}

export async function requestPage<Item>(path: string, after: string | undefined): Promise<List<Item>> {
  return request('GET', after ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ after })}` : path)
}

export async function requestAll<Item>(path: string): Promise<Item[]> {
  const items: Item[] = []
  let after: string | undefined
  do {
    const page: List<Item> = await requestPage(path, after)
    items.push(...page.items)
    after = page.next
  } while (after)
  return items
}

/** The player's share in the dice. `randomUUID` would not do: browsers withhold it from plain http. */
export function freshNonce(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

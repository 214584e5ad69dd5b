import { type Document, type ErrorCode, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml'
import type { z } from 'zod'
import { unstorableIn } from '../api/storable.ts'
import { type Offer, optionsOf } from '../engine/catalogue.ts'
import { setUpOf, startGame } from '../engine/game.ts'
import type { Ruleset } from '../engine/ruleset.ts'
import { MAX_CHARACTERS } from './schemas.ts'

const MAX_ALIASES = 100
const MAX_VALUES = 20_000
const MAX_FAULTS = 20
const PLAINER: Partial<Record<ErrorCode, string>> = {
  RESOURCE_EXHAUSTION: 'Nested too deep.',
  MULTILINE_IMPLICIT_KEY: 'A field needs a colon and a space. Remove any code fence or // comment.',
}

export interface ScenarioFault {
  readonly line: number
  readonly path: readonly PropertyKey[]
  /** It starts with the field, if there is one. */
  readonly cause: string
}

/** A fault, placed by its offset in the text. */
type Finding = Omit<ScenarioFault, 'line'> & { readonly offset: number }

function findingAt(offset: number, cause: string): Finding {
  return { offset, path: [], cause }
}

/** Where a path leads in the text. A missing field is placed at whatever should have held it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true)
  if (isNode(node) && node.range) return node.range[0]
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0
}

function findingIn(document: Document, path: readonly PropertyKey[], reason: string, key?: string): Finding {
  const offset = offsetOf(document, key === undefined ? path : [...path, key])
  return { offset, path, cause: `${path.join('.') || 'scenario'}: ${reason}` }
}

/** The parser's own check for repeated keys takes quadratic time. */
function faultsOfForm(document: Document): Finding[] {
  const found = document.errors.map(({ pos, code, message }) => findingAt(pos[0], PLAINER[code] ?? message))
  if (found.length > 0) return found
  let aliases = 0
  visit(document, {
    Alias(_, { range }) {
      if (++aliases === MAX_ALIASES + 1) found.push(findingAt(range?.[0] ?? 0, `At most ${MAX_ALIASES} aliases.`))
    },
    Map(_, { items, range }) {
      const seen = new Set<unknown>()
      for (const { key } of items) {
        if (!isScalar(key)) found.push(findingAt(range?.[0] ?? 0, 'A key must be plain text.'))
        else if (seen.has(key.value)) found.push(findingAt(key.range?.[0] ?? 0, 'Keys must be unique.'))
        else seen.add(key.value)
      }
    },
  })
  return found
}

/** How badly a ruleset fits a file: by the top-level fields that it lacks or does not know, then by all its faults. */
function misfit(content: unknown, issues: readonly z.core.$ZodIssue[]): number {
  const strangers = issues.flatMap((issue): PropertyKey[] => {
    if (issue.path.length === 0) return issue.code === 'unrecognized_keys' ? issue.keys : []
    return issue.path.length === 1 && !((issue.path[0] as PropertyKey) in Object(content)) ? issue.path : []
  })
  return strangers.length + issues.length / (issues.length + 1)
}

/** A scenario that its rules cannot set up is refused now, and not when someone joins its game. */
function tryOut(offer: Offer): Offer {
  const { ruleset, scenario } = offer
  const setUp = setUpOf(ruleset, scenario, optionsOf(offer).parse({}))
  startGame({ id: 'trial', secret: new Uint8Array(32) }, ruleset, setUp, '')
  return offer
}

/** For rulesets that give no words of their own. */
function plainly({ code, input }: z.core.$ZodRawIssue): string | undefined {
  if (code !== 'invalid_type' && code !== 'invalid_value') return undefined
  if (input === undefined) return 'This is missing.'
  return input === null ? 'This has no value.' : undefined
}

function readDocument(document: Document, rulesets: readonly Ruleset[]): Offer | Finding[] {
  const faults = faultsOfForm(document)
  if (faults.length > 0) return faults
  const content: unknown = document.toJS({ maxAliasCount: MAX_ALIASES })
  if (content === null) return [findingAt(0, 'The file is empty.')]
  const flaw = unstorableIn(content, MAX_VALUES)
  if (flaw) return [findingIn(document, flaw.path, flaw.reason)]

  const refusals: z.core.$ZodIssue[][] = []
  for (const ruleset of rulesets) {
    const { data, error } = ruleset.schemas.scenario.safeParse(content, { error: plainly })
    if (!error) return tryOut({ ruleset, scenario: data })
    refusals.push(error.issues)
  }
  const [nearest = []] = refusals.sort((a, b) => misfit(content, a) - misfit(content, b))
  return nearest
    .slice(0, MAX_FAULTS)
    .map((issue) =>
      findingIn(document, issue.path, issue.message, issue.code === 'unrecognized_keys' ? issue.keys[0] : undefined),
    )
}

/** Undoes what editors and web pages do unseen: a byte order mark, line ends, no-break spaces and loose accents. */
function asItLooks(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .normalize()
}

/** Reads YAML or JSON as a scenario of the ruleset that it fits best, or gives the line and cause of each fault. */
export function readScenario(text: string, rulesets: readonly Ruleset[]): Offer | { faults: ScenarioFault[] } {
  if (text.length > MAX_CHARACTERS) {
    return { faults: [{ line: 1, path: [], cause: `A scenario has at most ${MAX_CHARACTERS} characters.` }] }
  }
  const lineCounter = new LineCounter()
  let read: Offer | Finding[]
  try {
    const options = { lineCounter, prettyErrors: false, uniqueKeys: false, logLevel: 'error' } as const
    read = readDocument(parseDocument(asItLooks(text), options), rulesets)
  } catch (error) {
    read = [findingAt(0, `This cannot be used: ${(error as Error).message}`)]
  }
  if (!Array.isArray(read)) return read
  const lineOf = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line)
  return { faults: read.slice(0, MAX_FAULTS).map(({ offset, ...fault }) => ({ ...fault, line: lineOf(offset) })) }
}

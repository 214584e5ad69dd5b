import type { Offer } from '../engine/catalogue.ts'
import type { Ruleset } from '../engine/ruleset.ts'
import { readScenario } from '../scenarios/reader.ts'
import { readText } from './text-file.ts'

/** Commands that need no rules start faster without them. */
export type LoadRulesets = () => Promise<readonly Ruleset[]>

export async function readScenarioFile(file: string, rulesets: readonly Ruleset[]): Promise<Offer> {
  const read = readScenario(await readText(file), rulesets)
  if (!('faults' in read)) return read
  throw new Error(read.faults.map(({ line, cause }) => `${file}, line ${line}: ${cause}`).join('\n'))
}

import { Document, isScalar, visit } from 'yaml'
import { catalogue } from '../engine/catalogue.ts'
import type { Ruleset } from '../engine/ruleset.ts'

const MAX_INLINE_CHARACTERS = 80

export function noSuchScenario(rulesets: readonly Ruleset[]): string {
  const ids = catalogue(rulesets).map(({ scenario }) => scenario.id)
  return `There is no such scenario. Choose one of: ${ids.join(', ')}.`
}

/** A built-in scenario as YAML, laid out as a person would write it: a short list of plain values takes one line. */
export function builtInFile(rulesets: readonly Ruleset[], id: string): string | undefined {
  const ruleset = rulesets.find(({ scenarios }) => scenarios.some((scenario) => scenario.id === id))
  if (!ruleset) return undefined
  const file = ruleset.files[ruleset.scenarios.findIndex((scenario) => scenario.id === id)]
  const document = new Document(file, { aliasDuplicateObjects: false })
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && JSON.stringify(list).length <= MAX_INLINE_CHARACTERS
    },
  })
  return document.toString({ lineWidth: 120, flowCollectionPadding: false })
}

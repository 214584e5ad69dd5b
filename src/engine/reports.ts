import type { Ruleset, ScenarioCard } from './ruleset.ts'
import { type Roll, reportsTo, type Turn } from './turn.ts'

export interface ReadReport {
  /** Counts the side's own reports from 1. */
  readonly id: number
  /** The turn that holds it. This counts the enemy's turns too, so it stays on the server during play. */
  readonly n: number
  readonly kind: string
  readonly when: string
  readonly text: string
  readonly data: unknown
  readonly rolls?: readonly Omit<Roll, 'subject'>[]
}

/** A side's reports in these turns, which run from turn 0, in words. */
export function reportsFor(
  ruleset: Ruleset,
  scenario: ScenarioCard,
  turns: readonly Pick<Turn, 'n' | 'events' | 'rolls'>[],
  side: string,
): ReadReport[] {
  const reports: ReadReport[] = []
  for (const turn of turns) {
    for (const event of reportsTo(side, turn)) {
      const shown = event.rolls
        ?.flatMap((position) => turn.rolls[position] ?? [])
        .map(({ subject: _, ...roll }) => roll)
      const words = ruleset.describe(event, scenario)
      const { kind, data } = event
      reports.push({ id: reports.length + 1, n: turn.n, kind, data, ...words, ...(shown && { rolls: shown }) })
    }
  }
  return reports
}

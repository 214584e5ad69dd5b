import { sumOf } from '../../../tabletop/tally.ts'
import type { Period, Scenario } from './scenario.ts'

/** Counts the operations of both sides, from 0. */
export type Time = number

export interface Moment {
  readonly period: Period
  /** When the period began. */
  readonly start: Time
  /** Which of a side's operations in the period this is, from 1. */
  readonly operation: number
}

export function endOf({ periods }: Scenario): Time {
  return 2 * sumOf(periods, ({ operations }) => operations)
}

/** Any time past the end is taken as the last operation. */
export function momentAt(setting: Scenario, time: Time): Moment {
  const at = Math.min(time, endOf(setting) - 1)
  let start = 0
  for (const period of setting.periods) {
    if (at < start + 2 * period.operations) return { period, start, operation: Math.floor((at - start) / 2) + 1 }
    start += 2 * period.operations
  }
  throw new Error('A scenario has at least one period')
}

export function isNight({ setting, now }: { setting: Scenario; now: Time }): boolean {
  return momentAt(setting, now).period.night
}

export function timeInWords(setting: Scenario, time: Time): string {
  const { period, operation } = momentAt(setting, time)
  return `${period.name}, operation ${operation} of ${period.operations}`
}

import { momentOf } from '../conditions/clock.ts'
import type { Alert } from '../model/intelligence.ts'
import type { View } from '../model/view.ts'

/** Why a side is asked for orders, the most pressing first. */
const REASONS: Record<Alert, string> = {
  'carrier-out': 'A carrier is out of action',
  'inbound-strike': 'An enemy strike is coming',
  'surface-action': 'There has been action on the surface',
  'in-range': 'The enemy is within range',
  'carrier-contact': 'A contact may hold carriers',
  'strike-ready': 'Your aircraft are ready for orders',
  'air-battle': 'There has been an air battle',
  dawn: 'Dawn',
  dusk: 'Dusk',
}

export function prompt({ setting, now, own }: View): string {
  if (own.lesson) return `${momentOf(setting, now)}. ${own.lesson}`
  const [, reason] = Object.entries(REASONS).find(([alert]) => own.raised.includes(alert as Alert)) ?? []
  const otherwise = now === setting.start ? 'Give your opening orders' : 'The time that you asked for has come'
  return `${momentOf(setting, now)}. ${reason ?? otherwise}.`
}

import { daylightLeft, isDaylight, nextAt } from '../conditions/clock.ts'
import type { AirUnit } from '../model/air.ts'
import type { View } from '../model/view.ts'
import { fliesAtNight } from '../odds/decks.ts'
import { enemyAircraft } from './enemy.ts'

/** Phases before dusk at which the night's manoeuvres begin, and before dawn at which those of the day do. */
const BEFORE = { dusk: 4, dawn: 12 } as const

/** Where only one fleet can strike in the dark, it closes by night and keeps off by day. The other keeps off by night. */
export function nightStance(view: View, bombers: readonly AirUnit[]): 'close' | 'keep off' | undefined {
  const { setting, now } = view
  const dark = isDaylight(setting, now)
    ? daylightLeft(setting, now) <= BEFORE.dusk
    : nextAt(setting.dawn, now) - now > BEFORE.dawn
  if (bombers.every((unit) => fliesAtNight(view, unit))) return dark ? 'close' : 'keep off'
  return dark && enemyAircraft(view).some(({ nightRadar }) => nightRadar) ? 'keep off' : undefined
}

import { type Flight, timeOf, yearOf } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { forecastRaid } from '../odds/forecast.ts'
import { LEVELS_A_PLANT, PER_LEVEL } from '../odds/resistance.ts'
import type { Spread } from '../odds/tables.ts'

/** Three rolls with about the mean and the spread of two dice, so that hundreds of raids can be weighed quickly. */
const ROUGH_DICE: Spread = [
  [4, 0.32],
  [7, 0.36],
  [10, 0.32],
]

/** Seasons after this one. */
export function seasonsLeft({ setting, now }: View): number {
  return timeOf(setting.end) - now
}

/** What a raid is likely to gain the Allies, in levels of resistance. Aircraft count while there is a war left for them. */
export function worthOf(view: View, target: number, raid: Flight, defenders: Flight): number {
  const mean = forecastRaid(view, target, raid, defenders, ROUGH_DICE)
  const future = Math.min(1, seasonsLeft(view) / 3)
  const tellsAbroad = yearOf(view.now) < view.setting.end.year
  return (
    (mean.cost / PER_LEVEL.bombing) * (1 + future) +
    mean.firestorm * (tellsAbroad ? 2 : 1) +
    mean.destroyed * (LEVELS_A_PLANT + future / 2) +
    future * (0.3 * mean.damaged + 0.12 * (mean.axisLost - mean.alliesLost))
  )
}

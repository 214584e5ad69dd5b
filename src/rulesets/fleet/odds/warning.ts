import { scaled, type Tally, tally } from '../../../tabletop/tally.ts'
import { type Sky, VISIBILITY } from '../conditions/weather.ts'
import type { SideName } from '../model/values.ts'

/** Percent chances to notice a strike at 0, 1, 2, 3 and 4 hexes, from the best watch to the worst. */
const ROWS = [[90, 70, 50, 30, 10], [80, 60, 40, 20], [70, 50, 20], [60, 30], [30]] as const

export const WARNING_RANGE = 4

export type Watcher = 'airfield' | 'carrier' | 'ship' | 'aircraft' | 'coastwatcher' | 'coastwatcher-at-airfield'

function rowOf(watcher: Watcher, radar: boolean, side: SideName): readonly number[] {
  const allied = side === 'allies'
  switch (watcher) {
    case 'airfield':
      return radar ? ROWS[allied ? 0 : 1] : ROWS[allied ? 2 : 3]
    case 'carrier':
      return radar ? ROWS[allied ? 1 : 2] : ROWS[4]
    case 'ship':
      return radar ? ROWS[allied ? 2 : 3] : ROWS[4]
    case 'aircraft':
    case 'coastwatcher-at-airfield':
      return ROWS[3]
    case 'coastwatcher':
      return ROWS[4]
  }
}

export function warningChance(
  watch: { watcher: Watcher; radar: boolean; side: SideName; distance: number; from1943: boolean },
  strike: { units: number; multiEngined: boolean; sky: Sky },
): Tally {
  const base = rowOf(watch.watcher, watch.radar, watch.side)[watch.distance]
  if (base === undefined) return tally(0)
  const chance = tally(base, [
    ['Allies in 1943', +10, watch.side === 'allies' && watch.from1943],
    ['under 4 units', -20, strike.units < 4],
    ['over 10 units', +10, strike.units > 10],
    ['twin or four engines', +10, strike.multiEngined],
  ])
  return watch.radar ? chance : scaled(chance, strike.sky, VISIBILITY[strike.sky])
}

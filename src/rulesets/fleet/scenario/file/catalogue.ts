import { AIRCRAFT } from '../../data/aircraft.ts'
import { CHARTS } from '../../data/charts.ts'
import { SHIPS } from '../../data/ships.ts'
import type { Chart } from '../../model/chart.ts'
import type { Aircraft, Navy, ShipValues } from '../../model/values.ts'
import { type Lookup, lookupOf } from './cursor.ts'

const PREFIXES: Record<Navy, readonly string[]> = {
  japanese: ['IJN'],
  american: ['USS'],
  british: ['HMS', 'HMAS'],
  dutch: ['HNLMS'],
}

export const findChart: Lookup<Chart> = lookupOf(
  'chart',
  CHARTS.map((chart) => [chart.id, chart]),
)

export const findShip: Lookup<ShipValues> = lookupOf('ship', [
  ...SHIPS.map((ship) => [ship.name, ship] as const),
  ...SHIPS.flatMap((ship) => PREFIXES[ship.navy].map((prefix) => [`${prefix} ${ship.name}`, ship] as const)),
])

export const findAircraft: Lookup<Aircraft> = lookupOf(
  'aircraft',
  AIRCRAFT.flatMap((type) => [type.name, type.code].map((name) => [name, type] as const)),
)

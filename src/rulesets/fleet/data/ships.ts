import { isSurfaceShip, type ShipValues } from '../model/values.ts'
import { AMERICAN } from './ships/american.ts'
import { BRITISH } from './ships/british.ts'
import { DUTCH } from './ships/dutch.ts'
import { JAPANESE } from './ships/japanese.ts'
import { rate } from './ships/rating.ts'

export const SHIPS: readonly ShipValues[] = [JAPANESE, AMERICAN, BRITISH, DUTCH].flatMap(({ navy, designs, sisters }) =>
  designs.flatMap((design) => {
    const ship = rate(navy, design)
    return [ship, ...(sisters[ship.name]?.split(/,\s+/) ?? []).map((name) => ({ ...ship, name }))]
  }),
)

/** The scout that a cruiser or battleship carries. The Seagull stands for every Allied type. */
export function floatplaneOf(ship: ShipValues): string | null {
  if (!isSurfaceShip(ship) || ship.hangar === 0) return null
  if (ship.navy !== 'japanese') return 'Seagull'
  return ship.class === 'BB' ? 'Pete' : 'Jake'
}

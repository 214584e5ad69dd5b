import { directionOf, distance, type Hex, hexAt, leastBy, rowOf } from '../../../tabletop/hex.ts'
import { aloft } from '../model/pieces.ts'
import { isBomber, type Scenario } from '../model/scenario.ts'
import type { View } from '../model/view.ts'
import { middleOf, stationHexes } from '../odds/map.ts'
import type { Sortie, Station } from './schema.ts'

/** Where an aircraft on a mission starts: by default, midway along the west edge, facing the carrier. */
export function entryOf(scenario: Scenario, sortie: Sortie): Station {
  const middle = middleOf(scenario)
  const { plane, hex = hexAt(1, rowOf(middle)), facing = directionOf(hex, middle) } = sortie
  return { plane, hex, facing }
}

/** Where each of the CAP starts: as ordered, or else spread out on the bombers' side of the carrier, facing them. */
export function stationsOf({ scenario, own, sky, side }: View, ordered: readonly Station[] = []): Station[] {
  const bombers = aloft(sky).filter(({ id, over }) => over === side && isBomber(scenario, id))
  const taken = ordered.map(({ hex }) => hex)
  return own.sorties
    .filter(({ duty }) => duty === 'cap')
    .map(({ plane, altitude }, place) => {
      const given = ordered.find((station) => station.plane === plane)
      if (given) return given
      const threat = bombers[place % bombers.length]?.hex ?? middleOf(scenario)
      const crowd = (hex: Hex): number => taken.filter((other) => other === hex).length
      const hex = leastBy(stationHexes(scenario, altitude), (hex) => distance(hex, threat) + 3 * crowd(hex)) as Hex
      taken.push(hex)
      return { plane, hex, facing: directionOf(hex, threat) }
    })
}

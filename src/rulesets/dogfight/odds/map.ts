import { columnOf, distance, type Hex, hexAt, hexesOn, rowOf } from '../../../tabletop/hex.ts'
import type { Scenario } from '../model/scenario.ts'

export function middleOf({ map }: Scenario): Hex {
  return hexAt(Math.ceil(map.columns / 2), Math.ceil(map.rows / 2))
}

/** 0 over the carrier, and 1 in the hexes that surround it. */
export function offDeck(scenario: Scenario, hex: Hex): number {
  const middle = middleOf(scenario)
  return Math.min(distance(hex, middle - 1), distance(hex, middle), distance(hex, middle + 1))
}

/** 0 on the map's outermost hexes, and less than 0 beyond them. */
export function offEdge({ map }: Scenario, hex: Hex): number {
  return Math.min(columnOf(hex) - 1, rowOf(hex) - 1, map.columns - columnOf(hex), map.rows - rowOf(hex))
}

export function entryHexes(scenario: Scenario): Hex[] {
  return hexesOn(scenario.map).filter((hex) => offEdge(scenario, hex) === 0)
}

/** The carrier stands at altitude 1. */
export function hitsShip(scenario: Scenario, hex: Hex, altitude: number): boolean {
  return altitude === 1 && offDeck(scenario, hex) === 0
}

export function stationHexes(scenario: Scenario, altitude: number): Hex[] {
  return hexesOn(scenario.map).filter((hex) => offDeck(scenario, hex) <= 1 && !hitsShip(scenario, hex, altitude))
}

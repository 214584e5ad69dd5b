import { sumOf, type Tally, tally } from '../../../tabletop/tally.ts'
import type { Ship } from '../model/scenario.ts'
import type { ShipClass } from '../model/values.ts'
import type { Own, ShipCondition, Theatre, View } from '../model/view.ts'
import { TWO_DICE } from './tables.ts'

/** `guns` add to the group's air defence, `decks` hold squadrons, and `assault` adds to a landing. */
export const SHIPS: Record<
  ShipClass,
  { defence: number; worth: number; guns: number; decks: number; assault: number }
> = {
  carrier: { defence: 13, worth: 3, guns: 0, decks: 4, assault: 0 },
  battleship: { defence: 15, worth: 3, guns: 1, decks: 0, assault: 1 },
  cruiser: { defence: 12, worth: 2, guns: 1, decks: 0, assault: 0 },
  destroyers: { defence: 11, worth: 1, guns: 1, decks: 0, assault: 0 },
  transports: { defence: 11, worth: 2, guns: 0, decks: 0, assault: 2 },
}

export const KAMIKAZES_TO_A_GROUP = 15
const KAMIKAZE_STRENGTH = 3
const SINKING_MARGIN = 4

export interface Berth extends Ship {
  readonly group: number
  readonly place: number
  readonly condition: ShipCondition
}

export function shipsOf({ setting, war }: Theatre): Berth[] {
  return setting.groups.flatMap(({ ships }, group) =>
    ships.map((ship, place) => ({ ...ship, group, place, condition: war.ships[group]?.[place] as ShipCondition })),
  )
}

/** The ships still in the war, in one group or in all. */
export function afloat(theatre: Theatre, group?: number): Berth[] {
  return shipsOf(theatre).filter((ship) => ship.condition === 'afloat' && (group ?? ship.group) === ship.group)
}

export function totalOf(ships: readonly Ship[], rating: keyof (typeof SHIPS)[ShipClass]): number {
  return sumOf(ships, (ship) => SHIPS[ship.class][rating])
}

export function attackBonus(kamikazes: number, naval: number, generation: number): Tally {
  return tally(0, [
    ['kamikazes, at triple strength', KAMIKAZE_STRENGTH * kamikazes],
    ['naval squadrons', naval],
    ['later generation', generation, kamikazes > 0],
  ])
}

export function conditionAfter(ship: Ship, total: number): ShipCondition {
  const margin = total - SHIPS[ship.class].defence
  if (margin >= SINKING_MARGIN) return 'sunk'
  return margin >= 0 ? 'damaged' : 'afloat'
}

/** The chance that an attack with this bonus puts a ship out of the war. */
export function chanceOfHarm(ship: Ship, bonus: number): number {
  return sumOf(TWO_DICE, ([dice, chance]) => (conditionAfter(ship, dice + bonus) === 'afloat' ? 0 : chance))
}

/** The ship that naval squadrons go for. */
export function prizeAmong<S extends Ship>(ships: readonly S[]): S | undefined {
  return ships.toSorted((a, b) => SHIPS[b.class].worth - SHIPS[a.class].worth)[0]
}

/** The squadrons in the present generation: twice the training rate, doubled for each generation spent. */
export function kamikazePool({ setting, own }: Pick<View, 'setting' | 'own'>): number {
  return own.side === 'axis' ? 2 * setting.navalTraining * 2 ** own.kamikazes.generation : 0
}

export function hasInvokedKamikazes({ kamikazes }: Own): boolean {
  return kamikazes.generation > 0 || kamikazes.formed > 0
}

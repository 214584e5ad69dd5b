import type { Hex } from '../../../../tabletop/hex.ts'
import { nextAt } from '../../conditions/clock.ts'
import { SIDE_ADJECTIVES } from '../../knowledge/phrases.ts'
import type { ListedShip, Scenario, SpecialRule } from '../../model/scenario.ts'
import { byId } from '../../model/side.ts'
import { enemyOf, isCarrier, type SideName } from '../../model/values.ts'
import { findAircraft } from './catalogue.ts'
import { allNamed, type Cursor, lookupByName } from './cursor.ts'
import { type Position, readWaters } from './position.ts'
import type { RuleEntry } from './rule-format.ts'
import { totalUnits } from './units.ts'

type Battle = Pick<Scenario, 'chart' | 'sides' | 'aircraft' | 'start' | 'end' | 'dawn'>

function carrierUnits(battle: Battle, side: SideName): number {
  const carriers = battle.sides[side].forces.flatMap((force) => force.ships.filter(isCarrier))
  return totalUnits(carriers.flatMap((ship) => ship.air))
}

export function readRule(battle: Battle, entry: RuleEntry, cursor: Cursor): SpecialRule {
  const baseId = (owner: SideName, name: string): string =>
    lookupByName(`${SIDE_ADJECTIVES[owner]} base`, battle.sides[owner].bases)(name, cursor.at('base'))?.id ?? name
  const ships = (owner: SideName): ListedShip[] => battle.sides[owner].forces.flatMap((force) => force.ships)
  const waters = (place: Position, field: string): Hex =>
    readWaters(battle.chart, place, { carriers: false }, cursor.at(field)) ?? battle.chart.centre.hex
  switch (entry.rule) {
    case 'fixed-course': {
      const kind = `${SIDE_ADJECTIVES[entry.side]} force`
      const forces = allNamed(kind, battle.sides[entry.side].forces, entry.forces, cursor.at('forces'))
      return { ...entry, forces: forces.map(({ name }) => name) }
    }
    case 'no-torpedoes': {
      const decks = [...ships(entry.side), ...battle.sides[entry.side].bases]
      const named = allNamed(`${SIDE_ADJECTIVES[entry.side]} ship or base`, decks, entry.decks, cursor.at('decks'))
      return { ...entry, decks: named.map(({ id }) => id) }
    }
    case 'distant-bases': {
      const named = allNamed(
        `${SIDE_ADJECTIVES[entry.side]} base`,
        battle.sides[entry.side].bases,
        entry.bases,
        cursor.at('bases'),
      )
      return { ...entry, bases: named.map(({ id }) => id) }
    }
    case 'at-anchor': {
      const named = allNamed(
        `${SIDE_ADJECTIVES[entry.side]} ship`,
        ships(entry.side),
        entry.sheltered,
        cursor.at('sheltered'),
      )
      return { ...entry, sheltered: named.map(({ name }) => name) }
    }
    case 'prize': {
      const owner = enemyOf(entry.side)
      const prize = lookupByName(`${SIDE_ADJECTIVES[owner]} ship`, ships(owner))(entry.ship, cursor.at('ship'))
      return { ...entry, ship: prize?.name ?? entry.ship }
    }
    case 'scripted-course':
      return { ...entry, breakOff: entry.breakOff ?? null }
    case 'control': {
      const { at, passage, ...terms } = entry
      return { ...terms, hex: waters(at, 'at'), passage: waters(passage, 'passage') }
    }
    case 'forced-raid': {
      const units = carrierUnits(battle, entry.side)
      if (entry.units > units)
        cursor.at('units').fault(`The side's carriers have only ${units} units of four aircraft.`)
      const base = baseId(enemyOf(entry.side), entry.base)
      if (byId(battle.sides[enemyOf(entry.side)].bases, base)?.kind === 'seaplane-base') {
        cursor.at('base').fault('A seaplane base may be unknown to its enemy, so a raid cannot be forced on one.')
      }
      return { ...entry, base }
    }
    case 'objective':
    case 'invasion':
      return { ...entry, base: baseId(enemyOf(entry.side), entry.base) }
    case 'night-search': {
      const until = entry.until ?? nextAt(battle.dawn, battle.start + 1)
      if (until <= battle.start) cursor.at('until').fault('The search would be over before the scenario starts.')
      return { ...entry, base: baseId(entry.side, entry.base), until }
    }
    case 'high-altitude-raid': {
      const type = findAircraft(entry.aircraft, cursor.at('aircraft'))
      if (type && !battle.aircraft.includes(type)) cursor.at('aircraft').fault(`Neither side has the ${type.name}.`)
      return { ...entry, aircraft: type?.name ?? entry.aircraft }
    }
    default:
      return entry
  }
}

/** Faults that lie between rules. */
export function checkRules(rules: readonly RuleEntry[], cursor: Cursor): void {
  const solo = rules.find((entry) => entry.rule === 'solo')
  for (const [i, entry] of rules.entries()) {
    if (entry.rule === 'solo' && entry !== solo) cursor.at(i).fault('Only one side can play solo.')
    if (entry.rule === 'scripted-course' && solo?.side !== enemyOf(entry.side)) {
      cursor.at(i).fault('Only a side with no player sails a scripted course. Add a "solo" rule for the other side.')
    }
  }
}

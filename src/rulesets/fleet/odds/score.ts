import { distance } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import type { ShipClaim } from '../model/intelligence.ts'
import { type RuleOf, ruleFor, rulesOf, type Setting } from '../model/scenario.ts'
import { damageLevelOf, isCarrierInAction, isWorse } from '../model/ships.ts'
import { byId, type Own } from '../model/side.ts'
import { enemyOf, type SideName } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { convoyConditions } from './control.ts'

export interface Points {
  readonly what: string
  readonly points: number
}

/** What a side has done to the enemy: as it claims, or as the enemy knows it to be. */
export interface Harm {
  readonly ships: readonly Pick<ShipClaim, 'name' | 'class' | 'damage' | 'startedWith'>[]
  readonly bases: readonly { readonly id: string; readonly name: string; readonly destroyed: boolean }[]
}

export function harmTo(own: Own): Harm {
  const ships = own.ships.map((ship) => ({
    name: ship.name,
    class: ship.class,
    damage: damageLevelOf(ship),
    startedWith: ship.startedWith,
  }))
  return { ships, bases: own.bases }
}

/** A side's points for the harm that it did, and for its cargo ashore. */
export function pointsFor(setting: Setting, side: SideName, harm: Harm, ashore: Own['ashore']): Points[] {
  const ships = harm.ships.map(({ name, class: shipClass, damage, startedWith = 'none' }) => ({
    what: `${name}: ${damage === 'sunk' ? damage : `${damage} damage`}`,
    points: damage !== 'none' && isWorse(damage, startedWith) ? setting.victory.points[shipClass][damage] : 0,
  }))
  const bases = rulesOf(setting, 'objective').flatMap((rule) =>
    harm.bases
      .filter((base) => rule.side === side && base.id === rule.base && base.destroyed)
      .map((base) => ({ what: `${base.name}: destroyed`, points: rule.points })),
  )
  const cargo = setting.landings.flatMap((landing) =>
    ashore
      .filter(({ hex }) => landing.side === side && hex === landing.hex)
      .map(({ cargo }) => ({ what: `${landing.name}: ${cargo} cargo ashore`, points: cargo * landing.points })),
  )
  const prizes = rulesOf(setting, 'prize')
    .filter(
      (rule) => rule.side === side && harm.ships.some(({ name, damage }) => name === rule.ship && damage === 'sunk'),
    )
    .map(({ ship, points }) => ({ what: `${ship}: a prize`, points }))
  return [...ships, ...prizes, ...bases, ...cargo].filter(({ points }) => points !== 0)
}

/** The points for the places in dispute, to the attacker where `isTaken` and to the defender elsewhere. */
export function controlPoints(
  setting: Setting,
  side: SideName,
  isTaken: (rule: RuleOf<'control'>) => boolean,
): Points[] {
  return rulesOf(setting, 'control')
    .filter((rule) => (rule.side === side) === isTaken(rule))
    .map((rule) => ({ what: `${rule.name}: ${rule.side === side ? 'taken' : 'held'}`, points: rule.points }))
}

export function invasionPoints(setting: Setting, own: Own): Points[] {
  return rulesOf(setting, 'invasion')
    .filter(({ side, base }) => side === own.side && own.invaded.includes(base))
    .map(({ base, points }) => ({ what: `${byId(own.enemyBases, base)?.name ?? base}: invaded`, points }))
}

/** What a side's enemy earns if it has no carrier in action. */
export function pointsForCarriersOf(setting: Setting, own: Own): Points[] {
  const rule = ruleFor(setting, 'carrier-objective', enemyOf(own.side))
  return rule && !own.ships.some(isCarrierInAction)
    ? [{ what: 'Every carrier out of action', points: rule.points }]
    : []
}

export function totalOf(points: readonly Points[]): number {
  return sumOf(points, (line) => line.points)
}

/** The score as a side can reckon it: its own from its claims, the enemy's from its losses. */
export function reckonedPoints({ setting, own }: View): { ours: Points[]; theirs: Points[] } {
  // A defender cannot see the convoy's conditions, and so counts on holding. An attacker goes by his contacts.
  const isTaken = (rule: RuleOf<'control'>): boolean =>
    rule.side === own.side &&
    convoyConditions({ setting, own }, rule).covered &&
    !own.contacts.some(({ carriers, hex }) => carriers && distance(hex, rule.passage) <= rule.guard)
  const enemy = enemyOf(own.side)
  return {
    ours: [
      ...pointsFor(setting, own.side, { ships: own.claims, bases: own.enemyBases }, own.ashore),
      ...controlPoints(setting, own.side, isTaken),
      ...invasionPoints(setting, own),
    ],
    theirs: [
      ...pointsFor(setting, enemy, harmTo(own), []),
      ...controlPoints(setting, enemy, isTaken),
      ...pointsForCarriersOf(setting, own),
    ],
  }
}

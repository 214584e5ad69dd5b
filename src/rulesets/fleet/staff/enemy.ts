import { distance, type Hex, leastBy } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { PHASES_PER_ROUND } from '../conditions/clock.ts'
import type { Contact, EnemyBase, ShipClaim } from '../model/intelligence.ts'
import { rulesOf } from '../model/scenario.ts'
import { type Aircraft, isCarrier, type ShipClass } from '../model/values.ts'
import type { View } from '../model/view.ts'

/** Hexes that the enemy may be from a report, and from where headquarters expects him, before and after he has been seen and lost. */
const DOUBT = { report: 3, brief: 5, lost: 9 } as const
/** Phases in which headquarters' estimate grows a hex less certain. */
const PHASES_PER_HEX_OF_DOUBT = 12
/** An unidentified force this near to where the carriers should be is taken for them. */
const SUSPICIOUS_WITHIN = 6

/** The staff's rule of thumb for the guns of a ship, and of a force that it knows only by size. */
const GUNS_BY_CLASS: Partial<Record<ShipClass, number>> = { BB: 10, CA: 4, CL: 3, DD: 1 }
const GUNS_BY_SIZE = { small: 8, medium: 18, large: 30 } as const

/** Where the enemy is thought to be: within `doubt` hexes of `hex`. */
export interface Datum {
  readonly hex: Hex
  readonly doubt: number
}

export function enemyAircraft({ setting, own }: View): Aircraft[] {
  return setting.aircraft.filter(({ navy }) => (navy === 'japanese') !== (own.side === 'japan'))
}

function isOutOfAction(ship: ShipClaim): boolean {
  return ship.burning || ship.listing || (ship.damage !== 'none' && ship.damage !== 'minor')
}

function carriersClaimed({ own }: View): number {
  return own.claims.filter((ship) => isCarrier(ship) && isOutOfAction(ship)).length
}

/** Whether the enemy may have carriers that have not been hit. He is credited with nearly as many as we began with. */
export function fearsCarriers(view: View): boolean {
  const credited = Math.max(1, view.own.ships.filter(isCarrier).length - 1)
  return carriersClaimed(view) < credited && enemyAircraft(view).some(({ basing }) => basing === 'carrier')
}

/** How many working carriers a contact is thought to hold. One with a small escort is taken for a cripple, if any is. */
export function carriersIn(view: View, contact: Contact): number {
  if (contact.ships) return contact.ships.filter((ship) => isCarrier(ship) && !isOutOfAction(ship)).length
  if (contact.size === 'small' && carriersClaimed(view) > 0) return 0
  if (contact.classes) return sumOf(contact.classes.filter(isCarrier), ({ count }) => count)
  if (contact.carriers !== null) return Number(contact.carriers)
  const { contacts, brief } = view.own
  const haunts = [brief.enemyExpected, ...contacts.filter(({ carriers }) => carriers).map(({ hex }) => hex)]
  return Number(fearsCarriers(view) && haunts.some((hex) => distance(hex, contact.hex) <= SUSPICIOUS_WITHIN))
}

export function carrierContacts(view: View): Contact[] {
  return view.own.contacts.filter((contact) => carriersIn(view, contact) > 0)
}

export function gunsIn({ classes, size }: Contact): number {
  if (!classes) return GUNS_BY_SIZE[size ?? 'large']
  return sumOf(classes, (group) => group.count * (GUNS_BY_CLASS[group.class] ?? 0))
}

/** The enemy bases that the scenario gives points for, and that still stand. */
export function objectivesOf({ setting, own }: View): EnemyBase[] {
  const wanted = [...rulesOf(setting, 'objective'), ...rulesOf(setting, 'invasion')].filter(
    ({ side }) => side === own.side,
  )
  return own.enemyBases.filter(({ id, destroyed }) => !destroyed && wanted.some(({ base }) => base === id))
}

/** Whether the scenario gives the enemy cargo or troops to land. */
export function expectsLanding({ setting, own }: View): boolean {
  return [...setting.landings, ...rulesOf(setting, 'control'), ...rulesOf(setting, 'invasion')].some(
    ({ side }) => side !== own.side,
  )
}

export function enemyAirfields({ own }: View): EnemyBase[] {
  return own.enemyBases.filter(({ kind, destroyed }) => kind !== 'seaplane-base' && !destroyed)
}

export function nearest<T extends { readonly hex: Hex }>(from: Hex, things: readonly T[]): T | undefined {
  return leastBy(things, ({ hex }) => distance(from, hex))
}

/** The nearest carriers; or, with none in sight, where they are expected; or, with none to fear, any ships. */
export function datumFrom(view: View, from: Hex): Datum {
  const { own, now, setting } = view
  const contact = nearest(from, carrierContacts(view)) ?? (fearsCarriers(view) ? null : nearest(from, own.contacts))
  if (contact) {
    const rounds = Math.floor((now - contact.seenAt) / PHASES_PER_ROUND)
    return { hex: contact.hex, doubt: DOUBT.report + contact.error + rounds }
  }
  const doubt =
    (own.issued.contact > 0 ? DOUBT.lost : DOUBT.brief) + Math.floor((now - setting.start) / PHASES_PER_HEX_OF_DOUBT)
  return { hex: own.brief.enemyExpected, doubt }
}

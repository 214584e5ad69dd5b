import { hexName } from '../../../tabletop/hex.ts'
import { timeOf } from '../conditions/clock.ts'
import { isInPlay } from '../model/air.ts'
import type { Contact } from '../model/intelligence.ts'
import { type Base, damageLevelOf, type Ship, whyClosed } from '../model/ships.ts'
import { AIRCRAFT_PER_UNIT, isCarrier } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { canBeOrdered, isAutomatic, workingRunways } from '../odds/decks.ts'
import { reckonedPoints, totalOf } from '../odds/score.ts'
import { counted } from './phrases.ts'
import { makeUp } from './words.ts'

const CONTACTS_NAMED = 3

function carrierState(ship: Ship): string {
  const damage = damageLevelOf(ship)
  return `${ship.name} (${whyClosed(ship) ?? (damage === 'none' ? 'in action' : `in action, ${damage} damage`)})`
}

function baseState(base: Base): string {
  return `${base.name} (${base.destroyed ? 'counted as destroyed, ' : ''}${counted(workingRunways(base), 'runway')} open)`
}

function airStrength(view: View): string | false {
  const units = view.own.units.filter((unit) => !isAutomatic(view, unit))
  const planes = (some: readonly unknown[]): number => some.length * AIRCRAFT_PER_UNIT
  const fit = units.filter((unit) => canBeOrdered(view, unit))
  const aloft = fit.filter(({ place }) => place === 'air')
  const damaged = units.filter((unit) => isInPlay(unit) && unit.state === 'damaged')
  const lost = units.filter(({ place }) => place === 'lost')
  return (
    units.length > 0 &&
    `Aircraft: ${planes(fit)} fit, of which ${planes(aloft)} aloft; ${planes(damaged)} damaged; ${planes(lost)} lost.`
  )
}

/** Carriers first, and then the freshest. */
function bestContacts(contacts: readonly Contact[]): string[] {
  if (contacts.length === 0) return ['No enemy ships are on the plot.']
  const best = contacts.toSorted(
    (a, b) => Number(b.carriers === true) - Number(a.carriers === true) || b.seenAt - a.seenAt,
  )
  const lines = best
    .slice(0, CONTACTS_NAMED)
    .map(
      (contact) =>
        `Contact ${contact.id}: ${makeUp(contact)}, in hex ${hexName(contact.hex)} at ${timeOf(contact.seenAt)}.`,
    )
  const rest = best.length - lines.length
  return rest > 0 ? [...lines, `The plot holds ${counted(rest, 'other contact')}.`] : lines
}

export function situation(view: View): string[] {
  const { own } = view
  const carriers = own.ships.filter(isCarrier)
  const airfields = own.bases.filter(({ kind }) => kind !== 'seaplane-base')
  const sunk = own.ships.filter(({ fate }) => fate === 'sunk')
  const { ours, theirs } = reckonedPoints(view)
  return [
    carriers.length > 0 && `Carriers: ${carriers.map(carrierState).join(', ')}.`,
    airfields.length > 0 && `Airfields: ${airfields.map(baseState).join(', ')}.`,
    sunk.length > 0 && `Ships lost: ${sunk.length} of ${own.ships.length}.`,
    airStrength(view),
    ...bestContacts(own.contacts),
    `Score, as you reckon it: ${totalOf(ours)} to the enemy’s ${totalOf(theirs)}.`,
  ].filter((line) => line !== false)
}

import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import type { Hex } from '../../../tabletop/hex.ts'
import {
  type AirUnit,
  airUnitSchema,
  type Flight,
  flightSchema,
  isAboard,
  missionSchema,
  type Target,
  targetSchema,
} from './air.ts'
import { alertSchema, contactSchema, enemyBaseSchema, huntSchema, raidSchema, shipClaimSchema } from './intelligence.ts'
import { indexOf } from './roster.ts'
import { arrivalSchema, briefSchema, lessonSchema } from './scenario.ts'
import { baseSchema, type Force, forceSchema, patrolSchema, type Ship, shipSchema } from './ships.ts'
import { hexSchema, sideSchema } from './values.ts'

/** The letters that start a side's ids. Each side counts its own, so they say nothing about the enemy. */
export const ID_PREFIXES = { force: 'TF', mission: 'M', flight: 'F', contact: 'C', raid: 'R', hunt: 'H' } as const
export type Counted = keyof typeof ID_PREFIXES

/** One side's own pieces, orders and knowledge. It may see all of this, and nothing else of the game. */
export const ownSchema = z.object({
  side: sideSchema,
  brief: briefSchema,
  forces: z.array(forceSchema),
  ships: z.array(shipSchema),
  bases: z.array(baseSchema),
  units: z.array(airUnitSchema),
  missions: z.array(missionSchema),
  flights: z.array(flightSchema),
  patrols: z.array(patrolSchema),
  /** Where each force that has a choice may deploy, in the first turn. */
  zones: z.array(z.object({ force: z.string(), hexes: z.array(hexSchema) })),
  /** Air units still to come. */
  arrivals: z.array(arrivalSchema),
  /** The enemy bases that it has invaded. */
  invaded: z.array(z.string()),
  /** Cargo points ashore at each of its landings. */
  ashore: z.array(z.object({ hex: hexSchema, cargo: z.int() })),

  contacts: z.array(contactSchema),
  raids: z.array(raidSchema),
  hunts: z.array(huntSchema),
  enemyBases: z.array(enemyBaseSchema),
  /** The last word on each enemy ship that has been seen by name. */
  claims: z.array(shipClaimSchema),
  /** Enemy air units claimed destroyed. */
  airClaims: z.int(),

  alerts: z.array(alertSchema),
  /** Why it is asked for orders now. Empty at the start, and when it only ran on to the time that it chose. */
  raised: z.array(alertSchema),
  /** The phase that it runs on to, or null to run on until an alert. */
  until: z.int().nullable(),
  /** Its ships have been attacked from the air. */
  attacked: z.boolean(),
  /** It has attacked or been attacked, from the air or on the surface. */
  engaged: z.boolean(),
  /** The teaching prompt for this turn, and those whose moment has yet to come. */
  lesson: z.string().nullable(),
  lessons: z.array(lessonSchema),
  /** Contacts already reported as in range. */
  inRange: z.array(z.string()),
  /** Strike missions that have set out and are not yet reported back, with what each was sent against. */
  strikesOut: z.array(z.object({ id: z.string(), target: targetSchema })),
  issued: z.record(z.enum(Object.keys(ID_PREFIXES) as [Counted, ...Counted[]]), z.int()),
})
export type Own = Frozen<z.infer<typeof ownSchema>>

export function nextId(own: Own, kind: Counted): string {
  return `${ID_PREFIXES[kind]}${own.issued[kind] + 1}`
}

export function byId<T extends { readonly id: string }>(items: readonly T[], id: string | null): T | undefined {
  return id === null ? undefined : items.find((item) => item.id === id)
}

export function shipById(own: Own, id: string): Ship | undefined {
  return indexOf(own.ships, 'id').get(id)
}

export function unitById(own: Own, id: string): AirUnit | undefined {
  return indexOf(own.units, 'id').get(id)
}

/** For an id that the rules themselves put there. */
export function theOne<T extends { readonly id: string }>(items: readonly T[], id: string): T {
  const item = byId(items, id)
  if (!item) throw new Error(`Nothing has the id ${id}`)
  return item
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id)
}

export function shipsOf(own: Own, { id }: Pick<Force, 'id'>): Ship[] {
  const ships: Ship[] = []
  for (const ship of own.ships) if (ship.force === id && ship.fate === 'afloat') ships.push(ship)
  return ships
}

export function unitsOf(own: Own, { id }: Pick<Flight, 'id'>): AirUnit[] {
  const units: AirUnit[] = []
  for (const unit of own.units) if (unit.place === 'air' && unit.flight === id) units.push(unit)
  return units
}

/** The aircraft in the hangar or on the deck of a ship or base. */
export function unitsAboard(own: Own, deck: { readonly id: string }): AirUnit[] {
  return own.units.filter((unit) => isAboard(unit) && unit.deck === deck.id)
}

/** Where one of the side's own forces, ships or bases is. A sunk ship is wherever her force is. */
export function hexOf(own: Own, id: string): Hex | undefined {
  return (byId(own.forces, shipById(own, id)?.force ?? id) ?? byId(own.bases, id))?.hex
}

export function nameOf(own: Own, id: string): string {
  return (shipById(own, id) ?? byId(own.bases, id) ?? byId(own.forces, id))?.name ?? id
}

/** Where the side believes a target to be, if it still knows of it. */
export function targetHex(own: Own, target: Target): Hex | undefined {
  return (target.kind === 'contact' ? byId(own.contacts, target.id) : byId(own.enemyBases, target.id))?.hex
}

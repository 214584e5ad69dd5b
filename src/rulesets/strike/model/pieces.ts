import { z } from 'zod'
import { type Aircraft, baseCardSchema, type Scenario, shipCardSchema } from './scenario.ts'
import { zoneSchema } from './zones.ts'

export const shipSchema = shipCardSchema.extend({ damage: z.int(), flooding: z.int() })
export type Ship = z.infer<typeof shipSchema>

export const baseSchema = baseCardSchema.extend({
  damage: z.int(),
  patrols: z.array(zoneSchema).describe('Where its flying boats are'),
})
export type Base = z.infer<typeof baseSchema>

/** Whatever can be hit. Those with a capacity carry planes. */
export type Platform = Ship | Base

export const forceSchema = z.object({
  name: z.string(),
  marker: z.int().describe('The number by which the enemy knows it'),
  zone: zoneSchema,
  present: z.boolean().describe('False for an exposed decoy, and once all its ships are sunk'),
  concealed: z.boolean(),
  anchored: z.boolean(),
  steamed: z.int().describe('Zones moved in this period'),
  ships: z.array(shipSchema),
})
export type Force = z.infer<typeof forceSchema>

export const planeSchema = z.object({
  id: z.int(),
  aircraft: z.string(),
  at: z.string().describe('Its platform'),
  status: z.enum(['ready', 'unready', 'airborne', 'lost']),
})
export type Plane = z.infer<typeof planeSchema>

export const FULL_SPEED = 3
const RED_SPEED = 1

export function isShip(platform: Platform): platform is Ship {
  return 'buoyancy' in platform
}

export function isDestroyed(platform: Platform): boolean {
  return platform.damage >= platform.structure || (isShip(platform) && platform.flooding >= platform.buoyancy)
}

/** Zones a period. */
export function speedOf({ flooding, buoyancy }: Ship): number {
  if (flooding === 0) return FULL_SPEED
  return 2 * flooding >= buoyancy ? RED_SPEED : FULL_SPEED - 1
}

/** A crippled platform launches, scrambles, readies and lands nothing. One that is destroyed is crippled too. */
export function isCrippled(platform: Platform): boolean {
  return 2 * platform.damage >= platform.structure || (isShip(platform) && speedOf(platform) === RED_SPEED)
}

export function afloat({ ships }: { ships: readonly Ship[] }): Ship[] {
  return ships.filter((ship) => !isDestroyed(ship))
}

export function carriersOf(force: { ships: readonly Ship[] }): Ship[] {
  return afloat(force).filter(({ kind }) => kind === 'carrier')
}

export function isDecoy({ ships }: Force): boolean {
  return ships.length === 0
}

export function platformsOf({ base, forces }: { base: Base; forces: readonly Pick<Force, 'ships'>[] }): Platform[] {
  return [...forces.flatMap(({ ships }) => ships), base]
}

export function aboard(planes: readonly Plane[], platform: Platform): Plane[] {
  return planes.filter(({ at, status }) => at === platform.name && (status === 'ready' || status === 'unready'))
}

export function named<T extends { readonly name: string }>(items: readonly T[], name: string): T {
  const item = items.find((candidate) => candidate.name === name)
  if (!item) throw new Error(`Nothing is called ${name}`)
  return item
}

export function numbered(planes: readonly Plane[], id: number): Plane {
  const plane = planes.find((candidate) => candidate.id === id)
  if (!plane) throw new Error(`There is no plane ${id}`)
  return plane
}

export function typeOf({ aircraft }: Scenario, plane: Pick<Plane, 'aircraft'>): Aircraft {
  return named(aircraft, plane.aircraft)
}

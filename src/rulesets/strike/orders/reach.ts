import { isNight } from '../model/clock.ts'
import {
  afloat,
  type Base,
  carriersOf,
  type Force,
  FULL_SPEED,
  isCrippled,
  isDestroyed,
  named,
  type Plane,
  type Platform,
  platformsOf,
  speedOf,
  typeOf,
} from '../model/pieces.ts'
import type { Target } from '../model/raid.ts'
import type { Contact, Own, View } from '../model/view.ts'
import { type Zone, zonesApart, zonesWithin } from '../model/zones.ts'
import { type Aim, canAttack, FLYING_BOAT_RANGE } from '../odds/tables.ts'

// What a side may do, and if not, why not. The checks, the staff and the board all ask here.

/** Where a strike is launched from. */
export type Home = Force | Base

export interface Objective {
  readonly target: Target
  readonly name: string
  readonly zone: Zone
  readonly aim: Aim
  /** Null for the base. */
  readonly force: Contact | null
}

export function aimAt(force: { anchored: boolean } | null): Aim {
  if (!force) return 'base'
  return force.anchored ? 'anchored' : 'at-sea'
}

export function objectivesOf({ enemy: { forces, base } }: View): Objective[] {
  const atSea = forces.map((force): Objective => {
    const { marker, name, zone } = force
    return { target: marker, name: name ?? `contact ${marker}`, zone, aim: aimAt(force), force }
  })
  if (isDestroyed(base)) return atSea
  return [...atSea, { target: 'base', name: base.name, zone: base.zone, aim: 'base', force: null }]
}

export function objectiveOf(view: View, target: Target): Objective | undefined {
  return objectivesOf(view).find((objective) => objective.target === target)
}

export function homesOf({ forces, base }: Own): Home[] {
  return [...forces.filter((force) => carriersOf(force).length > 0), ...(isDestroyed(base) ? [] : [base])]
}

export function homeOf({ forces, base }: Own, { at }: Plane): Home {
  return forces.find(({ ships }) => ships.some(({ name }) => name === at)) ?? base
}

export function decksOf(home: Home): Platform[] {
  return 'ships' in home ? carriersOf(home) : [home]
}

/** The platforms that may scramble in defence of a force, or of the base. */
export function guardsOf(base: Base, force: Pick<Force, 'anchored' | 'ships'> | null): Platform[] {
  return (force && !force.anchored ? carriersOf(force) : [base]).filter((platform) => !isCrippled(platform))
}

export function whyNoStrike(view: View, home: Home, objective: Objective): string | null {
  if (isNight(view)) return 'No strike may be launched at night.'
  if ('ships' in home && home.anchored) return `${home.name} is anchored, and cannot launch.`
  if (view.storms.includes(home.zone)) return `${home.name} is in a storm, and cannot launch.`
  return view.storms.includes(objective.zone) ? `A storm covers ${objective.name}.` : null
}

export function whyGrounded(view: View, plane: Plane, role: 'bomber' | 'escort', objective: Objective): string | null {
  const type = typeOf(view.setting, plane)
  const which = `The ${type.name} from ${plane.at}`
  if (plane.status !== 'ready') return `${which} is ${plane.status === 'lost' ? 'lost' : 'not ready'}.`
  if (isCrippled(named(platformsOf(view.own), plane.at))) return `${plane.at} is crippled, and cannot launch.`
  if (role === 'escort' && !type.fighter) return `${which} is no fighter, and cannot escort.`
  if (role === 'bomber' && !canAttack(type, objective.aim)) {
    return `${which} cannot attack ${objective.force ? 'ships' : 'a base'}.`
  }
  const zones = zonesApart(homeOf(view.own, plane).zone, objective.zone)
  return zones > type.range ? `${which} has a range of ${type.range}, and the target is ${zones} zones off.` : null
}

/** The planes of one platform that could fly in this role. */
export function ableToFly(view: View, deck: Platform, role: 'bomber' | 'escort', objective: Objective): Plane[] {
  return view.own.planes.filter((plane) => plane.at === deck.name && !whyGrounded(view, plane, role, objective))
}

/** The planes of one platform that could be readied, before its traffic is counted. */
export function ableToReady({ own }: View, deck: Platform): Plane[] {
  return isCrippled(deck) ? [] : own.planes.filter(({ at, status }) => at === deck.name && status === 'unready')
}

export function zonesLeft(force: Force): number {
  return Math.max(0, Math.min(FULL_SPEED, ...afloat(force).map(speedOf)) - force.steamed)
}

/** Where one move can take a force, its own zone included. */
export function destinationsOf({ setting }: View, force: Force): Zone[] {
  return zonesWithin(setting.chart, force.zone, Math.min(1, zonesLeft(force)))
}

export function canAnchor({ own: { base } }: View, force: Force, zone: Zone): boolean {
  return force.ships.length > 0 && zone === base.zone && !isDestroyed(base)
}

export function boatsLeft(view: View): number {
  const { base } = view.own
  const grounded = isNight(view) || isCrippled(base) || view.storms.includes(base.zone)
  return grounded ? 0 : base.flyingBoats - base.patrols.length
}

export function patrolZones({ setting, own, storms }: View): Zone[] {
  return zonesWithin(setting.chart, own.base.zone, FLYING_BOAT_RANGE).filter((zone) => !storms.includes(zone))
}

/** The view as it will be when these flying boats have gone out, which is before the operation. */
export function withPatrols(view: View, zones: readonly Zone[]): View {
  const { base } = view.own
  return { ...view, own: { ...view.own, base: { ...base, patrols: [...base.patrols, ...zones] } } }
}

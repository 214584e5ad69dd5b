import type { Random } from '../../../engine/dice.ts'
import { leastBy } from '../../../tabletop/hex.ts'
import { isNight } from '../model/clock.ts'
import { carriersOf, type Force, isCrippled, isDecoy, typeOf } from '../model/pieces.ts'
import type { View } from '../model/view.ts'
import { type Zone, zonesApart } from '../model/zones.ts'
import { boatsLeft, canAnchor, destinationsOf, objectivesOf, patrolZones } from '../orders/reach.ts'
import type { Course } from '../orders/schema.ts'
import { prizeOf } from './strikes.ts'

/** The range at which every plane can reach, and spotting is at its best. */
const STRIKING_RANGE = 2

function canFight({ setting, own }: View, force: Force): boolean {
  return carriersOf(force).some(
    (carrier) =>
      !isCrippled(carrier) &&
      own.planes.some((plane) => plane.at === carrier.name && plane.status !== 'lost' && typeOf(setting, plane).attack),
  )
}

/** How badly placed a force would be in a zone. Decoys, and ships not yet found out, behave like carriers. */
function discomfort(view: View, force: Force, zone: Zone): number {
  const objectives = objectivesOf(view)
  const stormy = Number(view.storms.includes(zone) && !isNight(view))
  const posing = isDecoy(force) || (force.concealed && carriersOf(force).length === 0)
  if (posing || canFight(view, force)) {
    const quarry = leastBy(objectives, (each) => zonesApart(force.zone, each.zone) / 2 - prizeOf(view, each))
    return 2 * stormy + (quarry ? Math.abs(zonesApart(zone, quarry.zone) - STRIKING_RANGE) : 0)
  }
  const nearest = Math.min(5, ...objectives.map((each) => zonesApart(zone, each.zone)))
  return zonesApart(zone, view.own.base.zone) / 4 - nearest - 3 * stormy
}

function shouldAnchor(view: View, force: Force, zone: Zone): boolean {
  const mending = carriersOf(force).some(isCrippled) && !canFight(view, force)
  const safe = view.enemy.forces.every((contact) => zonesApart(zone, contact.zone) > STRIKING_RANGE + 1)
  return canAnchor(view, force, zone) && mending && (safe || isNight(view))
}

/** A move for every force that would be better off for one, and how much the carriers among them gain. */
export function planMove(view: View, random: Random): { courses: Course[]; gain: number } {
  const courses: Course[] = []
  let gain = 0
  for (const force of view.own.forces.filter(({ present }) => present)) {
    const cost = (zone: Zone): number => discomfort(view, force, zone)
    const to = leastBy(
      destinationsOf(view, force),
      (zone) => cost(zone) + (zone === force.zone ? 0 : random(10) / 100),
    ) as Zone
    const anchor = shouldAnchor(view, force, to)
    if (to === force.zone && anchor === force.anchored) continue
    courses.push({ force: force.name, to, ...(anchor && { anchor }) })
    if (carriersOf(force).length > 0)
      gain += (cost(force.zone) - cost(to) + Number(force.anchored)) * (canFight(view, force) ? 1 : 0.5)
  }
  return { courses, gain }
}

/** Flying boats go where the best prizes are, once those are near enough to matter. */
export function planPatrols(view: View): Zone[] {
  const { forces, base } = view.own
  const fighting = forces.filter((force) => canFight(view, force))
  const isNear = (zone: Zone): boolean =>
    fighting.length === 0 || fighting.some((force) => zonesApart(force.zone, zone) <= STRIKING_RANGE + 1)
  const open = patrolZones(view).filter((zone) => isNear(zone) && !base.patrols.includes(zone))
  const zones = objectivesOf(view)
    .filter(({ force, zone }) => force && open.includes(zone))
    .sort((a, b) => prizeOf(view, b) - prizeOf(view, a))
    .map(({ zone }) => zone)
  return [...new Set(zones)].slice(0, boatsLeft(view))
}

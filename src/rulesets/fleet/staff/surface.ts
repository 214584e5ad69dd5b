import { distance, type Hex, neighbour } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { isDaylight, nextAt, PHASES_PER_ROUND, roundOf } from '../conditions/clock.ts'
import type { Contact } from '../model/intelligence.ts'
import { type Landing, rulesOf } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isSurfaceShip } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { canBeOrdered } from '../odds/decks.ts'
import { acceptsBattle, bombardmentStrength, gunsOf } from '../odds/surface.ts'
import { standOff } from './carriers.ts'
import { carriersIn, enemyAirfields, gunsIn, nearest, objectivesOf } from './enemy.ts'
import { arrivalAt, type Intent, nextRound, routeOf } from './passage.ts'

/** The farthest that a force goes after a contact, and how close it lets a stronger one come. */
const CHASE_HEXES = 6
const KEEP_CLEAR = 3
/** An airfield's bombers are feared within this distance, where a bombardment force waits for dusk. */
const AIR_COVER = 7
const LEAST_BOMBARDMENT = 3
const BEACH_HEXES = 8

/** The guns of a force, and of the other surface forces that are near enough to attack with it. */
export function gunsInCompany({ own }: View, force: Force): number {
  const company = own.forces.filter((other) => !other.retiring && distance(other.hex, force.hex) <= 1)
  return sumOf(
    company.map((other) => shipsOf(own, other)),
    (ships) => (ships.every(isSurfaceShip) ? gunsOf(ships) : 0),
  )
}

/** The first hex of a contact's track, at a hex a round, that a force can be in by the time that he is. */
function interception(view: View, force: Force, contact: Contact): Hex {
  const { heading } = contact
  if (!heading) return contact.hex
  const age = roundOf(view.now) - roundOf(contact.seenAt)
  let hex = contact.hex
  for (let rounds = 1; rounds <= age + CHASE_HEXES; rounds++) {
    hex = neighbour(hex, heading)
    if (rounds > age && roundOf(arrivalAt(view, force, hex)) <= roundOf(contact.seenAt) + rounds) return hex
  }
  return neighbour(contact.hex, heading)
}

/** Runs down a weaker force, though not carriers by day, and keeps clear of a stronger one. */
export function battleIntent(view: View, force: Force): Intent | undefined {
  const { own, setting, now } = view
  if (rulesOf(setting, 'no-surface-battle').length > 0) return undefined
  const guns = gunsInCompany(view, force)
  const near = own.contacts.filter(({ hex }) => distance(force.hex, hex) <= CHASE_HEXES)
  // A side with no aircraft has only its guns. It closes on strangers, fights on in disorder, and watches every round.
  const gunsOnly = !own.units.some((unit) => canBeOrdered(view, unit))
  const judged = near.filter(({ level }) => level > 1 || !gunsOnly)
  const stronger = judged.filter((contact) => !acceptsBattle('1:1', guns, gunsIn(contact)))
  const guarded = near.filter(
    (contact) => stronger.includes(contact) || (isDaylight(setting, now) && carriersIn(view, contact) > 0),
  )
  const prey = nearest(
    force.hex,
    near.filter(({ hex }) => !guarded.some((contact) => contact.hex === hex)),
  )
  if (prey && guns > 0 && (force.disorder === 0 || gunsOnly)) {
    const goal = [interception(view, force, prey), prey.hex].find((hex) => routeOf(view, force, [hex]))
    const rounds = Math.max(1, Math.ceil(distance(force.hex, prey.hex) / 3))
    // Late in a round the lookouts have had their say, and there is still time to steer.
    const review = gunsOnly ? nextRound(now + 1) - 1 : nextRound(now + (rounds - 1) * PHASES_PER_ROUND)
    if (goal !== undefined) return { goal, review }
  }
  const threat = nearest(
    force.hex,
    stronger.filter(({ level }) => level > 1),
  )
  if (!threat || distance(force.hex, threat.hex) >= KEEP_CLEAR) return undefined
  return { goal: standOff(view, force, threat.hex, { nearest: CHASE_HEXES, farthest: CHASE_HEXES }) }
}

/** What is worth shelling: objectives first, then the enemy's invasion beaches, then his airfields. */
function shoreTarget(view: View, force: Force): Hex | undefined {
  const beaches = view.setting.landings.filter(({ side, kind }) => side !== view.own.side && kind === 'invasion')
  const isInReach = ({ hex }: { hex: Hex }): boolean =>
    arrivalAt(view, force, hex) + PHASES_PER_ROUND < view.setting.end
  const choices = [objectivesOf(view), beaches, enemyAirfields(view)]
  return choices.flatMap((places) => nearest<{ hex: Hex }>(force.hex, places.filter(isInReach)) ?? [])[0]?.hex
}

/** Under enemy aircraft, a force runs in only when it can arrive and fire in the dark. Until then it waits outside. */
export function bombardmentIntent(view: View, force: Force): Intent | undefined {
  const { setting, now } = view
  const unfired = shipsOf(view.own, force).filter(({ hasBombarded }) => !hasBombarded)
  const target = bombardmentStrength(unfired) >= LEAST_BOMBARDMENT ? shoreTarget(view, force) : undefined
  if (target === undefined) return undefined
  const fires = nextRound(arrivalAt(view, force, target))
  const covered = enemyAirfields(view).some(({ hex }) => distance(hex, target) < AIR_COVER)
  const inTheDark = !isDaylight(setting, now) && fires <= nextAt(setting.dawn, now)
  if (!covered || inTheDark || force.hex === target) return { goal: target, review: fires }
  return { goal: standOff(view, force, target, { nearest: AIR_COVER, farthest: AIR_COVER }) }
}

/** Both sides' guns make for a beach while a convoy may be near it: the one to stop it, and the other to clear its way. */
export function beachIntent(view: View, force: Force): Intent | undefined {
  const { setting, own, now } = view
  const laden = own.forces.filter((each) => shipsOf(own, each).some(({ cargo }) => cargo > 0))
  const isAtStake = ({ side, kind, hex }: Landing): boolean => {
    const comers: readonly { hex: Hex }[] = side === own.side ? laden : own.contacts
    const isNear = (piece: { hex: Hex }): boolean => distance(piece.hex, hex) <= BEACH_HEXES
    return kind === 'reinforcement' && comers.some(isNear) && (side === own.side || isNear(force))
  }
  const beach = nearest(force.hex, setting.landings.filter(isAtStake))
  if (!beach) return undefined
  const intent = { goal: beach.hex, review: nextRound(now + 3 * PHASES_PER_ROUND) }
  return beach.side === own.side ? intent : (battleIntent(view, force) ?? intent)
}

import { distance } from '../../../tabletop/hex.ts'
import { rollDie, rollOn, rollTotal, tryOver } from '../../../tabletop/throws.ts'
import { isDaylight } from '../conditions/clock.ts'
import { forceBehind, isShadowed, sight } from '../knowledge/contacts.ts'
import { type AirUnit, type Flight, type FlightOn, isOn } from '../model/air.ts'
import type { Contact } from '../model/intelligence.ts'
import type { Force } from '../model/ships.ts'
import { byId, nameOf, shipsOf, unitsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { firepowerOf } from '../odds/air-combat.ts'
import { loadOf } from '../odds/range.ts'
import {
  type Interception,
  interceptionAt,
  interceptionBonus,
  SCOUT_SEEN_ON,
  scoutSpottingBonus,
} from '../odds/search.ts'
import { type Camp, occasion } from '../table.ts'
import { formationOf } from './air-combat.ts'
import { harmUnit } from './air-losses.ts'
import { flyToward, hexesHome, isRacingDusk, margin, peelOff, sendHome } from './flight.ts'
import { capOver } from './patrol.ts'
import { finds, type Search, searchesOf, skyForAirmen, turnedRound } from './search.ts'

/** The endurance in hand below which a scout does not stay to shadow. */
const SHADOWING_MARGIN = 2
/** The farthest that a force can sail between two phases. */
const SHADOWING_SPEED = 2

/** A force that a scout has found and reported without meeting fighters. */
interface Find {
  readonly scout: AirUnit
  readonly force: Force
  readonly contact: Contact | undefined
  readonly spotted: boolean
}

function isSpotted(camp: Camp, scout: AirUnit, force: Force, shadowing: boolean): boolean {
  const { enemy, state } = camp
  const radar = shipsOf(enemy.own, force).filter((ship) => ship.airRadar)
  const bonus = scoutSpottingBonus({
    cap: capOver(enemy, force.hex).length > 0,
    alliedCarrierRadar: enemy.side === 'allies' && radar.some(isCarrier),
    airRadar: radar.length > 0,
    sky: skyForAirmen(camp, force.hex),
    shadowing,
    night: !isDaylight(state.setting, state.now),
  })
  const spotting = { target: SCOUT_SEEN_ON, bonus, lowestFace: 2 }
  return tryOver(camp.roll, occasion(enemy, 'scout spotted', force.id, scout.id), spotting).successes > 0
}

/** What the CAP over a force does to a scout that has been spotted, if there is any CAP. */
function intercept(camp: Camp, scout: AirUnit, force: Force): Interception | undefined {
  const { enemy, roll, state } = camp
  const cap = capOver(enemy, force.hex)
  if (cap.length === 0) return undefined
  const odd = cap.length % 4
  const roundsUp = odd > 0 && rollDie(roll, occasion(enemy, 'CAP rounding', force.id, scout.id), 4) <= odd
  const bonus = interceptionBonus({
    numbers: Math.floor(cap.length / 4) + Number(roundsUp),
    bestFighter: Math.max(...formationOf(enemy, cap).fighters.map(firepowerOf)),
    scoutAir: loadOf(camp.view, scout)?.air ?? 0,
    scout: aircraftOf(state, scout),
    capSide: enemy.side,
    sky: skyForAirmen(camp, force.hex),
  })
  const about = occasion(enemy, 'scout interception', force.id, scout.id)
  const result = interceptionAt(rollTotal(roll, about, bonus, (total) => interceptionAt(total).fate))
  // With false reports, fighters can say only that the scout is gone.
  const fate = state.options.falseReports ? 'chased' : result.fate
  if (fate === 'destroyed') enemy.emit({ type: 'aircraft-claimed', units: 1 })
  enemy.tell({ kind: 'snooper', data: { force: force.name, aircraft: scout.aircraft, fate } })
  return result
}

/** A force with no CAP tells of a scout that it has spotted, once for each search and once for each shadow. */
function reportSnooper(camp: Camp, scout: AirUnit, force: Force): void {
  const { enemy, state } = camp
  const flight = byId(camp.own.flights, scout.flight)
  if (!flight || state.notes[enemy.side].warnedOf.includes(flight.id)) return
  const stays = isOn(flight, 'shadow') && flight.hex === force.hex
  enemy.emit({ type: 'scout-seen', flight: flight.id })
  enemy.tell({
    kind: 'snooper',
    data: { force: force.name, aircraft: scout.aircraft, fate: stays ? 'shadowing' : 'unchallenged' },
  })
}

function suffer(camp: Camp, scout: AirUnit, { fate }: Interception): void {
  camp.tell({ kind: 'scout-intercepted', data: { aircraft: scout.aircraft, from: nameOf(camp.own, scout.deck), fate } })
  if (fate !== 'chased') harmUnit(camp, scout, fate)
}

/** Whether a scout has the fuel and the daylight to stay over a force for another phase. */
function canLinger(camp: Camp, scout: AirUnit, force: Force): boolean {
  const hasLight = !isRacingDusk(camp, scout, hexesHome(camp, scout, force.hex))
  return hasLight && margin(camp, scout, force.hex) >= SHADOWING_MARGIN
}

/** A scout that fighters have caught gets off what report it can. */
function reportUnderFire(camp: Camp, search: Search, scout: AirUnit, force: Force, interception: Interception): void {
  const { partial, silent, fate } = interception
  const signal = rollOn(camp.roll, occasion(camp, 'scout’s signal', scout.id, force.id), [
    ['full', 100 - partial - silent],
    ['partial', partial],
    ['none', silent],
  ]).entry
  const error = signal === 'partial' ? Math.floor(distance(search.hex, force.hex) / 4) : 0
  if (signal !== 'none') sight(camp, force, { by: 'scout', error })
  // It goes home as a search does, by radius alone, so that its place on the map does not mark the enemy's.
  if (fate === 'aborted' || fate === 'damaged') {
    peelOff(camp, search, [scout], { ...turnedRound(search.task, camp.state.now), looking: false })
  }
  suffer(camp, scout, interception)
}

function reportFind(camp: Camp, search: Search, force: Force): Find | undefined {
  const scout = unitsOf(camp.own, search)[0] as AirUnit
  const spotted = isSpotted(camp, scout, force, false)
  const interception = spotted && intercept(camp, scout, force)
  if (!interception) return { scout, force, spotted, contact: sight(camp, force, { by: 'scout' }) }
  reportUnderFire(camp, search, scout, force, interception)
  return undefined
}

function leaveShadow(camp: Camp, search: Flight, { force, contact }: Find): void {
  const [scout] = isOn(search, 'search') && search.task.looking ? unitsOf(camp.own, search) : []
  if (!scout || !contact || isShadowed(camp, contact) || !canLinger(camp, scout, force)) return
  peelOff(camp, search, [scout], { kind: 'shadow', contact: contact.id }, force.hex)
}

/** A search reports all that it finds before any of it stays to shadow, and it stays with carriers first. */
function sweep(camp: Camp, search: Search): void {
  const found = camp.enemy.own.forces
    .flatMap((force) => (finds(camp, search, force) && reportFind(camp, search, force)) || [])
    .sort((a, b) => Number(b.contact?.carriers === true) - Number(a.contact?.carriers === true))
  for (const find of found) leaveShadow(camp, search, find)
  for (const { scout, force, spotted } of found) if (spotted) reportSnooper(camp, scout, force)
}

/** A shadow follows its force for as long as it could still get home. */
export function flyShadows(camp: Camp): void {
  for (const flight of camp.own.flights) {
    if (!isOn(flight, 'shadow')) continue
    const scout = unitsOf(camp.own, flight)[0] as AirUnit
    const hex = forceBehind(camp, flight.task.contact)?.hex
    const follows = hex !== undefined && distance(flight.hex, hex) <= SHADOWING_SPEED && margin(camp, scout, hex) >= 0
    if (follows) flyToward(camp, flight, hex, SHADOWING_SPEED)
    else sendHome(camp, flight, 'landing')
  }
}

function keepShadowing(camp: Camp, flight: FlightOn<'shadow'>): void {
  const scout = unitsOf(camp.own, flight)[0] as AirUnit
  const force = forceBehind(camp, flight.task.contact)
  if (force) sight(camp, force, { by: 'shadow' })
  const spotted = force && isSpotted(camp, scout, force, true)
  const interception = spotted && intercept(camp, scout, force)
  if (!force || interception || !canLinger(camp, scout, force)) sendHome(camp, flight, 'landing')
  if (interception) suffer(camp, scout, interception)
  else if (spotted) reportSnooper(camp, scout, force)
}

/** Shadows report, and then each search tries for each force in its band. */
export function searchTheSea(camp: Camp): void {
  for (const flight of camp.own.flights) if (isOn(flight, 'shadow')) keepShadowing(camp, flight)
  for (const search of searchesOf(camp)) sweep(camp, search)
}

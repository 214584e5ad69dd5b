import type { Roll } from '../../../engine/turn.ts'
import { distance, type Hex } from '../../../tabletop/hex.ts'
import { type Tally, tally } from '../../../tabletop/tally.ts'
import { draw, rollTotal, tryPercent } from '../../../tabletop/throws.ts'
import { from1943, isDaylight } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { observeHits } from '../knowledge/claims.ts'
import { sight } from '../knowledge/contacts.ts'
import { exitsFrom } from '../model/chart.ts'
import type { Force, Ship } from '../model/ships.ts'
import { byId, nameOf, shipsOf, theOne, unitsOf } from '../model/side.ts'
import { type Boat, standingFor } from '../model/state.ts'
import { forceSpeed } from '../odds/sailing.ts'
import {
  boatSalvoChance,
  boatSightingChance,
  boatSurpriseBonus,
  type Encounter,
  encounterFor,
  escortSurpriseBonus,
  interceptChance,
  PATROL_RADIUS,
  PRIZE,
  REPORT_ERROR,
  RESERVE_BOAT_CHANCE,
  type Screen,
  SURPRISE_KILL,
} from '../odds/submarines.ts'
import { type Camp, occasion } from '../table.ts'
import { hitShip } from './damage.ts'
import { aswShipsOf, startHunt } from './depth-charges.ts'
import { landingOf } from './landing.ts'
import { patrolOver } from './patrol.ts'
import { searchesOf, sweepOver } from './search.ts'
import { countOf, fireAt } from './surface.ts'

/** The side's boats that are afloat, and not being kept down by escorts. */
function boatsAtLarge(camp: Camp): Boat[] {
  const { state, enemy } = camp
  return state.notes[camp.side].boats.filter(
    (boat) => !boat.sunk && !standingFor(state, enemy.side, enemy.own.hunts, boat),
  )
}

/** What a boat faces. `camp` is the boat's enemy; without a force, a scout has found it. */
function screenOf(camp: Camp, boat: Boat, force?: Force): Screen {
  const { setting, now, weather } = camp.state
  const hex = force?.hex ?? boat.hex
  const ships = force ? shipsOf(camp.own, force) : []
  return {
    side: camp.side,
    force: force
      ? {
          speed: forceSpeed(camp.view, force),
          coastal: setting.chart.coastal.includes(hex),
          handlingCargo: landingOf(camp, force) !== undefined,
        }
      : null,
    aswShips: force ? aswShipsOf(camp, force).length : 0,
    aswAircraft: !force || patrolOver(camp, hex, 'asw').length > 0,
    radar: ships.some((ship) => ship.surfaceRadar),
    night: !isDaylight(setting, now),
    from1943: from1943(setting),
    sky: skyAt(weather, hex),
  }
}

/** Rolls for surprise, and lets the screen strike first if it has earned that. */
function surprise(camp: Camp, boat: Boat, screen: Screen, met: string): Encounter {
  const { enemy, roll } = camp
  const lead =
    rollTotal(roll, occasion(camp, 'submarine surprise', boat.id, met), boatSurpriseBonus(screen)) -
    rollTotal(roll, occasion(enemy, 'escort surprise', met, boat.id), escortSurpriseBonus(screen))
  const encounter = encounterFor(lead, boat.mission, screen)
  const kills = (by: keyof typeof SURPRISE_KILL): boolean =>
    tryPercent(roll, occasion(enemy, `submarine caught by ${by}`, met, boat.id), tally(SURPRISE_KILL[by])).successes > 0
  if (
    encounter.attackedFirst &&
    ((screen.aswShips > 0 && kills('ship')) || (screen.aswAircraft && kills('aircraft')))
  ) {
    camp.emit({ type: 'boat-sunk', boat: boat.id })
  }
  return encounter
}

function meetForce(camp: Camp, boat: Boat, force: Force): void {
  const { enemy } = camp
  const screen = screenOf(enemy, boat, force)
  const { salvos, shortRange, detected, report } = surprise(camp, boat, screen, force.id)
  const rolls: Roll[] = []
  const odds = {
    weight: (target: Ship): number => PRIZE[target.class],
    chance: (target: Ship): Tally => boatSalvoChance({ ...screen, side: camp.side, shortRange }, target),
  }
  const hits = fireAt(camp, occasion(camp, 'submarine salvo', boat.id), salvos, shipsOf(enemy.own, force), odds, rolls)
  if (salvos > 0) enemy.tell({ kind: 'submarine-attack', data: { force: force.name, hits: countOf(hits) } }, rolls)
  for (const [ship, count] of hits) hitShip(enemy, ship, 'torpedo', count)
  if (detected) enemy.tell({ kind: 'submarine-seen', data: { by: force.name, hex: force.hex, sunk: boat.sunk } })
  if (boat.sunk) return

  if (report !== 'none') {
    const ships = observeHits(camp, hits)
    if (ships.length > 0) camp.tell({ kind: 'submarine-report', data: { ships } })
    sight(camp, force, { by: 'submarine', error: report === 'exact' ? 0 : REPORT_ERROR })
  }
  if (detected && byId(enemy.own.forces, force.id)) startHunt(enemy, force, boat)
}

/** A boat keeps to its area and more than a hex from enemy bases. One that is not there makes its way back, or off. */
function wander(camp: Camp, boat: Boat): void {
  const onStation = (hex: Hex): boolean =>
    distance(hex, boat.station) <= Math.max(PATROL_RADIUS, distance(boat.hex, boat.station) - 1)
  const offshore = (hex: Hex): boolean =>
    camp.enemy.own.bases.every((base) => distance(base.hex, hex) > Math.min(1, distance(base.hex, boat.hex)))
  const exits = exitsFrom(camp.state.setting.chart, boat.hex, { carriers: false, forbidden: [] }).filter(
    (hex) => onStation(hex) && offshore(hex),
  )
  const [to] = draw(camp.roll, occasion(camp, 'submarine course', boat.id), exits, 1)
  if (to !== undefined) camp.emit({ type: 'boat-moved', boat: boat.id, to })
}

function forceWithinReach(camp: Camp, boat: Boat): Force | undefined {
  const { enemy } = camp
  const closes = (force: Force): boolean => {
    const chance = interceptChance(skyAt(camp.state.weather, force.hex), forceSpeed(enemy.view, force))
    return tryPercent(camp.roll, occasion(camp, 'submarine closes', boat.id, force.id), chance).successes > 0
  }
  return (
    enemy.own.forces.find(({ hex }) => hex === boat.hex) ??
    enemy.own.forces.find((force) => distance(force.hex, boat.hex) === 1 && closes(force))
  )
}

function callUpReserve(camp: Camp, force: Force): Boat | undefined {
  const notes = camp.state.notes[camp.side]
  if (notes.reserveBoats === 0) return undefined
  const chance = tally(RESERVE_BOAT_CHANCE)
  if (tryPercent(camp.roll, occasion(camp, 'reserve submarine', force.id), chance).successes === 0) return undefined
  const id = `S${notes.boats.length + 1}`
  const boat = { id, hex: force.hex, station: force.hex, mission: 'attack', shallow: false, sunk: false } as const
  camp.emit({ type: 'boat-appeared', boat })
  return theOne(notes.boats, id)
}

/** Once a round each boat moves a hex and may meet a force. A force that none met may run into a reserve boat. */
export function prowl(camp: Camp): void {
  const met = new Set<Force>()
  for (const boat of boatsAtLarge(camp)) {
    wander(camp, boat)
    const force = forceWithinReach(camp, boat)
    if (!force) continue
    met.add(force)
    meetForce(camp, boat, force)
  }
  for (const force of camp.enemy.own.forces) {
    const boat = met.has(force) ? undefined : callUpReserve(camp, force)
    if (boat) meetForce(camp, boat, force)
  }
}

/** The side's searches may catch enemy boats on the surface. */
export function searchForBoats(camp: Camp): void {
  const boats = boatsAtLarge(camp.enemy)
  for (const search of boats.length > 0 ? searchesOf(camp) : []) {
    for (const boat of boats) {
      const sweep = !boat.sunk && sweepOver(camp, search, boat.hex)
      const about = occasion(camp, 'search sights submarine', search.id, boat.id)
      if (!sweep || tryPercent(camp.roll, about, boatSightingChance(sweep)).successes === 0) continue
      surprise(camp.enemy, boat, screenOf(camp, boat), search.id)
      const by = `A scout from ${nameOf(camp.own, unitsOf(camp.own, search)[0]?.deck ?? '')}`
      camp.tell({ kind: 'submarine-seen', data: { by, hex: boat.hex, sunk: boat.sunk } })
    }
  }
}

/** When the game ends, and not before, a side learns which of its boats were lost. */
export function musterBoats(camp: Camp): void {
  if (!camp.state.options.submarines) return
  const { boats } = camp.state.notes[camp.side]
  const lost = boats.filter(({ sunk }) => sunk).map(({ id }) => byId(camp.own.patrols, id)?.name ?? 'a reserve boat')
  camp.tell({ kind: 'submarines-lost', data: { boats: lost } })
}

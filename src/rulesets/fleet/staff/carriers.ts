import { distance, type Hex, hexesWithin } from '../../../tabletop/hex.ts'
import { isDaylight, PHASES_PER_ROUND } from '../conditions/clock.ts'
import { type BySky, skyAt } from '../conditions/weather.ts'
import { isNavigable } from '../model/chart.ts'
import { rulesOf } from '../model/scenario.ts'
import { type Force, isCarrierInAction } from '../model/ships.ts'
import { byId, shipsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { canBeOrdered } from '../odds/decks.ts'
import { carrierContacts, enemyAirfields, fearsCarriers, nearest, objectivesOf } from './enemy.ts'
import { nightStance } from './night.ts'
import { finalStation } from './objectives.ts'
import { bestBerth, destinationOf, type Intent, nextRound } from './passage.ts'
import { prizesOf } from './targets.ts'
import { bombersAmong, fightingRange } from './wings.ts'

/** How far ahead a course is laid, in hexes. */
const HORIZON = 8
/** With fewer bombers than this a fleet has nothing left to fight with. */
const FEWEST_BOMBERS = 3
/** Carriers keep this far from enemy guns, and from airfields that are not their business. */
const BERTH = { ships: 3, airfield: 7 } as const
const ESCORT_DISTANCE = 2
/** Hexes that are safe from a carrier strike. */
const OUT_OF_REACH = 12
const PHASES_PER_HEX_OF_PATIENCE = 24

/** What counts against a station, for each hex, and for needing a new order. Cloud to hide under counts for it. */
const COST = { tooFar: 10, tooNear: 4, guns: 15, airfield: 3, sailed: 1, fromHome: 0.5, newOrder: 4 } as const
const SKY_COST: BySky = { clear: 0, overcast: -2, rain: -2, storm: 20 }

/** Of the forces with a carrier in action, the one with the most bombers. The others keep company with it. */
export function flagshipOf(view: View): Force | undefined {
  const { own } = view
  const strength = (force: Force): number => {
    const decks = shipsOf(own, force).filter(isCarrierInAction)
    return decks.length + own.units.filter((unit) => byId(decks, unit.deck) && canBeOrdered(view, unit)).length
  }
  const forces = own.forces.filter((force) => !force.retiring && strength(force) > 0)
  return forces.sort((a, b) => strength(b) - strength(a))[0]
}

/** What each hex risks, from the weather and from any enemy but the quarry. */
function hazardsOf(view: View, quarry: Hex | null): (hex: Hex) => number {
  const guns = rulesOf(view.setting, 'no-surface-battle').length === 0 ? view.own.contacts : []
  const airfields = enemyAirfields(view).filter((base) => base.hex !== quarry)
  return (hex) => {
    let hazard = SKY_COST[skyAt(view.weather, hex)]
    for (const contact of guns) hazard += COST.guns * Math.max(0, BERTH.ships - distance(hex, contact.hex))
    for (const base of airfields) hazard += COST.airfield * Math.max(0, BERTH.airfield - distance(hex, base.hex))
    return hazard
  }
}

function bestStation(view: View, force: Force, quarry: Hex | null, cost: (hex: Hex) => number): Hex {
  const planned = destinationOf(force)
  const waters = hexesWithin(force.hex, HORIZON).filter((hex) =>
    isNavigable(view.setting.chart, hex, { carriers: true }),
  )
  const hazardAt = hazardsOf(view, quarry)
  return bestBerth(view, force, [planned, ...waters], (hex) => {
    const effort = COST.sailed * distance(force.hex, hex) + (hex === planned ? 0 : COST.newOrder)
    return cost(hex) + COST.fromHome * distance(hex, view.own.brief.retireTo) + hazardAt(hex) + effort
  })
}

/** A station no more than `farthest` hexes from the quarry and, at less pains, no nearer than `nearest`. */
export function standOff(view: View, force: Force, quarry: Hex, band: { nearest: number; farthest: number }): Hex {
  return bestStation(view, force, quarry, (hex) => {
    const hexes = distance(hex, quarry)
    return COST.tooFar * Math.max(0, hexes - band.farthest) + COST.tooNear * Math.max(0, band.nearest - hexes)
  })
}

/** Away from the enemy, and toward home. */
export function pullAway(view: View, force: Force): Intent {
  const { contacts, brief } = view.own
  const threat = (nearest(force.hex, carrierContacts(view)) ?? nearest(force.hex, contacts))?.hex
  if (threat === undefined && force.waypoints.length > 0) return { goal: destinationOf(force) }
  const danger = (hex: Hex): number => (threat === undefined ? 0 : -COST.tooFar * distance(hex, threat))
  return { goal: bestStation(view, force, null, (hex) => danger(hex) + COST.tooNear * distance(hex, brief.retireTo)) }
}

/** The carriers hold their best range from the enemy's; failing those they guard a convoy, or close on other prey. */
function fightingIntent(view: View, flagship: Force): Intent {
  const { own, setting, now } = view
  const decks = own.ships.filter((ship) => isCarrierInAction(ship) && !byId(own.forces, ship.force)?.retiring)
  const bombers = bombersAmong(view, own.units).filter((unit) => canBeOrdered(view, unit) && byId(decks, unit.deck))
  if (bombers.length < FEWEST_BOMBERS) return pullAway(view, flagship)
  const range = fightingRange(view, bombers)

  const within = (quarry: Hex, nearest: number, farthest: number): Intent => ({
    goal: standOff(view, flagship, quarry, { nearest, farthest }),
  })

  const enemy = nearest(flagship.hex, carrierContacts(view))
  const stance = enemy || fearsCarriers(view) ? nightStance(view, bombers) : undefined
  if (stance) {
    const hexes = stance === 'close' ? range - 1 : OUT_OF_REACH
    return { ...within(enemy?.hex ?? own.brief.enemyExpected, hexes, hexes), review: nextRound(now + PHASES_PER_ROUND) }
  }
  if (enemy) {
    if (distance(flagship.hex, enemy.hex) <= range) return within(enemy.hex, range - 1, range)
    // He is moving too, so a fleet that is out of range aims a hex inside it, and looks again after each round.
    return { ...within(enemy.hex, range - 1, range - 1), ...(isDaylight(setting, now) && { review: nextRound(now) }) }
  }
  const convoy = own.forces.find((force) => shipsOf(own, force).some(({ cargo }) => cargo > 0))
  if (convoy) return within(destinationOf(convoy), 0, ESCORT_DISTANCE)
  const prey = prizesOf(view).find(({ contact, hex }) => contact || objectivesOf(view).some((base) => base.hex === hex))
  if (!prey?.contact && flagship.waypoints.length > 0) return { goal: destinationOf(flagship) }
  if (prey) return within(prey.hex, BERTH.ships, range - 1)
  // The longer that nothing is found, the farther in the fleet goes to look.
  const hexes = Math.max(BERTH.ships, range - Math.floor((now - setting.start) / PHASES_PER_HEX_OF_PATIENCE))
  return within(own.brief.enemyExpected, BERTH.ships, hexes)
}

/** The fleet fights until it must leave for the station, if any, that the scenario wants it to end on. */
export function carrierIntent(view: View, flagship: Force): Intent {
  const station = finalStation(view, flagship)
  if (station && view.now >= station.leaveAt) {
    return {
      goal: standOff(view, flagship, station.hex, { nearest: 0, farthest: station.within }),
      review: nextRound(view.now + 2 * PHASES_PER_ROUND),
    }
  }
  const intent = fightingIntent(view, flagship)
  return station ? { ...intent, review: Math.min(intent.review ?? station.leaveAt, station.leaveAt) } : intent
}

import { tryPercent } from '../../../tabletop/throws.ts'
import { from1943 } from '../conditions/clock.ts'
import type { Hunt } from '../model/intelligence.ts'
import type { Force, Ship } from '../model/ships.ts'
import { byId, nextId, shipsOf, theOne } from '../model/side.ts'
import { type Boat, behind } from '../model/state.ts'
import { isSurfaceShip } from '../model/values.ts'
import { allowanceOf } from '../odds/sailing.ts'
import { depthChargeChance, sonarChance } from '../odds/submarines.ts'
import { type Camp, occasion } from '../table.ts'
import { detach } from './forces.ts'

export function aswShipsOf(camp: Camp, force: Force): Ship[] {
  return shipsOf(camp.own, force).filter((ship) => ship.depthCharges > 0 && !ship.crippled)
}

function huntersOf(camp: Camp, force: Force): Ship[] {
  return aswShipsOf(camp, force).slice(0, force.hunters)
}

export function startHunt(camp: Camp, force: Force, boat: Boat): void {
  if (huntersOf(camp, force).length === 0) return
  if (boat.hex !== force.hex) camp.enemy.emit({ type: 'boat-moved', boat: boat.id, to: force.hex })
  camp.emit({
    type: 'hunt-held',
    hunt: { id: nextId(camp.own, 'hunt'), force: force.id, hex: force.hex },
    boat: boat.id,
  })
}

function boatIn(camp: Camp, hunt: Hunt): Boat {
  return theOne(camp.state.notes[camp.enemy.side].boats, behind(camp.state, camp.side, hunt.id) as string)
}

/** One pattern of depth charges. Returns whether the escorts still hold the boat. */
function dropPattern(camp: Camp, hunt: Hunt, force: Force): boolean {
  const { setting } = camp.state
  const boat = boatIn(camp, hunt)
  const hunters = huntersOf(camp, force)
  const [thrower] = hunters
  if (!thrower || force.hex !== hunt.hex) return false
  camp.emit({ type: 'ship-expended', ship: thrower.id, change: { depthCharges: thrower.depthCharges - 1 } })

  const chance = depthChargeChance(camp.side, boat.shallow || setting.chart.coastal.includes(hunt.hex))
  const sunk = tryPercent(camp.roll, occasion(camp, 'depth charges', force.id, boat.id), chance).successes > 0
  if (sunk) camp.enemy.emit({ type: 'boat-sunk', boat: boat.id })
  const sonar = sonarChance(camp.side, hunters.length, from1943(setting))
  const held =
    !sunk &&
    huntersOf(camp, force).length > 0 &&
    tryPercent(camp.roll, occasion(camp, 'sonar contact', force.id, boat.id), sonar).successes > 0
  const missed = held ? 'held' : 'lost'
  camp.tell({ kind: 'depth-charges', data: { force: force.name, result: sunk ? 'sunk' : missed } })
  return held
}

export function depthCharge(camp: Camp): void {
  for (const hunt of camp.own.hunts) {
    const force = byId(camp.own.forces, hunt.force)
    if (!force || !dropPattern(camp, hunt, force)) camp.emit({ type: 'hunt-ended', hunt: hunt.id })
  }
}

/** A force that is about to sail leaves its hunters behind, if it has another escort. They follow when they are done. */
export function leaveHuntersBehind(camp: Camp): void {
  for (const hunt of camp.own.hunts) {
    const force = byId(camp.own.forces, hunt.force)
    if (!force || force.waypoints.length === 0 || allowanceOf(camp.view, force) === 0) continue
    const hunters = huntersOf(camp, force)
    const escorted = shipsOf(camp.own, force).some((ship) => isSurfaceShip(ship) && !hunters.includes(ship))
    if (hunters.length === 0 || !escorted) continue
    const group = detach(camp, force, hunters, force.waypoints)
    camp.emit({ type: 'hunt-held', hunt: { ...hunt, force: group.id }, boat: boatIn(camp, hunt).id })
  }
}

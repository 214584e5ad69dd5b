import { isDaylight } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { sight } from '../knowledge/contacts.ts'
import type { Landing } from '../model/scenario.ts'
import type { Force, Ship } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isSurfaceShip, SHIP_CLASSES } from '../model/values.ts'
import { stayedSince } from '../odds/sailing.ts'
import { beachLimit, FUEL_PER_CARGO } from '../odds/surface.ts'
import type { Camp } from '../table.ts'
import { retire } from './retirement.ts'

const CARGO_PER_SHIP = 2

export function cargoAshore(camp: Camp, landing: Pick<Landing, 'hex'>): number {
  return camp.own.ashore.find(({ hex }) => hex === landing.hex)?.cargo ?? 0
}

function toShift(landing: Landing, ship: Ship): number {
  return landing.kind === 'loading' ? ship.holds - ship.cargo : ship.cargo
}

/** The landing at which a force has cargo to put ashore or take on. */
export function landingOf(camp: Camp, force: Force): Landing | undefined {
  return camp.state.setting.landings.find(
    (landing) =>
      landing.side === camp.side &&
      landing.hex === force.hex &&
      (landing.kind !== 'loading' || cargoAshore(camp, landing) > 0) &&
      shipsOf(camp.own, force).some((ship) => toShift(landing, ship) > 0),
  )
}

/** A Japanese force goes home whole. Allied transports take half as many escorts with them, the lightest first. */
function sendTransportsHome(camp: Camp, force: Force): void {
  const ships = shipsOf(camp.own, force)
  const transports = ships.filter((ship) => ship.class === 'TRS')
  const escorts = ships
    .filter(isSurfaceShip)
    .sort((a, b) => SHIP_CLASSES.indexOf(b.class) - SHIP_CLASSES.indexOf(a.class))
    .slice(0, Math.ceil(transports.length / 2))
  if (camp.side === 'japan') retire(camp, force, ships)
  else if (transports.length > 0) retire(camp, force, [...transports, ...escorts])
}

/** Shifts up to `limit` points of cargo, and returns how many. */
function shiftCargo(camp: Camp, force: Force, landing: Landing, limit: number): number {
  const loading = landing.kind === 'loading'
  const most = loading ? Math.min(limit, cargoAshore(camp, landing)) : limit
  let shifted = 0
  for (const ship of shipsOf(camp.own, force)) {
    const points = Math.min(ship.slowToUnload ? 1 : CARGO_PER_SHIP, toShift(landing, ship), most - shifted)
    if (points === 0) continue
    const change = { cargo: ship.cargo + (loading ? points : -points) }
    camp.emit({ type: loading ? 'ship-supplied' : 'ship-expended', ship: ship.id, change })
    shifted += points
  }
  if (shifted === 0) return 0
  const ashore = cargoAshore(camp, landing) + (loading ? -shifted : shifted)
  camp.emit({ type: 'cargo-counted', hex: landing.hex, cargo: ashore })
  camp.tell({ kind: 'cargo', data: { force: force.name, place: landing.name, cargo: shifted, ashore, loading } })
  return shifted
}

function fuelBase(camp: Camp, landing: Landing, cargo: number): void {
  const base = camp.own.bases.find(({ hex, fuel }) => hex === landing.hex && fuel !== null)
  if (!base) return
  camp.emit({ type: 'base-fuelled', base: base.id, change: { fuel: (base.fuel ?? 0) + FUEL_PER_CARGO * cargo } })
}

/** At the end of a round, forces that have lain off a beach throughout it load or unload. */
export function workBeaches(camp: Camp): void {
  const { setting, now, weather } = camp.state
  const shiftedAt = new Map<Landing, number>()
  for (const force of camp.own.forces) {
    const landing = stayedSince(force, now) ? landingOf(camp, force) : undefined
    if (!landing) continue
    const before = shiftedAt.get(landing) ?? 0
    const limit = beachLimit(landing.kind === 'invasion', skyAt(weather, force.hex)) - before
    const shifted = shiftCargo(camp, force, landing, limit)
    shiftedAt.set(landing, before + shifted)
    if (shifted === 0 || landing.kind === 'loading') continue

    fuelBase(camp, landing, shifted)
    if (isDaylight(setting, now)) sight(camp.enemy, force, { by: 'shore' })
    if (landing.kind === 'invasion' && before === 0) {
      camp.enemy.tell({ kind: 'enemy-landing', data: { place: landing.name } })
    }
    if (!force.retiring && shipsOf(camp.own, force).every((ship) => ship.cargo === 0)) sendTransportsHome(camp, force)
  }
}

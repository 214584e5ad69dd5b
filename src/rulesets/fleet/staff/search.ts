import { bearing, distance, type Hex, inSector, type Sector } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { isDaylight, nextAt } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { type AirUnit, isAboard, isInPlay } from '../model/air.ts'
import { ruleFor, rulesOf } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { byId, idsOf } from '../model/side.ts'
import { enemyOf } from '../model/values.ts'
import { aircraftOf, type View } from '../model/view.ts'
import { fliesAtNight, fliesFloatplanes, isAutomatic, isDistant } from '../odds/decks.ts'
import { searchRadius } from '../odds/range.ts'
import { type Signature, scoutWorth, searchProbability } from '../odds/search.ts'
import { type Datum, datumFrom } from './enemy.ts'
import { positionAt } from './passage.ts'
import {
  bombersAmong,
  drawnEvenly,
  fightingRange,
  NO_TASKING,
  planOf,
  type Tasking,
  type Wing,
  warLoadOf,
} from './wings.ts'

const TASK_FORCE: Signature = { ships: 8, capitalShip: true, oilLeak: false, majorFire: false }
/** A search looks at each hex in four phases, so this chance in each finds a force nine times in ten. */
const WANTED_CHANCE = 0.45
const NARROWEST_ARC = 120
/** A search looks this far beyond the range to fight at, or from a base as far as it can fly out and back in a day. */
const LOOK_BEYOND = 2
const LONGEST_RADIUS = 16
/** At most one bomber in so many is spared for search. */
const BOMBERS_PER_SCOUT = 5

/** The arc that takes in everywhere that the enemy may be, in steps of 30°. */
function sectorOver(from: Hex, { hex, doubt }: Datum): Sector {
  const hexes = distance(from, hex)
  const arc = hexes <= doubt / 2 ? 360 : 2 * Math.atan2(doubt, hexes - doubt / 2) * (180 / Math.PI)
  return {
    bearing: (Math.round(bearing(from, hex) / 10) * 10) % 360,
    arc: Math.max(NARROWEST_ARC, 30 * Math.ceil(arc / 30)),
  }
}

/** Whether a standing search is near enough to the one wanted to be left alone. */
function willDo(standing: Sector, from: Hex, datum: Datum): boolean {
  const centred = standing.arc === 360 || inSector(from, { ...standing, arc: standing.arc / 2 }, datum.hex)
  return centred && standing.arc >= sectorOver(from, datum).arc - 60
}

/** Where a force will be when its scouts can next take off. */
function launchPoint(view: View, force: Force): Hex {
  const { setting, now } = view
  return isDaylight(setting, now) ? force.hex : positionAt(view, force, nextAt(setting.dawn, now))
}

/** A new arc for a force's floatplanes, if they are looking the wrong way. */
export function floatplaneSector(view: View, force: Force): Sector | undefined {
  if (!force.floatplanes || !fliesFloatplanes(view, force)) return undefined
  const from = launchPoint(view, force)
  const datum = datumFrom(view, from)
  return willDo(force.floatplanes, from, datum) ? undefined : sectorOver(from, datum)
}

/** The lower, the sooner a unit is picked: radar for the night, trained crews, and the least missed from a strike. */
function reluctance(view: View, unit: AirUnit): number {
  const untrained = aircraftOf(view, unit).scout ? 0 : 10
  return (fliesAtNight(view, unit) ? 0 : 20) + untrained + (warLoadOf(view, unit)?.sea ?? 0)
}

/** The floatplanes and flying boats that the referee sends out from a wing's decks. */
function automaticScouts(view: View, wing: Wing): AirUnit[] {
  const searching = wing.decks.filter(({ ship, base }) => {
    const force = byId(view.own.forces, ship?.force ?? null)
    return force ? force.floatplanes && fliesFloatplanes(view, force) : base?.patrol
  })
  return view.own.units.filter(
    (unit) => isInPlay(unit) && unit.state === 'fit' && byId(searching, unit.deck) && isAutomatic(view, unit),
  )
}

/** Every seaplane, and as many bombers as the arc and the weather call for. */
function pickScouts(view: View, wing: Wing, free: readonly AirUnit[], datum: Datum, arc: number): AirUnit[] {
  const raiders = rulesOf(view.setting, 'high-altitude-raid').map(({ aircraft }) => aircraft)
  const able = free.filter((unit) => searchRadius(view, unit) > 0 && !raiders.includes(unit.aircraft))
  const scouts = able.filter(
    (unit) => planOf(view, unit)?.kind === 'search' || aircraftOf(view, unit).role === 'patrol',
  )
  const most = Math.ceil(bombersAmong(view, wing.units).length / BOMBERS_PER_SCOUT)
  if (scouts.length >= most) return scouts

  const automatic = automaticScouts(view, wing)
  const hexes = fightingRange(view, wing.units) + 1
  const sky = skyAt(view.weather, datum.hex)
  const chance = (): number => {
    const worth = sumOf([...scouts, ...automatic], (unit) => scoutWorth(aircraftOf(view, unit)))
    return searchProbability({ scouts: worth, arc, distance: hexes, sky, date: view.setting.date }, TASK_FORCE)
  }
  if (chance() >= WANTED_CHANCE) return scouts
  const spare = drawnEvenly(able.filter((unit) => isAboard(unit) && !scouts.includes(unit)))
  for (const unit of spare.sort((a, b) => reluctance(view, a) - reluctance(view, b))) {
    if (scouts.length >= most || chance() >= WANTED_CHANCE) break
    scouts.push(unit)
  }
  return scouts
}

/** One repeating search from each wing, over the arc where the enemy is thought to be. */
export function planSearch(view: View, wing: Wing, free: readonly AirUnit[]): Tasking {
  if (ruleFor(view.setting, 'at-anchor', enemyOf(view.own.side))) return NO_TASKING
  if (wing.decks.some(({ id }) => isDistant(view, id))) return NO_TASKING
  const force = byId(view.own.forces, wing.decks[0]?.ship?.force ?? null)
  const from = force ? launchPoint(view, force) : wing.hex
  const datum = datumFrom(view, from)
  const sector = sectorOver(from, datum)
  const units = pickScouts(view, wing, free, datum, sector.arc)
  const inForce = units.every((unit) => {
    const plan = planOf(view, unit)
    return plan?.kind === 'search' && willDo(plan, from, datum)
  })
  if (inForce) return { units, commands: [] }

  const isLongLegged = !force || bombersAmong(view, units).length === 0
  const wanted = isLongLegged ? LONGEST_RADIUS : fightingRange(view, wing.units) + LOOK_BEYOND
  const radius = Math.min(wanted, ...units.map((unit) => searchRadius(view, unit)))
  return { units, commands: [{ type: 'search', units: idsOf(units), ...sector, radius, repeat: true }] }
}

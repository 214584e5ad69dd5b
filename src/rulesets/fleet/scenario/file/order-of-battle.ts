import { closestTo, columnOf, type Direction, type Hex, hexesOn, hexName, rowOf } from '../../../../tabletop/hex.ts'
import { sumOf } from '../../../../tabletop/tally.ts'
import { type Chart, type Draught, isNavigable, onEdge, seaRoute } from '../../model/chart.ts'
import type { ListedForce, OrderOfBattle, Start } from '../../model/scenario.ts'
import { isCarrier } from '../../model/values.ts'
import { listedDecks } from '../options.ts'
import type { Cursor } from './cursor.ts'
import type { ForceEntry, SideEntry } from './format.ts'
import { keyOf } from './names.ts'
import { readPosition, readWaters } from './position.ts'
import { type Roster, readBase, readShip, totalUnits } from './units.ts'

const MAX_AIR_UNITS = 300
const MAX_ZONE = 200

/** What the rest of the file says about where a side's ships may go. */
export interface SailingOrders {
  readonly forbidden: readonly Direction[]
  readonly ports: readonly Hex[]
}

function readStart(
  chart: Chart,
  entry: Pick<ForceEntry, 'name' | 'at' | 'waypoints'>,
  draught: Draught,
  cursor: Cursor,
): Start {
  const hex = readWaters(chart, entry.at, draught, cursor.at('at'))
  const waypoints = entry.waypoints.map((place, i) => readWaters(chart, place, draught, cursor.at('waypoints', i)))
  const barred = waypoints.findIndex((to, i) => {
    const from = i === 0 ? hex : waypoints[i - 1]
    return from !== undefined && to !== undefined && seaRoute(chart, from, to, draught) === null
  })
  if (barred >= 0) {
    const limit = draught.forbidden.length > 0 ? ` without steering ${draught.forbidden.join(' or ')}` : ''
    cursor.at('waypoints', barred).fault(`${entry.name} has no way here by sea${limit}.`)
  }
  return { hex: hex ?? chart.centre.hex, waypoints: waypoints.flatMap((to) => to ?? []) }
}

/** The waters in each box of a zone. */
function readZone(chart: Chart, boxes: ForceEntry['zone'], draught: Draught, cursor: Cursor): Hex[] {
  const corners = boxes.map(({ from, to }, i) => {
    const first = readPosition(chart, from, cursor.at(i, 'from')) ?? 0
    return [first, to === undefined ? first : (readPosition(chart, to, cursor.at(i, 'to')) ?? 0)] as const
  })
  const isIn = (hex: Hex, [a, b]: readonly [Hex, Hex]): boolean =>
    [columnOf, rowOf].every((axis) => (axis(hex) - axis(a)) * (axis(hex) - axis(b)) <= 0)
  const zone = hexesOn(chart).filter((hex) => corners.some((box) => isIn(hex, box)) && isNavigable(chart, hex, draught))
  if (zone.length > MAX_ZONE) cursor.fault(`A zone may hold at most ${MAX_ZONE} hexes, and this holds ${zone.length}.`)
  return zone
}

function readForce(roster: Roster, entry: ForceEntry, orders: SailingOrders, cursor: Cursor): ListedForce {
  const { chart } = roster
  const { name, historical, reinforcement } = entry
  const ships = entry.ships.flatMap((ship, i) => readShip(roster, ship, cursor.at('ships', i)) ?? [])
  const draught = { carriers: ships.some(isCarrier), forbidden: orders.forbidden }
  const start = readStart(chart, entry, draught, cursor)
  const zone = entry.zone.length > 0 ? readZone(chart, entry.zone, draught, cursor.at('zone')) : undefined
  if (zone?.includes(start.hex) === false)
    cursor.at('zone').fault(`${name} starts in ${hexName(start.hex)}, outside its zone.`)
  return {
    name,
    ...start,
    ships,
    ...(zone && { zone }),
    ...(historical && { historical: readStart(chart, { ...historical, name }, draught, cursor.at('historical')) }),
    ...(reinforcement && { reinforcement }),
  }
}

function readRetirement(
  chart: Chart,
  entry: SideEntry,
  forces: readonly ListedForce[],
  ports: readonly Hex[],
  cursor: Cursor,
): Hex {
  const edge = hexesOn(chart).filter((hex) => onEdge(chart, hex) && isNavigable(chart, hex, { carriers: true }))
  const nearestEdge = (hex: Hex): Hex => closestTo(hex, edge) as Hex
  const from = forces[0]?.hex ?? chart.centre.hex
  if (entry.retireTo === undefined) return nearestEdge(from)
  const hex = readWaters(chart, entry.retireTo, { carriers: false }, cursor)
  if (hex !== undefined && !onEdge(chart, hex) && !ports.includes(hex)) {
    cursor.fault(
      `Ships retire to a port of their side or to the edge of the chart, such as ${hexName(nearestEdge(hex))}.`,
    )
  }
  return hex ?? from
}

export function readSide(roster: Roster, entry: SideEntry, orders: SailingOrders, cursor: Cursor): OrderOfBattle {
  const { chart } = roster
  const forces = entry.forces.map((force, i) => readForce(roster, force, orders, cursor.at('forces', i)))
  const bases = entry.bases.map((base, i) => readBase(roster, base, cursor.at('bases', i)))
  const submarines = entry.submarines.map(({ name, at, shallow }, i) => ({
    name,
    hex: readWaters(chart, at, { carriers: false }, cursor.at('submarines', i, 'at')) ?? chart.centre.hex,
    shallow,
  }))
  for (const kind of ['forces', 'submarines'] as const) {
    const names = entry[kind].map(({ name }) => keyOf(name))
    const again = names.findIndex((name, i) => names.indexOf(name) < i)
    if (again >= 0) cursor.at(kind, again, 'name').fault(`Two of this side's ${kind} have this name.`)
  }
  if (bases.length === 0 && forces.every(({ reinforcement }) => reinforcement))
    cursor.fault('A side needs a force or a base.')
  const most = sumOf(
    listedDecks({ forces, bases }),
    ({ air, alternateAir = [], arrivals = [] }) =>
      Math.max(totalUnits(air), totalUnits(alternateAir)) + totalUnits(arrivals),
  )
  if (most > MAX_AIR_UNITS) {
    cursor.fault(`A side may have at most ${MAX_AIR_UNITS} air units of four aircraft.`)
  }
  // The middle of the chart, because a default drawn from the enemy's forces would give them away.
  const expected = readPosition(chart, entry.enemyExpected ?? chart.centre.hex, cursor.at('enemyExpected'))
  const retireTo = readRetirement(chart, entry, forces, orders.ports, cursor.at('retireTo'))
  return {
    brief: { task: entry.task, enemyExpected: expected ?? chart.centre.hex, retireTo },
    lessons: entry.lessons,
    forces,
    bases,
    submarines,
  }
}

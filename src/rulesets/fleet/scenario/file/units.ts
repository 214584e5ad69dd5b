import type { Phase } from '../../conditions/clock.ts'
import { floatplaneOf } from '../../data/ships.ts'
import type { Chart } from '../../model/chart.ts'
import type { AirGroup, ListedDeck, ListedShip, OrderOfBattle } from '../../model/scenario.ts'
import type { Ship } from '../../model/ships.ts'
import { AIRCRAFT_PER_UNIT, type Navy, type ShipValues, type SideName } from '../../model/values.ts'
import { type DeckKind, LIFE_PER_RUNWAY, operates } from '../../odds/decks.ts'
import { findAircraft, findShip } from './catalogue.ts'
import type { Cursor } from './cursor.ts'
import type { BaseEntry, ShipEntry } from './format.ts'
import { keyOf, slugOf } from './names.ts'
import { readPosition } from './position.ts'

export type ListedBase = OrderOfBattle['bases'][number]

/** What a side's ships and bases are read against. */
export interface Roster {
  readonly side: SideName
  readonly chart: Chart
  /** The ids taken so far, by either side. */
  readonly ids: Set<string>
  readonly start: Phase
  readonly end: Phase
}

const AIRCRAFT_PER_RUNWAY = 48
const SEAPLANE_BASE = { life: 4, capacity: 48 }

function claimId(roster: Roster, name: string, cursor: Cursor): string {
  const id = slugOf(name)
  if (roster.ids.has(id)) cursor.fault(`"${name}" is used twice. Every ship and base needs a name of its own.`)
  if (/^tf\d+$/.test(keyOf(name))) cursor.fault(`"${name}" would be taken for a task force. Choose another name.`)
  roster.ids.add(id)
  return id
}

function checkNavy(side: SideName, unit: { readonly name: string; readonly navy: Navy }, cursor: Cursor): void {
  if ((unit.navy === 'japanese') !== (side === 'japan')) cursor.fault(`${unit.name} belongs to the other side.`)
}

function unitsIn(aircraft: number): number {
  return Math.round(aircraft / AIRCRAFT_PER_UNIT)
}

export function totalUnits(air: readonly AirGroup[]): number {
  return air.reduce((sum, group) => sum + group.units, 0)
}

function readAir(
  side: SideName,
  counts: Readonly<Record<string, number>>,
  deck: DeckKind & { name: string; hangar: number },
  cursor: Cursor,
): AirGroup[] {
  const air: AirGroup[] = []
  for (const [name, count] of Object.entries(counts)) {
    const here = cursor.at(name)
    const type = findAircraft(name, here)
    if (!type) continue
    checkNavy(side, type, here)
    const kind = deck.base ? ` (${deck.base.kind})` : ''
    if (deck.hangar === 0 || !operates(deck, type)) here.fault(`${deck.name}${kind} cannot operate the ${type.name}.`)
    else if (air.some((group) => group.aircraft === type.name)) here.fault(`The ${type.name} is listed twice.`)
    else air.push({ aircraft: type.name, units: unitsIn(count) })
  }
  if (totalUnits(air) > deck.hangar) {
    cursor.fault(`These make ${totalUnits(air)} units of four aircraft, and ${deck.name} holds ${deck.hangar}.`)
  }
  return air
}

/** A deck's alternate air group and its arrivals, where it has any. */
function readOtherAir(
  roster: Roster,
  entry: ShipEntry | BaseEntry,
  deck: DeckKind & { id: string; name: string; hangar: number },
  cursor: Cursor,
): Pick<ListedDeck, 'alternateAir' | 'arrivals'> {
  const alternateAir = entry.alternateAir && readAir(roster.side, entry.alternateAir, deck, cursor.at('alternateAir'))
  const arrivals = entry.arrivals.flatMap(({ at, air }, i) => {
    const here = cursor.at('arrivals', i)
    if (at <= roster.start || at >= roster.end)
      here.at('at').fault('Aircraft arrive after the start and before the end.')
    return readAir(roster.side, air, deck, here.at('air')).map((group) => ({ ...group, at, deck: deck.id }))
  })
  return { ...(alternateAir && { alternateAir }), ...(arrivals.length > 0 && { arrivals }) }
}

/** Minor damage costs a life point. Worse costs half of them and a third of her turrets, and critical cripples her. */
function damageAt(level: NonNullable<ShipEntry['damage']>, ship: ShipValues): Partial<Ship> {
  if (level === 'minor') return { life: Math.max(1, ship.life - 1) }
  const turrets = ship.turrets - Math.floor(ship.turrets / 3)
  const guns = turrets === 0 ? ship.guns : Math.round((ship.guns * turrets) / ship.turrets)
  return { life: Math.ceil(ship.life / 2), turrets, guns, heavilyDamaged: true, crippled: level === 'critical' }
}

export function readShip(roster: Roster, entry: ShipEntry, cursor: Cursor): ListedShip | undefined {
  const named = entry.like === undefined ? cursor : cursor.at('like')
  const design = findShip(entry.like ?? entry.name, named)
  if (!design) return undefined
  checkNavy(roster.side, design, named)
  const ship = { ...design, name: entry.like === undefined ? design.name : entry.name }
  if (entry.cargo > ship.holds) cursor.at('cargo').fault(`${ship.name} has room for ${ship.holds} cargo points.`)
  const floatplane = floatplaneOf(ship)
  const usual = floatplane ? [{ aircraft: floatplane, units: 1 }] : []
  const deck = { name: ship.name, hangar: ship.hangar, ship, base: null }
  const air = entry.air ? readAir(roster.side, entry.air, deck, cursor.at('air')) : usual
  const id = claimId(roster, ship.name, cursor)
  const otherAir = readOtherAir(roster, entry, { ...deck, id }, cursor)
  return {
    ...ship,
    id,
    cargo: entry.cargo,
    air,
    ...otherAir,
    ...(entry.damage && { damage: damageAt(entry.damage, ship) }),
  }
}

export function readBase(roster: Roster, entry: BaseEntry, cursor: Cursor): ListedBase {
  const { name, kind, heavyAA, lightAA, radar, coastalGuns } = entry
  const afloat = kind === 'seaplane-base'
  if (afloat && entry.runways) cursor.at('runways').fault('A seaplane base has no runways.')
  if (!afloat && entry.patrol) cursor.at('patrol').fault('Only a seaplane base flies a set patrol.')
  const runways = afloat ? 0 : (entry.runways ?? 1)
  const usual = afloat ? SEAPLANE_BASE : { life: runways * LIFE_PER_RUNWAY, capacity: runways * AIRCRAFT_PER_RUNWAY }
  const hangar = Math.ceil((entry.capacity ?? usual.capacity) / AIRCRAFT_PER_UNIT)
  const id = claimId(roster, name, cursor.at('name'))
  const deck = { id, name, hangar, ship: null, base: { kind } }
  return {
    id,
    name,
    hex: readPosition(roster.chart, entry.at, cursor.at('at')) ?? roster.chart.centre.hex,
    kind,
    runways,
    life: entry.life ?? usual.life,
    hangar,
    heavyAA,
    lightAA,
    radar,
    coastalGuns,
    fuel: entry.fuel ?? null,
    patrol: entry.patrol ?? null,
    air: readAir(roster.side, entry.air, deck, cursor.at('air')),
    ...readOtherAir(roster, entry, deck, cursor),
  }
}

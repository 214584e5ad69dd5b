import { daylightLeft, endsRound, isDaylight, nextAt, type Phase } from '@src/rulesets/fleet/conditions/clock'
import type { AirBattle } from '@src/rulesets/fleet/knowledge/messages'
import type { AirUnit } from '@src/rulesets/fleet/model/air'
import { seaRoute } from '@src/rulesets/fleet/model/chart'
import { ruleFor } from '@src/rulesets/fleet/model/scenario'
import type { Force } from '@src/rulesets/fleet/model/ships'
import { shipsOf } from '@src/rulesets/fleet/model/side'
import { type Aircraft, enemyOf, type Load, type Payload } from '@src/rulesets/fleet/model/values'
import { aircraftOf, type View } from '@src/rulesets/fleet/model/view'
import { shipHitChance } from '@src/rulesets/fleet/odds/attack'
import { deckOf, fliesAtNight, paceOf, READYING_PHASES } from '@src/rulesets/fleet/odds/decks'
import { airSpeedOf, loadOf, safeRadius, searchRadius } from '@src/rulesets/fleet/odds/range'
import { allowanceOf, draughtOf } from '@src/rulesets/fleet/odds/sailing'
import { type Signature, scoutWorth, searchChance } from '@src/rulesets/fleet/odds/search'
import { payloadFor, strikeDistance } from '@src/rulesets/fleet/orders/arming'
import type { CommandOf } from '@src/rulesets/fleet/orders/schema'
import type { Hex } from '@src/tabletop/hex'
import { sumOf } from '@src/tabletop/tally'
import { groupsOf } from '../../parts/groups'
import { unitsIn } from './units'

// Estimates for the player, made from the rules' own odds.

/** Every hex that a force will pass through, without its own. A leg with no way by sea is a straight jump. */
export function routeOf(view: View, force: Force, waypoints: readonly Hex[], ships = shipsOf(view.own, force)): Hex[] {
  const draught = draughtOf(view, ships)
  return waypoints.flatMap(
    (to, leg) => seaRoute(view.setting.chart, waypoints[leg - 1] ?? force.hex, to, draught) ?? [to],
  )
}

/** When a force will have sailed so far at its present speed, or null if the game ends first. */
export function arrivalOf(view: View, force: Force, hexes: number): Phase | null {
  let sailed = 0
  for (let phase = view.now; phase < view.setting.end; phase++) {
    if (endsRound(phase)) sailed += allowanceOf(view, force, phase)
    if (sailed >= hexes) return phase + 1
  }
  return null
}

export function reachOf(view: View, command: CommandOf<'search'>): number {
  const radii = unitsIn(view, command).map((unit) => searchRadius(view, unit))
  return radii.length > 0 ? Math.min(...radii) : 0
}

/** The distances at which a search's chances are given. */
export function quartersOf(radius: number): number[] {
  return [...new Set([1, 2, 3, 4].map((quarter) => Math.ceil((radius * quarter) / 4)))]
}

const WEAPONS = ['torpedo', 'bombs', 'light-bombs'] as const
const CARRIER_FORCE: Signature = { ships: 8, capitalShip: true, oilLeak: false, majorFire: false }

/** The percent chance that one look finds a carrier force at this distance under a clear sky. */
export function findingChance(view: View, command: CommandOf<'search'>, distance: number): number {
  const scouts = sumOf(unitsIn(view, command), (unit) => scoutWorth(aircraftOf(view, unit)))
  return searchChance({ scouts, arc: command.arc, distance, sky: 'clear', date: view.setting.date }, CARRIER_FORCE)
    .total
}

interface Armed {
  readonly unit: AirUnit
  readonly payload: Payload
  readonly load: Load
}

function armedFor(view: View, command: CommandOf<'strike'>): Armed[] {
  return unitsIn(view, command).flatMap((unit) => {
    const payload = payloadFor(view, unit, command)
    const load = payload && loadOf(view, unit, payload)
    return payload && load ? [{ unit, payload, load }] : []
  })
}

export interface StrikeForecast {
  readonly hexes: number
  readonly safeRadius: number
  /** The earliest times, on decks with nothing else to do. */
  readonly overTarget: Phase
  readonly home: Phase
  readonly light: 'day' | 'lands-in-the-dark' | 'arrives-in-the-dark'
  /** Against a fast carrier, before any unit is lost to CAP or flak. */
  readonly hits: number
}

function phasesToLaunch(view: View, armed: readonly Armed[]): number {
  const readying = ({ unit, payload }: Armed): number => {
    if (unit.place !== 'deck') return READYING_PHASES.fromHangar
    return unit.payload === payload ? READYING_PHASES.fromDeck : READYING_PHASES.changingPayload
  }
  const deckloads = groupsOf(armed, ({ unit }) => unit.deck).map((group) => {
    const deck = deckOf(view, group[0].unit.deck)
    return Math.ceil(group.length / Math.max(1, deck ? paceOf(view, deck, 'launch') : 1))
  })
  return Math.max(...armed.map(readying)) + Math.max(...deckloads) - 1
}

/** What one unit can expect against a fast ship, if it gets through. */
function hitsWith({ setting, own }: View, { role, loads }: Aircraft, payload: Payload, cap = true): number {
  const run = { cap, flak: 0, sky: 'clear', confused: false, coordinated: false, night: false } as const
  const attack = { ...run, strategic: role === 'strategic-bomber', torpedo: payload === 'torpedo' }
  const unready = ruleFor(setting, 'unready', enemyOf(own.side))?.hitBonus
  return ((loads[payload]?.sea ?? 0) * shipHitChance(attack, { class: 'CV', speed: 'fast', unready }).total) / 100
}

/** The same for a strike known only by its aircraft, taking each bomber to carry the heaviest weapon that it can. */
export function hopedHits(view: View, { raiders, cap }: AirBattle): number {
  return sumOf(raiders, (group) => {
    const aircraft = aircraftOf(view, group)
    const weapon = WEAPONS.find((payload) => aircraft.loads[payload]?.sea)
    return weapon && aircraft.role !== 'fighter' ? group.units * hitsWith(view, aircraft, weapon, cap.length > 0) : 0
  })
}

export function forecastStrike(view: View, command: CommandOf<'strike'>): StrikeForecast | null {
  const armed = armedFor(view, command)
  const units = armed.map(({ unit }) => unit)
  const hexes = units[0] && strikeDistance(view, units[0], command)
  if (hexes === undefined) return null
  const { setting, now } = view
  const byNight = units.every((unit) => fliesAtNight(view, unit))
  const start = byNight || isDaylight(setting, now) ? now : nextAt(setting.dawn, now)
  const dusk = byNight ? Number.POSITIVE_INFINITY : start + daylightLeft(setting, start)
  const flying = Math.max(1, Math.ceil(hexes / airSpeedOf(view, units)))
  const overTarget = start + phasesToLaunch(view, armed) - 1 + flying - 1
  const home = overTarget + flying + 1
  return {
    hexes,
    safeRadius: Math.min(...armed.map(({ load }) => safeRadius(load))),
    overTarget,
    home,
    light: overTarget >= dusk ? 'arrives-in-the-dark' : home >= dusk ? 'lands-in-the-dark' : 'day',
    hits: sumOf(armed, ({ unit, payload }) => hitsWith(view, aircraftOf(view, unit), payload)),
  }
}

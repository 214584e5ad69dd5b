import type { Roll } from '../../../engine/turn.ts'
import { sumOf, type Tally } from '../../../tabletop/tally.ts'
import { draw, tryPercent } from '../../../tabletop/throws.ts'
import type { Sky } from '../conditions/weather.ts'
import type { BaseHits } from '../knowledge/messages.ts'
import { type Aim, type AirUnit, carriesOrdnance } from '../model/air.ts'
import { ruleFor } from '../model/scenario.ts'
import { type Base, type Force, type Ship, speedOf, whyClosed } from '../model/ships.ts'
import { idsOf, shipsOf, unitsAboard } from '../model/side.ts'
import { isCarrier, isSurfaceShip, SHIP_CLASSES } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { groundHitChance, LIGHT_AA_CHANCE, lightAAAgainst, type Run, shipHitChance } from '../odds/attack.ts'
import { loadOf } from '../odds/range.ts'
import { type Camp, occasion } from '../table.ts'
import { fireFlak, lightAAOf } from './flak.ts'

/** About how many units attack one ship, when there are several worth attacking. */
const UNITS_PER_TARGET = 5

/** The units that have come through the CAP and the heavy AA, and what they face. */
export interface Approach {
  readonly flight: string
  readonly units: readonly AirUnit[]
  readonly confused: readonly AirUnit[]
  /** No AA fires at these. */
  readonly immune: readonly AirUnit[]
  readonly cap: boolean
  readonly heavyAA: number
  readonly warned: boolean
  readonly night: boolean
  readonly sky: Sky
  /** Collects the dice that the defender may see. */
  readonly rolls: Roll[]
}

export interface ShipHits {
  readonly ship: Ship
  readonly bomb: number
  readonly torpedo: number
}

function isStrategic(camp: Camp, unit: AirUnit): boolean {
  return aircraftOf(camp.state, unit).role === 'strategic-bomber'
}

function runOf(camp: Camp, approach: Approach, unit: AirUnit, lightAA: number): Run {
  const { cap, sky, night } = approach
  const flak = night || approach.immune.includes(unit) ? 0 : approach.heavyAA + lightAA
  return { cap, sky, flak, strategic: isStrategic(camp, unit), confused: approach.confused.includes(unit) }
}

/** Throws one die for each factor. Units with the same chance throw together. */
function release(
  camp: Camp,
  approach: Approach,
  about: readonly [purpose: string, target: string],
  units: readonly AirUnit[],
  attack: (unit: AirUnit) => { factors: number; chance: Tally },
): number {
  const throws = new Map<string, { factors: number; chance: Tally }>()
  for (const { factors, chance } of units.map(attack)) {
    const key = JSON.stringify(chance)
    throws.set(key, { chance, factors: factors + (throws.get(key)?.factors ?? 0) })
  }
  return sumOf([...throws.values()], ({ factors, chance }) => {
    const { successes, rolls } = tryPercent(camp.roll, occasion(camp, ...about, approach.flight), chance, factors)
    approach.rolls.push(...rolls)
    return successes
  })
}

function fireLightAA(camp: Camp, approach: Approach, from: string, points: number, units: readonly AirUnit[]): void {
  if (approach.night) return
  const low = units.filter(
    (unit) => carriesOrdnance(unit) && !isStrategic(camp, unit) && !approach.immune.includes(unit),
  )
  const battery = { purpose: 'light AA', from, points, chance: LIGHT_AA_CHANCE[approach.sky] } as const
  approach.rolls.push(...fireFlak(camp.enemy, battery, low))
}

/** The ships that the crews were told to go for or, with none there, those of the most valuable class. */
function prizesAmong(ships: readonly Ship[], aim: Aim): readonly Ship[] {
  const wanted = {
    carriers: isCarrier,
    warships: (ship: Ship): boolean => isSurfaceShip(ship) && ship.class !== 'DD',
    transports: (ship: Ship): boolean => !isCarrier(ship) && !isSurfaceShip(ship),
  }[aim]
  const best = SHIP_CLASSES.find((kind) => ships.some((ship) => ship.class === kind))
  return ships.some(wanted) ? ships.filter(wanted) : ships.filter((ship) => ship.class === best)
}

/** Bombers are dealt out evenly, so that each target gets both bombs and torpedoes. A confused one picks any ship. */
function allot(
  camp: Camp,
  approach: Approach,
  aim: Aim,
  ships: readonly Ship[],
  bombers: readonly AirUnit[],
): Map<Ship, AirUnit[]> {
  if (ships.length === 0 || bombers.length === 0) return new Map()
  const steady = bombers.filter((unit) => !approach.confused.includes(unit))
  steady.sort((a, b) => Number(a.payload === 'torpedo') - Number(b.payload === 'torpedo'))
  const appeal = (ship: Ship): number => (ship.crippled || (isCarrier(ship) && whyClosed(ship)) ? 1 : 4)
  const count = Math.ceil(steady.length / UNITS_PER_TARGET)
  const targets = draw(
    camp.roll,
    occasion(camp, 'choice of targets', approach.flight),
    prizesAmong(ships, aim),
    count,
    appeal,
  )

  return Map.groupBy(bombers, (unit) => {
    const [stray] = steady.includes(unit) ? [] : draw(camp.roll, occasion(camp, 'confused target', unit.id), ships, 1)
    return stray ?? (targets[steady.indexOf(unit) % targets.length] as Ship)
  })
}

function bombShip(camp: Camp, approach: Approach, ship: Ship, units: readonly AirUnit[]): ShipHits {
  const torpedoes = units.filter((unit) => unit.payload === 'torpedo')
  const bombs = units.filter((unit) => unit.payload !== 'torpedo')
  const coordinated = torpedoes.length > 0 && bombs.some((unit) => aircraftOf(camp.state, unit).role === 'dive-bomber')
  const lightAA = lightAAOf(camp.enemy, ship)
  const target = {
    class: ship.class,
    speed: speedOf(ship),
    unready: ruleFor(camp.state.setting, 'unready', camp.enemy.side)?.hitBonus,
  }
  const attack = (unit: AirUnit): { factors: number; chance: Tally } => {
    const run = { ...runOf(camp, approach, unit, lightAA), torpedo: torpedoes.includes(unit), night: approach.night }
    return { factors: loadOf(camp.view, unit)?.sea ?? 0, chance: shipHitChance({ ...run, coordinated }, target) }
  }
  const bomb = release(camp, approach, ['bombs', ship.id], bombs, attack)
  const torpedo = release(camp, approach, ['aerial torpedoes', ship.id], torpedoes, attack)
  fireLightAA(camp, approach, ship.id, lightAAAgainst(lightAA, { torpedoes: false, coordinated }), bombs)
  fireLightAA(camp, approach, ship.id, lightAAAgainst(lightAA, { torpedoes: true, coordinated }), torpedoes)
  return { ship, bomb, torpedo }
}

/** Attacks the ships of a force, and returns the hits on each ship attacked. They have yet to do their damage. */
export function bombShips(camp: Camp, approach: Approach, force: Force, aim: Aim): ShipHits[] {
  const ships = shipsOf(camp.enemy.own, force)
  const bombers = approach.units.filter(carriesOrdnance)
  const sheltered = ruleFor(camp.state.setting, 'at-anchor', camp.enemy.side)?.sheltered ?? []
  const open = ships.filter(({ name }) => !sheltered.includes(name))
  // Where some ships are out of reach of torpedoes, those bombers choose apart, among the rest.
  const apart = open.length < ships.length ? bombers.filter((unit) => unit.payload === 'torpedo') : []
  const allotted = allot(
    camp,
    approach,
    aim,
    ships,
    bombers.filter((unit) => !apart.includes(unit)),
  )
  for (const [ship, units] of allot(camp, approach, aim, open, apart))
    allotted.set(ship, [...(allotted.get(ship) ?? []), ...units])
  return [...allotted].map(([ship, units]) => bombShip(camp, approach, ship, units))
}

/** Attacks a base. Every factor tries for the parked aircraft, and each bomber's tries again for the runways. */
export function bombBase(camp: Camp, approach: Approach, base: Base): BaseHits {
  const { enemy } = camp
  const parked = unitsAboard(enemy.own, base)
  const inTheOpen = parked.filter((unit) => unit.place === 'deck' || unit.readyAt > camp.state.now).length
  const attackers = approach.units.filter((unit) => !unit.spent)
  const attack = (unit: AirUnit): { factors: number; chance: Tally } => ({
    factors: loadOf(camp.view, unit)?.ground ?? 0,
    chance: groundHitChance(runOf(camp, approach, unit, base.lightAA), inTheOpen),
  })
  const aircraftHits = parked.length > 0 ? release(camp, approach, ['parked aircraft', base.id], attackers, attack) : 0
  const runwayHits = release(camp, approach, ['runways', base.id], attackers.filter(carriesOrdnance), attack)
  fireLightAA(camp, approach, base.id, base.lightAA, attackers)

  const wrecked = draw(camp.roll, occasion(camp, 'parked aircraft hit', base.id), parked, aircraftHits)
  if (wrecked.length > 0) enemy.emit({ type: 'units-lost', units: idsOf(wrecked), cause: 'destroyed on deck' })
  return { runwayHits, aircraft: wrecked.length }
}

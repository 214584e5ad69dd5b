import { sumOf } from '../../../tabletop/tally.ts'
import type { Place, Ship, Target } from '../model/scenario.ts'
import { type Flight, flightOf, type Levels, type Side, sizeOf } from '../model/values.ts'
import type { View, War } from '../model/view.ts'
import { type Both, type Engagement, inTheOpen, overTarget, tollOf } from './air-combat.ts'
import { bombersIn, bombingEdge, damageOf, FIRESTORM, plantAfter } from './bombing.ts'
import { assaultIn, type Column, chanceOn, columnFor } from './ground.ts'
import { type Toll, tollOn } from './losses.ts'
import { attackBonus, chanceOfHarm, prizeAmong, totalOf } from './naval.ts'
import { alliedRoute, axisRoute, objectiveOf, rangeOf } from './reach.ts'
import { levelsOf } from './research.ts'
import { resultOn, type Spread, TWO_DICE, WARFARE } from './tables.ts'

// What a side can expect of a mission, from its view and a guess at what the enemy sends.

export function levelsKnown({ own }: View): Both<Levels> {
  const [ours, theirs] = [levelsOf(own), own.intelligence.levels]
  return own.side === 'allies' ? { allies: ours, axis: theirs } : { allies: theirs, axis: ours }
}

function gunsKnown({ setting, own }: View, target: number): number {
  const flak = own.side === 'axis' ? own.flak : own.intelligence.flak
  return (setting.targets[target]?.defence ?? 0) + (flak[target] ?? 0)
}

/** The mean size of one part of a side's toll. */
export function expected(engagement: Engagement, side: Side, part: keyof Toll, dice = TWO_DICE): number {
  if (sizeOf(engagement.flights.allies) === 0 || sizeOf(engagement.flights.axis) === 0) {
    return part === 'left' ? sizeOf(engagement.flights[side]) : 0
  }
  return sumOf(dice, ([roll, chance]) => chance * sizeOf(tollOf(engagement, side, roll)[part]))
}

/** Means, and the chances of a firestorm and of what becomes of an oil plant. */
export type RaidForecast = Record<'cost' | 'firestorm' | 'damaged' | 'destroyed' | 'alliesLost' | 'axisLost', number>

export function forecastRaid(
  view: View,
  target: number,
  raid: Flight,
  defenders: Flight,
  dice: Spread = TWO_DICE,
): RaidForecast {
  const place = view.setting.targets[target] as Target
  const { plant, firestorm } = view.war.targets[target] as War['targets'][number]
  const levels = levelsKnown(view)
  const battle = overTarget(raid, defenders, levels)
  const edge = bombingEdge(view.setting.theatre, alliedRoute(view, place).hexes, raid, levels).total
  const guns = gunsKnown(view, target)
  const mean = { cost: 0, firestorm: 0, damaged: 0, destroyed: 0, alliesLost: 0 }
  for (const [fighters, first] of dice) {
    const { lost, left } = tollOf(battle, 'allies', fighters)
    const bombers = sizeOf(bombersIn(left))
    mean.alliesLost += first * sizeOf(lost)
    for (const [flak, second] of bombers > 0 ? dice : []) {
      const { eliminated, aborted } = resultOn(WARFARE, guns, flak - edge)
      const reached = Math.max(0, bombers - eliminated - aborted)
      mean.alliesLost += first * second * Math.min(bombers, eliminated)
      for (const [bombs, third] of dice) {
        const chance = first * second * third
        const damage = damageOf(resultOn(WARFARE, reached, bombs + edge), edge, reached)
        const after = plant && plantAfter(plant, damage, true)
        mean.cost += chance * Math.min(place.value, damage)
        if (place.city && !firestorm && damage >= FIRESTORM) mean.firestorm += chance
        if (after !== plant) mean[after === 'damaged' ? 'damaged' : 'destroyed'] += chance
      }
    }
  }
  return { ...mean, axisLost: expected(battle, 'axis', 'lost', dice) }
}

/** The chance that an attack takes its objective, against this much defensive air support. */
export function forecastAttack(view: View, sector: number, air: Flight, support: number, least?: Column): number {
  const battle = inTheOpen({ army: air.reserve ?? 0 }, { army: support }, levelsKnown(view))
  const attack = assaultIn(view, sector) + (air.army ?? 0)
  const ground = objectiveOf(view, sector)?.defence ?? 0
  return sumOf(TWO_DICE, ([roll, chance]) => {
    const defence = ground + sizeOf(tollOf(battle, 'axis', roll).left)
    return chance * chanceOn(columnFor(attack, defence, least))
  })
}

/** The chance of each number of kamikazes, from none, on one of so many ships. */
function lotsOn(ships: number, kamikazes: number): number[] {
  if (kamikazes === 0) return [1]
  const before = lotsOn(ships, kamikazes - 1)
  return [...before, 0].map((chance, count) => chance * (1 - 1 / ships) + (before[count - 1] ?? 0) / ships)
}

function shipsHit(ships: readonly Ship[], { kamikazes = 0, naval = 0 }: Flight, generation: number): number {
  const lots = [...lotsOn(ships.length, kamikazes).entries()]
  const prize = prizeAmong(ships)
  return sumOf(ships, (ship) => {
    const squadrons = ship === prize ? naval : 0
    return sumOf(lots, ([count, chance]) =>
      count + squadrons > 0 ? chance * chanceOfHarm(ship, attackBonus(count, squadrons, generation).total) : 0,
    )
  })
}

/**
 * The mean numbers of squadrons that get through a group's air cover, combat air patrol and guns, and of ships that
 * they put out of the war. The Allies reckon on the first generation of kamikazes.
 */
export function forecastStrike(
  view: View,
  strike: Flight,
  { army = 0, naval = 0 }: Flight,
  ships: readonly Ship[],
): Record<'through' | 'hit', number> {
  const levels = levelsKnown(view)
  const guns = totalOf(ships, 'guns')
  const stages: ((flight: Flight, roll: number) => Flight)[] = [
    (flight, roll) => tollOf(inTheOpen({ army }, flight, levels), 'axis', roll).left,
    (flight, roll) => tollOf(inTheOpen({ naval }, flight, levels, true), 'axis', roll).left,
    (flight, roll) => tollOn(flight, resultOn(WARFARE, guns, roll + levels.allies.airDefence)).left,
  ]
  // Many throws leave the same squadrons, which are carried on as one.
  let chances: [left: Flight, chance: number][] = [[strike, 1]]
  for (const past of stages) {
    const merged = new Map<string, [Flight, number]>()
    for (const [flight, first] of chances) {
      for (const [roll, second] of TWO_DICE) {
        const left = past(flight, roll)
        const key = `${left.kamikazes} ${left.naval}`
        merged.set(key, [left, (merged.get(key)?.[1] ?? 0) + first * second])
      }
    }
    chances = [...merged.values()]
  }
  return {
    through: sumOf(chances, ([left, chance]) => chance * sizeOf(left)),
    hit: sumOf(chances, ([left, chance]) => chance * shipsHit(ships, left, view.own.kamikazes.generation)),
  }
}

/** A guess at a raid of this size: a third of it escorts, if any are known to reach. */
export function likelyRaid(view: View, target: number, size: number): Flight {
  const { hexes } = alliedRoute(view, view.setting.targets[target] as Target)
  const isEscorted = hexes <= rangeOf(view.setting.theatre, 'interceptors', view.own.intelligence.levels)
  const interceptors = isEscorted ? Math.floor(size / 3) : 0
  return { bombers: size - interceptors, interceptors }
}

/** The army air last seen on the airfield that covers a place, if it can reach. */
export function armyCovering(view: View, place: Place): number {
  const { airfield, hexes } = axisRoute(view, place)
  const { theatre } = view.setting
  return hexes <= rangeOf(theatre, 'army', levelsKnown(view).axis)
    ? (view.own.intelligence.airfields[airfield] ?? 0)
    : 0
}

/** A guess at what will meet one of several raids: its share of the interceptors, and the army air nearby. */
export function likelyDefenders(view: View, target: number, raids: number): Flight {
  const interceptors = Math.round(view.own.intelligence.interceptors / Math.max(1, raids))
  const guess: Flight = { interceptors, army: armyCovering(view, view.setting.targets[target] as Target) }
  return flightOf((role) => guess[role] ?? 0)
}

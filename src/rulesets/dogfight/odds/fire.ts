import { chanceFrom } from '../../../tabletop/d6.ts'
import { bearing, DIRECTIONS, distance, type Hex } from '../../../tabletop/hex.ts'
import { atLeast, type Tally, tally } from '../../../tabletop/tally.ts'
import type { Flyer } from '../model/pieces.ts'
import { type Aircraft, isBomber, type Scenario, typeOf } from '../model/scenario.ts'
import type { Course } from './flight.ts'
import { offDeck } from './map.ts'

export const FATAL_DAMAGE = 2
export const FLAK_HITS_ON = 4
const GUN_RANGE = 3
const HALF_ARC = 30

export type Angle = 'astern' | 'ahead' | 'the beam'
export type Effect = 'unharmed' | 'damaged' | 'destroyed'

export interface Shot {
  readonly range: number
  readonly angle: Angle
  readonly dice: Tally
  /** The lowest face that hits. */
  readonly hitsOn: Tally
}

/** Chances that exclude each other. */
export interface Risk {
  readonly damaged: number
  readonly destroyed: number
}

function degreesOffNose({ hex, facing }: Flyer, other: Hex): number {
  const off = Math.abs(bearing(hex, other) - 60 * DIRECTIONS.indexOf(facing))
  return Math.min(off, 360 - off)
}

/** A fighter's guns point ahead, and a bomber's astern. */
export function inArc(scenario: Scenario, flyer: Flyer, hex: Hex): boolean {
  const range = distance(flyer.hex, hex)
  if (range < 1 || range > GUN_RANGE || typeOf(scenario, flyer.id).guns[range - 1] === 0) return false
  const off = degreesOffNose(flyer, hex)
  return (isBomber(scenario, flyer.id) ? 180 - off : off) <= HALF_ARC
}

function angleOn(target: Flyer, from: Hex): Angle {
  const off = degreesOffNose(target, from)
  if (off >= 180 - HALF_ARC) return 'astern'
  return off <= HALF_ARC ? 'ahead' : 'the beam'
}

function shotAt(scenario: Scenario, firer: Flyer, target: Course): Shot | undefined {
  const above = target.altitude - firer.altitude
  const bears = above === 0 || (above === 1 && firer.pitch === 'climb') || (above === -1 && firer.pitch === 'dive')
  if (!bears || !inArc(scenario, firer, target.hex)) return undefined
  const { guns, pilot } = typeOf(scenario, firer.id)
  const range = distance(firer.hex, target.hex)
  const angle = angleOn(target, firer.hex)
  const needed = tally(4, [
    ['from astern', -1, angle === 'astern'],
    ['from the beam', +1, angle === 'the beam'],
    [`${pilot} pilot`, -1, pilot === 'ace' || pilot === 'veteran'],
    ['rookie pilot', +1, pilot === 'rookie'],
    ['target rolling', +1, target.rolled],
  ])
  return {
    range,
    angle,
    dice: atLeast(tally(guns[range - 1] as number, [['damaged', -1, firer.damage > 0]]), 1),
    hitsOn: { ...needed, total: Math.min(6, needed.total) },
  }
}

/** What one burst does to an aircraft that already has this much damage. */
export function effectOf({ armour, vital }: Aircraft, damage: number, hits: number): Effect {
  if (hits < armour) return 'unharmed'
  return hits >= vital || damage + 1 >= FATAL_DAMAGE ? 'destroyed' : 'damaged'
}

function burstRisk(scenario: Scenario, { id, damage }: Flyer, dice: number, hitsOn: number): Risk {
  const type = typeOf(scenario, id)
  const p = chanceFrom(hitsOn)
  const risk = { unharmed: 0, damaged: 0, destroyed: 0 }
  let chance = (1 - p) ** dice
  for (let hits = 0; hits <= dice; hits++) {
    risk[effectOf(type, damage, hits)] += chance
    chance *= ((dice - hits) / (hits + 1)) * (p / (1 - p))
  }
  return risk
}

export function shotRisk(scenario: Scenario, { dice, hitsOn }: Shot, target: Flyer): Risk {
  return burstRisk(scenario, target, dice.total, hitsOn.total)
}

/** What is added to the die that says how many dice of flak meet an aircraft in this hex. Undefined if none do. */
export function flakAt(scenario: Scenario, { side, over, altitude }: Flyer, hex: Hex): Tally | undefined {
  if (side === over || altitude < 2 || altitude > 4) return undefined
  const off = offDeck(scenario, hex)
  if (off > 1) return undefined
  return tally(0, [
    [`altitude ${altitude}`, 3 - altitude],
    ['over the carrier', -2, off === 0],
  ])
}

export function flakDice(die: number, modifier: Tally): number {
  return Math.max(1, die + modifier.total)
}

function barrageRisk(scenario: Scenario, flyer: Flyer, modifier: Tally): Risk {
  const risk = { damaged: 0, destroyed: 0 }
  for (let die = 1; die <= 6; die++) {
    const { damaged, destroyed } = burstRisk(scenario, flyer, flakDice(die, modifier), FLAK_HITS_ON)
    risk.damaged += damaged / 6
    risk.destroyed += destroyed / 6
  }
  return risk
}

/** What the flak may do along a whole course. */
export function flakRisk(scenario: Scenario, course: Course): Risk {
  let [damaged, destroyed] = [0, 0]
  for (const hex of course.path) {
    const modifier = flakAt(scenario, course, hex)
    if (!modifier) continue
    const unharmed = 1 - damaged - destroyed
    const risk = barrageRisk(scenario, course, modifier)
    const finished = damaged * (risk.damaged + risk.destroyed)
    destroyed += unharmed * risk.destroyed + finished
    damaged += unharmed * risk.damaged - finished
  }
  return { damaged, destroyed }
}

/** The lowest face on which a bomb hits from this altitude. */
export function bombHitsOn(altitude: number): Tally {
  return tally(3, [[`altitude ${altitude}`, altitude - 2]])
}

export function canBomb(scenario: Scenario, { laden, pitch, altitude, hex, fate }: Flyer): boolean {
  const inPlace = altitude >= 2 && altitude <= 4 && offDeck(scenario, hex) === 0
  return laden && fate === 'flying' && pitch === 'dive' && inPlace
}

/** The points that a risk is worth, counting damage as part of a kill and a bomb as part of a hit. */
export function worthOf(scenario: Scenario, { id, laden }: Flyer, { damaged, destroyed }: Risk): number {
  return (typeOf(scenario, id).cost + (laden ? 30 : 0)) * (destroyed + 0.4 * damaged)
}

export interface Aim {
  readonly target: Course
  readonly shot: Shot
  readonly worth: number
}

/** The shot that a pilot takes: at the enemy he was told to go for if he can, and otherwise the one worth most. */
export function bestAim(scenario: Scenario, firer: Flyer, foes: readonly Course[], quarry?: string): Aim | undefined {
  let best: Aim | undefined
  for (const target of foes) {
    const shot = shotAt(scenario, firer, target)
    if (!shot) continue
    const worth = worthOf(scenario, target, shotRisk(scenario, shot, target))
    // Too few dice to pierce the armour: he holds his fire.
    if (worth === 0) continue
    if (target.id === quarry) return { target, shot, worth }
    if (!best || worth > best.worth) best = { target, shot, worth }
  }
  return best
}

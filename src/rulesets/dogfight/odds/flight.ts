import { TWO_DICE_WAYS } from '../../../tabletop/d6.ts'
import { type Hex, neighbour, turned } from '../../../tabletop/hex.ts'
import { counted } from '../../../tabletop/phrases.ts'
import { sumOf, type Tally, tally } from '../../../tabletop/tally.ts'
import { type Flyer, PITCHES, type Pitch } from '../model/pieces.ts'
import { type Aircraft, type Scenario, typeOf } from '../model/scenario.ts'
import { type Manoeuvre, type Plot, STEPS, type Step } from '../orders/schema.ts'
import { hitsShip, offEdge } from './map.ts'

const FREE_TURNS = 2
const HIGH_SPEED = 4
/** Two dice and the modifiers must reach this for a manoeuvre to come off. */
export const CHECK = 8
/** After this many moves, everyone is short of fuel and breaks off. */
export const MOST_MOVES = 10

export const MANOEUVRE_RULES: Record<Manoeuvre, { name: string; rating: 'turn' | 'roll' | 'climb' | 'dive' }> = {
  'hard-left': { name: 'hard turn left', rating: 'turn' },
  'hard-right': { name: 'hard turn right', rating: 'turn' },
  'roll-left': { name: 'roll left', rating: 'roll' },
  'roll-right': { name: 'roll right', rating: 'roll' },
  zoom: { name: 'zoom climb', rating: 'climb' },
  'power-dive': { name: 'power dive', rating: 'dive' },
}

const SKILL: Record<Aircraft['pilot'], number> = { rookie: -1, regular: 0, veteran: 1, ace: 2 }
const SIXTHS: Record<Step, number> = { left: -1, straight: 0, right: 1 }
const RISE: Record<Pitch, number> = { climb: 1, level: 0, dive: -1 }

/** An aircraft at the end of a move, with the hexes that it entered on the way. */
export interface Course extends Flyer {
  readonly path: readonly Hex[]
  /** It came out of a roll, and is harder to hit. */
  readonly rolled: boolean
}

export function topSpeed(scenario: Scenario, { id, laden }: Flyer, pitch: Pitch = 'level'): number {
  const { role, speed } = typeOf(scenario, id)
  return (role === 'bomber' && !laden ? HIGH_SPEED : speed) - (pitch === 'climb' ? 1 : 0)
}

/** The pitch that a manoeuvre must be flown in, if it needs one. */
export function pitchFor(manoeuvre: Manoeuvre | undefined): Pitch | undefined {
  if (manoeuvre === 'zoom') return 'climb'
  return manoeuvre === 'power-dive' ? 'dive' : undefined
}

function altitudeAfter({ altitude }: Flyer, { pitch, manoeuvre }: Omit<Plot, 'steps'>): number {
  return altitude + RISE[pitch] * (pitchFor(manoeuvre) ? 2 : 1)
}

function turnsIn(steps: readonly Step[]): number {
  return steps.filter((step) => step !== 'straight').length
}

/** Why this aircraft cannot fly this plot, if it cannot. */
export function flawIn(scenario: Scenario, flyer: Flyer, plot: Plot): string | undefined {
  const { steps, pitch, manoeuvre } = plot
  const speed = topSpeed(scenario, flyer, pitch)
  const altitude = altitudeAfter(flyer, plot)
  const needed = pitchFor(manoeuvre)
  if (manoeuvre && needed && needed !== pitch) return `must ${needed} to make a ${MANOEUVRE_RULES[manoeuvre].name}`
  if (steps.length > speed) {
    return `can fly at most ${counted(speed, 'hex', 'hexes')}${pitch === 'climb' ? ' in a climb' : ''}`
  }
  if (turnsIn(steps) > FREE_TURNS) return `can make at most ${FREE_TURNS} simple turns in a move`
  if (altitude > 6) return 'cannot climb above altitude 6'
  return altitude < 1 ? 'cannot dive below altitude 1' : undefined
}

/** Where a plot leads if its manoeuvre comes off. It ends early at the map's edge, or in the carrier's side. */
export function fly(scenario: Scenario, flyer: Flyer, plot: Plot): Course {
  const { steps, pitch, manoeuvre } = plot
  const altitude = altitudeAfter(flyer, plot)
  const slip = Number(manoeuvre === 'roll-right') - Number(manoeuvre === 'roll-left')
  const swing = 2 * (Number(manoeuvre === 'hard-right') - Number(manoeuvre === 'hard-left'))
  const path: Hex[] = []
  let { hex, facing, fate } = flyer
  for (const step of steps) {
    hex = neighbour(hex, path.length === 0 ? turned(facing, slip) : facing)
    path.push(hex)
    if (offEdge(scenario, hex) < 0) fate = 'gone'
    else if (hitsShip(scenario, hex, altitude)) fate = 'down'
    if (fate !== 'flying') break
    facing = turned(facing, SIXTHS[step] + (path.length === steps.length ? swing : 0))
  }
  const { id, side, seat, over, damage, laden, track } = flyer
  return { id, side, seat, over, damage, laden, track, hex, facing, altitude, pitch, fate, path, rolled: slip !== 0 }
}

function routesOf(length: number): Step[][] {
  if (length === 0) return [[]]
  return routesOf(length - 1)
    .flatMap((route) => STEPS.map((step) => [...route, step]))
    .filter((route) => turnsIn(route) <= FREE_TURNS)
}

const ROUTES: readonly Step[][] = [1, 2, 3, 4].flatMap(routesOf).sort((a, b) => turnsIn(a) - turnsIn(b))

/** Every legal plot with this manoeuvre, or with none. In each pitch, the straightest come first. */
export function plotsFor(
  scenario: Scenario,
  flyer: Flyer,
  manoeuvre?: Manoeuvre,
  pitches: readonly Pitch[] = PITCHES,
): Plot[] {
  return pitches.flatMap((pitch) => {
    const way = manoeuvre ? { pitch, manoeuvre } : { pitch }
    if (flawIn(scenario, flyer, { steps: ['straight'], ...way })) return []
    const speed = topSpeed(scenario, flyer, pitch)
    return ROUTES.filter(({ length }) => length <= speed).map((steps) => ({ steps, ...way }))
  })
}

export function checkBonus(scenario: Scenario, { id, damage }: Flyer, manoeuvre: Manoeuvre): Tally {
  const type = typeOf(scenario, id)
  const { rating } = MANOEUVRE_RULES[manoeuvre]
  return tally(0, [
    [`${rating} rating`, type[rating]],
    [`${type.pilot} pilot`, SKILL[type.pilot]],
    ['damaged', -1, damage > 0],
  ])
}

export function manoeuvreChance(scenario: Scenario, flyer: Flyer, manoeuvre: Manoeuvre | undefined): number {
  if (!manoeuvre) return 1
  const needed = CHECK - checkBonus(scenario, flyer, manoeuvre).total
  return sumOf(TWO_DICE_WAYS, ([total, ways]) => (total >= needed ? ways : 0)) / 36
}

import { type Direction, distance } from '../../../tabletop/hex.ts'
import { type Phase, roundOf } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import type { Draught } from '../model/chart.ts'
import { type RuleOf, ruleFor, rulesOf } from '../model/scenario.ts'
import { type Force, type Ship, slowedBy, slowestOf } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier, SPEEDS, type Speed } from '../model/values.ts'
import type { View } from '../model/view.ts'

/** Hexes sailed in each round of two watches. A watch's third round is the one that starts at 02:40, 06:40, ... */
const HEXES_BY_ROUND: Record<Speed, readonly number[]> = {
  crippled: [0, 0, 0, 0, 0, 1],
  'very-slow': [0, 0, 1, 0, 0, 1],
  slow: [1, 1, 0, 1, 1, 0],
  normal: [1, 1, 1, 1, 1, 1],
  fast: [1, 1, 2, 1, 1, 2],
  'very-fast': [2, 2, 1, 2, 2, 1],
}

export const FUEL = { most: 60, perRoundInPort: 20, byHexesSailed: [0, 1, 4] } as const

function hexesInRound(speed: Speed, phase: Phase): number {
  return HEXES_BY_ROUND[speed][roundOf(phase) % 6] as number
}

/** The speed of its slowest ship, less what storm and empty bunkers take. */
export function forceSpeed(view: View, force: Force): Speed {
  let speed = slowestOf(shipsOf(view.own, force))
  if (force.fuel === 0 && SPEEDS.indexOf(speed) > SPEEDS.indexOf('slow')) speed = 'slow'
  return skyAt(view.weather, force.hex) === 'storm' ? slowedBy(speed, 1) : speed
}

/** Hexes that a force may sail at the end of the round that holds `phase`. */
export function allowanceOf(view: View, force: Force, phase: Phase = view.now): number {
  if (force.mergedAt !== null && roundOf(force.mergedAt) === roundOf(phase)) return 0
  if (ruleFor(view.setting, 'at-anchor', view.own.side)) return 0
  const hexes = hexesInRound(forceSpeed(view, force), phase)
  const thrifty = force.economical || (force.fuel !== null && force.fuel < FUEL.byHexesSailed[2])
  return thrifty ? Math.min(1, hexes) : hexes
}

/** The ways that the scenario does not let this side steer at present. */
export function forbiddenHeadings(view: View): Direction[] {
  return rulesOf(view.setting, 'movement-limit')
    .filter((rule) => rule.side === view.own.side && !(rule.untilAttacked && view.own.attacked))
    .filter((rule) => !(rule.untilBattle && view.own.engaged))
    .flatMap((rule) => rule.forbidden)
}

/** The rule that holds a force to its course at present, if one does. */
export function fixedCourseOf({ setting, own, now }: View, force: Force): RuleOf<'fixed-course'> | undefined {
  if (own.issued.contact > 0) return undefined
  return rulesOf(setting, 'fixed-course').find(
    ({ side, forces, until }) => side === own.side && now < until && forces.includes(force.name),
  )
}

export function draughtOf(view: View, ships: readonly Ship[]): Draught {
  return { carriers: ships.some(isCarrier), forbidden: forbiddenHeadings(view) }
}

/** Carriers cannot enter coastal waters, so they use a port from the next hex. */
export function isInPort(view: View, force: Force): boolean {
  const reach = shipsOf(view.own, force).some(isCarrier) ? 1 : 0
  return view.setting.ports.some((port) => port.side === view.own.side && distance(port.hex, force.hex) <= reach)
}

/** Whether a force has lain in its hex since the round that holds `phase` began. */
export function stayedSince(force: Force, phase: Phase): boolean {
  return force.movedAt === null || roundOf(force.movedAt) < roundOf(phase)
}

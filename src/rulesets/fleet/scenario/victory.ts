import type { Outcome } from '../../../engine/turn.ts'
import { capitalised } from '../../../tabletop/phrases.ts'
import { PHASES_PER_DAY, PHASES_PER_ROUND } from '../conditions/clock.ts'
import { SIDE_NAMES } from '../knowledge/phrases.ts'
import { isInPlay, isOn } from '../model/air.ts'
import { type RuleOf, ruleFor, rulesOf } from '../model/scenario.ts'
import { isCarrierInAction } from '../model/ships.ts'
import type { Own } from '../model/side.ts'
import type { State } from '../model/state.ts'
import { AIRCRAFT_PER_UNIT, enemyOf, isCarrier, SIDES, type SideName } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { convoyConditions, guardsPassage } from '../odds/control.ts'
import {
  controlPoints,
  harmTo,
  invasionPoints,
  type Points,
  pointsFor,
  pointsForCarriersOf,
  totalOf,
} from '../odds/score.ts'

export function finalPoints({ setting, sides }: State): Record<SideName, Points[]> {
  const isTaken = (rule: RuleOf<'control'>): boolean =>
    convoyConditions({ setting, own: sides[rule.side] }, rule).covered &&
    !guardsPassage(sides[enemyOf(rule.side)], rule)
  const earnedBy = (side: SideName): Points[] => [
    ...pointsFor(setting, side, harmTo(sides[enemyOf(side)]), sides[side].ashore),
    ...controlPoints(setting, side, isTaken),
    ...invasionPoints(setting, sides[side]),
    ...pointsForCarriersOf(setting, sides[enemyOf(side)]),
  ]
  return { japan: earnedBy('japan'), allies: earnedBy('allies') }
}

/** `early-end`. Aircraft on their way home can change no score, so only a strike on its way out holds the game open. */
function endsEarly({ setting, now, sides }: State): boolean {
  if (rulesOf(setting, 'early-end').length === 0 || now % PHASES_PER_DAY !== setting.dusk) return false
  if (SIDES.some((side) => sides[side].flights.some((flight) => isOn(flight, 'strike')))) return false
  return SIDES.some((side) => sides[side].ships.some(isCarrier) && !sides[side].ships.some(isCarrierInAction))
}

/** `one-attack`: the side has no bomber left, and none to come. */
export function hasShotItsBolt(state: State, side: SideName): boolean {
  const { units, arrivals } = state.sides[side]
  if (!ruleFor(state.setting, 'one-attack', side) || arrivals.length > 0) return false
  return !units.some((unit) => isInPlay(unit) && !['fighter', 'patrol'].includes(aircraftOf(state, unit).role))
}

export function lossesOf({ ships, units }: Own): Record<'carriers' | 'other ships' | 'aircraft', number> {
  const sunk = ships.filter(({ fate }) => fate === 'sunk')
  const carriers = sunk.filter(isCarrier).length
  const aircraft = AIRCRAFT_PER_UNIT * units.filter(({ place }) => place === 'lost').length
  return { carriers, 'other ships': sunk.length - carriers, aircraft }
}

export function verdictOn(
  { setting }: State,
  scores: Record<SideName, number>,
): { winner: SideName | null; verdict: string } {
  const [solo] = rulesOf(setting, 'solo')
  const leader: SideName = solo?.side ?? (scores.japan > scores.allies ? 'japan' : 'allies')
  const margin = scores[leader] - scores[enemyOf(leader)]
  const { levels } = setting.victory
  const level = levels.findLast(({ lead }) => margin > 0 && margin >= lead)
  if (level) return { winner: leader, verdict: `${level.name} for ${SIDE_NAMES[leader]}` }
  if (!solo) return { winner: null, verdict: 'A draw' }
  return { winner: enemyOf(leader), verdict: `Defeat for ${SIDE_NAMES[leader]}, short of a lead of ${levels[0]?.lead}` }
}

export function summaryOf(verdict: string, scores: Record<SideName, number>): string {
  return `${capitalised(verdict)}: Japan ${scores.japan}, Allies ${scores.allies}.`
}

/** The result, if the game ends before the phase that is about to be played. */
export function resultOf(state: State): Outcome | null {
  // The last attack's round is played out, so that its fires take their course.
  const spent = state.now % PHASES_PER_ROUND === 0 && SIDES.some((side) => hasShotItsBolt(state, side))
  if (state.now < state.setting.end && !endsEarly(state) && !spent) return null
  const points = finalPoints(state)
  const scores = { japan: totalOf(points.japan), allies: totalOf(points.allies) }
  const { winner, verdict } = verdictOn(state, scores)
  return {
    reason: 'played',
    winner,
    summary: summaryOf(verdict, scores),
    scores,
    losses: { japan: lossesOf(state.sides.japan), allies: lossesOf(state.sides.allies) },
  }
}

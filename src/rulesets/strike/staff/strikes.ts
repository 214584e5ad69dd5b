import { leastBy } from '../../../tabletop/hex.ts'
import { enemyOf } from '../../../tabletop/sides.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { afloat, isCrippled, type Plane, type Platform, typeOf } from '../model/pieces.ts'
import type { View } from '../model/view.ts'
import { forecast } from '../odds/forecast.ts'
import { bombDamage, expectedHits } from '../odds/tables.ts'
import { ableToFly, decksOf, type Home, homesOf, type Objective, objectivesOf, whyNoStrike } from '../orders/reach.ts'
import type { Strike } from '../orders/schema.ts'

/** A strike, with the points that it should gain less those that it should cost. */
export interface Plan {
  readonly strike: Strike
  readonly worth: number
}

/** What a deck that still works is worth, beyond its points. */
const DECK_PREMIUM = 1.5
/** How much of a strike's effect a concealed force's fighters and flak are taken to leave. */
const UNSEEN_DEFENCE = 0.65

/** The fullest strike that has at most this many escorts from each platform. */
function strikeWith(view: View, home: Home, objective: Objective, escortsEach: number): Strike {
  const punch = (plane: Plane): number => expectedHits(typeOf(view.setting, plane), objective.aim)
  const bombers: number[] = []
  const escorts: number[] = []
  for (const deck of decksOf(home)) {
    const able = ableToFly(view, deck, 'bomber', objective).sort((a, b) => punch(b) - punch(a))
    const cover = ableToFly(view, deck, 'escort', objective)
      .filter((plane) => !able.includes(plane))
      .slice(0, Math.min(escortsEach, able.length, Math.floor(deck.traffic / 2)))
    escorts.push(...cover.map(({ id }) => id))
    bombers.push(...able.slice(0, deck.traffic - cover.length).map(({ id }) => id))
  }
  return { type: 'strike', target: objective.target, bombers, escorts }
}

function pointsAHit({ setting, side }: View, target: Platform): number {
  const flies = target.capacity > 0 && !isCrippled(target)
  const share = (bombDamage(setting[side].bombs, target) + 0.5) / target.structure
  return Math.min(1, share) * target.points * (flies ? DECK_PREMIUM : 1) + (target.capacity > 0 ? 0.7 : 0)
}

/** What a hit on the best target there is worth. A concealed force could be any that is not in sight. */
export function prizeOf(view: View, { force }: Objective): number {
  if (!force) return pointsAHit(view, view.enemy.base)
  const prize = (ships: readonly Platform[]): number => Math.max(0, ...ships.map((ship) => pointsAHit(view, ship)))
  if (!force.concealed) return prize(afloat(force))
  const { forces } = view.enemy
  const sunk = ({ name }: { name: string }): boolean =>
    view.points[view.side].some(({ reason }) => reason === `${name} sunk`)
  const unseen = view.setting[enemyOf(view.side)].forces.filter(
    ({ name }) => !forces.some((each) => each.name === name),
  )
  const prizes = sumOf(unseen, ({ ships }) =>
    prize(ships.filter((ship) => !sunk(ship)).map((ship) => ({ ...ship, damage: 0, flooding: 0 }))),
  )
  return (UNSEEN_DEFENCE * prizes) / forces.filter(({ concealed }) => concealed).length
}

/** The best strike from here against that, if any can be flown. */
export function planStrike(view: View, home: Home, objective: Objective): Plan | undefined {
  if (whyNoStrike(view, home, objective)) return undefined
  const prize = prizeOf(view, objective)
  const plans = (objective.force?.concealed ? [1] : [0, 1, 2])
    .map((escorts) => strikeWith(view, home, objective, escorts))
    .filter(({ bombers }) => bombers.length > 0)
    .map((strike) => {
      const { spot, hits, losses, kills } = forecast(view, strike)
      // A fighter that goes as escort is not there to defend its own deck.
      return { strike, worth: spot * (hits * prize + kills - losses) - 0.3 * (strike.escorts?.length ?? 0) }
    })
  return leastBy(plans, ({ worth }) => -worth)
}

export function bestStrike(view: View): Plan | undefined {
  const objectives = objectivesOf(view)
  const plans = homesOf(view.own).flatMap((home) => objectives.flatMap((each) => planStrike(view, home, each) ?? []))
  return leastBy(plans, ({ worth }) => -worth)
}

import { chanceFrom } from '../../../tabletop/d6.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { aboard, afloat, numbered, typeOf } from '../model/pieces.ts'
import type { Aircraft } from '../model/scenario.ts'
import type { View } from '../model/view.ts'
import { guardsOf, homeOf, type Objective, objectiveOf } from '../orders/reach.ts'
import type { Strike } from '../orders/schema.ts'
import {
  expectedHits,
  type FlakEffect,
  flakEffect,
  isHeavyBomber,
  SURPRISED,
  toSpot,
  toWinDogfight,
  victories,
} from './tables.ts'

/** What a strike may expect. All but `spot` suppose that it finds its target, and that all who can will scramble. */
export interface Forecast {
  readonly spot: number
  readonly interceptors: number
  /** Null when the target is concealed: its fighters and its flak are then left out. */
  readonly flak: FlakEffect | null
  /** Hits by planes that the attacker allocates. */
  readonly hits: number
  readonly losses: number
  readonly kills: number
}

/** The chance of each count, from 0 up. */
type Spread = readonly number[]

function added(spreads: readonly Spread[]): Spread {
  return spreads.reduce(
    (sum, next) =>
      Array.from({ length: sum.length + next.length - 1 }, (_, count) =>
        sum.reduce((chance, share, part) => chance + share * (next[count - part] ?? 0), 0),
      ),
    [1],
  )
}

function meanOver(spread: Spread, value: (count: number) => number): number {
  return spread.reduce((mean, chance, count) => (chance > 0 ? mean + chance * value(count) : mean), 0)
}

function successes(types: readonly Aircraft[], role: 'bomber' | 'escort'): Spread {
  return added(types.map((type) => chanceFrom(toWinDogfight(type, role).total)).map((chance) => [1 - chance, chance]))
}

function defenders(view: View, objective: Objective): { fighters: Aircraft[]; scrambled: Spread } {
  const guards = guardsOf(view.enemy.base, objective.force).map((platform) =>
    aboard(view.enemy.planes, platform)
      .filter(({ status }) => status === 'ready')
      .map((plane) => typeOf(view.setting, plane))
      .filter(({ fighter }) => fighter)
      .slice(0, platform.traffic),
  )
  const spreads = guards.map(({ length }) => {
    const counts = [1, 2, 3, 4, 5, 6].map((face) => (face === SURPRISED ? 0 : Math.min(face, length)))
    return Array.from({ length: length + 1 }, (_, count) => counts.filter((each) => each === count).length / 6)
  })
  return { fighters: guards.flat(), scrambled: added(spreads) }
}

/** The mean planes that each side shoots down, and how many of the defender's victims are strike planes. */
function dogfight(interceptors: Aircraft[], escorts: Aircraft[], bombers: Aircraft[]): [number, number, number] {
  if (interceptors.length === 0) return [0, 0, 0]
  const drawn = bombers.slice(0, Math.max(0, interceptors.length - escorts.length))
  const ours = added([successes(escorts, 'escort'), successes(drawn, 'bomber')])
  const theirs = successes(interceptors, 'escort')
  const mean = (value: (us: number, them: number) => number): number =>
    meanOver(ours, (us) => meanOver(theirs, (them) => value(us, them)))
  return [
    mean((us, them) => Math.min(interceptors.length, victories(us, them))),
    mean((us, them) => Math.min(escorts.length + drawn.length, victories(them, us))),
    mean((us, them) => Math.min(drawn.length, victories(them, us))),
  ]
}

/** For a strike that `check` accepts. */
export function forecast(view: View, strike: Strike): Forecast {
  const typesOf = (ids: readonly number[] = []): Aircraft[] =>
    ids.map((id) => typeOf(view.setting, numbered(view.own.planes, id)))
  const [bombers, escorts] = [typesOf(strike.bombers), typesOf(strike.escorts)]
  const objective = objectiveOf(view, strike.target) as Objective
  const { force, aim } = objective
  const { zone } = homeOf(view.own, numbered(view.own.planes, strike.bombers[0] as number))

  const { fighters, scrambled } = defenders(view, objective)
  const fights = scrambled.map((_, count) => dogfight(fighters.slice(0, count), escorts, bombers))
  const mean = (part: 0 | 1 | 2): number => meanOver(scrambled, (count) => fights[count]?.[part] ?? 0)
  const through = 1 - mean(2) / bombers.length

  const flak = force?.concealed ? null : flakEffect(force ?? view.enemy.base)
  const stopped = flak === 'abort' || flak === 'kill' ? 1 / 6 : 0
  const distracted = flak === 'distract' ? 1 / 6 : 0
  const undisturbed = 1 - stopped - distracted - (force && (force.concealed || afloat(force).length > 1) ? 1 / 6 : 0)
  const hits = sumOf(
    bombers,
    (type) => undisturbed * expectedHits(type, aim) + distracted * expectedHits(type, aim, true),
  )
  const toGuns = sumOf(
    bombers,
    (type) => (flak === 'kill' ? stopped : 0) + (isHeavyBomber(type) ? 0 : (1 - stopped) / 6),
  )
  return {
    spot: force ? chanceFrom(toSpot(zone, force, view.own.base.patrols).total) : 1,
    interceptors: meanOver(scrambled, (count) => count),
    flak,
    hits: through * hits,
    losses: mean(1) + through * toGuns,
    kills: mean(0),
  }
}

import type { Outcome } from '../../../engine/turn.ts'
import { bySide, enemyOf, SIDES } from '../../../tabletop/sides.ts'
import { endOf } from '../model/clock.ts'
import { carriersOf, isDestroyed, platformsOf } from '../model/pieces.ts'
import type { State } from '../model/state.ts'
import type { Own } from '../model/view.ts'
import { pointsAgainst, totalOf } from '../odds/score.ts'

function hasNoDeck({ forces, base }: Own): boolean {
  return isDestroyed(base) && forces.flatMap(carriersOf).length === 0
}

function lossesOf(own: Own): Record<string, number> {
  const kinds = platformsOf(own)
    .filter(isDestroyed)
    .map(({ kind }) => kind)
  const counts = kinds.map((kind) => [`${kind}s`, kinds.filter((each) => each === kind).length])
  return { ...Object.fromEntries(counts), planes: own.planes.filter(({ status }) => status === 'lost').length }
}

/** The result, if the game ends before the operation that comes next. */
export function resultOf({ setting, now, sides }: State): Outcome | null {
  if (now < endOf(setting) && !SIDES.some((side) => hasNoDeck(sides[side]))) return null
  const scores = bySide((side) => totalOf(pointsAgainst(setting, sides[enemyOf(side)])))
  const winner = SIDES.find((side) => scores[side] > scores[enemyOf(side)]) ?? null
  const verdict = winner ? `Victory for ${winner === 'japan' ? 'Japan' : 'the Allies'}` : 'A draw'
  return {
    reason: 'played',
    winner,
    summary: `${verdict}: Japan ${scores.japan}, Allies ${scores.allies}.`,
    scores,
    losses: bySide((side) => lossesOf(sides[side])),
  }
}

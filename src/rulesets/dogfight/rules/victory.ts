import type { Outcome } from '../../../engine/turn.ts'
import { typeOf } from '../model/scenario.ts'
import { bySide, enemyOf, SIDES, type Side } from '../model/sides.ts'
import { conditionOf, pointsOf } from '../odds/carriers.ts'
import type { Table } from './table.ts'

const WINS: Record<Side, string> = { japan: 'Japan wins', allies: 'The Allies win' }

export function sunk({ state }: Table): Side[] {
  return SIDES.filter((side) => conditionOf(state.carriers[side].hits) === 'sunk')
}

function lossesOf(table: Table, side: Side): Record<string, number> {
  const { scenario, carriers } = table.state
  const { lost } = carriers[side]
  const count = (role: string): number => lost.filter((id) => typeOf(scenario, id).role === role).length
  return { carriers: Number(sunk(table).includes(side)), fighters: count('fighter'), 'dive bombers': count('bomber') }
}

export function outcomeOf(table: Table): Outcome {
  const { scenario, round } = table.state
  const scores = bySide((side) => pointsOf(table.state, side))
  const figures = { reason: 'played', scores, losses: bySide((side) => lossesOf(table, side)) } as const
  const [loser, alsoSunk] = sunk(table)
  if (loser && !alsoSunk) {
    const winner = enemyOf(loser)
    return { ...figures, winner, summary: `${WINS[winner]}, sinking ${scenario[loser].carrier} in round ${round}.` }
  }
  const why = alsoSunk ? 'Both carriers sank in the same move.' : 'Both carriers are still afloat.'
  const winner = SIDES.find((side) => scores[side] > scores[enemyOf(side)])
  if (!winner) return { ...figures, winner: null, summary: `${why} It is a draw, at ${scores.japan} points each.` }
  const summary = `${why} ${WINS[winner]} on points, ${scores[winner]} to ${scores[enemyOf(winner)]}.`
  return { ...figures, winner, summary }
}

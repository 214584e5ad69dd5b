import { enemyOf, type Side } from '../model/sides.ts'
import { flownBy, type View } from '../model/view.ts'
import { conditionOf, pointsOf } from '../odds/carriers.ts'
import { hitsInWords, planesInWords } from './words.ts'

export function prompt({ stage, round, move, scenario, side }: View): string {
  switch (stage) {
    case 'purchase':
      return `Buy your fighters, for up to ${scenario[side].budget} points.`
    case 'sorties':
      return `Round ${round} of ${scenario.rounds}. Write your order of battle.`
    case 'stations':
      return `Round ${round}. A strike is closing on ${scenario[side].carrier}: place your CAP.`
    case 'flight':
      return `Round ${round}, move ${move + 1}. Plot your aircraft.`
    case 'over':
      return 'The battle is over.'
  }
}

export function situation(view: View): string[] {
  const { scenario, side, carriers, own, stage } = view
  const ship = (whose: Side): string =>
    `${scenario[whose].carrier}: ${conditionOf(carriers[whose].hits)}, ${hitsInWords(carriers[whose].hits)}.`
  const planes = stage === 'flight' ? flownBy(view) : own.planes.filter(({ status }) => status === 'ready')
  const names = planesInWords(
    scenario,
    planes.map(({ id }) => id),
  )
  return [
    `${ship(side)} ${ship(enemyOf(side))}`,
    `Points: ${pointsOf(view, side)} to us, ${pointsOf(view, enemyOf(side))} to the enemy.`,
    ...(names ? [`${stage === 'flight' ? 'You are flying' : 'Available'}: ${names}.`] : []),
  ]
}

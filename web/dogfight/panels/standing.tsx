import { hitsInWords } from '@src/rulesets/dogfight/knowledge/words'
import { enemyOf, type Side } from '@src/rulesets/dogfight/model/sides'
import type { View } from '@src/rulesets/dogfight/model/view'
import { conditionOf, HITS_TO_SINK, pointsOf } from '@src/rulesets/dogfight/odds/carriers'
import type { ReactNode } from 'react'

function Ship({ view, side }: { view: View; side: Side }): ReactNode {
  const { hits } = view.carriers[side]
  const condition = conditionOf(hits)
  return (
    <span>
      {view.scenario[side].carrier}{' '}
      <span className="pips" role="img" aria-label={`${hitsInWords(hits)}, ${condition}`}>
        {[...Array(HITS_TO_SINK).keys()].map((pip) => (
          <i key={pip} data-hit={pip < hits} />
        ))}
      </span>
      {condition !== 'afloat' && <small aria-hidden> {condition}</small>}
    </span>
  )
}

/** The round, the hits on each carrier and the points. The move is the one to plot, unless it is `flown`. */
export function Standing({ view, flown }: { view: View; flown?: boolean }): ReactNode {
  const { round, move, stage, scenario, side } = view
  return (
    <p className="standing">
      <span>
        <b>Round {Math.max(1, round)}</b> <small>of {scenario.rounds}</small>
        {flown ? move > 0 && `, move ${move}` : stage === 'flight' && `, move ${move + 1}`}
      </span>
      <span>
        <small>Points</small> <b>{pointsOf(view, side)}</b> : {pointsOf(view, enemyOf(side))}
      </span>
      <Ship view={view} side={side} />
      <Ship view={view} side={enemyOf(side)} />
    </p>
  )
}

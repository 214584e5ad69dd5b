import { distributionOf, type Odds, oddsOf } from '@src/engine/luck'
import type { Roll } from '@src/engine/turn'
import type { ReactNode } from 'react'
import { Fold } from '../parts/fold'
import { RollLine } from '../parts/rolls'
import { capitalised, counted, present } from '../parts/wording'

const MOST_ROWS = 40

/** Three figures, and never rounded to a certainty that it is not. */
function percent(chance: number): string {
  if (chance > 0 && chance < 1e-6) return 'under 0.0001%'
  if (chance > 0.9995 && chance < 1 - 1e-12) return 'over 99.9%'
  return `${Number((chance * 100).toPrecision(3))}%`
}

function oddsInWords({ values, sides }: Roll, { measure, actual, expected, ...chance }: Odds): string {
  const isSingle = values.length === 1
  const exactly = percent(chance.exactly)
  if (measure === 'successes' && isSingle) return `Chance of this result: ${exactly}`
  const [way, tail] = actual <= expected ? ['less', chance.atMost] : ['more', chance.atLeast]
  const beyond = percent(tail) === exactly ? '' : `; of ${actual} or ${way}: ${percent(tail)}`
  if (measure === 'successes') return `Chance of ${counted(actual, 'success', 'successes')}: ${exactly}${beyond}`
  return `Chance of ${isSingle ? `each face: 1 in ${sides}` : `a sum of ${actual}: ${exactly}`}${beyond}`
}

/** The chance of each result, or of those nearest to the one that came up. */
function Distribution({ roll, odds }: { roll: Roll; odds: Odds }): ReactNode {
  const { lowest, chances } = distributionOf(roll) as { lowest: number; chances: number[] }
  const first = Math.max(0, Math.min(odds.actual - lowest - MOST_ROWS / 2, chances.length - MOST_ROWS))
  const shown = [...chances.entries()].slice(first, first + MOST_ROWS)
  const likeliest = Math.max(...shown.map(([, chance]) => chance))
  return (
    <table className="distribution">
      <thead>
        <tr>
          <th>{odds.measure === 'successes' ? 'Successes' : 'Sum'}</th>
          <th colSpan={2}>Chance</th>
        </tr>
      </thead>
      <tbody>
        {shown.map(([place, chance]) => (
          <tr key={place} aria-current={lowest + place === odds.actual || undefined}>
            <th>{lowest + place}</th>
            <td>
              <span style={{ width: `${(100 * chance) / likeliest}%` }} />
            </td>
            <td>{percent(chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

interface ExplainedRollProps {
  roll: Roll
  note?: string | undefined
  /** More to show when its odds are opened. */
  children?: ReactNode
}

/** A roll with what it was about, and the exact odds of what it gave. */
export function ExplainedRoll({ roll, note, children }: ExplainedRollProps): ReactNode {
  const odds = oddsOf(roll)
  const isPlain = roll.values.length === 1
  const words = odds ? oddsInWords(roll, odds) : 'Too many dice for exact odds'
  return (
    <div className="explained-roll">
      <RollLine roll={roll} />
      <small>{present(roll.subject, roll.side && `for ${capitalised(roll.side)}`, note).join(' · ')}</small>
      {isPlain && !children ? (
        <small>{words}</small>
      ) : (
        <Fold summary={words}>
          {children}
          {odds && !isPlain && <Distribution roll={roll} odds={odds} />}
        </Fold>
      )}
    </div>
  )
}

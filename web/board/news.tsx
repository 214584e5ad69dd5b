import type { ReportEntry } from '@src/games/schemas'
import type { ReactNode } from 'react'
import { DiceTable } from '../parts/dice-table'
import './news.css'

// The parts from which each board makes its battle cards and its summary of the news.

export function Headlines({ lines }: { lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null
  return (
    <ul className="headlines" aria-label="In brief">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  )
}

interface DiceProps {
  side: string
  reports: readonly Pick<ReportEntry, 'rolls'>[]
}

/** All the dice of these reports that could hit or miss. */
export function Dice({ side, reports }: DiceProps): ReactNode {
  return <DiceTable rolls={reports.flatMap(({ rolls = [] }) => rolls).filter(({ needed }) => needed)} side={side} />
}

/** One card for a fight that is told in many short reports. */
export function Fighting({ children, ...dice }: DiceProps & { children: ReactNode }): ReactNode {
  if (dice.reports.length === 0) return null
  return (
    <article className="battle" aria-label="The fighting">
      <h2 className="rubric">The fighting</h2>
      {children}
      <Dice {...dice} />
    </article>
  )
}

export function Verdict({ hits, unit, children }: { hits: number; unit?: string; children: ReactNode }): ReactNode {
  return (
    <p className="verdict">
      <b>{hits}</b>
      <span>
        {unit ?? (hits === 1 ? 'hit' : 'hits')} {children}
      </span>
    </p>
  )
}

export function Formation({ name, lines, losses }: { name: string; lines: string[]; losses: string[] }): ReactNode {
  return (
    <div>
      <p className="rubric">{name}</p>
      {lines.length === 0 && <p>None</p>}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Harm harms={losses} />
    </div>
  )
}

export function Harm({ harms }: { harms: readonly string[] }): ReactNode {
  if (harms.length === 0) return null
  return (
    <ul className="tags bad">
      {harms.map((harm) => (
        <li key={harm}>{harm}</li>
      ))}
    </ul>
  )
}

import type { ReportEntry } from '@src/games/schemas'
import { momentOf } from '@src/rulesets/fleet/conditions/clock'
import type { View } from '@src/rulesets/fleet/model/view'
import type { ReactNode } from 'react'
import { type NewsProps, Signals } from '../../board/signals'
import { BattleCard } from '../story/battle-card'
import { type FleetReport, isFight } from '../story/reports'
import type { Scene } from '../story/scenes'
import { useTable } from '../table'

/** A report, in which each hex that it names shows that hex on the chart. */
function Signal({ text }: { text: string }): ReactNode {
  const { mark } = useTable()
  return [...text.split(/\b(hex \d{4})\b/i).entries()].map(([place, part]) =>
    place % 2 === 0 ? (
      part
    ) : (
      <button key={place} type="button" className="hex-link" onClick={() => mark(Number(part.slice(-4)))}>
        {part}
      </button>
    ),
  )
}

function cardFor(report: ReportEntry): ReactNode {
  return isFight(report) ? <BattleCard fight={report} /> : null
}

/** Its children are the gist of the news. */
export function SignalsPanel(props: NewsProps<View, FleetReport, Scene> & { children: ReactNode }): ReactNode {
  const { view } = useTable()
  const { setting, now } = props.story.scene?.view ?? view
  const moment = momentOf(setting, now)
  // A lesson's prompt is the lesson, which has its own banner.
  const closing = view.own.lesson ? `It is now ${moment}.` : undefined
  return <Signals {...props} moment={moment} closing={closing} Text={Signal} cardFor={cardFor} />
}

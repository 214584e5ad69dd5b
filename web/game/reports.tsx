import type { ReportEntry } from '@src/games/schemas'
import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { ComponentType, ReactNode } from 'react'
import { requestAll } from '../api/request'
import { DisputeLink } from '../audit/dispute-link'
import { Fold } from '../parts/fold'
import { groupsOf } from '../parts/groups'
import { RollLine } from '../parts/rolls'
import { Empty, Fetched } from '../parts/states'
import { counted } from '../parts/wording'
import { FRESH_MS, gameKey } from './live-game'

export function reportsQuery(game: string): UseQueryOptions<ReportEntry[]> {
  return {
    queryKey: [...gameKey(game), 'reports'],
    queryFn: () => requestAll(`/games/${game}/reports`),
    staleTime: FRESH_MS,
  }
}

export function useReports(game: string): UseQueryResult<ReportEntry[]> {
  return useQuery(reportsQuery(game))
}

/** How a board has its reports drawn. */
export interface Telling {
  /** Draws the words of a report. A board may link them to its chart. */
  Text?: ComponentType<{ text: string }>
  /** Draws a whole report in place of its words and dice, or gives null to leave it as it is. */
  cardFor?(report: ReportEntry): ReactNode
}

function Told({ report: { text, rolls = [] }, Text }: { report: ReportEntry } & Telling): ReactNode {
  return (
    <>
      <p>{Text ? <Text text={text} /> : text}</p>
      {rolls.length > 0 && (
        <Fold summary={counted(rolls.length, 'roll')}>
          {[...rolls.entries()].map(([place, roll]) => (
            <RollLine key={place} roll={roll} />
          ))}
        </Fold>
      )}
    </>
  )
}

/** One slip for each moment, the latest on top. Within a slip, things are told as they happened. */
export function Slips({ reports, ...telling }: { reports: readonly ReportEntry[] } & Telling): ReactNode {
  return groupsOf(reports, ({ when }) => when)
    .reverse()
    .map((slip) => (
      <article key={slip[0].id} className="slip">
        <h3>{slip[0].when}</h3>
        {slip.map((report) => (
          <div key={report.id} data-kind={report.kind}>
            {telling.cardFor?.(report) ?? <Told report={report} {...telling} />}
            <DisputeLink report={report} />
          </div>
        ))}
      </article>
    ))
}

export function Reports({ game, ...telling }: { game: string } & Telling): ReactNode {
  return (
    <Fetched query={useReports(game)} what="the signals">
      {(reports) => {
        const fresh = reports.filter(({ isNew }) => isNew)
        const earlier = reports.filter(({ isNew }) => !isNew)
        return (
          <>
            <h2 className="rubric">Since your last turn</h2>
            {fresh.length === 0 ? <Empty>No new signals.</Empty> : <Slips reports={fresh} {...telling} />}
            {earlier.length > 0 && (
              <Fold summary={counted(earlier.length, 'earlier signal')}>
                <Slips reports={earlier} {...telling} />
              </Fold>
            )}
          </>
        )
      }}
    </Fetched>
  )
}

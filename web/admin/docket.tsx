import type { DocketEntry } from '@src/audit/schemas'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { usePages } from '../api/queries'
import { Stamp } from '../audit/disputes'
import { Empty, Fetched, ShowMore } from '../parts/states'
import { Time } from '../parts/time'

export function Docket(): ReactNode {
  const query = usePages<DocketEntry>(['admin', 'docket'], '/admin/disputes')
  return (
    <Fetched query={query} what="the disputes">
      {(disputes) => (
        <>
          {disputes.length === 0 && <Empty>There are no disputes, unless in games that you are playing.</Empty>}
          <ul className="ledger sheet">
            {disputes.map(({ id, scenario, nickname, createdAt, verdict }) => (
              <li key={id}>
                <div>
                  <Link href={`/admin/disputes/${id}`}>
                    <bdi>{nickname}</bdi> in <bdi>{scenario}</bdi>
                  </Link>
                  <small>
                    <Time at={createdAt} />
                  </small>
                </div>
                <Stamp verdict={verdict} />
              </li>
            ))}
          </ul>
          <ShowMore query={query} />
        </>
      )}
    </Fetched>
  )
}

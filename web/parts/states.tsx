import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { isProblem } from '../api/request'

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <p className="loading" role="status">
      Loading {what}…
    </p>
  )
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => void }): ReactNode {
  if (!error) return null
  const reasons = isProblem(error, 'bad-request', 'bad-choice') ? error.faults.map(({ reason }) => reason) : []
  return (
    <div className="notice bad" role="alert">
      <p>{reasons.join(' ') || error.message}</p>
      {retry && !isProblem(error, 'not-found', 'forbidden', 'bad-request') && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  )
}

interface FetchedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): unknown }
  what: string
  children(data: Data): ReactNode
}

/** Shows what a query fetched, and goes on showing it if a later fetch fails. */
export function Fetched<Data>({ query, what, children }: FetchedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  return query.error ? <Failure error={query.error} retry={() => query.refetch()} /> : <Loading what={what} />
}

/** The foot of a list that has further pages. */
export function ShowMore({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  return (
    <>
      {query.isFetchNextPageError && <Failure error={query.error} />}
      {query.hasNextPage && (
        <button type="button" disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show more
        </button>
      )}
    </>
  )
}

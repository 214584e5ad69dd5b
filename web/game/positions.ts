import type { PositionEntry, PositionReply } from '@src/games/schemas'
import { keepPreviousData, type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query'
import { request, requestAll } from '../api/request'

/** How many earlier positions a track runs back through. It bounds what a long game costs to open. */
const TRAIL = 6

/** Through whose eyes a game is seen. */
export interface Vantage {
  /** Where the API keeps the game, as `/games/ID`. Its positions are under `/positions`. */
  readonly path: string
  readonly seat: string
  readonly truth: boolean
}

/** `version` changes whenever the game may have come to a new position. */
export function usePositions({ path, seat }: Vantage, version: string): UseQueryResult<PositionEntry[]> {
  return useQuery({
    queryKey: ['positions', path, seat, version],
    queryFn: () => requestAll<PositionEntry>(`${path}/positions?${new URLSearchParams({ seat })}`),
  })
}

interface PositionQuery<View, Orders> {
  queryKey: unknown[]
  queryFn(): Promise<PositionReply<View, Orders>>
  staleTime(query: { state: { data: PositionReply<View, Orders> | undefined } }): number
}

export function positionQuery<View, Orders = unknown>(
  { path, seat, truth }: Vantage,
  id: number,
): PositionQuery<View, Orders> {
  return {
    queryKey: ['position', path, seat, truth, id],
    queryFn: () => request('GET', `${path}/positions/${id}?${new URLSearchParams({ seat, truth: String(truth) })}`),
    // Once its orders are in, a position never changes.
    staleTime: ({ state }) => (state.data?.orders ? Number.POSITIVE_INFINITY : 0),
  }
}

/** The position shown before stays until this one has come. */
export function usePosition(vantage: Vantage, id: number): UseQueryResult<PositionReply> {
  return useQuery({ ...positionQuery(vantage, id), placeholderData: keepPreviousData })
}

function viewsIn<View>(results: UseQueryResult<PositionReply<View>>[]): View[] {
  const gap = results.findLastIndex(({ data }) => !data)
  return results.slice(gap + 1).flatMap(({ data }) => data?.view ?? [])
}

/** The views that led up to a position, oldest first, as far back as they have come without a gap. */
export function useTrail<View>(vantage: Vantage, id: number): View[] {
  const ids = Array.from({ length: TRAIL }, (_, step) => id - TRAIL + step).filter((earlier) => earlier >= 1)
  return useQueries({ queries: ids.map((earlier) => positionQuery<View>(vantage, earlier)), combine: viewsIn<View> })
}

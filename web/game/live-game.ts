import type { GameReply } from '@src/games/schemas'
import { CHANGED_EVENT, STREAM_EVENTS, type StreamEvent } from '@src/games/stream-events'
import {
  focusManager,
  type QueryFilters,
  type UseQueryOptions,
  type UseQueryResult,
  useQuery,
} from '@tanstack/react-query'
import { useEffect, useSyncExternalStore } from 'react'
import { cache } from '../api/cache'
import { API_ROOT, isProblem, request } from '../api/request'

const REOPEN_MS = 5000
const HIDDEN_POLL_MS = 20_000
/** Long enough for what was fetched ahead of a game's page to serve it. */
export const FRESH_MS = 3000

/** The key of a game, and the start of the key of all else that is fetched about it. A stream event renews its own `part`. */
export function gameKey(id: string, part?: StreamEvent): string[] {
  return part ? ['game', id, part] : ['game', id]
}

export function gameQuery(id: string): UseQueryOptions<GameReply> {
  return {
    queryKey: gameKey(id),
    queryFn: () => request('GET', `/games/${id}`),
    refetchOnMount: ({ state }) =>
      state.isInvalidated || !state.data?.view || Date.now() - state.dataUpdatedAt > FRESH_MS,
  }
}

/** Differs whenever the reader's seat has come to a new position. */
export function versionOf(game: GameReply): string {
  return game.decision?.id ?? game.status
}

/** The cache does not start a first fetch again, though its answer may be older than the change. So another follows. */
async function refresh(filters: QueryFilters): Promise<void> {
  const early = cache
    .getQueryCache()
    .findAll({ ...filters, fetchStatus: 'fetching' })
    .filter(({ state }) => state.data === undefined)
  await cache.invalidateQueries(filters)
  await cache.invalidateQueries({ predicate: (query) => early.includes(query) })
}

export function refreshGame(id: string): Promise<void> {
  return refresh({ queryKey: gameKey(id) })
}

function renew(id: string, event: StreamEvent): Promise<void> {
  if (event !== CHANGED_EVENT) return refresh({ queryKey: gameKey(id, event) })
  // A finished game and its reports are large, and no event is about them. One may be about its disputes or chat.
  const isFinished = cache.getQueryData<GameReply>(gameKey(id))?.status === 'finished'
  return refresh({
    queryKey: gameKey(id),
    predicate: ({ queryKey: [, , part] }) => !isFinished || (part !== undefined && part !== 'reports'),
  })
}

function listen(id: string): () => void {
  let stream: EventSource
  let timer: number | undefined
  function open(): void {
    stream = new EventSource(`${API_ROOT}/games/${id}/stream`)
    for (const event of STREAM_EVENTS) {
      stream.addEventListener(event, () => renew(id, event))
    }
    // A browser reconnects after a dropped line, but not after an error reply such as a proxy's during a restart.
    stream.addEventListener('error', () => {
      if (stream.readyState === EventSource.CLOSED) timer = setTimeout(open, REOPEN_MS)
    })
  }
  open()
  return () => {
    clearTimeout(timer)
    stream.close()
  }
}

function poll(id: string): () => void {
  const timer = setInterval(() => refreshGame(id), HIDDEN_POLL_MS)
  return () => clearInterval(timer)
}

/** A game, fetched again whenever it changes. A hidden tab polls, since a browser holds only six streams to a site. */
export function useLiveGame(id: string): UseQueryResult<GameReply> {
  const query = useQuery(gameQuery(id))
  const mayChange = Boolean(query.data?.seat) && !isProblem(query.error, 'not-found')
  const visible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused())
  useEffect(() => (mayChange ? (visible ? listen : poll)(id) : undefined), [id, mayChange, visible])
  return query
}

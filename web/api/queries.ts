import type { Account, PlayerChange } from '@src/accounts/schemas'
import type { List } from '@src/api/schemas'
import type { ScenarioEntry } from '@src/games/schemas'
import type { UploadEntry } from '@src/scenarios/schemas'
import { type UseInfiniteQueryResult, type UseQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { cache, ME } from './cache'
import { isProblem, request, requestAll, requestPage } from './request'

export const UPLOADS = ['uploads']

export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone
}

/** An account with no time zone takes the browser's, so that its first mail already gives local times. */
export async function fetchAccount(): Promise<Account> {
  const account = await request<Account>('GET', '/me')
  if (account.timeZone) return account
  return request<Account>('PATCH', '/me', { timeZone: browserTimeZone() } satisfies PlayerChange).catch(() => account)
}

/** The player who is signed in, or null. */
export function useMe(): UseQueryResult<Account | null> {
  return useQuery({
    queryKey: ME,
    staleTime: 60_000,
    queryFn: () => fetchAccount().catch((error) => (isProblem(error, 'signed-out') ? null : Promise.reject(error))),
  })
}

export function keepAccount(account: Account | null): void {
  cache.setQueryData(ME, account)
}

/** Forgets all that was fetched for the last player. */
export function becomePlayer(account: Account | null): void {
  cache.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ME[0] })
  keepAccount(account)
}

/** A list that is fetched a page at a time. */
export function usePages<Item>(
  key: readonly string[],
  path: string,
  refetchInterval?: number,
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: [...key, path],
    queryFn: ({ pageParam }) => requestPage<Item>(path, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page: List<Item>) => page.next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    refetchInterval,
  })
}

export function useUploads(): UseQueryResult<UploadEntry[]> {
  return useQuery({ queryKey: UPLOADS, queryFn: () => requestAll<UploadEntry>('/me/scenarios') })
}

export function useScenarios(): UseQueryResult<ScenarioEntry[]> {
  return useQuery({
    queryKey: ['scenarios'],
    staleTime: 600_000,
    queryFn: () => requestAll<ScenarioEntry>('/scenarios'),
  })
}

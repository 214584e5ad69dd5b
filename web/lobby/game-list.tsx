import type { GameEntry } from '@src/games/schemas'
import type { UseInfiniteQueryResult } from '@tanstack/react-query'
import { Fragment, type ReactNode } from 'react'
import { Link } from 'wouter'
import { usePages } from '../api/queries'
import { groupsOf } from '../parts/groups'
import { Empty, Fetched, ShowMore } from '../parts/states'
import { LISTS } from './changes'
import { GameCard } from './game-card'

const REFRESH_MS = 30_000

type Games = UseInfiniteQueryResult<GameEntry[]>

export function useGames(path: string): Games {
  return usePages(LISTS, path, REFRESH_MS)
}

interface GameListProps {
  games: Games
  empty: ReactNode
  headingOf(game: GameEntry): string
  stampOf?(game: GameEntry): string
}

export function GameList({ games, empty, headingOf, stampOf }: GameListProps): ReactNode {
  return (
    <Fetched query={games} what="the games">
      {(entries) => (
        <>
          {entries.length === 0 && <Empty>{empty}</Empty>}
          {groupsOf(entries, headingOf).map((group) => (
            <Fragment key={headingOf(group[0])}>
              <h2 className="rubric">{headingOf(group[0])}</h2>
              <div className="game-list">
                {group.map((game) => (
                  <GameCard key={game.id} game={game} stamp={stampOf?.(game)} />
                ))}
              </div>
            </Fragment>
          ))}
          <ShowMore query={games} />
        </>
      )}
    </Fetched>
  )
}

export function StartGame(): ReactNode {
  return (
    <Link href="/new" className="button primary">
      Start a game
    </Link>
  )
}

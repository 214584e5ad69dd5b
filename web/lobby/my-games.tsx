import type { GameEntry } from '@src/games/schemas'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useMe } from '../api/queries'
import { Fold } from '../parts/fold'
import { Page } from '../parts/page'
import { Time } from '../parts/time'
import { GameList, StartGame, useGames } from './game-list'

function shelfOf({ yourMove, overdue, invitedTo, status }: GameEntry): string {
  if (yourMove || overdue.length > 0 || invitedTo) return 'Awaiting you'
  return status === 'finished' ? 'Finished' : 'Awaiting others'
}

function HiddenGames(): ReactNode {
  return (
    <div className="stack">
      <GameList
        games={useGames('/games?hidden=true')}
        empty="You have hidden no games."
        headingOf={() => 'Hidden here and on your page'}
      />
    </div>
  )
}

export function MyGames(): ReactNode {
  const games = useGames('/games')
  const due = games.data?.filter(({ yourMove }) => yourMove).length
  const awayUntil = useMe().data?.vacation.until
  return (
    <Page title="My games" tabTitle={due ? `(${due}) Your move` : undefined} action={<StartGame />}>
      {awayUntil && (
        <p className="notice good">
          You are on <Link href="/account">vacation</Link> until <Time at={awayUntil} as="deadline" />.
        </p>
      )}
      <GameList
        games={games}
        headingOf={shelfOf}
        empty={
          <>
            You have no games yet. <Link href="/tutorial">Play the tutorial</Link>, <Link href="/new">make a game</Link>{' '}
            against a friend or the staff, or <Link href="/lobby">see who is waiting</Link> for an opponent.
          </>
        }
      />
      <Fold summary="Hidden games">
        <HiddenGames />
      </Fold>
    </Page>
  )
}

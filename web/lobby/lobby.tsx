import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { TextField } from '../parts/fields'
import { Page } from '../parts/page'
import { useSettled } from '../parts/settled'
import { usePlayersNamed } from '../players/search'
import { GameCard } from './game-card'
import { GameList, StartGame, useGames } from './game-list'

export function Lobby(): ReactNode {
  const [typed, setTyped] = useState('')
  const nickname = useSettled(typed.trim())
  const games = useGames(nickname ? `/lobby?${new URLSearchParams({ nickname })}` : '/lobby')
  const players = usePlayersNamed(nickname)
  const waiting = useGames('/games').data?.filter(({ status, seat }) => status === 'open' && seat) ?? []
  return (
    <Page title="Lobby" action={<StartGame />}>
      <search className="filters">
        <TextField
          label="Find a player"
          type="search"
          placeholder="The first letters of a nickname"
          maxLength={40}
          value={typed}
          onChange={setTyped}
        />
        <div className="actions">
          {players.map((player) => (
            <Link key={player.id} className="button" href={`/players/${player.id}`}>
              <bdi>{player.nickname}</bdi>
            </Link>
          ))}
        </div>
      </search>
      <GameList
        games={games}
        headingOf={() => 'Open to anyone'}
        empty={
          nickname
            ? 'Nobody of that name is waiting for an opponent.'
            : 'Nobody else is waiting for an opponent just now.'
        }
      />
      {waiting.length > 0 && <h2 className="rubric">Your open games</h2>}
      <div className="game-list">
        {waiting.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
    </Page>
  )
}

import type { GameEntry, SeatEntry } from '@src/games/schemas'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { API_ROOT } from '../api/request'
import { Facts } from '../parts/facts'
import { capitalised, counted } from '../parts/wording'
import { OptionTags } from './options'

export function ownSeat({ seats, seat }: GameEntry): SeatEntry | undefined {
  return seats.find(({ name }) => name === seat)
}

/** The other players on the reader's side. */
export function teammatesOf(game: GameEntry): SeatEntry[] {
  const own = ownSeat(game)
  return game.seats.filter((seat) => seat !== own && seat.side === own?.side && seat.holder === 'player')
}

const UNNAMED = { nobody: 'open', invited: 'invited', player: 'a former player', staff: 'the staff' }

export function holderOf({ nickname, holder }: SeatEntry): string {
  return nickname ?? UNNAMED[holder]
}

export function paceOf(turnDays: number | null): string {
  return turnDays === null ? 'No deadline' : `${counted(turnDays, 'day')} a turn`
}

export function Holder({ game, seat }: { game: GameEntry; seat: SeatEntry }): ReactNode {
  if (seat.name === game.seat) return 'you'
  if (seat.name === game.invitedTo) return 'kept for you'
  const named = seat.playerId && (
    <Link href={`/players/${seat.playerId}`}>
      <bdi>{seat.nickname}</bdi>
    </Link>
  )
  if (seat.holder === 'invited') return <>kept for {named ?? seat.invitedEmail ?? 'a guest'}</>
  return named ?? holderOf(seat)
}

export function GameTerms({ game }: { game: GameEntry }): ReactNode {
  const seats = game.seats.map(
    (seat) => [capitalised(seat.name), <Holder key={seat.name} game={game} seat={seat} />] as const,
  )
  const isTimed = game.seats.filter(({ holder }) => holder !== 'staff').length > 1
  return (
    <>
      <Facts facts={[...seats, isTimed && ['Pace', paceOf(game.turnDays)]]} />
      <OptionTags game={game} />
    </>
  )
}

/** It is shown before anyone joins, so that the dice cannot be chosen to suit them. */
export function Commitment({ game }: { game: GameEntry }): ReactNode {
  return <small className="prose">The dice come from a sealed secret, whose commitment is {game.commitment}.</small>
}

export function ScenarioFile({ game }: { game: GameEntry }): ReactNode {
  return (
    <a className="button" href={`${API_ROOT}/games/${game.id}/scenario`} download>
      Scenario file
    </a>
  )
}

import type { GameReply } from '@src/games/schemas'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { useOversight } from '../audit/oversight'
import type { Keeping } from '../game/paper'
import { OverdueNotice } from '../lobby/overdue'
import { holderOf, ownSeat } from '../lobby/terms'
import { Loading } from '../parts/states'
import { Deadline } from '../parts/time'
import { listed } from '../parts/wording'
import { CrashGuard } from '../shell/crash-guard'
import { useChannels } from './channels'
import { Drawer } from './drawer'
import { Conflict, KeepingMark } from './keeping'
import { useNotes } from './notes'
import './desk.css'

const Chat = lazy(() => import('./chat'))
const Details = lazy(() => import('./details'))
const Notepad = lazy(() => import('./notepad'))

type Panel = 'Chat' | 'Notes' | 'Details'

function opponentsIn(game: GameReply): string {
  if (game.status === 'open') return 'Not yet begun'
  const enemies = game.seats.filter(({ side }) => side !== ownSeat(game)?.side)
  const names = enemies.map(holderOf)
  return names.length > 0 ? `Against ${listed([...new Set(names)])}` : 'Solo game'
}

function unreadMark(count: number): ReactNode {
  return (
    count > 0 && (
      <>
        {count} <span className="unseen">unread</span>
      </>
    )
  )
}

/** What every game has, whatever its board: the deadline, the state of the draft, and a drawer. */
export function GameBar({ game, draft }: { game: GameReply; draft?: Keeping }): ReactNode {
  const [open, setOpen] = useState<Panel | null>(null)
  const channels = useChannels(game)
  const oversight = useOversight(game)
  const notes = useNotes(game)
  const unread = channels.reduce((sum, channel) => sum + channel.unread, 0)

  const opener = (panel: Panel, mark?: ReactNode): ReactNode => (
    <button type="button" aria-expanded={open === panel} onClick={() => setOpen(open === panel ? null : panel)}>
      {panel} {mark && <b className="unread">{mark}</b>}
    </button>
  )
  return (
    <aside className="desk" aria-label="Game desk">
      <div className="game-bar">
        <p>
          {game.deadline ? (
            <Deadline key={game.deadline} at={game.deadline} turnDays={game.turnDays} />
          ) : (
            <small>{opponentsIn(game)}</small>
          )}
          {draft && game.decision && <KeepingMark what="Draft" keeping={draft} />}
        </p>
        {channels.length > 0 && opener('Chat', unreadMark(unread))}
        {opener('Notes', notes.state === 'conflict' && '!')}
        {opener('Details', unreadMark(oversight.unread))}
        <Drawer title={open} onClose={() => setOpen(null)}>
          <CrashGuard key={open}>
            <Suspense fallback={<Loading what="the drawer" />}>
              {open === 'Chat' && <Chat game={game} channels={channels} />}
              {open === 'Notes' && <Notepad notes={notes} />}
              {open === 'Details' && <Details game={game} />}
            </Suspense>
          </CrashGuard>
        </Drawer>
      </div>
      {draft && (
        <Conflict keeping={draft}>
          <b>Another device has saved a different draft.</b> Whichever you choose, Undo brings back the other.
        </Conflict>
      )}
      <OverdueNotice game={game} mayWait />
    </aside>
  )
}

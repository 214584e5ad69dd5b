import type { GameReply, ReportEntry } from '@src/games/schemas'
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { Reports, Slips, type Telling } from '../game/reports'
import { Empty } from '../parts/states'
import { type Playhead, Transport, TransportIcon } from '../parts/transport'
import type { Step, Story } from './story'
import type { Tabs } from './tabs'
import './signals.css'

const DWELL_MS = { scene: 900, report: 900, fight: 3500, most: 7000 }

/** What a ruleset's panel of news is given. */
export interface NewsProps<View, Report, Scene> {
  game: GameReply & { view: View }
  story: Story<Report, Scene>
  tabs: Tabs<string>
}

interface SignalsProps extends NewsProps<unknown, ReportEntry, Step>, Telling {
  /** The time on the map, in words. */
  moment: string
  /** What is said of the present, where that is not the decision's prompt. */
  closing?: string | undefined
  /** Drawn under a scene's reports, where they have no cards to hold their dice. */
  diceOf?(reports: readonly ReportEntry[]): ReactNode
  /** The gist of the news. */
  children?: ReactNode
}

function Showing(props: SignalsProps & { head: Playhead }): ReactNode {
  const { game, story, tabs, head, moment, Text, cardFor } = props
  const { scene, scenes, show } = story
  const reports = scene?.reports ?? []
  const hasCard = reports.some((report) => cardFor?.(report))
  const dwell = DWELL_MS.scene + Math.max(1, reports.length) * DWELL_MS.report + (hasCard ? DWELL_MS.fight : 0)
  const bar = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: each scene is read from its top
  useEffect(() => void bar.current?.parentElement?.scrollTo(0, 0), [head.place])
  // The button that began the showing has gone, and would take the focus with it.
  useEffect(() => bar.current?.querySelector<HTMLElement>('[aria-label="Pause"]')?.focus(), [])
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => key === 'Escape' && show(null))
  useEffect(() => {
    document.addEventListener('keydown', onKey)
    return () => document.removeEventListener('keydown', onKey)
  }, [])
  const pause = (): void => show({ ...head, playing: false })
  return (
    <>
      <div ref={bar} className="showing">
        <h2 className="unseen">What happened</h2>
        <Transport
          head={head}
          count={(scenes?.length ?? 0) + 1}
          title={moment}
          dwell={Math.min(dwell, DWELL_MS.most)}
          onChange={show}
        />
        <button type="button" className="quiet" onClick={() => show(null)}>
          Close
        </button>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it holds still for whoever reaches into it */}
      <div className="scene" aria-live="polite" onPointerDown={pause} onFocus={pause}>
        {scene ? (
          <div key={head.place}>
            {reports.length === 0 && <Empty>{moment}: nothing to report.</Empty>}
            <Slips reports={reports} Text={Text} cardFor={cardFor} />
            {props.diceOf?.(reports)}
          </div>
        ) : (
          <p className="prompt">{props.closing ?? game.decision?.prompt ?? game.outcome?.summary}</p>
        )}
      </div>
      {!scene && tabs.narrow && (
        <button type="button" className="primary" onClick={() => tabs.turnTo('Orders')}>
          {game.outcome ? 'See the result' : 'Give your orders'}
        </button>
      )}
    </>
  )
}

/** Every board's panel of news: the gist and the reports, or the controls that play them on the map. */
export function Signals(props: SignalsProps): ReactNode {
  const { game, story, tabs, closing, Text, cardFor } = props
  const { head, scenes, news, watched } = story
  const watch = useRef<HTMLButtonElement>(null)
  const isClosed = watched && !head
  useEffect(() => {
    if (isClosed && document.activeElement === document.body) watch.current?.focus({ preventScroll: true })
  }, [isClosed])

  if (head) return <Showing {...props} head={head} />
  return (
    <>
      {game.decision && !closing && <p className="prompt">{game.decision.prompt}</p>}
      {game.outcome && tabs.narrow && <p className="prompt">{game.outcome.summary}</p>}
      {(scenes ?? news).length > 0 && (
        <button
          ref={watch}
          type="button"
          className={watched ? undefined : 'primary'}
          data-control="watch"
          disabled={!scenes}
          onClick={() => story.show({ place: 0, playing: true })}
        >
          <TransportIcon name="Play" /> Watch what happened
        </button>
      )}
      {props.children}
      <Reports game={game.id} Text={Text} cardFor={cardFor} />
    </>
  )
}

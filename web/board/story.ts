import type { GameReply, PositionReply, ReportEntry } from '@src/games/schemas'
import { useQuery } from '@tanstack/react-query'
import { useDeferredValue, useLayoutEffect, useMemo, useState } from 'react'
import { cache } from '../api/cache'
import { versionOf } from '../game/live-game'
import { positionQuery, usePositions, type Vantage } from '../game/positions'
import { reportsQuery, useReports } from '../game/reports'
import type { Playhead } from '../parts/transport'

/** A report, with the kinds and data that one ruleset's have. */
export type Told<Message> = Omit<ReportEntry, 'kind' | 'data'> & Message

/** One step of what happened. Each ruleset adds what its map shows then. */
export interface Step {
  readonly reports: readonly ReportEntry[]
}

/** How the game came from the player's last turn to the present position. */
export interface Story<Report = ReportEntry, Scene = Step> {
  readonly vantage: Vantage
  /** The present position's number, or 0 until it is known. */
  readonly position: number
  /** The reports since the player's last turn. */
  readonly news: readonly Report[]
  /** The news as it is played on the map. Null until the position that it starts from has come. */
  readonly scenes: readonly Scene[] | null
  /** Null unless it is being shown. The place after the last scene is the present. */
  readonly head: Playhead | null
  /** The scene on the map, while that shows the past. */
  readonly scene: Scene | undefined
  readonly watched: boolean
  show(head: Playhead | null): void
}

/** `last` is the position of the player's last turn, and before his first it is the present one. */
type Teller<View, Orders, Report, Scene> = (
  last: PositionReply<View, Orders>,
  now: View,
  news: readonly Report[],
) => Scene[]

export function useStory<View, Orders, Report, Scene>(
  game: GameReply<View, Orders> & { view: View },
  scenesOf: Teller<View, Orders, Report, Scene>,
): Story<Report, Scene> {
  const { id, view } = game
  const version = versionOf(game)
  const isWaiting = !game.decision && !game.outcome
  const vantage = { path: `/games/${id}`, seat: game.seat as string, truth: false }

  // Until the new position's reports came, the last turn's would pass for the news.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new position is the cue
  useLayoutEffect(() => () => void cache.resetQueries({ queryKey: reportsQuery(id).queryKey }), [id, version])
  const reports = useReports(id).data
  const news = useMemo(() => (reports ?? []).filter(({ isNew }) => isNew) as Report[], [reports])

  const positions = usePositions(vantage, version).data
  // Earlier positions are large, and can wait until the news is on the screen.
  const known = (reports && positions?.length) ?? 0
  const position = useDeferredValue(known) === known ? known : 0
  const last = useQuery({ ...positionQuery<View, Orders>(vantage, position - 1), enabled: position > 1 }).data
  const scenes = useMemo(() => {
    if (isWaiting) return []
    const from = position === 1 ? { view, orders: null } : last
    return from ? scenesOf(from, view, news) : null
  }, [isWaiting, position, last, view, news, scenesOf])

  const [shown, setShown] = useState<{ version: string; head: Playhead | null } | null>(null)
  const watched = shown?.version === version
  const head = watched && scenes ? shown.head : null
  return {
    vantage,
    position,
    news,
    scenes,
    head,
    scene: head ? scenes?.[head.place] : undefined,
    watched,
    show: (to) => setShown((was) => (to || was?.version === version ? { version, head: to } : null)),
  }
}

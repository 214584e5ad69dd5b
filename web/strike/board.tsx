import type { StrikeMessage } from '@src/rulesets/strike/knowledge/messages'
import { scenesOf } from '@src/rulesets/strike/knowledge/scenes'
import { momentAt } from '@src/rulesets/strike/model/clock'
import type { View } from '@src/rulesets/strike/model/view'
import { totalOf } from '@src/rulesets/strike/odds/score'
import type { Orders } from '@src/rulesets/strike/orders/schema'
import { enemyOf } from '@src/tabletop/sides'
import { type ReactNode, useState } from 'react'
import { Frame } from '../board/frame'
import { type Told, useStory } from '../board/story'
import { useTabs } from '../board/tabs'
import type { BoardProps } from '../game/boards'
import { versionOf } from '../game/live-game'
import { capitalised } from '../parts/wording'
import { Chart } from './map/chart'
import { enemyTracks, tracksIn } from './map/tracks'
import { OrdersPanel } from './orders/orders-panel'
import { BriefPanel } from './panels/brief'
import { DoctrinePanel } from './panels/doctrine'
import { FlightDecks } from './panels/flight-decks'
import { EnemyForces, OwnForces } from './panels/forces'
import { News } from './panels/news'
import { Score } from './panels/score'
import { TimeTrack } from './panels/time-track'
import type { Selection, Table } from './table'
import { ordersInWords } from './words'
import './board.css'
import './orders/orders.css'
import './panels/panels.css'

type Tab = 'Signals' | 'Forces' | 'Enemy' | 'Doctrine' | 'Brief'

function Situation({ view, isPast }: { view: View; isPast: boolean }): ReactNode {
  const { setting, side, points, now } = view
  const { period, operation } = momentAt(setting, now)
  return (
    <>
      <p className="clock">
        <b>{period.name}</b>{' '}
        <small>
          operation {operation} of {period.operations}
        </small>
      </p>
      <p className="tally" data-untold={isPast}>
        <small>Score</small> <b>{totalOf(points[side])}</b> : {totalOf(points[enemyOf(side)])}
      </p>
    </>
  )
}

export default function Board(props: BoardProps<View, Orders>): ReactNode {
  const { game, turn } = props
  const { view, decision } = game
  const story = useStory(game, scenesOf<Told<StrikeMessage>>)
  const { scene } = story
  const tabs = useTabs<Tab>(game, story, { first: view.now < 2 && !view.raid && !game.outcome ? 'Brief' : 'Signals' })
  const position = versionOf(game)
  const [held, hold] = useState<{ position: string; piece: Selection | null }>()

  const orders = (decision ? turn.draft.orders : game.outcome ? null : game.sentOrders) ?? {}
  const table: Table = {
    view,
    orders,
    selection: held?.position === position ? held.piece : null,
    select(piece) {
      hold({ position, piece })
      if (piece && piece.kind !== 'boat') tabs.turnTo(piece.kind === 'own' ? 'Forces' : 'Enemy')
    },
    change:
      decision &&
      ((fields) => {
        if (turn.busy) return
        turn.draft.edit({ ...orders, ...fields })
        if (!fields.doctrine) tabs.turnTo('Orders')
      }),
  }

  return (
    <Frame
      {...props}
      className="duel"
      side={view.side}
      title={view.setting.title}
      seat={capitalised(view.side)}
      situation={<Situation view={scene?.view ?? view} isPast={!!scene} />}
      story={story}
      tabs={tabs}
      panels={{
        Signals: <News game={game} story={story} tabs={tabs} />,
        Forces: <OwnForces table={table} />,
        Enemy: <EnemyForces table={table} />,
        Doctrine: <DoctrinePanel table={table} />,
        Brief: <BriefPanel game={game} view={view} />,
      }}
      draft={<OrdersPanel table={table} turn={turn} />}
      sent={<p>{ordersInWords(view, orders)}</p>}
      result={<Score view={view} />}
    >
      <div className="duel-table table-top">
        <Chart
          table={scene ? { ...table, view: scene.view, orders: {}, selection: null, change: null } : table}
          tracks={scene ? tracksIn(scene) : enemyTracks(view, story.news)}
          scene={scene}
        />
        {!tabs.narrow && <FlightDecks view={view} isPast={!!scene} />}
        {!tabs.narrow && <TimeTrack view={scene?.view ?? view} />}
      </div>
    </Frame>
  )
}

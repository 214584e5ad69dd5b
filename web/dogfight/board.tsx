import type { DogfightMessage } from '@src/rulesets/dogfight/knowledge/messages'
import { scenesOf } from '@src/rulesets/dogfight/knowledge/scenes'
import type { View } from '@src/rulesets/dogfight/model/view'
import type { Orders } from '@src/rulesets/dogfight/orders/schema'
import type { ReactNode } from 'react'
import { Frame } from '../board/frame'
import { type Told, useStory } from '../board/story'
import { useTabs } from '../board/tabs'
import type { BoardProps } from '../game/boards'
import { useNarrow } from '../parts/narrow'
import { PlottingTable } from './map/plotting-table'
import { OrdersPanel, SentOrders } from './orders/orders-panel'
import { usePad } from './orders/pad'
import { Brief } from './panels/brief'
import { News } from './panels/news'
import { Rosters } from './panels/rosters'
import { Standing } from './panels/standing'
import { seatName } from './words'
import './board.css'
import './orders/orders.css'
import './panels/panels.css'

type Tab = 'Signals' | 'Aircraft' | 'Brief'

export default function Board(props: BoardProps<View, Orders>): ReactNode {
  const { game, turn } = props
  const { view } = game
  const narrow = useNarrow()
  const pad = usePad(props)
  const story = useStory(game, scenesOf<Told<DogfightMessage>>)
  const { scene } = story

  // A choice of tab lasts until the position changes or, on a phone, until an aircraft is picked up.
  const moment = `${game.decision?.id} ${narrow} ${narrow && pad.selected}`
  const opening = view.round <= 1 && view.own.sorties.length === 0 && !game.outcome
  const first = scene ? 'Signals' : narrow ? 'Orders' : opening ? 'Brief' : 'Signals'
  const tabs = useTabs<Tab>(game, story, { first, moment })

  return (
    <Frame
      {...props}
      className="dogfight"
      side={view.side}
      title={view.scenario.title}
      seat={seatName(view.seat)}
      situation={<Standing view={scene?.view ?? view} flown={Boolean(scene)} />}
      story={story}
      tabs={tabs}
      panels={{
        Signals: <News game={game} story={story} tabs={tabs} />,
        Aircraft: <Rosters view={view} />,
        Brief: <Brief game={game} view={view} />,
      }}
      draft={<OrdersPanel pad={pad} turn={turn} />}
      sent={<SentOrders pad={pad} />}
      whileWaiting={
        view.seat !== view.side &&
        'Your leader writes each order of battle. You are called when you have an aircraft to fly.'
      }
    >
      <PlottingTable pad={pad} scene={scene} onTurn={() => story.show(null)} />
    </Frame>
  )
}

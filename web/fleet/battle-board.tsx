import type { View } from '@src/rulesets/fleet/model/view'
import type { Orders } from '@src/rulesets/fleet/orders/schema'
import type { Hex } from '@src/tabletop/hex'
import { type ReactNode, useState } from 'react'
import { Frame } from '../board/frame'
import { Headlines } from '../board/news'
import { useStory } from '../board/story'
import { useTabs } from '../board/tabs'
import type { BoardProps } from '../game/boards'
import { versionOf } from '../game/live-game'
import { useNarrow } from '../parts/narrow'
import { capitalised } from '../parts/wording'
import { OrdersPanel, SentOrders } from './orders/orders-panel'
import { usePad } from './orders/pad'
import { AirPanel } from './panels/air'
import { BriefPanel } from './panels/brief'
import { EnemyPanel } from './panels/enemy'
import { ForcesPanel } from './panels/forces'
import { ResultPanel } from './panels/result'
import { SignalsPanel } from './panels/signals'
import { Situation } from './panels/situation'
import { headlinesOf } from './story/headlines'
import { scenesOf } from './story/scenes'
import { StoryChart } from './story/story-chart'
import { type Selection, type Table, TableContext } from './table'
import { isSolo } from './tutorial/course'
import { Lesson, nextControl } from './tutorial/lesson'
import { NextLesson } from './tutorial/next-lesson'
import './orders/orders.css'
import './panels/panels.css'

type Tab = 'Signals' | 'Forces' | 'Air' | 'Enemy' | 'Brief'

const TAB_OF: Record<Selection['kind'], Tab | 'Orders'> = {
  force: 'Forces',
  base: 'Forces',
  patrol: 'Forces',
  flight: 'Air',
  contact: 'Enemy',
  'enemy-base': 'Enemy',
  raid: 'Enemy',
  'enemy-force': 'Orders',
}

function firstTab({ view, outcome }: BoardProps<View, Orders>['game'], narrow: boolean): Tab | 'Orders' {
  if (view.now > view.setting.start || outcome) return 'Signals'
  if (!view.own.lesson) return 'Brief'
  if (narrow) return 'Orders'
  return view.own.contacts.length > 0 ? 'Enemy' : 'Forces'
}

/** `standing` is how the campaign stands, if the battle is part of one. */
export default function Board({ standing, ...props }: BoardProps<View, Orders> & { standing?: ReactNode }): ReactNode {
  const { game, turn } = props
  const pad = usePad(props)
  const { view } = pad
  const story = useStory(game, scenesOf)
  const tabs = useTabs<Tab>(game, story, {
    first: firstTab(game, useNarrow()),
    idle: isSolo(view.setting) ? 'Signals' : 'Orders',
  })
  const [selection, setSelection] = useState<Selection | null>(null)
  const [marked, mark] = useState<Hex | null>(null)

  const position = versionOf(game)
  const [shown, setShown] = useState(position)
  if (shown !== position) {
    setShown(position)
    setSelection(null)
    mark(null)
  }

  function writing<Subject>(write: (subject: Subject) => void): (subject: Subject) => void {
    return (subject) => {
      write(subject)
      tabs.turnTo('Orders')
    }
  }

  const table: Table = {
    view,
    commands: pad.commands,
    selection,
    marked,
    mark,
    select: (piece) => {
      setSelection(piece)
      if (piece) tabs.turnTo(TAB_OF[piece.kind])
    },
    begin: game.decision && writing(pad.begin),
  }

  const control = nextControl(props, tabs, story)
  return (
    <TableContext value={table}>
      <Frame
        {...props}
        className="fleet"
        side={view.own.side}
        title={view.setting.title}
        seat={capitalised(view.own.side)}
        situation={<Situation view={story.scene?.view ?? view} />}
        banner={game.outcome ? <NextLesson game={game} /> : game.decision && <Lesson view={view} control={control} />}
        pointing={control}
        tabs={tabs}
        story={story}
        panels={{
          Signals: (
            <SignalsPanel game={game} story={story} tabs={tabs}>
              <Headlines lines={headlinesOf(view, story.news)} />
            </SignalsPanel>
          ),
          Forces: (
            <ForcesPanel onDeploy={writing(pad.setPlacing)} onRetire={writing((force) => pad.retire(force, true))} />
          ),
          Air: <AirPanel />,
          Enemy: <EnemyPanel />,
          Brief: <BriefPanel game={game}>{!game.outcome && standing}</BriefPanel>,
        }}
        counts={{ Enemy: game.outcome ? 0 : view.own.contacts.length + view.own.raids.length }}
        draft={<OrdersPanel pad={pad} turn={turn} />}
        sent={<SentOrders pad={pad} />}
        result={
          <>
            {standing}
            <ResultPanel />
          </>
        }
      >
        <StoryChart story={story} pad={pad} editing={!tabs.narrow || tabs.tab === 'Orders'} />
      </Frame>
    </TableContext>
  )
}

import { seasonOf } from '@src/rulesets/airwar/knowledge/names'
import { scenesOf } from '@src/rulesets/airwar/knowledge/scenes'
import { type Arm, timeOf } from '@src/rulesets/airwar/model/values'
import type { View } from '@src/rulesets/airwar/model/view'
import type { Opening } from '@src/rulesets/airwar/orders/openings'
import type { Orders } from '@src/rulesets/airwar/orders/schema'
import { type ReactNode, useState } from 'react'
import { Frame } from '../board/frame'
import { useStory } from '../board/story'
import { useTabs } from '../board/tabs'
import type { BoardProps } from '../game/boards'
import { GameFacts } from '../game/game-facts'
import { versionOf } from '../game/live-game'
import { RuleLink } from '../parts/rule-link'
import { capitalised } from '../parts/wording'
import { MapKey } from './map/key'
import { type Spot, spotsOf } from './map/spots'
import { WarMap } from './map/war-map'
import { OrdersPanel, SentOrders, type Sheet } from './orders/orders-panel'
import { padOf } from './orders/pad'
import { roleFor, Tray } from './orders/tray'
import type { AirwarReport } from './panels/battle-card'
import { Calculator } from './panels/calculator'
import { AirForce, ForcesPanel, HowToWin, Resistance } from './panels/forces'
import { News } from './panels/news'
import { resistanceIn } from './words'
import './board.css'

type Tab = 'Signals' | 'Forces' | 'Odds' | 'Brief'
type Props = BoardProps<View, Orders>

function Situation({ view }: { view: View }): ReactNode {
  const { setting, now } = view
  const start = timeOf(setting.start)
  return (
    <>
      <p className="clock">
        <b>{seasonOf(now)}</b>{' '}
        <small>
          season {now - start + 1} of {timeOf(setting.end) - start + 1}
        </small>
      </p>
      <p className="tally">
        <small>Resistance</small> <b>{Math.max(0, resistanceIn(view).total)}</b> <small>of {setting.resistance}</small>
      </p>
    </>
  )
}

function Position(props: Props): ReactNode {
  const { game, turn } = props
  const { view, decision } = game
  const pad = padOf(props)
  const story = useStory(game, scenesOf<AirwarReport>)
  const { scene } = story
  const tabs = useTabs<Tab>(game, story, {
    first: view.now === timeOf(view.setting.start) && !game.outcome ? 'Brief' : 'Signals',
  })
  const [sheet, setSheet] = useState<Sheet>('Missions')
  const [selected, select] = useState<string | null>(null)
  const [opened, setOpened] = useState<Opening | null>(null)
  const [inHand, take] = useState<Arm | null>(null)
  const open = pad.openings.find(({ type, at }) => type === opened?.type && at === opened.at)

  function edit(opening: Opening | null): void {
    setOpened(opening)
    select(spotsOf(view, pad.orders).find(({ place }) => place === opening?.place)?.id ?? null)
    if (!opening) return
    setSheet('Missions')
    tabs.turnTo('Orders')
  }

  function pick({ id, opening }: Spot): void {
    const role = inHand && roleFor(pad, opening, inHand)
    if (opening && role) pad.fly(opening, role, (pad.missionFor(opening)?.air[role] ?? 0) + pad.spare(opening, role))
    take(null)
    if (decision) edit(opening ?? null)
    select(id)
  }

  const panels: Record<Tab, ReactNode> = {
    Signals: <News game={game} story={story} tabs={tabs} />,
    Forces: <ForcesPanel view={view} />,
    Odds: <Calculator />,
    Brief: (
      <>
        {decision && <p className="prompt">{decision.prompt}</p>}
        <p className="prose">{view.setting.briefing}</p>
        <HowToWin view={view} />
        <RuleLink to="airwar">the air war</RuleLink>
        <MapKey />
        <GameFacts game={game} />
      </>
    ),
  }

  return (
    <Frame
      {...props}
      className="aw-board"
      side={view.own.side}
      title={view.setting.title}
      seat={capitalised(view.setting[view.own.side].name)}
      situation={<Situation view={scene?.view ?? view} />}
      story={story}
      tabs={tabs}
      panels={panels}
      draft={<OrdersPanel pad={pad} turn={turn} open={open} onOpen={edit} sheet={sheet} onSheet={setSheet} />}
      sent={<SentOrders pad={pad} />}
      result={
        <>
          <Resistance view={view} />
          {view.enemy && <AirForce title="The enemy’s true strength" side={view.enemy} />}
        </>
      }
    >
      <WarMap
        view={scene?.view ?? view}
        orders={scene?.orders ?? pad.orders}
        incident={scene?.incident}
        selected={selected}
        onSelect={scene ? ({ id }) => select(id) : pick}
        accepts={inHand && !scene ? ({ opening }) => Boolean(roleFor(pad, opening, inHand)) : undefined}
      >
        {decision && (
          <Tray
            pad={pad}
            inHand={inHand}
            onTake={(arm) => {
              story.show(null)
              take(arm)
            }}
          />
        )}
      </WarMap>
    </Frame>
  )
}

/** Each new position starts afresh, from its news. */
export default function Board(props: Props): ReactNode {
  return <Position key={versionOf(props.game)} {...props} />
}

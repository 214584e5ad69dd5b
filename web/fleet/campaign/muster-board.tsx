import { type CampaignView, totalFor } from '@src/rulesets/fleet/campaign/book'
import type { FleetOrders } from '@src/rulesets/fleet/campaign/orders'
import { standingInWords } from '@src/rulesets/fleet/campaign/words'
import { dayOf } from '@src/rulesets/fleet/conditions/clock'
import { enemyOf } from '@src/rulesets/fleet/model/values'
import type { Hex } from '@src/tabletop/hex'
import { type ReactNode, useState } from 'react'
import { Frame } from '../../board/frame'
import { useStory } from '../../board/story'
import { useTabs } from '../../board/tabs'
import type { BoardProps } from '../../game/boards'
import { capitalised } from '../../parts/wording'
import { BriefPanel } from '../panels/brief'
import { SignalsPanel } from '../panels/signals'
import { Situation as BattleSituation } from '../panels/situation'
import { scenesToMuster } from '../story/scenes'
import { StoryChart } from '../story/story-chart'
import { type Selection, TableContext } from '../table'
import { NOTHING } from './draft'
import { MusterSheet } from './muster-sheet'
import { MusterInWords, Roster } from './roster'
import { Standing } from './standing'
import { StationChart } from './station-chart'
import { CampaignRules } from './terms'

type Tab = 'Signals' | 'Fleet' | 'Campaign' | 'Brief'

function Situation({ view: { setting, now, own, campaign } }: { view: CampaignView }): ReactNode {
  return (
    <>
      <p className="clock">
        {dayOf(setting, now)} <b>Muster</b>{' '}
        <small>
          {campaign.battle + 1} of {campaign.terms.battles.length}
        </small>
      </p>
      <p className="tally">
        <small>Campaign</small> <b>{totalFor(campaign, own.side)}</b> : {totalFor(campaign, enemyOf(own.side))}
      </p>
    </>
  )
}

/** Before each battle: the news of the last one, and the choice of what sails. */
export function MusterBoard(props: BoardProps<CampaignView, FleetOrders>): ReactNode {
  const { game, turn } = props
  const { view } = game
  const muster = (game.decision ? turn.draft.orders : game.sentOrders)?.muster
  const story = useStory(game, scenesToMuster)
  const tabs = useTabs<Tab>(game, story, { first: view.campaign.battle > 0 ? 'Signals' : 'Brief' })
  const [selection, setSelection] = useState<Selection | null>(null)
  const [marked, mark] = useState<Hex | null>(null)

  function select(piece: Selection | null): void {
    setSelection(piece)
    if (piece) tabs.turnTo('Orders')
  }

  return (
    <TableContext value={{ view, commands: [], selection, select, marked, mark, begin: null }}>
      <Frame
        {...props}
        className="fleet muster"
        side={view.own.side}
        title={view.setting.title}
        seat={capitalised(view.own.side)}
        situation={story.scene ? <BattleSituation view={story.scene.view} /> : <Situation view={view} />}
        story={story}
        tabs={tabs}
        panels={{
          Signals: (
            <SignalsPanel game={game} story={story} tabs={tabs}>
              <p>{standingInWords(view).join(' ')}</p>
            </SignalsPanel>
          ),
          Fleet: <Roster view={view} muster={muster ?? NOTHING} />,
          Campaign: <Standing view={view} />,
          Brief: (
            <BriefPanel game={game}>
              <CampaignRules view={view} startsOpen />
            </BriefPanel>
          ),
        }}
        draft={<MusterSheet view={view} turn={turn} />}
        sent={<MusterInWords view={view} muster={muster} />}
        result={<Standing view={view} />}
      >
        {story.scene ? <StoryChart story={story} /> : <StationChart view={view} forces={muster?.forces ?? []} />}
      </Frame>
    </TableContext>
  )
}

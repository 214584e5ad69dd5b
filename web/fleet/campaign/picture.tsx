import type { CampaignView } from '@src/rulesets/fleet/campaign/book'
import type { FleetOrders } from '@src/rulesets/fleet/campaign/orders'
import type { ReactNode } from 'react'
import type { PictureProps } from '../../game/boards'
import BattlePicture from '../battle-picture'
import { PictureTable } from '../picture-table'
import { MusterInWords } from './roster'
import { Standing } from './standing'
import { StationChart } from './station-chart'
import '../../board/order-sheet.css'
import './campaign.css'

type Props = PictureProps<CampaignView, FleetOrders>

/** A view has the side's sortie only once it has mustered, and until then its orders say what it chose. */
function MusterPicture({ view, orders }: Props): ReactNode {
  const muster = view.campaign.book.sortie ?? orders?.muster
  return (
    <>
      <PictureTable view={view} commands={[]}>
        <StationChart view={view} forces={muster?.forces ?? []} />
      </PictureTable>
      <Margin>
        {(muster || orders) && (
          <>
            <h2 className="rubric">The muster</h2>
            <MusterInWords view={view} muster={muster} />
          </>
        )}
        <Standing view={view} />
      </Margin>
    </>
  )
}

function Margin({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus
    <section className="campaign-margin stack" aria-label="The campaign" tabIndex={0}>
      {children}
    </section>
  )
}

export default function CampaignPicture(props: Props): ReactNode {
  const { view } = props
  return (
    <div className="campaign-picture">
      {view.campaign.stage === 'muster' ? (
        <MusterPicture {...props} />
      ) : (
        <>
          <BattlePicture key={view.campaign.battle} {...props} />
          <Margin>
            <Standing view={view} />
          </Margin>
        </>
      )}
    </div>
  )
}

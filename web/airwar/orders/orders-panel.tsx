import { budgetOf, costOf } from '@src/rulesets/airwar/orders/means'
import { openingOf } from '@src/rulesets/airwar/orders/openings'
import type { MissionType, Orders } from '@src/rulesets/airwar/orders/schema'
import type { ReactNode } from 'react'
import { DraftSheet, Refused } from '../../board/order-sheet'
import type { Turn } from '../../game/turn'
import { Choice } from '../../parts/fields'
import { Empty } from '../../parts/states'
import { counted, listed, present } from '../../parts/wording'
import { titleOf } from '../words'
import { Missions, type MissionsProps, summaryOf } from './missions'
import type { Pad } from './pad'
import { Production } from './production'

export type Sheet = 'Missions' | 'Production'

interface PanelProps extends MissionsProps {
  turn: Turn<Orders>
  sheet: Sheet
  onSheet(sheet: Sheet): void
}

/** What is ordered so far, or else the way to the first thing that is refused. */
function Standing({ pad, onOpen, onSheet }: PanelProps): ReactNode {
  const { orders, view, refusals } = pad
  const [field, place] = refusals[0]?.path ?? []
  const mission = field === 'missions' ? orders.missions?.[Number(place)] : undefined
  const opening = mission && openingOf(pad.openings, mission)
  const sheet = field === 'convert' ? 'Missions' : 'Production'
  if (refusals.length === 0) {
    return (
      <small>
        {counted(orders.missions?.length ?? 0, 'mission')}. {costOf(orders)} of {budgetOf(view)} points spent.
      </small>
    )
  }
  return (
    <button type="button" className="quiet" onClick={() => (opening ? onOpen(opening) : onSheet(sheet))}>
      Needs a change: {opening ? titleOf(opening) : sheet}
    </button>
  )
}

/** What the missions leave undone, with aircraft that could do it. */
function omissionsIn({ openings, missionFor, spare }: Pad): string[] {
  const unflown = (wanted: MissionType): string[] =>
    openings
      .filter(
        (opening) =>
          opening.type === wanted && !missionFor(opening) && opening.roles.some((role) => spare(opening, role) > 0),
      )
      .map(({ at }) => at)
  const [unmet, unguarded] = [unflown('intercept'), unflown('patrol')]
  const raids = openings.some((opening) => opening.type === 'raid' && missionFor(opening))
  return present(
    !raids && unflown('raid').length > 0 && 'No raid is planned.',
    unmet.length > 0 && `No fighters go up over ${listed(unmet)}.`,
    unguarded.length > 0 && `No fighters guard ${listed(unguarded)}.`,
  )
}

export function OrdersPanel(props: PanelProps): ReactNode {
  const { pad, turn, sheet, onSheet, onOpen } = props
  const left = budgetOf(pad.view) - costOf(pad.orders)
  return (
    <DraftSheet
      turn={turn}
      orders={pad.orders}
      refused={pad.refusals.length > 0}
      onLeave={() => onOpen(null)}
      notices={<Refused reasons={pad.refusals.filter(({ path }) => path.length === 0).map(({ reason }) => reason)} />}
      warnings={props.open ? [] : omissionsIn(pad)}
      gist={<Standing {...props} />}
    >
      <div className="aw-sheets">
        <Choice<Sheet>
          label="Sheet"
          value={sheet}
          options={[
            ['Missions', 'Missions'],
            ['Production', `Production, ${left < 0 ? `${-left} over` : `${left} left`}`],
          ]}
          onChange={onSheet}
        />
      </div>
      {sheet === 'Missions' ? <Missions {...props} /> : <Production pad={pad} />}
    </DraftSheet>
  )
}

export function SentOrders({ pad }: { pad: Pad }): ReactNode {
  const flown = pad.openings.filter(pad.missionFor)
  return (
    <>
      {flown.length === 0 && <Empty>No missions.</Empty>}
      <ul className="orders">
        {flown.map((opening) => (
          <li key={titleOf(opening)} className="order">
            <header>
              <p>
                <b>{titleOf(opening)}</b> <small>{summaryOf(pad, opening)}</small>
              </p>
            </header>
          </li>
        ))}
      </ul>
      <p>{counted(costOf(pad.orders), 'point')} spent on production.</p>
    </>
  )
}

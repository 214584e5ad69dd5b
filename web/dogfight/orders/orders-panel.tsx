import { prompt } from '@src/rulesets/dogfight/knowledge/situation'
import { isBomber } from '@src/rulesets/dogfight/model/scenario'
import type { Orders, Sortie } from '@src/rulesets/dogfight/orders/schema'
import type { ReactNode } from 'react'
import { DraftSheet } from '../../board/order-sheet'
import type { Turn } from '../../game/turn'
import { RuleLink } from '../../parts/rule-link'
import { counted, present } from '../../parts/wording'
import { Flights } from './flights'
import { planeAt } from './line'
import type { Pad } from './pad'
import { Purchase } from './purchase'
import { Sheet } from './sheet'
import { Stations } from './stations'

const FORMS = { purchase: Purchase, sorties: Sheet, stations: Stations, flight: Flights, over: () => null }

function gistOf({ view, orders: { sorties = [], buy }, moves, drafted }: Pad): string {
  const { stage, scenario, side } = view
  if (stage === 'purchase') return counted((buy ?? scenario[side].fighters).length, 'fighter')
  if (stage === 'stations') return `${drafted.length} on CAP`
  if (stage === 'flight') {
    const byHand = moves.filter(({ flight }) => flight.plot).length
    return `${byHand} by hand, ${moves.length - byHand} on their tasks`
  }
  if (sorties.length === 0) return 'Nothing will fly this round'
  const bombers = drafted.filter(({ id }) => isBomber(scenario, id)).length
  const escorts = counted(drafted.length - bombers, 'escort')
  return `${counted(bombers, 'bomber')}, ${escorts}, ${sorties.length - drafted.length} on CAP`
}

/** What an order of battle leaves undone, with aircraft that could do it. */
function omissionsIn({ view: { stage, scenario, own }, orders: { sorties = [] } }: Pad): string[] {
  const ready = stage === 'sorties' ? own.planes.filter(({ status }) => status === 'ready') : []
  const bombers = ready.filter(({ id }) => isBomber(scenario, id))
  const lacks = (wanted: Sortie['duty']): boolean => !sorties.some(({ duty }) => duty === wanted)
  return present(
    bombers.length > 0 && lacks('mission') && 'No mission is planned.',
    ready.length > bombers.length && lacks('cap') && 'No CAP is planned.',
  )
}

function Verdict({ pad }: { pad: Pad }): ReactNode {
  const [refusal] = pad.refusals
  if (!refusal) return <small>{gistOf(pad)}.</small>
  const plane = planeAt(pad.orders, refusal.path)
  if (!plane) return <small role="alert">{refusal.reason}</small>
  return (
    <button type="button" className="quiet" onClick={() => pad.select(plane)}>
      The order for {plane} needs a change
    </button>
  )
}

export function OrdersPanel({ pad, turn }: { pad: Pad; turn: Turn<Orders> }): ReactNode {
  const Form = FORMS[pad.view.stage]
  return (
    <DraftSheet
      turn={turn}
      orders={pad.orders}
      refused={pad.refusals.length > 0}
      warnings={omissionsIn(pad)}
      gist={<Verdict pad={pad} />}
    >
      <p className="prompt">{prompt(pad.view)}</p>
      <Form pad={pad} />
      {pad.view.stage === 'flight' ? (
        <RuleLink to="dogfight#flying">flying</RuleLink>
      ) : (
        <RuleLink to="dogfight#a-round">a round</RuleLink>
      )}
    </DraftSheet>
  )
}

export function SentOrders({ pad }: { pad: Pad }): ReactNode {
  const Form = FORMS[pad.view.stage]
  return (
    <fieldset className="stack" disabled>
      <Form pad={pad} />
    </fieldset>
  )
}

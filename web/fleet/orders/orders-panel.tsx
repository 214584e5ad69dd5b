import { decksOf, isFlightDeck } from '@src/rulesets/fleet/odds/decks'
import type { Command, Orders } from '@src/rulesets/fleet/orders/schema'
import type { ReactNode } from 'react'
import { OrderItem } from '../../board/order-item'
import { DraftSheet } from '../../board/order-sheet'
import type { Turn } from '../../game/turn'
import { groupsOf } from '../../parts/groups'
import { RuleLink } from '../../parts/rule-link'
import { Empty } from '../../parts/states'
import { counted, present } from '../../parts/wording'
import { CommandForm, hasForm } from '../forms/command-form'
import { OrderButtons } from '../panels/card'
import { useTable } from '../table'
import { COMMAND_NAMES, commandInWords, deploymentInWords, retreatInWords, runInWords } from '../words/commands'
import { Deployment, Retreats } from './dispositions'
import type { Pad } from './pad'
import { proposeMissions } from './proposals'
import { cautionFor, omissionsIn, reasonsAt } from './review'
import { RunOn } from './run-on'

const RULE_PAGES: Partial<Record<Command['type'], string>> = {
  course: 'movement',
  doctrine: 'forces#standing-orders',
  'base-doctrine': 'strikes#warning',
  detach: 'forces#detaching',
  merge: 'forces#merging',
  'seaplane-base': 'seaplanes#temporary-bases',
  patrol: 'submarines',
  cap: 'air-operations#patrols',
  'long-range-cap': 'air-operations#patrols',
  asw: 'air-operations#patrols',
  search: 'search#air-search',
  strike: 'strikes#ordering-a-strike',
  reserve: 'air-operations#missions',
  transfer: 'air-operations#transfers-and-diversions',
  'stand-down': 'air-operations#missions',
  priority: 'air-operations#decks',
  recall: 'strikes#radio',
  retarget: 'strikes#radio',
}

function CommandItem({ pad, command, place }: { pad: Pad; command: Command; place: number }): ReactNode {
  return (
    <OrderItem
      words={`${commandInWords(pad.view, command)}.`}
      name={`order ${place + 1}`}
      isOpen={pad.open === place}
      onOpen={hasForm(command) ? (open) => pad.setOpen(open ? place : null) : undefined}
      onRemove={() => pad.remove(place)}
      refusals={reasonsAt(pad.refusals, 'commands', place)}
      caution={cautionFor(pad.view, command)}
    >
      <fieldset className="stack" aria-label={COMMAND_NAMES[command.type]}>
        <CommandForm command={command} onChange={pad.revise} />
        <RuleLink to={RULE_PAGES[command.type] ?? 'turns'}>{COMMAND_NAMES[command.type]}</RuleLink>
      </fieldset>
    </OrderItem>
  )
}

/** The usual air missions, each from the first deck that has units to spare for it. */
function AddOrder(): ReactNode {
  const { view, commands } = useTable()
  const decks = decksOf(view).sort((a, b) => Number(isFlightDeck(b)) - Number(isFlightDeck(a)))
  const proposals = decks
    .flatMap((deck) => proposeMissions(view, commands, deck))
    .filter(({ type }) => ['search', 'cap', 'strike'].includes(type))
  const best = groupsOf(proposals, ({ type }) => type).map(
    (group) => group.find(({ units }) => units.length > 0) ?? group[0],
  )
  return (
    <div>
      <OrderButtons commands={best} name={({ type }) => `+ ${COMMAND_NAMES[type]}`} />
      <small>Other orders start from a force, deck or contact.</small>
    </div>
  )
}

function Gist({ pad }: { pad: Pad }): ReactNode {
  const { view, orders, commands, refusals } = pad
  const { deploy = [], retire = [] } = orders
  const [list, place] = refusals.find(({ path }) => typeof path[1] === 'number')?.path ?? []
  if (list === 'commands') {
    return (
      <button type="button" className="quiet" onClick={() => pad.setOpen(Number(place))}>
        Order {Number(place) + 1} needs a change
      </button>
    )
  }
  if (list) return <small role="alert">A {list === 'deploy' ? 'deployment' : 'retreat'} needs a change.</small>
  const parts = present(
    counted(commands.length, 'order'),
    deploy.length > 0 && `${counted(deploy.length, 'force')} deployed`,
    retire.length > 0 && `${counted(retire.length, 'force')} retiring`,
  )
  return (
    <small>
      {parts.join(', ')}. {runInWords(view, orders)}.
    </small>
  )
}

export function OrdersPanel({ pad, turn }: { pad: Pad; turn: Turn<Orders> }): ReactNode {
  const { view, orders, commands, refusals } = pad
  const general = refusals.filter(({ path }) => typeof path[1] !== 'number').map(({ reason }) => reason)
  const warnings = [...general, ...omissionsIn(view, commands)]
  const editing = pad.open !== null || pad.placing !== null
  return (
    <DraftSheet
      turn={turn}
      orders={orders}
      refused={refusals.length > 0}
      onLeave={() => pad.setOpen(null)}
      warnings={editing ? [] : warnings}
      gist={<Gist pad={pad} />}
    >
      <Retreats pad={pad} />
      <Deployment pad={pad} />
      {commands.length + (orders.retire?.length ?? 0) + (orders.deploy?.length ?? 0) === 0 && (
        <Empty>
          {turn.planned ? 'The staff has no new orders.' : 'No new orders.'}
          {view.now > view.setting.start && ' Courses and missions already given carry on.'}
        </Empty>
      )}
      <ol className="orders numbered">
        {[...commands.entries()].map(([place, command]) => (
          <CommandItem key={place} pad={pad} command={command} place={place} />
        ))}
      </ol>
      <AddOrder />
      <RunOn pad={pad} />
    </DraftSheet>
  )
}

export function SentOrders({ pad: { view, orders, commands } }: { pad: Pad }): ReactNode {
  const lines = [
    ...commands.map((command) => commandInWords(view, command)),
    ...(orders.deploy ?? []).map((place) => deploymentInWords(view, place)),
    ...(orders.retire ?? []).map((force) => retreatInWords(view, force)),
  ]
  return (
    <>
      {lines.length === 0 && <Empty>No new orders.</Empty>}
      <ol className="orders numbered">
        {[...lines.entries()].map(([place, words]) => (
          <OrderItem key={place} words={`${words}.`} name={`order ${place + 1}`} />
        ))}
      </ol>
      <p>{runInWords(view, orders)}.</p>
    </>
  )
}

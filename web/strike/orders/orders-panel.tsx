import { isNight } from '@src/rulesets/strike/model/clock'
import { FLYING_BOAT_SPOTS } from '@src/rulesets/strike/odds/tables'
import { check } from '@src/rulesets/strike/orders/check'
import { boatsLeft, objectivesOf, withPatrols } from '@src/rulesets/strike/orders/reach'
import type { Operation, Orders } from '@src/rulesets/strike/orders/schema'
import { bestStrike } from '@src/rulesets/strike/staff/strikes'
import { planReadying } from '@src/rulesets/strike/staff/suggest'
import type { ReactNode } from 'react'
import { DraftSheet, Refused } from '../../board/order-sheet'
import type { Turn } from '../../game/turn'
import { Choice, optionsOf } from '../../parts/fields'
import { RuleLink } from '../../parts/rule-link'
import { Empty } from '../../parts/states'
import { present } from '../../parts/wording'
import type { Table } from '../table'
import { ordersInWords } from '../words'
import { MoveForm } from './move-form'
import { QuestionForm } from './question-form'
import { ReadyForm } from './ready-form'
import { StrikeForm } from './strike-form'

type Kind = Operation['type'] | 'wait'

const OPERATIONS = optionsOf<Kind>({
  move: 'Move',
  ready: 'Ready',
  strike: 'Strike',
  wait: 'Wait',
})

function startOf({ view, orders }: Table, type: Kind): Operation | undefined {
  if (type === 'wait') return undefined
  if (type === 'move') return { type, courses: [] }
  if (type === 'ready') return { type, planes: planReadying(view) }
  const blank: Operation = { type, target: objectivesOf(view)[0]?.target ?? 'base', bombers: [] }
  return bestStrike(withPatrols(view, orders.plot ?? []))?.strike ?? blank
}

function OperationForm({ table }: { table: Table }): ReactNode {
  const { view, orders, change } = table
  const { operation } = orders
  return (
    <>
      <Choice<Kind>
        label="Operation"
        value={operation?.type ?? 'wait'}
        options={OPERATIONS}
        onChange={(type) => change?.({ operation: startOf(table, type) })}
      />
      {!operation && (
        <Empty>
          Drag a counter to the next zone to move it{isNight(view) ? '' : ', or onto an enemy to strike'}. If you wait,
          this operation is lost.
        </Empty>
      )}
      {operation?.type === 'move' && <MoveForm table={table} />}
      {operation?.type === 'ready' && <ReadyForm table={table} planes={operation.planes} />}
      {operation?.type === 'strike' && <StrikeForm table={table} strike={operation} />}
    </>
  )
}

function FlyingBoats({ table: { view, orders, selection, select, change } }: { table: Table }): ReactNode {
  const plot = orders.plot ?? []
  const left = boatsLeft(view) - plot.length
  const plotting = selection?.kind === 'boat'
  if (boatsLeft(view) === 0 && plot.length === 0) return null
  return (
    <section className="boat-orders stack" aria-label="Flying boats">
      <div className="actions small">
        {[...plot.entries()].map(([place, zone]) => (
          <button
            key={place}
            type="button"
            aria-label={`Patrol ${zone}: remove`}
            onClick={() => change?.({ plot: plot.toSpliced(place, 1) })}
          >
            Patrol {zone} ×
          </button>
        ))}
        {left > 0 && (
          <button
            type="button"
            aria-pressed={plotting}
            className={plotting ? 'primary' : undefined}
            onClick={() => select(plotting ? null : { kind: 'boat' })}
          >
            {plotting ? 'Choose a zone on the chart' : `+ Flying boat (${left} left)`}
          </button>
        )}
      </div>
      <small>
        A flying boat costs no operation, and stays in its zone for the period. It helps strikes to spot there, and
        finds concealed forces on {FLYING_BOAT_SPOTS}+.
      </small>
    </section>
  )
}

function isIdle({ operation }: Orders): boolean {
  return operation?.type === 'move'
    ? operation.courses.length === 0
    : operation?.type === 'ready' && operation.planes.length === 0
}

function Rules({ table: { view, orders } }: { table: Table }): ReactNode {
  if (view.question || orders.operation?.type === 'strike')
    return <RuleLink to="strike-airstrike">the airstrike</RuleLink>
  return <RuleLink to="strike#periods-and-operations">operations</RuleLink>
}

export function OrdersPanel({ table, turn }: { table: Table; turn: Turn<Orders> }): ReactNode {
  const { view, orders } = table
  const refusals = [...check(view, orders), ...turn.refusals]
  return (
    <DraftSheet
      turn={turn}
      orders={orders}
      refused={refusals.length > 0}
      notices={<Refused reasons={refusals.map(({ reason }) => reason)} />}
      warnings={present(isIdle(orders) && 'This operation does nothing yet, and would be lost.')}
      gist={<small>{ordersInWords(view, orders)}</small>}
    >
      {view.question ? <QuestionForm table={table} question={view.question} /> : <OperationForm table={table} />}
      {!view.question && <FlyingBoats table={table} />}
      <Rules table={table} />
    </DraftSheet>
  )
}

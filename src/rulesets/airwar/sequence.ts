import type { Outcome } from '../../engine/turn.ts'
import { nameOf, seasonOf } from './knowledge/names.ts'
import type { State } from './model/state.ts'
import { ARMS, recordOf, SIDES, type Side, timeOf, yearOf } from './model/values.ts'
import { shipsOf } from './odds/naval.ts'
import { bombingLosses, resistanceOf } from './odds/resistance.ts'
import { costOf } from './orders/means.ts'
import type { Orders } from './orders/schema.ts'
import { fightOnLand, flyCounterair } from './rules/front.ts'
import { convert, flyStrikes } from './rules/kamikazes.ts'
import { collectIncome, deliver, rebase, repair, research } from './rules/production.ts'
import { flyRaids } from './rules/raids.ts'
import { type Table, tellBoth } from './table.ts'

function outcomeOf(state: State, resistance: number): Outcome {
  const { setting, sides, now } = state
  const ships = shipsOf(state).filter(({ condition }) => condition !== 'afloat').length
  const others = { allies: { ships }, axis: { 'resource points': bombingLosses(state) } }
  const losses = recordOf(SIDES, (side) => {
    const kinds = [...ARMS.map((arm) => [nameOf(arm), sides[side].lost[arm]] as const), ...Object.entries(others[side])]
    return Object.fromEntries(kinds.filter(([, count]) => count > 0))
  })
  const left = Math.max(0, resistance)
  const ending = left > 0 ? `still fights on, with a resistance of ${left}` : 'surrenders'
  return {
    reason: 'played',
    winner: left > 0 ? 'axis' : 'allies',
    summary: `${seasonOf(now)}: ${setting.axis.name} ${ending}.`,
    scores: { allies: Math.max(0, 1 - resistance), axis: left },
    losses,
  }
}

/** Each firestorm gives the Allies a diplomatic point at the start of the next year. */
function beginYear(table: Table): void {
  const { war } = table.state
  const points = war.targets.filter(({ firestorm }) => firestorm).length - war.diplomacy
  table.emit({ type: 'year-began', diplomacy: points })
  if (points > 0) tellBoth(table, { kind: 'diplomacy', data: { points } })
}

function endSeason(table: Table): void {
  const { state, emit } = table
  const isLast = state.now === timeOf(state.setting.end)
  if (!isLast && yearOf(state.now + 1) > yearOf(state.now)) beginYear(table)
  const resistance = resistanceOf(state, isLast ? state.sides.axis : undefined).total
  tellBoth(table, { kind: 'reckoning', data: { resistance } })
  if (isLast || resistance <= 0) {
    emit({ type: 'decided', outcome: outcomeOf(state, resistance) })
    return
  }
  for (const side of SIDES) collectIncome(table, side)
  emit({ type: 'season-began' })
}

/** The Allies plan and the Axis answers, every season and whatever either holds, so the hand-over tells nothing. */
export function decide(table: Table, side: Side, orders: Orders): void {
  const { plan } = table.state
  table.emit({ type: 'paid', side, amount: costOf(orders) })
  if (!plan) {
    table.emit({ type: 'planned', orders })
    flyCounterair(table, orders)
    return
  }
  repair(table, orders)
  convert(table, orders)
  flyRaids(table, plan, orders)
  flyStrikes(table, plan, orders)
  fightOnLand(table, plan, orders)
  for (const each of SIDES) {
    const given = each === 'allies' ? plan : orders
    deliver(table, each, given)
    research(table, each, given)
  }
  rebase(table, orders)
  endSeason(table)
}

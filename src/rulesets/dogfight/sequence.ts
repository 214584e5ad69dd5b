import { SIDES } from './model/sides.ts'
import type { Orders } from './orders/schema.ts'
import { placeCap, placeStrikes, search } from './rules/arrival.ts'
import { flyMove, seatsFlying, wantsToPlot } from './rules/battle.ts'
import { embark, nextRound } from './rules/hangar.ts'
import type { Table } from './rules/table.ts'
import { outcomeOf, sunk } from './rules/victory.ts'

// A leader is asked whether or not he has anything to send or place. Passing him over would tell the enemy as much.

function endRound(table: Table): void {
  const { round, scenario } = table.state
  if (round === scenario.rounds || sunk(table).length > 0) {
    table.emit({ type: 'finished', outcome: outcomeOf(table) })
    return
  }
  nextRound(table)
  table.emit({ type: 'asked', stage: 'sorties', seats: SIDES })
}

function takeFleets(table: Table): void {
  const { sealed, scenario } = table.state
  for (const side of SIDES) embark(table, side, sealed[side]?.buy ?? scenario[side].fighters)
  endRound(table)
}

function launch(table: Table): void {
  for (const side of SIDES) table.emit({ type: 'launched', side, sorties: table.state.sealed[side]?.sorties ?? [] })
  search(table)
  const attacked = placeStrikes(table)
  if (attacked.length > 0) table.emit({ type: 'asked', stage: 'stations', seats: attacked })
  else endRound(table)
}

function takeStations(table: Table): void {
  for (const side of SIDES) {
    const orders = table.state.sealed[side]
    if (orders) placeCap(table, side, orders.stations)
  }
  table.emit({ type: 'asked', stage: 'flight', seats: seatsFlying(table) })
}

function fight(table: Table): void {
  const { state } = table
  let plotted = seatsFlying(table).flatMap((seat) => {
    const orders = state.sealed[seat]
    if (!orders) return []
    const { flights = [], runOn = state.runOn[seat] ?? 'change' } = orders
    table.emit({ type: 'briefed', seat, briefs: flights.map(({ plot: _, ...brief }) => brief), runOn })
    return flights
  })
  for (;;) {
    const before = state.sky.map((flyer) => ({ ...flyer }))
    flyMove(table, plotted)
    plotted = []
    const flying = seatsFlying(table)
    if (flying.length === 0 || sunk(table).length > 0) break
    const seats = flying.filter((seat) => wantsToPlot(table, seat, before))
    if (seats.length === 0) continue
    table.emit({ type: 'asked', stage: 'flight', seats })
    return
  }
  endRound(table)
}

export function begin(table: Table): void {
  if (table.state.options.boughtFleets) table.emit({ type: 'asked', stage: 'purchase', seats: SIDES })
  else takeFleets(table)
}

export function decide(table: Table, seat: string, orders: Orders): void {
  table.emit({ type: 'sealed', seat, orders })
  const { due, stage } = table.state
  if (due.length > 0 || stage === 'over') return
  const steps = { purchase: takeFleets, sorties: launch, stations: takeStations, flight: fight }
  steps[stage](table)
}

import { distance } from '../../../tabletop/hex.ts'
import { carriesOrdnance, type FlightOn, isOn } from '../model/air.ts'
import { byId, hexOf, unitsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { enduranceOf, loadOf } from '../odds/range.ts'
import type { Command } from '../orders/schema.ts'
import { type Prize, prizesOf } from './targets.ts'

function canDivert(view: View, strike: FlightOn<'strike'>, { hex }: Prize): boolean {
  const units = unitsOf(view.own, strike)
  const hasFuel = units.every(
    (unit) => distance(strike.hex, hex) + distance(hex, hexOf(view.own, unit.deck) ?? hex) <= enduranceOf(view, unit),
  )
  return hasFuel && units.some((unit) => carriesOrdnance(unit) && (loadOf(view, unit)?.sea ?? 0) > 0)
}

/** A strike on ships that prove not to be carriers is turned onto carriers, if it has the fuel. */
export function planSignals(view: View): Command[] {
  return view.own.flights.flatMap((flight): Command[] => {
    if (!isOn(flight, 'strike') || flight.task.signal !== null || flight.task.target.kind !== 'contact') return []
    if (byId(view.own.contacts, flight.task.target.id)?.carriers !== false) return []
    const prize = prizesOf(view).find(
      (each) => each.dangerous && each.contact?.carriers && canDivert(view, flight, each),
    )
    return prize ? [{ type: 'retarget', flight: flight.id, target: prize.target }] : []
  })
}

import { aloft, type Flyer } from '../model/pieces.ts'
import { isBomber } from '../model/scenario.ts'
import { bySide, SIDES, seatsOf } from '../model/sides.ts'
import { MOST_MOVES } from '../odds/flight.ts'
import type { Flight } from '../orders/schema.ts'
import { forecast, movesOf } from '../staff/pilot.ts'
import { dropBombs, fireGuns } from './attack.ts'
import { move } from './movement.ts'
import { announce, type Table } from './table.ts'

/** One move on both maps. Aircraft with no plot among these flights follow their standing tasks. */
export function flyMove(table: Table, flights: readonly Flight[]): void {
  const { scenario, sky, briefs } = table.state
  const expected = bySide((over) => forecast(scenario, sky, over))
  const orders = [...flights, ...Object.values(briefs)]
  const plotted = seatsFlying(table).flatMap((seat) => {
    const flyers = aloft(sky).filter((flyer) => flyer.seat === seat)
    return movesOf(scenario, flyers, orders, expected)
  })
  table.emit({ type: 'move-began', move: table.state.move + 1 })
  const moved = plotted.map(({ flyer, plot }) => move(table, flyer, plot))
  dropBombs(table, moved)
  fireGuns(table, moved)
  const planes = moved.filter(({ fate }) => fate === 'gone').map(({ id }) => id)
  if (planes.length > 0) announce(table, { kind: 'left', data: { planes } })

  for (const carrier of SIDES.filter((side) => expected[side].length > 0)) {
    const here = aloft(sky).filter(({ over }) => over === carrier)
    const outOfFuel = here.some(({ id }) => isBomber(scenario, id))
    if (outOfFuel && table.state.move < MOST_MOVES) continue
    for (const { id, side } of here) table.emit({ type: 'left', plane: id, rearms: side !== carrier })
    announce(table, { kind: 'battle-over', data: { carrier, outOfFuel } })
  }
}

export function seatsFlying({ state }: Table): string[] {
  const flyers = aloft(state.sky)
  return seatsOf(state.options).flatMap(({ name }) => (flyers.some(({ seat }) => seat === name) ? name : []))
}

/** Whether a seat wants to plot again, given how the maps stood before the last move. */
export function wantsToPlot({ state }: Table, seat: string, before: readonly Flyer[]): boolean {
  const { sky, runOn } = state
  if (runOn[seat] !== 'change') return runOn[seat] === 'move'
  const maps = aloft(sky).flatMap((flyer) => (flyer.seat === seat ? flyer.over : []))
  return sky.some((now, place) => {
    const was = before[place] as Flyer
    const fell = now.fate === 'down' && was.fate !== 'down'
    return maps.includes(now.over) && (fell || (now.seat === seat && now.damage > was.damage))
  })
}

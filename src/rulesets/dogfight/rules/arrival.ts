import { tryFrom } from '../../../tabletop/d6.ts'
import { leastBy } from '../../../tabletop/hex.ts'
import { viewOf } from '../knowledge/view.ts'
import type { Flyer } from '../model/pieces.ts'
import { isBomber } from '../model/scenario.ts'
import { enemyOf, SIDES, type Side, teamOf } from '../model/sides.ts'
import { foundOn } from '../odds/carriers.ts'
import { tasksFor } from '../orders/check.ts'
import { entryOf, stationsOf } from '../orders/placing.ts'
import type { Sortie, Station, Task } from '../orders/schema.ts'
import { announce, occasion, planeNamed, type Table } from './table.ts'

export function search(table: Table): void {
  const { round, carriers, scenario } = table.state
  const found = SIDES.filter((carrier) => {
    const why = occasion(table, 'search', enemyOf(carrier), scenario[carrier].carrier)
    const { successes, roll } = tryFrom(table.roll, why, foundOn(round, carriers[carrier].hits))
    announce(table, { kind: 'search', data: { carrier, found: successes > 0 } }, [roll])
    return successes > 0
  })
  table.emit({ type: 'searched', found })
}

/** Aircraft are dealt only as they reach a map, so that who flies what says nothing about those that do not. */
function idlestSeat({ state }: Table, side: Side): string {
  return leastBy(teamOf(side, state.options), (seat) => state.sky.filter((f) => f.seat === seat).length) as string
}

function place(table: Table, side: Side, over: Side, stations: readonly Station[]): void {
  const { scenario, sorties } = table.state
  // The order in which a player listed them is his own affair.
  const sorted = stations.toSorted((a, b) => (a.plane < b.plane ? -1 : 1))
  const planes = sorted.map(({ plane, hex, facing }) => {
    const { altitude, seat = idlestSeat(table, side) } = sorties[side].find((s) => s.plane === plane) as Sortie
    const { damage } = planeNamed(table, plane)
    const laden = isBomber(scenario, plane)
    const pose = { hex, facing, altitude, pitch: 'level', track: [hex] } as const
    const flyer: Flyer = { id: plane, side, seat, over, ...pose, damage, laden, fate: 'flying' }
    table.emit({ type: 'arrived', flyer, brief: { plane, task: tasksFor(scenario, flyer)[0] as Task } })
    return { plane, altitude }
  })
  announce(table, { kind: side === over ? 'cap' : 'strike', data: { carrier: over, planes } })
}

/** Sets up the strike on each carrier that was found. Returns the sides that are under attack. */
export function placeStrikes(table: Table): Side[] {
  const { scenario, carriers, sorties } = table.state
  return SIDES.filter((carrier) => {
    if (!carriers[carrier].found) return false
    const mission = sorties[enemyOf(carrier)].filter(({ duty }) => duty === 'mission')
    const entries = mission.map((sortie) => entryOf(scenario, sortie))
    if (entries.length === 0) announce(table, { kind: 'no-strike', data: { carrier } })
    else place(table, enemyOf(carrier), carrier, entries)
    return entries.length > 0
  })
}

export function placeCap(table: Table, side: Side, ordered: readonly Station[] | undefined): void {
  place(table, side, side, stationsOf(viewOf(table.state, side), ordered))
}

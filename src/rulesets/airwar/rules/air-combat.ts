import type { Roll } from '../../../engine/turn.ts'
import type { Battle } from '../knowledge/messages.ts'
import { enemyOf, type Flight, recordOf, SIDES, type Side, sizeOf } from '../model/values.ts'
import { type Both, type Engagement, edgeFor, tollOf } from '../odds/air-combat.ts'
import { AIR_COMBAT } from '../odds/tables.ts'
import { fire, lose, occasion, reveal, type Table } from '../table.ts'

export interface Fight {
  /** Null if one side had nothing in the air. */
  readonly battle: Battle | null
  readonly left: Both<Flight>
  readonly rolls: readonly Roll[]
}

const PURPOSES: Record<Side, string> = { allies: 'Allied air combat', axis: 'Axis air combat' }

/** One round, in which both sides fire at once. */
export function fight(table: Table, engagement: Engagement, where: string): Fight {
  const { flights, strengths, edge } = engagement
  if (SIDES.some((side) => sizeOf(flights[side]) === 0)) return { battle: null, left: flights, rolls: [] }
  const shots = recordOf(SIDES, (side) =>
    fire(table, occasion(table, side, PURPOSES[side], where), AIR_COMBAT, strengths[side], edgeFor(side, edge)),
  )
  const tolls = recordOf(SIDES, (side) => tollOf(engagement, side, shots[enemyOf(side)].dice))
  for (const side of SIDES) {
    lose(table, side, tolls[side].lost)
    reveal(table, side, ['nationality'])
  }
  return {
    battle: recordOf(SIDES, (side) => ({
      flight: flights[side],
      lost: tolls[side].lost,
      aborted: tolls[side].aborted,
    })),
    left: recordOf(SIDES, (side) => tolls[side].left),
    rolls: SIDES.flatMap((side) => shots[side].rolls),
  }
}

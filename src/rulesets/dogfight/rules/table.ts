import type { Referee } from '../../../engine/ruleset.ts'
import type { Roll } from '../../../engine/turn.ts'
import type { Occasion } from '../../../tabletop/throws.ts'
import { type DogfightMessage, momentOf, timeOf } from '../knowledge/messages.ts'
import type { DogfightEvent } from '../model/events.ts'
import type { Plane } from '../model/pieces.ts'
import { typeOf } from '../model/scenario.ts'
import { SIDES, type Side } from '../model/sides.ts'
import type { State } from '../model/state.ts'
import { type Effect, effectOf } from '../odds/fire.ts'

export type Table = Referee<State, DogfightEvent, DogfightMessage>

export function tell(table: Table, side: Side, message: DogfightMessage, rolls?: readonly Roll[]): void {
  table.report(side, timeOf(table.state), message, rolls)
}

/** Whatever happens on a map, both sides see. */
export function announce(table: Table, message: DogfightMessage, rolls?: readonly Roll[]): void {
  for (const side of SIDES) tell(table, side, message, rolls)
}

export function occasion({ state }: Table, purpose: string, side: Side, about: string): Occasion {
  return { purpose, side, subject: `${momentOf(timeOf(state))}, ${about}` }
}

export function planeNamed({ state }: Table, id: string): Plane {
  return state.planes.find((plane) => plane.id === id) as Plane
}

/** Sets one burst's hits against an aircraft's armour. */
export function takeHits(table: Table, plane: string, hits: number): Effect {
  const effect = effectOf(typeOf(table.state.scenario, plane), planeNamed(table, plane).damage, hits)
  if (effect === 'damaged') table.emit({ type: 'damaged', plane, points: 1 })
  if (effect === 'destroyed') table.emit({ type: 'destroyed', plane })
  return effect
}

import type { Own } from '../model/side.ts'
import type { State } from '../model/state.ts'
import { enemyOf, type SideName } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { finalPoints } from '../scenario/victory.ts'

/** A side's view that shares the state's pieces, and so changes with them. For rules, within one step. */
export function liveView(state: State, side: SideName): View {
  const { setting, options, now, weather } = state
  return { setting, options, now, weather, own: state.sides[side], aftermath: null }
}

/** Events change pieces in place but nothing within them, so copying each piece is enough. */
function snapshot(own: Own): Own {
  const copy = (value: unknown): unknown => (typeof value === 'object' ? { ...value } : value)
  const taken: Record<string, unknown> = { ...own }
  for (const [name, list] of Object.entries(own))
    if (Array.isArray(list) && name !== 'ships' && name !== 'units') taken[name] = list.map(copy)
  // These are most of it, and a spread that meets only one shape is many times faster.
  taken.ships = own.ships.map((ship) => ({ ...ship }))
  taken.units = own.units.map((unit) => ({ ...unit }))
  return taken as Own
}

export function viewOf(state: State, side: SideName, unveiled = state.outcome !== null): View {
  const aftermath = unveiled ? { enemy: snapshot(state.sides[enemyOf(side)]), points: finalPoints(state) } : null
  return { ...liveView(state, side), own: snapshot(state.sides[side]), aftermath }
}

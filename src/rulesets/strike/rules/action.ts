import type { Force } from '../model/pieces.ts'
import type { State } from '../model/state.ts'
import type { Camp, Table } from '../table.ts'

/** The strike under way, as each of its steps sees it. */
export interface Action {
  readonly table: Table
  readonly raid: NonNullable<State['raid']>
  readonly attacker: Camp
  readonly defender: Camp
  /** The force under attack, or null for the base. */
  readonly force: Force | null
}

export function actionOn(table: Table, raid: Action['raid']): Action {
  const attacker = table.camp(raid.side)
  const defender = attacker.enemy
  const force = defender.own.forces.find(({ marker }) => marker === raid.target) ?? null
  return { table, raid, attacker, defender, force }
}

import type { Mission } from '../model/air.ts'
import { rulesOf, type SpecialRule } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import type { View } from '../model/view.ts'
import type { Command } from './schema.ts'

export type ForcedRaid = Extract<SpecialRule, { rule: 'forced-raid' }> & { readonly mission: Mission }

/** The raid that the scenario requires of this side, until it has taken off. */
export function pendingRaid(view: View): ForcedRaid | undefined {
  const mission = view.own.missions.find(({ forced }) => forced)
  const rule = rulesOf(view.setting, 'forced-raid').find(({ side }) => side === view.own.side)
  return mission && rule && { ...rule, mission }
}

/** Its course is set, and it may not split or merge, until the raid is away. */
export function isBoundToRaid(view: View, force: Force): boolean {
  return pendingRaid(view) !== undefined && shipsOf(view.own, force).some(isCarrier)
}

/** A strike on the raid's target chooses its units anew. */
export function replacesRaid(raid: ForcedRaid | undefined, command: Command): boolean {
  return command.type === 'strike' && command.target.kind === 'base' && command.target.id === raid?.base
}

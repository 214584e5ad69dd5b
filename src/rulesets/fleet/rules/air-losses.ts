import type { Roll } from '../../../engine/turn.ts'
import { rollOn } from '../../../tabletop/throws.ts'
import { type AirHarms, groupsOf } from '../knowledge/messages.ts'
import { type AirUnit, isAboard } from '../model/air.ts'
import type { AirLoss } from '../model/events.ts'
import { idsOf } from '../model/side.ts'
import { aircraftOf } from '../model/view.ts'
import { AIR_DAMAGE, type AirHarm } from '../odds/air-combat.ts'
import { type Camp, occasion } from '../table.ts'

/** For losses that no battle report covers. */
export function loseUnits(
  camp: Camp,
  units: readonly AirUnit[],
  cause: AirLoss,
  where: string,
  rolls?: readonly Roll[],
): void {
  if (units.length === 0) return
  camp.emit({ type: 'units-lost', units: idsOf(units), cause })
  camp.tell({ kind: 'aircraft-lost', data: { groups: groupsOf(units), cause, where } }, rolls)
}

export function harmUnit(camp: Camp, unit: AirUnit, harm: AirHarm): void {
  const aboard = isAboard(unit)
  if (harm === 'destroyed') {
    camp.emit({ type: 'units-lost', units: [unit.id], cause: aboard ? 'destroyed on deck' : 'shot down' })
  } else if (harm === 'aborted' && aboard) {
    camp.emit({ type: 'unit-delayed', unit: unit.id, readyAt: camp.state.now + 2 })
  } else if (unit.state !== 'damaged') {
    camp.emit({ type: 'unit-hit', unit: unit.id, state: harm })
  }
}

/** A hit aborts, damages or destroys a unit, by its ruggedness. */
export function hitUnit(camp: Camp, unit: AirUnit): AirHarm {
  const table = AIR_DAMAGE[aircraftOf(camp.state, unit).ruggedness]
  const harm = rollOn(camp.roll, occasion(camp, 'air unit damage', unit.id), table).entry
  harmUnit(camp, unit, harm)
  return harm
}

/** Whether a unit in the air can go on with its mission. */
export function isFighting(unit: AirUnit): boolean {
  return unit.place === 'air' && unit.state === 'fit'
}

/** What has become of units that were all fit. */
export function harmsTo(units: readonly AirUnit[]): AirHarms {
  const aloft = units.filter((unit) => unit.place !== 'lost')
  return {
    destroyed: units.length - aloft.length,
    damaged: aloft.filter((unit) => unit.state === 'damaged').length,
    aborted: aloft.filter((unit) => unit.state === 'aborted').length,
  }
}

import type { Roll } from '../../../engine/turn.ts'
import type { Hex } from '../../../tabletop/hex.ts'
import { sumOf, tally } from '../../../tabletop/tally.ts'
import { draw, tryPercent } from '../../../tabletop/throws.ts'
import type { AirUnit } from '../model/air.ts'
import type { Force, Ship } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier, isSurfaceShip } from '../model/values.ts'
import { fleetHeavyAA } from '../odds/attack.ts'
import { type Camp, occasion } from '../table.ts'
import { hitUnit, isFighting } from './air-losses.ts'

/** The heavy AA over a target: that of the force attacked, or the best in the hex, with that of any base there. */
export function heavyAAOver(camp: Camp, hex: Hex, force: Force | undefined, warned: boolean): number {
  const forces = force ? [force] : camp.own.forces.filter((other) => other.hex === hex)
  const afloat = Math.max(0, ...forces.map((each) => fleetHeavyAA(camp.side, shipsOf(camp.own, each), warned)))
  return afloat + sumOf(camp.own.bases, (base) => (base.hex === hex ? base.heavyAA : 0))
}

/** An Allied carrier adds one escort's guns to her own: the first carrier the best escort's, and so on down. */
export function lightAAOf(camp: Camp, ship: Ship): number {
  if (camp.side === 'japan' || !isCarrier(ship)) return ship.lightAA
  const ships = shipsOf(camp.own, { id: ship.force })
  const escorts = ships.filter((other) => isSurfaceShip(other) && !other.crippled).sort((a, b) => b.lightAA - a.lightAA)
  return ship.lightAA + (escorts[ships.filter(isCarrier).indexOf(ship)]?.lightAA ?? 0)
}

/** Fires so many points of AA at the enemy's bombers. Each hit falls on one that is still attacking. */
export function fireFlak(
  camp: Camp,
  battery: { purpose: 'heavy AA' | 'light AA'; from: string; points: number; chance: number },
  bombers: readonly AirUnit[],
): readonly Roll[] {
  const [first] = bombers
  if (!first) return []
  const about = occasion(camp, battery.purpose, battery.from, first.id)
  const { successes, rolls } = tryPercent(camp.roll, about, tally(battery.chance), battery.points)
  const aim = { ...about, purpose: `${battery.purpose} target` }
  for (const unit of draw(camp.roll, aim, bombers.filter(isFighting), successes)) hitUnit(camp.enemy, unit)
  return rolls
}

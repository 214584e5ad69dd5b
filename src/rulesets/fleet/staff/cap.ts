import { distance } from '../../../tabletop/hex.ts'
import { type AirUnit, isAboard } from '../model/air.ts'
import type { Force } from '../model/ships.ts'
import { byId, idsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { loadOf } from '../odds/range.ts'
import { enemyAircraft, nearest } from './enemy.ts'
import { isConvoy } from './objectives.ts'
import { bombersAmong, drawnEvenly, isFighter, NO_TASKING, planOf, type Tasking, type Wing } from './wings.ts'

/** The farthest that fighters are sent to cover a convoy, and the share of them that goes. */
const COVER = { hexes: 3, share: 1 / 3 } as const
const CAP_SHARE = 1 / 2

function interceptorsAmong(view: View, units: readonly AirUnit[]): AirUnit[] {
  const threatened = enemyAircraft(view).some(({ role }) => role !== 'patrol' && role !== 'fighter')
  return threatened ? units.filter((unit) => isFighter(view, unit) && loadOf(view, unit, 'cap')) : []
}

function coverOf(view: View, unit: AirUnit): string | null | undefined {
  const plan = planOf(view, unit)
  return plan?.kind === 'cap' && (plan.repeat || plan.cover !== null) ? plan.cover : undefined
}

/** Those of the fighters that are on a patrol already, and the others that bring it up to strength. */
function madeUp(
  fighters: readonly AirUnit[],
  strength: number,
  isOnIt: (unit: AirUnit) => boolean,
): { units: AirUnit[]; added: string[] } {
  const kept = fighters.filter(isOnIt)
  const others = drawnEvenly(fighters.filter((unit) => !isOnIt(unit)))
  const added = others.sort((a, b) => +isAboard(b) - +isAboard(a)).slice(0, Math.max(0, strength - kept.length))
  return { units: [...kept, ...added], added: idsOf(added) }
}

function convoyNear(view: View, wing: Wing): Force | undefined {
  const convoys = view.own.forces.filter((force) => isConvoy(view, force))
  const convoy = nearest(wing.hex, convoys)
  return convoy && convoy.hex !== wing.hex && distance(wing.hex, convoy.hex) <= COVER.hexes ? convoy : undefined
}

/** A third of the fighters cover loaded transports nearby. */
export function planCover(view: View, wing: Wing, free: readonly AirUnit[]): Tasking {
  const convoy = convoyNear(view, wing)
  if (!convoy) return NO_TASKING
  const hexes = distance(wing.hex, convoy.hex)
  const fighters = interceptorsAmong(view, free).filter(
    (unit) => (loadOf(view, unit, 'cap')?.endurance ?? 0) >= 3 * hexes,
  )
  const strength = Math.ceil(fighters.length * COVER.share)
  const { units, added } = madeUp(fighters, strength, (unit) => coverOf(view, unit) === convoy.id)
  return { units, commands: added.length > 0 ? [{ type: 'cap', units: added, cover: convoy.id }] : [] }
}

/** Half the fighters fly CAP, or all if there is nothing to escort. A base short of fuel keeps them ready instead. */
export function planCap(view: View, wing: Wing, free: readonly AirUnit[]): Tasking {
  const fighters = interceptorsAmong(view, free)
  const share = bombersAmong(view, wing.units).length > 0 ? CAP_SHARE : 1
  const strength = Math.ceil(interceptorsAmong(view, wing.units).length * share)
  const thrifty = fighters.some((unit) => (byId(view.own.bases, unit.deck)?.fuel ?? null) !== null)
  const standsBy = (unit: AirUnit): boolean => planOf(view, unit)?.kind === 'reserve' && unit.arming === 'cap'
  const { units, added } = madeUp(fighters, strength, (unit) => coverOf(view, unit) === null || standsBy(unit))
  if (added.length === 0) return { units, commands: [] }
  if (!thrifty) return { units, commands: [{ type: 'cap', units: added }] }
  const types = units.filter(({ id }) => added.includes(id)).map(({ aircraft }) => [aircraft, 'cap'] as const)
  return { units, commands: [{ type: 'reserve', units: added, payloads: Object.fromEntries(types) }] }
}

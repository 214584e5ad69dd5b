import { distance } from '../../../tabletop/hex.ts'
import { daylightLeft, isDaylight } from '../conditions/clock.ts'
import { type AirUnit, isAboard } from '../model/air.ts'
import { idsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { fliesAtNight } from '../odds/decks.ts'
import { bestPayload, loadOf, safeRadius } from '../odds/range.ts'
import { carrierContacts, fearsCarriers } from './enemy.ts'
import {
  bombersAmong,
  fightingRange,
  isFighter,
  NO_TASKING,
  planOf,
  smallestStrike,
  type Tasking,
  type Wing,
} from './wings.ts'

/** The share of a strike that may be left out of it, to save giving the order again. */
const STRAGGLERS = 1 / 8

function reaches(view: View, unit: AirUnit, hexes: number): boolean {
  const payload = bestPayload(view, unit, 'ships', hexes)
  const load = payload && loadOf(view, unit, payload)
  return load !== undefined && safeRadius(load) >= hexes && (payload === 'drop-tanks' || !isFighter(view, unit))
}

function isSpotted(view: View, unit: AirUnit): boolean {
  const plan = planOf(view, unit)
  return plan?.kind === 'strike' && plan.target.kind === 'first-contact'
}

/** What is left of a waiting strike would otherwise set out by itself. */
function standDown(view: View, free: readonly AirUnit[]): Tasking {
  const units = free.filter((unit) => isSpotted(view, unit))
  return { units, commands: units.length > 0 ? [{ type: 'stand-down', units: idsOf(units) }] : [] }
}

/**
 * What has not been sent waits on deck, to go at the first carriers within range. If those in range have their strikes
 * already, it waits as a reserve instead, so that it is not spent on them too.
 */
export function planReadiness(view: View, wing: Wing, free: readonly AirUnit[]): Tasking {
  const within = fightingRange(view, wing.units)
  const able = free.filter((unit) => isAboard(unit) && reaches(view, unit, within))
  const nightFlyers = isDaylight(view.setting, view.now) ? [] : able.filter((unit) => fliesAtNight(view, unit))
  const units = nightFlyers.length > 0 ? nightFlyers : able
  const tooLate = isDaylight(view.setting, view.now) && daylightLeft(view.setting, view.now) <= within / 2
  if (tooLate) return NO_TASKING
  if (bombersAmong(view, units).length < smallestStrike(view, wing)) return standDown(view, free)

  const carriers = carrierContacts(view)
  const engaged = isDaylight(view.setting, view.now) && carriers.some(({ hex }) => distance(wing.hex, hex) <= within)
  if (engaged) {
    const added = units.filter((unit) => planOf(view, unit)?.kind !== 'reserve')
    return { units, commands: added.length > 0 ? [{ type: 'reserve', units: idsOf(added) }] : [] }
  }
  if (units.filter((unit) => !isSpotted(view, unit)).length <= units.length * STRAGGLERS) return { units, commands: [] }
  const of = carriers.length > 0 || fearsCarriers(view) || view.own.contacts.length > 0 ? 'carriers' : 'anything'
  return { units, commands: [{ type: 'strike', units: idsOf(units), target: { kind: 'first-contact', within, of } }] }
}

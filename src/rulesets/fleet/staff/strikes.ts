import { distance } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { daylightLeft } from '../conditions/clock.ts'
import { type AirUnit, isAboard } from '../model/air.ts'
import { byId } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { isDistant, mayFly } from '../odds/decks.ts'
import { arrivesInTime, hexesTo, loadOf, strikeRadius } from '../odds/range.ts'
import type { Command } from '../orders/schema.ts'
import { carrierContacts, expectsLanding, fearsCarriers } from './enemy.ts'
import { canStrike, strikeCommand } from './packages.ts'
import { type Prize, prizesOf } from './targets.ts'
import {
  bombersAmong,
  drawnEvenly,
  fightingRange,
  isFighter,
  NO_TASKING,
  planOf,
  smallestStrike,
  type Tasking,
  type Wing,
} from './wings.ts'

/** Bombers are not split among targets into strikes smaller than this. */
const LEAST_SHARE = 6
/** Carriers this far beyond the range to fight at will be within it before a strike on anything else is back. */
const CLOSING_HEXES = 4
/** With less daylight than this, in phases, nothing is held back for carriers that have not been found. */
const LAST_CALL = 12

/** Whether a unit is about to take off on a strike or a transfer, which the staff then leaves alone. */
export function isCommitted(view: View, unit: AirUnit): boolean {
  const mission = byId(view.own.missions, unit.mission)
  if (!mission) return false
  const { plan } = mission
  if (mission.forced || plan.kind === 'transfer') return true
  if (plan.kind !== 'strike' || plan.target.kind === 'first-contact') return false
  const hexes = hexesTo(view, unit, plan.target)
  const load = loadOf(view, unit, unit.arming)
  if (hexes === undefined || !load || hexes > strikeRadius(load)) return false
  return mayFly(view, unit) && arrivesInTime(view, [unit], hexes)
}

/** Shares the bombers among the prizes, and gives each strike its part of the escort. */
function dealOut(view: View, wing: Wing, units: readonly AirUnit[], prizes: readonly Prize[]): Tasking[] {
  const ableFor = (prize: Prize, among: readonly AirUnit[]): AirUnit[] =>
    drawnEvenly(among.filter((unit) => canStrike(view, unit, wing.hex, prize)))
  const all = bombersAmong(view, units)
  const inReach = prizes.filter((prize) => prize.wants > 0 && 2 * ableFor(prize, all).length >= Math.max(1, all.length))
  const chosen = inReach.slice(0, Math.max(1, Math.floor(all.length / LEAST_SHARE)))

  let left = units
  return chosen.flatMap((prize, place) => {
    const share = prize.wants / sumOf(chosen.slice(place), ({ wants }) => wants)
    const able = ableFor(prize, bombersAmong(view, left))
    const due = Math.min(prize.wants, Math.ceil(able.length * share))
    // Too few to make another strike, the last bombers would only be fuel for a fire on deck.
    const bombers = prize.dangerous && able.length - due <= smallestStrike(view, wing) ? able : able.slice(0, due)
    if (bombers.length < smallestStrike(view, wing)) return []
    const fighters = ableFor(prize, left).filter((unit) => isFighter(view, unit))
    const sent = [...bombers, ...fighters.slice(0, Math.ceil((fighters.length * bombers.length) / able.length))]
    left = left.filter((unit) => !sent.includes(unit))
    return [{ units: sent, commands: [strikeCommand(view, sent, wing.hex, prize)] }]
  })
}

/** The units that may go against anything but carriers: none with carriers near, and half while they are unfound. */
function spareOf(view: View, wing: Wing, ready: readonly AirUnit[], others: readonly Prize[]): readonly AirUnit[] {
  const range = fightingRange(view, wing.units)
  const carriers = carrierContacts(view)
  if (carriers.some(({ hex }) => distance(wing.hex, hex) <= range + CLOSING_HEXES)) return []
  const convoy = expectsLanding(view) && others[0]?.aim === 'transports'
  const cannotWait = convoy || daylightLeft(view.setting, view.now) <= LAST_CALL
  if (carriers.length > 0 || !fearsCarriers(view) || cannotWait) return ready
  const beyondHalf = bombersAmong(view, ready).length - Math.floor(bombersAmong(view, wing.units).length / 2)
  const isArmed = (unit: AirUnit): number => Number(planOf(view, unit) !== undefined)
  const idleFirst = drawnEvenly(ready).sort((a, b) => isArmed(a) - isArmed(b))
  const fighters = idleFirst.filter((unit) => isFighter(view, unit))
  if (beyondHalf <= 0) return []
  return [...bombersAmong(view, idleFirst).slice(0, beyondHalf), ...fighters.slice(0, fighters.length / 2)]
}

/** Strikes on the carriers within reach or, failing those, on the best of the rest. */
export function planStrikes(view: View, wing: Wing, free: readonly AirUnit[], drafted: readonly Command[]): Tasking {
  const ready = free.filter((unit) => isAboard(unit) && mayFly(view, unit))
  if (bombersAmong(view, ready).length === 0) return NO_TASKING
  const distant = wing.decks.some(({ id }) => isDistant(view, id))
  const prizes = prizesOf(view, drafted).filter(({ contact }) => !(distant && contact))
  const carriers = prizes.filter(({ dangerous }) => dangerous)
  const others = prizes.filter(({ dangerous }) => !dangerous)
  const first = dealOut(view, wing, ready, carriers)
  const strikes =
    first.length > 0 ? first : dealOut(view, wing, distant ? ready : spareOf(view, wing, ready, others), others)
  return { units: strikes.flatMap(({ units }) => units), commands: strikes.flatMap(({ commands }) => commands) }
}

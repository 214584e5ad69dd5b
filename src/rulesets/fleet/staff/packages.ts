import { distance, type Hex, leastBy, neighbour } from '../../../tabletop/hex.ts'
import { daylightLeft, isDaylight, roundOf } from '../conditions/clock.ts'
import { type AirUnit, isAboard } from '../model/air.ts'
import { idsOf } from '../model/side.ts'
import type { Load, Payload } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { fliesAtNight, mayFly, READYING_PHASES } from '../odds/decks.ts'
import {
  againstOf,
  airSpeedOf,
  arrivesInTime,
  bestPayload,
  loadOf,
  safeRadius,
  strikePayloads,
  strikeRadius,
} from '../odds/range.ts'
import type { CommandOf } from '../orders/schema.ts'
import type { Prize } from './targets.ts'
import { isFighter } from './wings.ts'

/** Hexes that a contact will have gained on a strike by the time it arrives, if he holds his course: a hex a round. */
function hexesGained(view: View, from: Hex, { contact }: Prize): number {
  if (!contact?.heading) return 0
  const hexes = distance(from, contact.hex)
  const rounds = roundOf(view.now + Math.ceil(hexes / 2)) - roundOf(contact.seenAt)
  return rounds * (distance(from, neighbour(contact.hex, contact.heading)) - hexes)
}

/** Whether a load gets there. Only carriers that are steaming toward us are worth a launch beyond its safe radius. */
function reaches(view: View, load: Load, from: Hex, prize: Prize): boolean {
  const hexes = distance(from, prize.hex)
  const gained = hexesGained(view, from, prize)
  const radius = prize.dangerous && gained < 0 ? strikeRadius(load) : safeRadius(load)
  return hexes <= radius && hexes + gained <= strikeRadius(load)
}

/** The payload that a unit would take, if any gets there. Against carriers there is no time to change one. */
function payloadAgainst(view: View, unit: AirUnit, from: Hex, prize: Prize): Payload | undefined {
  const payloads = strikePayloads(view, unit, againstOf(prize.target)).filter((payload) => {
    const load = loadOf(view, unit, payload)
    return load && reaches(view, load, from, prize) && (payload === 'drop-tanks' || !isFighter(view, unit))
  })
  return payloads.find((payload) => prize.dangerous && payload === unit.payload) ?? payloads[0]
}

/** A night landing is risked to get at carriers, and on the last evening. Any other strike must be home by dusk. */
function hasTheLight(view: View, unit: AirUnit, hexes: number, prize: Prize): boolean {
  const { setting, now } = view
  if (fliesAtNight(view, unit)) return true
  const takeOff = { ...view, now: now + (unit.place === 'deck' ? 0 : READYING_PHASES.fromHangar) }
  const lastEvening = now + daylightLeft(setting, now) >= setting.end
  const flown = prize.dangerous || lastEvening ? hexes : 2 * (hexes + airSpeedOf(view, [unit]))
  return isDaylight(setting, takeOff.now) && arrivesInTime(takeOff, [unit], flown)
}

/** Whether a unit could set out for a prize now. */
export function canStrike(view: View, unit: AirUnit, from: Hex, prize: Prize): boolean {
  if (!isAboard(unit) || !mayFly(view, unit) || !payloadAgainst(view, unit, from, prize)) return false
  return hasTheLight(view, unit, distance(from, prize.hex), prize)
}

/** The order for a strike. It names only the payloads and the aim that would not be taken unasked. */
export function strikeCommand(view: View, units: readonly AirUnit[], from: Hex, prize: Prize): CommandOf<'strike'> {
  const { target, aim } = prize
  const against = againstOf(target)
  const payloads: Record<string, Payload> = {}
  for (const aircraft of new Set(units.map((unit) => unit.aircraft))) {
    const squadron = units.filter((unit) => unit.aircraft === aircraft)
    // One order gives one payload to a type, so it is the one that most of them would take and all of them can.
    const votes = squadron.flatMap((unit) => payloadAgainst(view, unit, from, prize) ?? [])
    const stocked = votes.filter((vote) => squadron.every((unit) => strikePayloads(view, unit, against).includes(vote)))
    const payload = leastBy(stocked, (each) => -votes.filter((vote) => vote === each).length)
    const usual = (unit: AirUnit): Payload | undefined => bestPayload(view, unit, against, distance(from, prize.hex))
    const isUsual =
      squadron.every((unit) => usual(unit) === payload) ||
      squadron.every((unit) => usual(unit) === payloadAgainst(view, unit, from, prize))
    if (payload && !isUsual) payloads[aircraft] = payload
  }
  return {
    type: 'strike',
    units: idsOf(units),
    target,
    ...(Object.keys(payloads).length > 0 && { payloads }),
    ...(aim !== 'carriers' && { aim }),
    ...(prize.dangerous && { priority: true }),
  }
}

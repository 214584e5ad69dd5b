import { anyOf, type Random } from '../../../engine/dice.ts'
import { distance, type Hex, hexesWithin, leastBy } from '../../../tabletop/hex.ts'
import { type AirUnit, isAboard } from '../model/air.ts'
import { isNavigable } from '../model/chart.ts'
import type { Force } from '../model/ships.ts'
import { shipById, shipsOf } from '../model/side.ts'
import type { View } from '../model/view.ts'
import { PATROL_RADIUS } from '../odds/submarines.ts'
import { payloadChoices } from '../orders/arming.ts'
import type { Command } from '../orders/schema.ts'
import { bombersAmong, NO_TASKING, planOf, type Tasking, type Wing, warLoadOf } from './wings.ts'

/** A wing with fewer bombers spares none to look for submarines. */
const BOMBERS_FOR_A_PATROL = 6
const ESCORTS_FOR_TWO_HUNTERS = 6
const SPREAD = 2

/** Boats lie where the enemy is expected, and off his beaches. The last of three or more scouts for the fleet. */
export function planPatrols(view: View, random: Random): Command[] {
  const { own, setting } = view
  if (view.now !== setting.start) return []
  const beaches = setting.landings.filter(({ side }) => side !== own.side).map(({ hex }) => hex)
  const grounds = [own.brief.enemyExpected, ...beaches]
  return own.patrols.flatMap((boat, place): Command[] => {
    const mission = place >= 2 && place === own.patrols.length - 1 ? 'reconnaissance' : boat.mission
    const inPlace = grounds.some((ground) => distance(ground, boat.hex) <= PATROL_RADIUS)
    const waters = hexesWithin(grounds[place % grounds.length] as Hex, SPREAD).filter((hex) =>
      isNavigable(setting.chart, hex, { carriers: false }),
    )
    const hex = inPlace ? boat.hex : (anyOf(random, waters) ?? boat.hex)
    return hex === boat.hex && mission === boat.mission ? [] : [{ type: 'patrol', submarine: boat.id, hex, mission }]
  })
}

/** One bomber over each carrier group: the one that a strike will miss least. */
export function planAsw(view: View, wing: Wing, free: readonly AirUnit[]): Tasking {
  if (!view.options.submarines || bombersAmong(view, wing.units).length < BOMBERS_FOR_A_PATROL) return NO_TASKING
  const patrol = free.filter((unit) => planOf(view, unit)?.kind === 'asw')
  if (patrol.length > 0) return { units: patrol, commands: [] }
  const able = bombersAmong(view, free).filter(
    (unit) =>
      isAboard(unit) &&
      shipById(view.own, unit.deck) &&
      payloadChoices(view, unit, { type: 'asw', units: [unit.id] }).length > 0,
  )
  const unit = leastBy(able, (each) => warLoadOf(view, each)?.sea ?? 0)
  return unit ? { units: [unit], commands: [{ type: 'asw', units: [unit.id] }] } : NO_TASKING
}

/** Hunters are left behind, so a force never gives up its last destroyer, and only a strong screen spares two. */
export function huntersFor(view: View, force: Force): number | undefined {
  const escorts = shipsOf(view.own, force).filter(({ depthCharges }) => depthCharges > 0).length
  if (!view.options.submarines || escorts === 0 || shipsOf(view.own, force).length === escorts) return undefined
  return escorts >= ESCORTS_FOR_TWO_HUNTERS ? 2 : Math.min(1, escorts - 1)
}

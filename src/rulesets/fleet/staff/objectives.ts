import { distance, type Hex } from '../../../tabletop/hex.ts'
import { PHASES_PER_ROUND } from '../conditions/clock.ts'
import { ruleFor } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { byId, shipsOf } from '../model/side.ts'
import { enemyOf } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { transportsIn } from '../odds/control.ts'
import { arrivalAt, type Intent, positionAt, routeOf } from './passage.ts'

/** A convoy waits this far from an airfield that is still in action. */
const OFFING = 8
/** Hexes from which carriers' fighters surely reach a convoy. */
const COVERING_DISTANCE = 5
/** Rounds in hand when carriers leave for the station that they must end on. */
const SPARE_ROUNDS = 2

/** A force that carries cargo, or the troops that the scenario gives points for. */
export function isConvoy({ setting, own }: View, force: Force): boolean {
  const hasTroops = ruleFor(setting, 'control', own.side) ?? ruleFor(setting, 'invasion', own.side)
  if (hasTroops && !force.retiring && transportsIn(own, force).length > 0) return true
  return shipsOf(own, force).some(({ cargo }) => cargo > 0)
}

/** Troopships steer for the place to be taken. They wait outside an airfield's reach until it is wrecked. */
export function troopIntent(view: View, force: Force): Intent | undefined {
  const { setting, own, now } = view
  if (transportsIn(own, force).length === 0) return undefined
  const control = ruleFor(setting, 'control', own.side)
  if (control) return { goal: control.hex }
  const base = byId(own.enemyBases, ruleFor(setting, 'invasion', own.side)?.base ?? null)
  if (!base) return undefined
  if (own.invaded.includes(base.id)) return { goal: own.brief.retireTo }
  if (base.destroyed) return { goal: base.hex }
  const lastSailing = setting.end - (arrivalAt(view, force, base.hex) - now) - SPARE_ROUNDS * PHASES_PER_ROUND
  if (now >= lastSailing) return { goal: base.hex }
  const route = [force.hex, ...(routeOf(view, force, [base.hex]) ?? [])]
  return { goal: route.find((hex) => distance(hex, base.hex) <= OFFING) ?? force.hex, review: lastSailing }
}

/** Where `control` wants the carriers at the end: near the passage to deny it, or near the convoy to cover it. */
export function finalStation(view: View, flagship: Force): { hex: Hex; within: number; leaveAt: number } | undefined {
  const { setting, own } = view
  const denied = ruleFor(setting, 'control', enemyOf(own.side))
  const convoy = ruleFor(setting, 'control', own.side) && own.forces.find((force) => isConvoy(view, force))
  const hex = denied?.passage ?? (convoy && positionAt(view, convoy, setting.end))
  if (hex === undefined) return undefined
  const within = denied ? denied.guard - 1 : COVERING_DISTANCE
  const rounds = Math.max(0, distance(flagship.hex, hex) - within) + SPARE_ROUNDS
  return { hex, within, leaveAt: setting.end - rounds * PHASES_PER_ROUND }
}

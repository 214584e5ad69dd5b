import { distance, leastBy } from '../../../tabletop/hex.ts'
import type { Force } from '../model/ships.ts'
import type { View } from '../model/view.ts'
import { tendersAt } from '../odds/decks.ts'
import type { Command } from '../orders/schema.ts'
import { enemyAirfields } from './enemy.ts'
import { arrivalAt, type Intent, nextRound, routeOf } from './passage.ts'

/** A tender anchors no nearer than this to an enemy airfield. */
const SAFE_FROM_AIRFIELDS = 6

function hasTender(view: View, force: Force): boolean {
  return view.options.seaplanes && tendersAt(view, force.hex).some((ship) => ship.force === force.id)
}

/** A tender stays by a base that it serves, or makes for a safe anchorage on its way toward the enemy. */
export function tenderIntent(view: View, force: Force): Intent | undefined {
  const { own, setting } = view
  if (!hasTender(view, force)) return undefined
  if (own.bases.some(({ hex, kind }) => hex === force.hex && kind === 'seaplane-base')) return { goal: force.hex }
  const safe = setting.chart.anchorages.filter(
    (hex) =>
      enemyAirfields(view).every((base) => distance(base.hex, hex) >= SAFE_FROM_AIRFIELDS) &&
      !own.enemyBases.some((base) => base.hex === hex) &&
      routeOf(view, force, [hex]),
  )
  const goal = leastBy(safe, (hex) => 2 * distance(force.hex, hex) + distance(hex, own.brief.enemyExpected))
  return goal === undefined ? undefined : { goal, review: nextRound(arrivalAt(view, force, goal)) }
}

/** Each tender that has come to its anchorage opens a base. The rules refuse one that has not lain there long enough. */
export function openBases(view: View): Command[] {
  return view.own.forces
    .filter((force) => tenderIntent(view, force)?.goal === force.hex)
    .map((force) => ({ type: 'seaplane-base', force: force.id }))
}

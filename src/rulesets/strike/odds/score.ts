import type { Modifier } from '../../../engine/turn.ts'
import { sumOf, type Term, tally } from '../../../tabletop/tally.ts'
import { isCrippled, isDestroyed, isShip, platformsOf, typeOf } from '../model/pieces.ts'
import type { Scenario } from '../model/scenario.ts'
import type { Own } from '../model/view.ts'

/** What the enemy has earned from this side's losses. */
export function pointsAgainst(setting: Scenario, victim: Own): Modifier[] {
  const platforms = platformsOf(victim).map((platform): Term => {
    const { name, points } = platform
    if (isDestroyed(platform)) return [`${name} ${isShip(platform) ? 'sunk' : 'destroyed'}`, points]
    return [`${name} crippled`, Math.floor(points / 2), isCrippled(platform)]
  })
  const lost = victim.planes.filter(({ status }) => status === 'lost')
  const planes: Term = [`Planes destroyed (${lost.length})`, sumOf(lost, (plane) => typeOf(setting, plane).points)]
  return [...tally(0, [...platforms, planes]).modifiers]
}

export function totalOf(points: readonly Modifier[]): number {
  return sumOf(points, ({ value }) => value)
}

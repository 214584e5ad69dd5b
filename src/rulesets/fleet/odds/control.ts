import { distance } from '../../../tabletop/hex.ts'
import { isInPlay } from '../model/air.ts'
import { seaRoute } from '../model/chart.ts'
import type { RuleOf } from '../model/scenario.ts'
import { type Force, isCarrierInAction, type Ship } from '../model/ships.ts'
import { hexOf, type Own, shipById, shipsOf } from '../model/side.ts'
import { aircraftOf, type View } from '../model/view.ts'

// What a side can tell of the `control` and `invasion` rules. Of the four conditions for control, the attacker knows
// three and the defender the fourth.

type Control = RuleOf<'control'>
type Side = Pick<View, 'setting' | 'own'>

/** A force's transports that are afloat and not crippled. */
export function transportsIn(own: Own, force: Force): Ship[] {
  return shipsOf(own, force).filter((ship) => ship.class === 'TRS' && !ship.crippled)
}

function isNearEnough({ setting }: Side, force: Force, rule: Control): boolean {
  const route = seaRoute(setting.chart, force.hex, rule.hex, { carriers: false, forbidden: [] })
  return route !== null && route.length <= rule.within
}

/** Fighter units that could fly CAP over a force, from a base or a carrier in action. */
function fightersOver(view: Side, force: Force): number {
  const { own } = view
  return own.units.filter((unit) => {
    const { role, loads } = aircraftOf(view, unit)
    const ship = shipById(own, unit.deck)
    const hex = hexOf(own, unit.deck)
    if (role !== 'fighter' || !isInPlay(unit) || hex === undefined || (ship && !isCarrierInAction(ship))) return false
    return 2 * distance(hex, force.hex) < (loads.cap?.endurance ?? 0)
  }).length
}

/** Which of its own three conditions the attacker meets now. Each counts only transports that meet those before it. */
export function convoyConditions(view: Side, rule: Control): Record<'intact' | 'near' | 'covered', boolean> {
  const { own } = view
  const enough = (forces: readonly Force[]): boolean =>
    forces.flatMap((force) => transportsIn(own, force)).length >= rule.transports
  const convoys = own.forces.filter((force) => !force.retiring && transportsIn(own, force).length > 0)
  const near = convoys.filter((force) => isNearEnough(view, force, rule))
  const covered = near.filter((force) => fightersOver(view, force) >= rule.fighters)
  return { intact: enough(convoys), near: enough(near), covered: enough(covered) }
}

/** Whether the defender has a carrier in action near the passage. */
export function guardsPassage(own: Own, rule: Control): boolean {
  return own.forces.some(
    (force) => distance(force.hex, rule.passage) <= rule.guard && shipsOf(own, force).some(isCarrierInAction),
  )
}

/** Whether a side has lost too many transports to make its invasion. */
export function isCalledOff(own: Own, rule: RuleOf<'invasion'>): boolean {
  return own.ships.filter((ship) => ship.class === 'TRS' && ship.fate === 'sunk').length >= rule.losses
}

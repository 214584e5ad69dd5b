import { rulesOf } from '../model/scenario.ts'
import type { Doctrine, Engagement, Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier, isSurfaceShip } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { gunsOf } from '../odds/surface.ts'
import type { Command } from '../orders/schema.ts'
import { floatplaneSector } from './search.ts'
import { huntersFor } from './submarines.ts'
import { mustSaveFuel } from './supply.ts'
import { gunsInCompany } from './surface.ts'

/** Carriers always run, and an escort fights only at 2:1. A surface force fights if no weaker, or at 1:2 in company. */
function engagementFor(view: View, force: Force): Engagement | undefined {
  if (rulesOf(view.setting, 'no-surface-battle').length > 0) return undefined
  const ships = shipsOf(view.own, force)
  if (ships.some(isCarrier)) return 'never'
  if (!ships.every((ship) => isSurfaceShip(ship) && ship.cargo === 0)) return '2:1'
  return gunsInCompany(view, force) >= 2 * gunsOf(ships) ? '1:2' : '1:1'
}

/** For each force, those of its standing orders that should change. */
export function planDoctrine(view: View): Command[] {
  return view.own.forces.flatMap((force): Command[] => {
    const wanted = {
      engagement: engagementFor(view, force),
      hunters: huntersFor(view, force),
      economical: force.fuel === null ? undefined : mustSaveFuel(view, force),
      floatplanes: floatplaneSector(view, force),
    }
    const changes = Object.entries(wanted).filter(
      ([order, value]) => value !== undefined && value !== force[order as keyof Doctrine],
    )
    if (force.retiring || changes.length === 0) return []
    return [{ type: 'doctrine', force: force.id, ...Object.fromEntries(changes) }]
  })
}

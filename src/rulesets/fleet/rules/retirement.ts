import { closestTo, hexesWithin } from '../../../tabletop/hex.ts'
import { isNavigable } from '../model/chart.ts'
import { ruleFor } from '../model/scenario.ts'
import type { Force, Ship } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isCarrier, isSurfaceShip } from '../model/values.ts'
import { mustRetire } from '../odds/damage.ts'
import { draughtOf, forbiddenHeadings } from '../odds/sailing.ts'
import type { Camp } from '../table.ts'
import { detach } from './forces.ts'

/** Sends some of a force's ships home, as a force of their own unless they are all of it. */
export function retire(camp: Camp, parent: Force, ships: readonly Ship[]): void {
  // Nothing retires while the scenario limits the side's headings, or keeps it at anchor.
  if (forbiddenHeadings(camp.view).length > 0 || ruleFor(camp.state.setting, 'at-anchor', camp.side)) return
  const force = ships.length === shipsOf(camp.own, parent).length ? parent : detach(camp, parent, ships, [])
  const { retireTo } = camp.own.brief
  // A port is closed to carriers, so they leave the game from the nearest open water.
  const draught = draughtOf(camp.view, ships)
  const waters = hexesWithin(retireTo, 3).filter((hex) => isNavigable(camp.state.setting.chart, hex, draught))
  camp.emit({ type: 'force-retired', force: force.id, to: closestTo(retireTo, waters) ?? retireTo })
  camp.tell({ kind: 'force', data: { force: force.name, hex: force.hex, news: 'retiring' } })
}

function retireCasualties(camp: Camp, force: Force): void {
  const hadEscort = camp.own.ships.some((ship) => ship.force === force.id && isSurfaceShip(ship))
  for (const ship of shipsOf(camp.own, force)) {
    if (!mustRetire(ship) || ship.fire !== 'none' || force.retiring) continue
    const destroyer = shipsOf(camp.own, force).findLast(
      (other) => other.class === 'DD' && !other.heavilyDamaged && other.cargo === 0,
    )
    retire(camp, force, destroyer ? [ship, destroyer] : [ship])
  }
  const left = shipsOf(camp.own, force)
  if (!force.retiring && hadEscort && left.some(isCarrier) && !left.some(isSurfaceShip)) retire(camp, force, left)
}

/** At the end of a round, casualties turn for home and those that have got there leave the game. */
export function workRetirements(camp: Camp): void {
  for (const force of camp.own.forces) {
    if (!force.retiring) retireCasualties(camp, force)
    else if (force.waypoints.length === 0) {
      camp.tell({ kind: 'force', data: { force: force.name, hex: force.hex, news: 'left' } })
      camp.emit({ type: 'force-left', force: force.id })
    }
  }
}

import { bearing, type Hex } from '../../../tabletop/hex.ts'
import { draw } from '../../../tabletop/throws.ts'
import type { Force } from '../model/ships.ts'
import { theOne } from '../model/side.ts'
import { fliesFloatplanes } from '../odds/decks.ts'
import { carryOut } from '../rules/commands.ts'
import { type Camp, occasion } from '../table.ts'
import { steerForRaid } from './forced-raid.ts'

const FLOATPLANE_ARC = 120

/** Until it is told otherwise, a force's floatplanes search toward where the enemy is expected. */
export function aimFloatplanes(camp: Camp, force: Force): void {
  const floatplanes = { bearing: bearing(force.hex, camp.own.brief.enemyExpected), arc: FLOATPLANE_ARC }
  if (fliesFloatplanes(camp.view, force)) carryOut(camp, { type: 'doctrine', force: force.id, floatplanes })
}

export function deploy(camp: Camp, id: string, to: Hex): void {
  const force = theOne(camp.own.forces, id)
  camp.emit({ type: 'force-deployed', force: id, to })
  aimFloatplanes(camp, force)
  steerForRaid(camp, force)
}

/** A side with no player deploys by the dice. Forces that are listed in one hex stay together. */
export function deployByLot(camp: Camp): void {
  const drawn = new Map<Hex, Hex>()
  for (const { force, hexes } of camp.own.zones) {
    const listed = theOne(camp.own.forces, force).hex
    const company = hexes.find((hex) => hex === drawn.get(listed))
    const hex = company ?? (draw(camp.roll, occasion(camp, 'deployment', force), hexes, 1)[0] as Hex)
    drawn.set(listed, hex)
    deploy(camp, force, hex)
  }
}

import { DIRECTIONS } from '../../../tabletop/hex.ts'
import { rollOn } from '../../../tabletop/throws.ts'
import { afloat, isDestroyed } from '../model/pieces.ts'
import { zoneToward } from '../model/zones.ts'
import type { Camp, Table } from '../table.ts'

export function repairAtAnchor(camp: Camp): void {
  const { forces, base } = camp.own
  const ships = forces
    .filter(({ anchored }) => anchored && !isDestroyed(base))
    .flatMap(afloat)
    .filter(({ damage, flooding }) => damage + flooding > 0)
  if (ships.length === 0) return
  for (const { name, damage, flooding } of ships) {
    camp.emit({ type: 'repaired', platform: name, structure: Math.min(1, damage), flooding: Math.min(1, flooding) })
  }
  camp.table.announce({ kind: 'repaired', data: { by: camp.side, ships: ships.map(({ name }) => name) } })
}

const COMPASS = DIRECTIONS.map((direction) => [direction, 1] as const)

export function driftStorms(table: Table): void {
  const { storms, setting } = table.state
  const zones = storms.map((zone, i) => {
    const { entry } = rollOn(table.roll, { purpose: 'storm drift', subject: `storm ${i + 1}` }, COMPASS)
    return zoneToward(setting.chart, zone, entry)
  })
  table.emit({ type: 'storms-drifted', zones })
}

import { rollDie } from '../../../tabletop/throws.ts'
import type { Flight } from '../model/air.ts'
import type { Raid, Size } from '../model/intelligence.ts'
import { nextId, unitsOf } from '../model/side.ts'
import { behind, standingFor } from '../model/state.ts'
import { aircraftOf } from '../model/view.ts'
import { type Camp, occasion } from '../table.ts'

function sizeOf(units: number): Size {
  if (units < 4) return 'small'
  return units <= 10 ? 'medium' : 'large'
}

/** From a quarter too few to half too many. */
function estimate(camp: Camp, flight: Flight, units: number): number {
  const percent = 74 + rollDie(camp.roll, occasion(camp, 'raid size', flight.id), 76)
  return Math.max(1, Math.round((units * percent) / 100))
}

function enginesOf(counts: readonly number[]): Raid['engines'] {
  const dominant = counts.find(
    (engines) => counts.filter((other) => other === engines).length > (counts.length * 2) / 3,
  )
  if (dominant === undefined) return 'mixed'
  if (dominant === 1) return 'single'
  return dominant === 2 ? 'twin' : 'four'
}

/** Plots an enemy strike. A second radar plot counts it; eyes tell its engines, and then its types. */
export function plotRaid(camp: Camp, flight: Flight, byRadar: boolean): Raid {
  const known = standingFor(camp.state, camp.side, camp.own.raids, flight)
  const types = unitsOf(camp.enemy.own, flight).map((unit) => aircraftOf(camp.state, unit))
  const names = [...new Set(types.map(({ name }) => name))].sort()
  const raid: Raid = {
    id: known?.id ?? nextId(camp.own, 'raid'),
    hex: flight.hex,
    seenAt: camp.state.now,
    size: sizeOf(types.length),
    units: known?.units ?? (known && byRadar ? estimate(camp, flight, types.length) : null),
    engines: byRadar ? (known?.engines ?? null) : enginesOf(types.map(({ engines }) => engines)),
    aircraft: !byRadar && known?.engines ? names : (known?.aircraft ?? null),
  }
  camp.emit({ type: 'raid-seen', raid, flight: flight.id })
  if (!known) camp.tell({ kind: 'raid', data: { raid } })
  return raid
}

/** A raid leaves the plot when it attacks, or after two phases unseen. */
export function dropRaids(camp: Camp, attacking?: Flight): void {
  for (const raid of camp.own.raids) {
    const fought = attacking && behind(camp.state, camp.side, raid.id) === attacking.id
    if (fought || raid.seenAt < camp.state.now - 1) camp.emit({ type: 'raid-lost', raid: raid.id })
  }
}

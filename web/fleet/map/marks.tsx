import type { AirUnit, Objective } from '@src/rulesets/fleet/model/air'
import type { Force } from '@src/rulesets/fleet/model/ships'
import { hexOf, shipsOf, targetHex } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { centreOf, type Hex, type Sector } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { routeOf } from '../orders/forecast'
import { useTable } from '../table'
import { lineThrough, ringOf, stepsFrom, sweepOf } from './geometry'
import { Caption, Upright } from './upright'

// The pencil marks that orders are drawn with, whether drafted or under way.

export function Course({
  force,
  waypoints,
  ships,
}: {
  force: Force
  waypoints: readonly Hex[]
  ships?: readonly string[]
}): ReactNode {
  const { view } = useTable()
  const sailing = shipsOf(view.own, force).filter(({ id }) => !ships || ships.includes(id))
  return (
    <>
      <path className="line" d={lineThrough([force.hex, ...routeOf(view, force, waypoints, sailing)].map(centreOf))} />
      {[...waypoints.entries()].map(([leg, hex]) => (
        <Upright key={leg} at={centreOf(hex)}>
          <circle className="waypoint" r={4} />
        </Upright>
      ))}
    </>
  )
}

export function Line({ from, to }: { from: Hex | undefined; to: Hex | undefined }): ReactNode {
  return from !== undefined && to !== undefined && <path className="line" d={lineThrough([from, to].map(centreOf))} />
}

export function Ring({ hex, steps, label }: { hex: Hex; steps: number; label: string }): ReactNode {
  return (
    <>
      <path className="ring" d={ringOf(hex, steps)} />
      <Caption at={stepsFrom(hex, 0, steps + 0.5)}>{label}</Caption>
    </>
  )
}

export function hexesOfDecks({ own }: View, units: readonly AirUnit[]): Hex[] {
  return [...new Set(units.flatMap(({ deck }) => hexOf(own, deck) ?? []))]
}

export function Arc({ from, sector, radius }: { from: Hex; sector: Sector; radius: number }): ReactNode {
  return <path className="arc" d={sweepOf(from, sector, 0, radius)} />
}

export function StrikePlan({ from, target }: { from: Hex; target: Objective }): ReactNode {
  const { own } = useTable().view
  if (target.kind === 'first-contact') return <path className="ring" d={ringOf(from, target.within)} />
  return <Line from={from} to={targetHex(own, target)} />
}

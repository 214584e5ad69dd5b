import { byId, hexOf, targetHex } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { FLOATPLANE_RADIUS } from '@src/rulesets/fleet/odds/range'
import type { Command } from '@src/rulesets/fleet/orders/schema'
import { centreOf, type Hex, type Point } from '@src/tabletop/hex'
import type { ReactNode } from 'react'
import { groupsOf } from '../../parts/groups'
import { forecastStrike, reachOf } from '../orders/forecast'
import { unitsIn } from '../orders/units'
import { useTable } from '../table'
import { stepsFrom } from './geometry'
import { Arc, Course, hexesOfDecks, Line, Ring, StrikePlan } from './marks'
import { Upright } from './upright'

/** A command's marks, and the point at which its number goes. */
function sketchOf(view: View, command: Command, open: boolean): { marks: ReactNode; tag: Point | undefined } | null {
  const { own } = view
  const at = (hex: Hex | undefined): Point | undefined => (hex === undefined ? undefined : centreOf(hex))
  const leg = (from: Hex | undefined, to: Hex | undefined): ReturnType<typeof sketchOf> => {
    const [a, b] = [at(from), at(to)]
    return a && b && from !== to
      ? { marks: <Line from={from} to={to} />, tag: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } }
      : null
  }
  const origins = 'units' in command ? hexesOfDecks(view, unitsIn(view, command)) : []
  const [from] = origins
  const force = 'force' in command ? byId(own.forces, command.force) : undefined
  switch (command.type) {
    case 'course':
    case 'detach': {
      const { waypoints = [] } = command
      const ships = 'ships' in command ? command.ships : undefined
      return { marks: force && <Course force={force} waypoints={waypoints} ships={ships} />, tag: at(waypoints.at(-1)) }
    }
    case 'doctrine': {
      const sector = command.floatplanes === undefined && open ? force?.floatplanes : command.floatplanes
      if (!force || !sector) return null
      return {
        marks: <Arc from={force.hex} sector={sector} radius={FLOATPLANE_RADIUS} />,
        tag: stepsFrom(force.hex, sector.bearing, FLOATPLANE_RADIUS),
      }
    }
    case 'patrol':
      return { marks: <Line from={byId(own.patrols, command.submarine)?.hex} to={command.hex} />, tag: at(command.hex) }
    case 'search': {
      const radius = command.radius ?? reachOf(view, command)
      const marks = origins.map((hex) => <Arc key={hex} from={hex} sector={command} radius={radius} />)
      return from === undefined ? null : { marks, tag: stepsFrom(from, command.bearing, radius) }
    }
    case 'strike': {
      if (from === undefined) return null
      const { target } = command
      const safe = open && forecastStrike(view, command)?.safeRadius
      const marks = (
        <>
          <StrikePlan from={from} target={target} />
          {safe && <Ring hex={from} steps={safe} label={`Safe radius ${safe}`} />}
        </>
      )
      return {
        marks,
        tag:
          target.kind === 'first-contact'
            ? stepsFrom(from, 210, target.within + 0.5)
            : leg(from, targetHex(own, target))?.tag,
      }
    }
    case 'cap':
    case 'long-range-cap':
      return leg(from, hexOf(own, command.cover ?? ''))
    case 'transfer':
      return leg(from, hexOf(own, command.to))
    case 'retarget':
      return leg(byId(own.flights, command.flight)?.hex, targetHex(own, command.target))
    default:
      return null
  }
}

export function Drafted({ open }: { open: number | null }): ReactNode {
  const { view, commands } = useTable()
  const sketches = [...commands.entries()].flatMap(([place, command]) => {
    const sketch = sketchOf(view, command, place === open)
    return sketch ? { ...sketch, place, type: command.type } : []
  })
  const tagged = sketches.flatMap(({ tag, place }) => (tag ? { tag, place } : []))
  const isAside = (places: readonly { place: number }[]): boolean =>
    open !== null && places.every(({ place }) => place !== open)
  return (
    <>
      {sketches.map((sketch) => (
        <g key={sketch.place} className={`drafted ${sketch.type}`} data-aside={isAside([sketch])}>
          {sketch.marks}
        </g>
      ))}
      {groupsOf(tagged, ({ tag }) => `${tag.x} ${tag.y}`).map((together) => {
        const numbers = together.map(({ place }) => place + 1).join(', ')
        const width = 12 + 6 * numbers.length
        return (
          <g key={numbers} className="drafted" data-aside={isAside(together)}>
            <Upright at={together[0].tag}>
              <rect className="tag" x={-width / 2} y={-9} width={width} height={18} rx={9} />
              <text y={4.5}>{numbers}</text>
            </Upright>
          </g>
        )
      })}
    </>
  )
}

/** The way home of each force that the draft retires. */
export function Retiring({ forces }: { forces: readonly string[] | undefined }): ReactNode {
  const { own } = useTable().view
  return (
    <g className="drafted">
      {own.forces.map(
        (force) =>
          forces?.includes(force.id) && <Course key={force.id} force={force} waypoints={[own.brief.retireTo]} />,
      )}
    </g>
  )
}

import { byId, nameOf } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { zoneOf } from '@src/rulesets/fleet/orders/deployment'
import { type Command, MAX_WAYPOINTS } from '@src/rulesets/fleet/orders/schema'
import { bearing, type Hex } from '@src/tabletop/hex'
import type { Pad } from './pad'
import { targetsOf } from './proposals'
import { originOf } from './units'

/** What a tap on the chart does to the order that is open. */
export interface Picking {
  readonly hint: string
  pick(hex: Hex): void
}

interface Revising {
  readonly hint: string
  /** The order after a tap on this hex, or null if the hex means nothing to it. */
  at(hex: Hex): Command | null
}

function revisingOf(view: View, command: Command): Revising | null {
  const { own } = view
  switch (command.type) {
    case 'course':
    case 'detach': {
      const waypoints = command.waypoints ?? []
      return {
        hint: 'Tap the chart to add a waypoint. Tap a waypoint to take it away.',
        at: (hex) => {
          if (waypoints.includes(hex)) return { ...command, waypoints: waypoints.filter((other) => other !== hex) }
          return waypoints.length < MAX_WAYPOINTS ? { ...command, waypoints: [...waypoints, hex] } : null
        },
      }
    }
    case 'patrol':
      return { hint: 'Tap the middle of the patrol area.', at: (hex) => ({ ...command, hex }) }
    case 'search': {
      const from = originOf(view, command)
      if (from === undefined) return null
      return {
        hint: 'Tap to point the search. Drag a handle to sweep it.',
        at: (hex) => ({ ...command, bearing: bearing(from, hex) }),
      }
    }
    case 'doctrine': {
      const force = byId(own.forces, command.force)
      const sector = command.floatplanes === undefined ? force?.floatplanes : command.floatplanes
      if (!force || !sector) return null
      return {
        hint: 'Tap the chart to point the floatplanes.',
        at: (hex) => ({ ...command, floatplanes: { ...sector, bearing: bearing(force.hex, hex) } }),
      }
    }
    case 'strike':
    case 'retarget':
      if (targetsOf(view).length === 0) return null
      return {
        hint: 'Tap a contact or an enemy base to make it the target.',
        at: (hex) => {
          // A second tap on a hex that holds several targets moves on to the next.
          const there = targetsOf(view).filter((target) => target.hex === hex)
          const now = there.findIndex(({ id }) => 'id' in command.target && id === command.target.id)
          const next = there[(now + 1) % there.length]
          return next ? { ...command, target: { kind: next.kind, id: next.id } } : null
        },
      }
    default:
      return null
  }
}

export function pickingFor(view: View, pad: Pad): Picking | null {
  const { placing, open, commands } = pad
  if (placing !== null) {
    return {
      hint: `Tap a shaded hex to start ${nameOf(view.own, placing)} there.`,
      pick: (hex) => zoneOf(view, placing).includes(hex) && pad.deploy(placing, hex),
    }
  }
  const command = open === null ? undefined : commands[open]
  const revising = command && revisingOf(view, command)
  if (!revising) return null
  return {
    hint: revising.hint,
    pick: (hex) => {
      const revised = revising.at(hex)
      if (revised) pad.revise(revised)
    },
  }
}

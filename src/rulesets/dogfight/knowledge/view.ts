import type { Frozen } from '../../../engine/ruleset.ts'
import { aloft } from '../model/pieces.ts'
import { bySide, enemyOf, type Side, sideOf, teamOf } from '../model/sides.ts'
import type { State } from '../model/state.ts'
import type { Hangar, View } from '../model/view.ts'
import type { Brief } from '../orders/schema.ts'

export function hangarOf({ planes, sorties }: Frozen<State>, side: Side): Hangar {
  return {
    planes: planes.filter((plane) => plane.side === side).map((plane) => ({ ...plane })),
    sorties: sorties[side],
  }
}

/** A target that has left the map or fallen is forgotten. */
function briefsOf({ sky, briefs }: Frozen<State>, seat: string): Brief[] {
  const flyers = aloft(sky)
  return flyers
    .filter((flyer) => flyer.seat === seat)
    .map(({ id }) => {
      const { target, ...brief } = briefs[id] as Brief
      return flyers.some((flyer) => flyer.id === target) ? { ...brief, target } : brief
    })
}

export function viewOf(state: Frozen<State>, seat: string, unveiled = false): View {
  const { scenario, options, round, move, stage, carriers, sky, poses, planes, runOn } = state
  const side = sideOf(seat)
  return {
    scenario,
    seat,
    side,
    team: teamOf(side, options),
    round,
    move,
    stage,
    carriers: bySide((each) => ({ ...carriers[each], lost: [...carriers[each].lost] })),
    sky: sky.map((flyer) => ({ ...flyer })),
    poses: poses.map((move) => [...move]),
    own: hangarOf(state, side),
    enemyFleet: planes.filter((plane) => plane.side !== side && !plane.reserve).map(({ id }) => id),
    briefs: briefsOf(state, seat),
    runOn: runOn[seat] ?? 'change',
    ...(unveiled && { unveiled: hangarOf(state, enemyOf(side)) }),
  }
}

import { bySide, enemyOf, type SideName } from '../../../tabletop/sides.ts'
import { type Base, type Force, type Plane, platformsOf } from '../model/pieces.ts'
import type { Raid } from '../model/raid.ts'
import type { State } from '../model/state.ts'
import type { Contact, View } from '../model/view.ts'
import { pointsAgainst } from '../odds/score.ts'

function copies<T extends object>(items: readonly T[]): T[] {
  return items.map((item) => ({ ...item }))
}

function baseAsSeen(base: Base): Base {
  return { ...base, patrols: [...base.patrols] }
}

function contactOf({ marker, zone, concealed, anchored, name, ships }: Force, unveiled: boolean): Contact {
  const known = unveiled || !concealed
  return { marker, zone, concealed, anchored, name: known ? name : null, ships: known ? copies(ships) : [] }
}

/** Until it has scrambled, the defender knows how many planes are coming, but not which. */
function isUnidentified({ raid, questions }: State, side: SideName): boolean {
  if (!raid || raid.side === side) return false
  return raid.step === 'spot' || raid.step === 'scramble' || questions[0]?.choice === 'scramble'
}

function raidAsSeen({ side, from, target, size, step, sixes, flyers }: Raid, unidentified: boolean): Raid {
  return { side, from, target, size, step, sixes, flyers: unidentified ? [] : copies(flyers) }
}

export function viewOf(state: State, side: SideName, unveiled = false): View {
  const { setting, now, storms, sides, raid, questions } = state
  const [own, enemy] = [sides[side], sides[enemyOf(side)]]
  const contacts = enemy.forces
    .filter(({ present }) => present)
    .map((force) => contactOf(force, unveiled))
    .sort((a, b) => a.marker - b.marker)
  const inSight = new Set(platformsOf({ base: enemy.base, forces: contacts }).map(({ name }) => name))
  const unidentified = !unveiled && isUnidentified(state, side)
  const planeAsSeen = (plane: Plane): Plane => ({
    ...plane,
    status: unidentified && plane.status === 'airborne' ? 'ready' : plane.status,
  })
  return {
    setting,
    side,
    now,
    storms,
    own: {
      forces: own.forces.map((force) => ({ ...force, ships: copies(force.ships) })),
      base: baseAsSeen(own.base),
      planes: copies(own.planes),
      doctrine: own.doctrine,
    },
    enemy: {
      forces: contacts,
      base: baseAsSeen(enemy.base),
      planes: enemy.planes.filter(({ at }) => inSight.has(at)).map(planeAsSeen),
    },
    points: bySide((scorer) => pointsAgainst(setting, sides[enemyOf(scorer)])),
    raid: raid && raidAsSeen(raid, unidentified),
    question: questions[0]?.side === side ? questions[0] : null,
  }
}

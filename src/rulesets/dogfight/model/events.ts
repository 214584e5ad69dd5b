import type { Outcome } from '../../../engine/turn.ts'
import type { Hex } from '../../../tabletop/hex.ts'
import type { Brief, Orders, RunOn, Sortie } from '../orders/schema.ts'
import type { Flyer } from './pieces.ts'
import type { Side } from './sides.ts'
import type { State } from './state.ts'
import type { Stage } from './view.ts'

export type DogfightEvent =
  | { type: 'asked'; stage: Stage; seats: readonly string[] }
  | { type: 'sealed'; seat: string; orders: Orders }
  | { type: 'joined'; side: Side; planes: readonly string[]; reserve: boolean }
  | { type: 'round-began'; round: number }
  | { type: 'launched'; side: Side; sorties: readonly Sortie[] }
  | { type: 'searched'; found: readonly Side[] }
  | { type: 'arrived'; flyer: Flyer; brief: Brief }
  | { type: 'briefed'; seat: string; briefs: readonly Brief[]; runOn: RunOn }
  | { type: 'move-began'; move: number }
  | ({ type: 'flew'; plane: string; path: readonly Hex[] } & Pick<Flyer, 'facing' | 'altitude' | 'pitch'>)
  | { type: 'damaged'; plane: string; points: number }
  | { type: 'destroyed'; plane: string }
  | { type: 'bomb-dropped'; plane: string }
  | { type: 'carrier-hit'; side: Side }
  | { type: 'left'; plane: string; rearms: boolean }
  | { type: 'round-ended'; repaired: readonly string[]; rearming: readonly string[]; released: readonly string[] }
  | { type: 'finished'; outcome: Outcome }

function planeIn({ planes }: State, id: string): State['planes'][number] {
  return planes.find((plane) => plane.id === id) as State['planes'][number]
}

/** Changes an aircraft's counter, if it has one on a map. */
function mark({ sky }: State, id: string, change: (flyer: Flyer) => Partial<Flyer>): void {
  const flyer = sky.find((candidate) => candidate.id === id)
  if (flyer) Object.assign(flyer, change(flyer))
}

function notePose({ sky, poses }: State, plane: string): void {
  const { id, facing, altitude, pitch, damage, track } = sky.find((flyer) => flyer.id === plane) as Flyer
  poses.at(-1)?.push({ id, facing, altitude, pitch, damage, hexes: track.length })
}

export function evolve(state: State, event: DogfightEvent): void {
  switch (event.type) {
    case 'asked':
      state.stage = event.stage
      state.due = event.seats
      state.sealed = {}
      return
    case 'sealed':
      state.sealed[event.seat] = event.orders
      state.due = state.due.filter((seat) => seat !== event.seat)
      return
    case 'joined':
      for (const id of event.planes) {
        state.planes.push({ id, side: event.side, reserve: event.reserve, damage: 0, status: 'ready' })
      }
      return
    case 'round-began':
      state.round = event.round
      state.move = 0
      state.sorties = { japan: [], allies: [] }
      state.carriers.japan.found = false
      state.carriers.allies.found = false
      return
    case 'launched':
      state.sorties[event.side] = event.sorties
      return
    case 'searched':
      state.sky = []
      state.poses = [[]]
      state.briefs = {}
      for (const side of event.found) state.carriers[side].found = true
      return
    case 'arrived':
      state.sky.push({ ...event.flyer })
      notePose(state, event.flyer.id)
      state.briefs[event.flyer.id] = event.brief
      return
    case 'briefed':
      for (const brief of event.briefs) state.briefs[brief.plane] = brief
      state.runOn[event.seat] = event.runOn
      return
    case 'move-began':
      state.move = event.move
      state.poses.push([])
      return
    case 'flew': {
      const { path, facing, altitude, pitch } = event
      const hex = path.at(-1) as Hex
      mark(state, event.plane, ({ track }) => ({ hex, facing, altitude, pitch, track: [...track, ...path] }))
      notePose(state, event.plane)
      return
    }
    case 'damaged':
      planeIn(state, event.plane).damage += event.points
      mark(state, event.plane, ({ damage }) => ({ damage: damage + event.points }))
      return
    case 'destroyed': {
      const plane = planeIn(state, event.plane)
      plane.status = 'lost'
      state.carriers[plane.side].lost.push(plane.id)
      mark(state, plane.id, () => ({ fate: 'down' }))
      return
    }
    case 'bomb-dropped':
      mark(state, event.plane, () => ({ laden: false }))
      return
    case 'carrier-hit':
      state.carriers[event.side].hits++
      return
    case 'left':
      if (event.rearms) planeIn(state, event.plane).status = 'returned'
      mark(state, event.plane, () => ({ fate: 'gone' }))
      return
    case 'round-ended':
      for (const id of event.repaired) Object.assign(planeIn(state, id), { damage: 0, status: 'ready' })
      for (const id of event.rearming) planeIn(state, id).status = 'rearming'
      state.planes = state.planes.filter(({ id }) => !event.released.includes(id))
      return
    case 'finished':
      state.stage = 'over'
      state.outcome = event.outcome
      return
  }
}

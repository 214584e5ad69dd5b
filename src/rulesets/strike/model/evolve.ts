import { SIDES, type SideName } from '../../../tabletop/sides.ts'
import type { SideEvent, StrikeEvent, TableEvent } from './events.ts'
import { isShip, named, numbered, type Plane, platformsOf } from './pieces.ts'
import type { Flyer } from './raid.ts'
import type { State } from './state.ts'

function takingOff(planes: readonly number[], role: Flyer['role']): Flyer[] {
  return planes.map((plane) => ({ plane, role, drawnIn: false, distracted: false, target: null, done: false }))
}

function evolveSide(state: State, side: SideName, event: SideEvent): unknown {
  const own = state.sides[side]
  const { raid } = state
  const force = 'force' in event ? named(own.forces, event.force) : {}
  function mark(planes: readonly number[], change: Partial<Plane>): void {
    for (const id of planes) Object.assign(numbered(own.planes, id), change)
    if (raid && change.status !== 'airborne') raid.flyers = raid.flyers.filter(({ plane }) => !planes.includes(plane))
  }

  switch (event.type) {
    case 'doctrine-set':
      return Object.assign(own, { doctrine: event.doctrine })
    case 'concealed':
      return Object.assign(force, { marker: event.marker, zone: event.zone, concealed: true, present: true })
    case 'revealed':
      return Object.assign(force, { concealed: false })
    case 'left-play':
      return Object.assign(force, { present: false })
    case 'anchored':
      return Object.assign(force, { anchored: true })
    case 'moved': {
      const { zone, steamed } = named(own.forces, event.force)
      return Object.assign(force, { zone: event.to, anchored: false, steamed: steamed + Number(zone !== event.to) })
    }
    case 'plotted':
      return own.base.patrols.push(...event.zones)
    case 'readied':
      return mark(event.planes, { status: 'ready' })
    case 'launched': {
      const { from, target, bombers, escorts, scout } = event
      const flyers = [...takingOff(bombers, 'bomber'), ...takingOff(escorts, 'escort')]
      state.raid = { side, from, target, scout, size: flyers.length, step: 'spot', sixes: 0, flyers }
      return mark([...bombers, ...escorts], { status: 'airborne' })
    }
    case 'scrambled':
      raid?.flyers.push(...takingOff(event.planes, 'interceptor'))
      return mark(event.planes, { status: 'airborne' })
    case 'planes-lost':
      return mark(event.planes, { status: 'lost' })
    case 'landed':
      return mark(event.planes, { status: 'unready', at: event.at })
    case 'damaged':
    case 'repaired': {
      const platform = named(platformsOf(own), event.platform)
      const sign = event.type === 'damaged' ? 1 : -1
      platform.damage += sign * event.structure
      if (isShip(platform)) platform.flooding += sign * event.flooding
      return platform
    }
    case 'guns-silenced':
      return Object.assign(named(platformsOf(own), event.ship), { flak: 0 })
  }
}

function evolveTable(state: State, event: TableEvent): void {
  const { raid } = state
  function mark(planes: readonly number[], change: Partial<Flyer>): void {
    for (const flyer of raid?.flyers ?? []) if (planes.includes(flyer.plane)) Object.assign(flyer, change)
  }

  switch (event.type) {
    case 'initiative':
      state.first = event.side
      break
    case 'operation-ended':
      state.now++
      break
    case 'period-ended':
      for (const side of SIDES) {
        state.sides[side].base.patrols = []
        for (const force of state.sides[side].forces) force.steamed = 0
      }
      break
    case 'storms-drifted':
      state.storms = event.zones
      break
    case 'step-reached':
      if (raid) raid.step = event.step
      break
    case 'asked':
      state.questions.push(event.question)
      break
    case 'answered':
      state.questions.shift()
      break
    case 'drawn-in':
      mark(event.planes, { drawnIn: true })
      break
    case 'distracted':
      mark(event.planes, { distracted: true })
      break
    case 'driven-off':
    case 'attacked':
      mark(event.planes, { done: true })
      break
    case 'flak-fired':
      if (raid) raid.sixes = event.sixes
      break
    case 'allocated':
      for (const { plane, to } of event.picks) mark([plane], { target: to })
      break
    case 'raid-ended':
      state.raid = null
      break
    case 'decided':
      state.outcome = event.outcome
  }
}

export function evolve(state: State, event: StrikeEvent): void {
  if ('owner' in event) evolveSide(state, event.owner, event)
  else evolveTable(state, event)
}

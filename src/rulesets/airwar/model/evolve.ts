import type { AirwarEvent } from './events.ts'
import type { State } from './state.ts'
import { ARMS, armOf, type Flight, PROJECTS, ROLES, SIDES } from './values.ts'
import type { Own, ShipCondition, War } from './view.ts'

function lose(own: Own, flight: Flight): void {
  for (const role of ROLES) {
    own.air[armOf(role)] -= flight[role] ?? 0
    own.lost[armOf(role)] += flight[role] ?? 0
  }
  own.pool.kamikazes -= flight.kamikazes ?? 0
}

function convert({ air, pool, kamikazes }: Own, event: Extract<AirwarEvent, { type: 'converted' }>): void {
  air.army -= event.army
  pool.army -= event.army + event.unbuilt
  air.naval -= event.naval
  pool.naval -= event.naval
  air.kamikazes += event.ready
  pool.kamikazes += event.formed
  kamikazes.formed += event.formed
}

function beginYear({ research }: Own): void {
  for (const project of PROJECTS) {
    if (research[project].spent > 0) research[project].years++
    research[project].spent = 0
    research[project].rests = false
  }
}

export function evolve(state: State, event: AirwarEvent): void {
  const { sides, war } = state
  const target = (place: number): War['targets'][number] => war.targets[place] as War['targets'][number]
  switch (event.type) {
    case 'planned':
      state.plan = event.orders
      break
    case 'paid':
      sides[event.side].funds -= event.amount
      break
    case 'received':
      sides[event.side].funds += event.amount
      break
    case 'built':
      for (const arm of ARMS) sides[event.side].air[arm] += event.air[arm] ?? 0
      break
    case 'lost':
      lose(sides[event.side], event.air)
      break
    case 'jet-added':
      sides[event.side].pool.jets++
      break
    case 'researched':
      sides[event.side].research[event.project] = { ...event.progress }
      break
    case 'learned':
      Object.assign(sides[event.side].intelligence, event.intelligence)
      break
    case 'airfield-struck':
      sides.axis.airfields[event.airfield] = { army: event.army, ready: event.ready }
      break
    case 'based':
      sides.axis.airfields = event.army.map((army) => ({ army, ready: army }))
      break
    case 'flak-built':
      sides.axis.flak[event.target] = (sides.axis.flak[event.target] ?? 0) + 1
      break
    case 'firestorm':
      target(event.target).firestorm = true
      break
    case 'bombed':
      target(event.target).lost += event.lost
      sides.axis.funds -= event.lost
      break
    case 'plant-changed':
      target(event.target).plant = event.plant
      break
    case 'advanced':
      war.advances[event.sector] = (war.advances[event.sector] ?? 0) + 1
      break
    case 'ship-hit':
      war.ships[event.group] = (war.ships[event.group] as ShipCondition[]).with(event.ship, event.condition)
      break
    case 'converted':
      convert(sides.axis, event)
      break
    case 'generation-spent':
      sides.axis.kamikazes = { generation: sides.axis.kamikazes.generation + 1, formed: 0 }
      break
    case 'year-began':
      war.diplomacy += event.diplomacy
      for (const side of SIDES) beginYear(sides[side])
      break
    case 'season-began':
      state.now++
      state.plan = null
      break
    case 'decided':
      state.outcome = event.outcome
      state.plan = null
  }
}

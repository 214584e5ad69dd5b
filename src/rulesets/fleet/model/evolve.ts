import { type AirUnit, freshUnit, isAboard, isOn } from './air.ts'
import type { AirEvent, FleetEvent, KnowledgeEvent, NavalEvent, SideEvent } from './events.ts'
import { byId, type Counted, type Own, shipsOf, theOne, unitById, unitsOf } from './side.ts'
import type { State } from './state.ts'
import { enemyOf, type SideName } from './values.ts'

// The state is read-only to all other code. Here pieces are changed in place, so that a rule which holds one sees
// each event at once; lists and whatever lies inside a piece are replaced whole, so events and views may share them.

function set<T extends object>(piece: T, change: Partial<T>): void {
  Object.assign(piece, change)
}

function without<T extends { readonly id: string }>(items: readonly T[], id: string): T[] {
  return items.filter((item) => item.id !== id)
}

/** The list with a copy of the item added, or with the item of that id brought up to date. */
function put<T extends { readonly id: string }>(items: readonly T[], item: T): readonly T[] {
  const present = byId(items, item.id)
  if (!present) return [...items, { ...item }]
  set(present, item)
  return items
}

/** As `put`, for an item whose id the side counts. */
function issue<T extends { readonly id: string }>(own: Own, kind: Counted, items: readonly T[], item: T): readonly T[] {
  if (!byId(items, item.id)) set(own, { issued: { ...own.issued, [kind]: own.issued[kind] + 1 } })
  return put(items, item)
}

interface Books {
  readonly state: State
  readonly side: SideName
  readonly own: Own
}

type Entries<Event extends SideEvent> = {
  readonly [Type in Event['type']]: (books: Books, event: Event & { readonly type: Type }) => void
}

const UNASSIGNED = { mission: null, arming: null } as const
const OUT_OF_PLAY = { ...UNASSIGNED, flight: null, payload: null } as const

function theUnit(own: Own, id: string): AirUnit {
  return unitById(own, id) ?? theOne(own.units, id)
}

function dropMissionIfEmpty(own: Own, id: string): void {
  if (!own.units.some((unit) => unit.mission === id)) set(own, { missions: without(own.missions, id) })
}

function dropFlightIfEmpty(own: Own, id: string): void {
  if (unitsOf(own, { id }).length === 0) set(own, { flights: without(own.flights, id) })
}

/** Changes units, and drops the missions and flights that they leave empty. */
function setUnits(own: Own, ids: readonly string[], change: Partial<AirUnit>): void {
  for (const id of ids) {
    const unit = theUnit(own, id)
    const { mission, flight } = unit
    set(unit, change)
    if (mission !== null && mission !== unit.mission) dropMissionIfEmpty(own, mission)
    if (flight !== null && flight !== unit.flight) dropFlightIfEmpty(own, flight)
  }
}

function changeForce({ own }: Books, event: Extract<NavalEvent, { force: string; change: object }>): void {
  set(theOne(own.forces, event.force), event.change)
}

function changeShip({ own }: Books, event: Extract<NavalEvent, { ship: string; change: object }>): void {
  set(theOne(own.ships, event.ship), event.change)
}

function changeBase({ own }: Books, event: Extract<NavalEvent, { base: string; change: object }>): void {
  set(theOne(own.bases, event.base), event.change)
}

const NAVAL: Entries<NavalEvent> = {
  'force-ordered': changeForce,
  'force-disordered': changeForce,
  'force-fuelled': changeForce,
  'force-retired': ({ own }, { force, to }) => set(theOne(own.forces, force), { retiring: true, waypoints: [to] }),
  'force-deployed': ({ own }, { force, to }) => set(theOne(own.forces, force), { hex: to }),
  'force-detached'({ own }, { force, ships }) {
    set(own, { forces: issue(own, 'force', own.forces, force) })
    for (const id of ships) set(theOne(own.ships, id), { force: force.id })
  },
  'forces-merged'({ state, side, own }, { force, into }) {
    set(own, { forces: without(own.forces, force) })
    set(theOne(own.forces, into), { mergedAt: state.now })
    for (const piece of [...own.ships, ...own.hunts]) if (piece.force === force) set(piece, { force: into })
    for (const link of state.notes[enemyOf(side)].links) if (link.to === force) set(link, { to: into })
    for (const flight of own.flights) {
      if (isOn(flight, 'cap') && flight.task.cover === force) set(flight, { task: { ...flight.task, cover: into } })
    }
    for (const mission of own.missions) {
      const { plan } = mission
      if (plan.kind === 'cap' && plan.cover === force) set(mission, { plan: { ...plan, cover: into } })
    }
  },
  'force-moved'({ state, own }, { force: id, to, heading, flights }) {
    const force = theOne(own.forces, id)
    const waypoints = force.waypoints[0] === to ? force.waypoints.slice(1) : force.waypoints
    set(force, { hex: to, heading, waypoints, movedAt: state.now })
    for (const flight of flights) set(theOne(own.flights, flight), { hex: to })
  },
  'force-left'({ own }, { force }) {
    const ships = shipsOf(own, { id: force })
    const aboard = own.units.filter((unit) => isAboard(unit) && byId(ships, unit.deck)).map(({ id }) => id)
    for (const ship of ships) set(ship, { fate: 'withdrawn' })
    setUnits(own, aboard, { ...OUT_OF_PLAY, place: 'withdrawn' })
    set(own, { forces: without(own.forces, force) })
  },
  'ship-damaged': changeShip,
  'ship-repaired': changeShip,
  'ship-expended': changeShip,
  'ship-supplied': changeShip,
  'ship-sunk'({ own }, event) {
    const ship = theOne(own.ships, event.ship)
    set(ship, { fate: 'sunk', life: 0, fire: 'none', cargo: 0 })
    if (shipsOf(own, { id: ship.force }).length === 0) set(own, { forces: without(own.forces, ship.force) })
  },
  'base-ordered': changeBase,
  'base-damaged': changeBase,
  'base-repaired': changeBase,
  'base-fuelled': changeBase,
  'base-opened'({ own }, { base, units }) {
    set(own, { bases: put(own.bases, base) })
    setUnits(own, units, { home: base.id, deck: base.id, place: 'hangar', payload: null })
  },
  'cargo-counted': ({ own }, { hex, cargo }) =>
    set(own, { ashore: own.ashore.map((beach) => (beach.hex === hex ? { hex, cargo } : beach)) }),
  'ships-attacked': ({ own }) => set(own, { attacked: true }),
  'battle-joined': ({ own }) => set(own, { engaged: true }),
  'base-invaded': ({ own }, { base }) => set(own, { invaded: [...own.invaded, base] }),
  'patrol-set'({ state, side, own }, { boat, hex, mission }) {
    set(theOne(own.patrols, boat), { hex, mission })
    set(theOne(state.notes[side].boats, boat), { hex, station: hex, mission })
  },
  'boat-appeared'({ state, side }, { boat }) {
    const notes = state.notes[side]
    set(notes, { boats: put(notes.boats, boat), reserveBoats: notes.reserveBoats - 1 })
  },
  'boat-moved': ({ state, side }, { boat, to }) => set(theOne(state.notes[side].boats, boat), { hex: to }),
  'boat-sunk': ({ state, side }, { boat }) => set(theOne(state.notes[side].boats, boat), { sunk: true }),
}

const AIR: Entries<AirEvent> = {
  'mission-set'({ own }, { mission, units }) {
    set(own, { missions: issue(own, 'mission', own.missions, mission) })
    for (const { id, arming } of units) setUnits(own, [id], { mission: mission.id, arming })
    dropMissionIfEmpty(own, mission.id)
  },
  'mission-changed': ({ own }, { mission, change }) => set(theOne(own.missions, mission), change),
  'units-stood-down': ({ own }, { units }) => setUnits(own, units, UNASSIGNED),
  'units-struck-below': ({ own }, { units }) => setUnits(own, units, { place: 'hangar', payload: null }),
  'units-spent': ({ own }, { units }) => setUnits(own, units, { spent: true }),
  'units-withdrawn': ({ own }, { units }) => setUnits(own, units, { ...OUT_OF_PLAY, place: 'withdrawn' }),
  'units-readied'({ own }, { units }) {
    for (const { id, payload, readyAt } of units) set(theUnit(own, id), { place: 'deck', payload, readyAt })
  },
  'units-launched'({ own }, { flight, units, repeats }) {
    set(own, { flights: issue(own, 'flight', own.flights, flight) })
    if (isOn(flight, 'strike') && !byId(own.strikesOut, flight.mission)) {
      set(own, { strikesOut: [...own.strikesOut, { id: flight.mission, target: flight.task.target }] })
    }
    for (const { id, dryAt } of units) set(theUnit(own, id), { dryAt })
    const ids = units.map(({ id }) => id)
    setUnits(own, ids, { place: 'air', flight: flight.id, ...(!repeats && UNASSIGNED) })
  },
  'flight-split'({ own }, { flight, units }) {
    set(own, { flights: issue(own, 'flight', own.flights, flight) })
    setUnits(own, units, { flight: flight.id })
  },
  'flight-tasked': ({ own }, { flight, task }) => set(theOne(own.flights, flight), { task }),
  'flight-flew'({ own }, { flight, to, burned }) {
    set(theOne(own.flights, flight), { hex: to })
    if (burned !== 0) for (const unit of unitsOf(own, { id: flight })) set(unit, { dryAt: unit.dryAt - burned })
  },
  'units-diverted': ({ own }, { units, deck }) => setUnits(own, units, { deck }),
  'unit-landed'({ own }, { unit: id, stays, readyAt, rebased }) {
    const unit = theUnit(own, id)
    setUnits(own, [id], {
      place: stays,
      readyAt,
      flight: null,
      spent: false,
      payload: stays === 'deck' ? unit.payload : null,
      state: unit.state === 'damaged' ? 'damaged' : 'fit',
      home: rebased ? unit.deck : unit.home,
    })
  },
  'unit-hit'({ own }, { unit: id, state }) {
    const aboard = isAboard(theUnit(own, id))
    const disarmed = aboard ? ({ place: 'hangar', payload: null } as const) : { spent: true }
    setUnits(own, [id], { state, ...disarmed, ...(state === 'damaged' && UNASSIGNED) })
  },
  'unit-delayed': ({ own }, { unit, readyAt }) => setUnits(own, [unit], { place: 'hangar', payload: null, readyAt }),
  'unit-repaired': ({ own }, { unit, readyAt }) => setUnits(own, [unit], { state: 'fit', readyAt }),
  'units-lost': ({ own }, { units }) => setUnits(own, units, { ...OUT_OF_PLAY, place: 'lost' }),
  'strike-ended': ({ own }, { mission }) => set(own, { strikesOut: without(own.strikesOut, mission) }),
  'units-arrived'({ state, own }, { units }) {
    const fresh = units.map((unit, place) => freshUnit(unit, own.units.length + place))
    set(own, { units: [...own.units, ...fresh], arrivals: own.arrivals.filter(({ at }) => at > state.now) })
  },
}

function link({ state, side }: Books, id: string, to: string): void {
  set(state.notes[side], { links: put(state.notes[side].links, { id, to }) })
}

function unlink({ state, side }: Books, id: string): void {
  set(state.notes[side], { links: without(state.notes[side].links, id) })
}

function warn({ state, side }: Books, flight: string): void {
  set(state.notes[side], { warnedOf: [...new Set([...state.notes[side].warnedOf, flight])] })
}

const KNOWLEDGE: Entries<KnowledgeEvent> = {
  'contact-made'(books, { contact, force }) {
    set(books.own, { contacts: issue(books.own, 'contact', books.own.contacts, contact) })
    link(books, contact.id, force)
  },
  'contact-followed': ({ own }, { contact, change }) => set(theOne(own.contacts, contact), change),
  'contact-lost'(books, { contact }) {
    const { own } = books
    set(own, { contacts: without(own.contacts, contact), inRange: own.inRange.filter((id) => id !== contact) })
    unlink(books, contact)
  },
  'contact-in-range': ({ own }, { contact }) => set(own, { inRange: [...own.inRange, contact] }),
  'raid-seen'(books, { raid, flight }) {
    set(books.own, { raids: issue(books.own, 'raid', books.own.raids, raid) })
    warn(books, flight)
    link(books, raid.id, flight)
  },
  'raid-lost'(books, { raid }) {
    set(books.own, { raids: without(books.own.raids, raid) })
    unlink(books, raid)
  },
  'scout-seen': (books, { flight }) => warn(books, flight),
  'hunt-held'(books, { hunt, boat }) {
    set(books.own, { hunts: issue(books.own, 'hunt', books.own.hunts, hunt) })
    link(books, hunt.id, boat)
  },
  'hunt-ended'(books, { hunt }) {
    set(books.own, { hunts: without(books.own.hunts, hunt) })
    unlink(books, hunt)
  },
  'base-seen': ({ own }, { base }) => set(own, { enemyBases: put(own.enemyBases, base) }),
  'ships-claimed'({ own }, { ships }) {
    set(own, { claims: [...own.claims.filter((claim) => !ships.some(({ name }) => name === claim.name)), ...ships] })
  },
  'aircraft-claimed': ({ own }, { units }) => set(own, { airClaims: own.airClaims + units }),
  'lesson-given': ({ own }, { text }) =>
    set(own, { lesson: text, lessons: own.lessons.filter((lesson) => lesson.text !== text) }),
  'alert-raised': ({ own }, { alert }) => set(own, { raised: [...own.raised, alert] }),
}

const ENTRIES = { ...NAVAL, ...AIR, ...KNOWLEDGE } as Record<SideEvent['type'], (books: Books, e: SideEvent) => void>

export function evolve(state: State, event: FleetEvent): void {
  switch (event.type) {
    case 'phase-begun':
      set(state, { now: event.now })
      break
    case 'weather-changed':
      set(state, { weather: event.weather })
      break
    case 'clock-stopped':
      set(state, { stopped: [...state.stopped, event.side] })
      break
    case 'clock-released':
      set(state, { stopped: state.stopped.filter((side) => side !== event.side) })
      set(state.sides[event.side], { until: event.until, alerts: event.alerts, raised: [], lesson: null, zones: [] })
      break
    case 'battle-over':
      set(state, { outcome: event.outcome })
      break
    default:
      ENTRIES[event.type]({ state, side: event.side, own: state.sides[event.side] }, event)
  }
}

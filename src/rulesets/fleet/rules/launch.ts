import { distance, type Hex } from '../../../tabletop/hex.ts'
import { daylightLeft } from '../conditions/clock.ts'
import { groupsOf } from '../knowledge/messages.ts'
import { type AirUnit, type Flight, isOn, type Mission, type Plan, type Task } from '../model/air.ts'
import { byId, hexOf, idsOf, nextId, targetHex, unitsOf } from '../model/side.ts'
import type { Load } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { type Deck, deckOf, fliesAtNight, fuelFor, isAutomatic, mayFly, roomOn, takesLandings } from '../odds/decks.ts'
import { arrivesInTime, FLOATPLANE_RADIUS, loadOf, safeRadius, strikeRadius } from '../odds/range.ts'
import type { Camp } from '../table.ts'
import type { Queue, Sortie } from './sorties.ts'
import { briefing, targetName } from './strike.ts'

/** A patrol or a search is not worth starting with less daylight, or a shorter reach, than these. */
const LEAST_PATROL_PHASES = 4
const LEAST_REACH = 3

function loadFor(view: View, { unit, payload }: Sortie): Load {
  const load = loadOf(view, unit, payload) as Load
  // Every floatplane makes the same search, whatever its type.
  return isAutomatic(view, unit) ? { ...load, endurance: Math.max(load.endurance, 2 * FLOATPLANE_RADIUS) } : load
}

function lightLeft(view: View, unit: AirUnit): number {
  return fliesAtNight(view, unit) ? Number.POSITIVE_INFINITY : daylightLeft(view.setting, view.now)
}

/** How far a search goes: no farther than ordered, nor than fuel and daylight allow. */
function reachOf(view: View, sortie: Sortie, radius: number): number {
  return Math.min(radius, safeRadius(loadFor(view, sortie)), Math.floor((lightLeft(view, sortie.unit) - 1) / 2))
}

/** Whether it is worth a unit's taking off to patrol so many hexes away. */
export function hasLightToPatrol(view: View, unit: AirUnit, hexes = 0): boolean {
  return lightLeft(view, unit) >= LEAST_PATROL_PHASES + hexes
}

function canSetOut(view: View, deck: Deck, sortie: Sortie): boolean {
  const { unit, mission } = sortie
  const { plan } = mission
  if (deck.closed || !mayFly(view, unit)) return false
  switch (plan.kind) {
    case 'reserve':
      return false
    case 'cap':
    case 'asw': {
      const post = plan.kind === 'cap' && plan.cover ? hexOf(view.own, plan.cover) : deck.hex
      const hexes = distance(deck.hex, post ?? deck.hex)
      return 2 * hexes < loadFor(view, sortie).endurance && hasLightToPatrol(view, unit, hexes)
    }
    case 'search':
      return reachOf(view, sortie, plan.radius) >= Math.min(plan.radius, LEAST_REACH)
    case 'transfer': {
      const to = deckOf(view, plan.to)
      return to !== undefined && takesLandings(to) && distance(deck.hex, to.hex) <= loadFor(view, sortie).endurance
    }
    case 'strike': {
      const target = plan.target.kind === 'first-contact' ? undefined : targetHex(view.own, plan.target)
      if (target === undefined) return false
      const hexes = distance(deck.hex, target)
      return hexes <= strikeRadius(loadFor(view, sortie)) && arrivesInTime(view, [unit], hexes)
    }
  }
}

function formingFlight(view: View, mission: Mission, hex?: Hex): Flight | undefined {
  return view.own.flights.find(
    (flight) =>
      flight.mission === mission.id &&
      isOn(flight, 'strike') &&
      flight.task.forming &&
      (hex ?? flight.hex) === flight.hex,
  )
}

/** As many of the sorties as a base's fuel will send off. */
function withinFuel(view: View, deck: Deck, sorties: readonly Sortie[]): readonly Sortie[] {
  const fuel = deck.base?.fuel ?? null
  const units = sorties.map(({ unit }) => unit)
  return fuel === null ? sorties : sorties.filter((_, place) => fuelFor(view, units.slice(0, place + 1)) <= fuel)
}

function isSingleWave(mission: Mission | undefined): mission is Mission {
  return mission?.plan.kind === 'strike' && mission.plan.waves === 'single'
}

/** Of each deck's queue, the sorties that could take off now if the deck had the time. */
export function clearedToLaunch(camp: Camp, queues: readonly Queue[]): Queue[] {
  const { view } = camp
  const ready = queues.map(({ deck, sorties }) => ({
    deck,
    sorties: sorties.filter((sortie) => {
      const { unit, payload } = sortie
      return (
        unit.place === 'deck' && unit.payload === payload && unit.readyAt <= view.now && canSetOut(view, deck, sortie)
      )
    }),
  }))
  // A single wave starts only when all of it is ready, but does not wait for units whose deck is closed.
  const isAwaited = (unit: AirUnit): boolean =>
    deckOf(view, unit.deck)?.closed === null && !ready.some(({ sorties }) => sorties.some((it) => it.unit === unit))
  const held = view.own.missions.filter(
    (mission) =>
      isSingleWave(mission) &&
      !formingFlight(view, mission) &&
      view.own.units.some((unit) => unit.mission === mission.id && isAwaited(unit)),
  )
  return ready.map(({ deck, sorties }) => {
    const free = sorties.filter(({ mission }) => !held.includes(mission))
    return { deck, sorties: withinFuel(view, deck, free) }
  })
}

function taskFor(view: View, deck: Deck, mission: Mission, sorties: readonly Sortie[]): Task {
  const { plan } = mission
  switch (plan.kind) {
    case 'cap':
      return { kind: 'cap', cover: plan.cover ?? deck.id }
    case 'asw':
      return { kind: 'asw', cover: deck.id }
    case 'search': {
      const reach = Math.min(...sorties.map((sortie) => reachOf(view, sortie, plan.radius)))
      return { kind: 'search', bearing: plan.bearing, arc: plan.arc, since: view.now, reach, looking: true }
    }
    case 'strike': {
      if (plan.target.kind === 'first-contact') throw new Error('A strike took off with no target')
      const orders = { aim: plan.aim, forced: mission.forced, signal: null, strayed: false }
      return { kind: 'strike', forming: true, ...orders, ...briefing(view, plan.target) }
    }
    default:
      return { kind: 'return', reason: 'transfer' }
  }
}

/** Units of one mission fly together from one hex, except that each deck keeps its own patrol. */
function flightKey(deck: Deck, { id, plan }: Mission): string {
  return `${id} ${plan.kind === 'cap' || plan.kind === 'asw' ? deck.id : deck.hex}`
}

/** The units of a transfer that still find room at the other end. The rest stay. */
function bookPassage(camp: Camp, plan: Extract<Plan, { kind: 'transfer' }>, sorties: readonly Sortie[]): Sortie[] {
  const room = Math.max(0, roomOn(camp.view, deckOf(camp.view, plan.to) as Deck))
  const ids = idsOf(sorties.map(({ unit }) => unit))
  if (ids.length > room) camp.emit({ type: 'units-stood-down', units: ids.slice(room) })
  if (room > 0) camp.emit({ type: 'units-diverted', units: ids.slice(0, room), deck: plan.to })
  return sorties.slice(0, room)
}

/** A base with a limited supply pays for those of its queue that have taken off. */
function burnFuel(camp: Camp, { deck, sorties }: Queue): void {
  const fuel = deck.base?.fuel ?? null
  if (fuel === null) return
  const aloft = sorties.map(({ unit }) => unit).filter(({ place }) => place === 'air')
  if (aloft.length > 0)
    camp.emit({ type: 'base-fuelled', base: deck.id, change: { fuel: fuel - fuelFor(camp.view, aloft) } })
}

export function launch(camp: Camp, leaving: readonly Queue[]): void {
  const { view } = camp
  const flights = new Map<string, { deck: Deck; mission: Mission; sorties: Sortie[] }>()
  for (const { deck, sorties } of leaving) {
    for (const sortie of sorties) {
      const key = flightKey(deck, sortie.mission)
      const flight = flights.get(key) ?? { deck, mission: sortie.mission, sorties: [] }
      flight.sorties.push(sortie)
      flights.set(key, flight)
    }
  }

  for (const { deck, mission, sorties: wanted } of flights.values()) {
    const { plan } = mission
    const sorties = plan.kind === 'transfer' ? bookPassage(camp, plan, wanted) : wanted
    if (sorties.length === 0) continue
    const id = formingFlight(view, mission, deck.hex)?.id ?? nextId(camp.own, 'flight')
    const task = byId(camp.own.flights, id)?.task ?? taskFor(view, deck, mission, sorties)
    camp.emit({
      type: 'units-launched',
      flight: { id, mission: mission.id, hex: deck.hex, task },
      units: sorties.map((sortie) => ({ id: sortie.unit.id, dryAt: view.now + loadFor(view, sortie).endurance })),
      repeats: 'repeat' in plan && plan.repeat,
    })
  }
  for (const queue of leaving) burnFuel(camp, queue)
}

/** Sends off each strike that has all the units it is going to get. Waiting for them costs it no endurance. */
export function sendOffStrikes(camp: Camp, cleared: readonly Queue[]): void {
  const { own, view } = camp
  for (const flight of own.flights) {
    if (!isOn(flight, 'strike') || !flight.task.forming) continue
    const mission = byId(own.missions, flight.mission)
    if (isSingleWave(mission)) {
      const isWaiting = (sortie: Sortie): boolean => sortie.mission === mission && sortie.unit.place === 'deck'
      if (cleared.some(({ sorties }) => sorties.some(isWaiting))) {
        camp.emit({ type: 'flight-flew', flight: flight.id, to: flight.hex, burned: -1 })
        continue
      }
      camp.emit({ type: 'units-stood-down', units: idsOf(own.units.filter((unit) => unit.mission === mission.id)) })
    }
    const { target, aimPoint } = flight.task
    const away = { flight: flight.id, groups: groupsOf(unitsOf(own, flight)), target: targetName(view, target) }
    camp.emit({ type: 'flight-tasked', flight: flight.id, task: { ...flight.task, forming: false } })
    camp.tell({ kind: 'strike-away', data: { ...away, hexes: distance(flight.hex, aimPoint) } })
  }
}

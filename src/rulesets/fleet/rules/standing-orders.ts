import { distance, leastBy } from '../../../tabletop/hex.ts'
import { type AirUnit, type Flight, isAboard, isOn, type Mission, type Objective, type Target } from '../model/air.ts'
import type { Contact } from '../model/intelligence.ts'
import { byId, hexOf, idsOf, targetHex, unitsOf } from '../model/side.ts'
import type { Load } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { canBeOrdered, deckOf, mayFly } from '../odds/decks.ts'
import { arrivesInTime, hexesTo, loadOf, safeRadius, strikePayloads, strikeRadius } from '../odds/range.ts'
import type { Camp } from '../table.ts'
import { hexesHome } from './flight.ts'
import { targetName } from './strike.ts'

// Everything here reads the side's own pieces and contacts alone.

/** Hexes from its deck. */
const NEARLY_HOME = 4

type Condition = Extract<Objective, { kind: 'first-contact' }>

function suits(contact: Contact, { of }: Condition): boolean {
  if (of === 'anything') return true
  return of === 'carriers' ? contact.carriers === true : contact.carriers !== false
}

/** In the phase in which a strike would have left, says so if its target has drawn out of reach. */
function reportIfHeld(camp: Camp, units: readonly AirUnit[], target: Target): void {
  const { view } = camp
  const readyAt = Math.max(...units.map((unit) => unit.readyAt))
  if (readyAt !== view.now || units.some((unit) => unit.place !== 'deck')) return
  const hexes = Math.max(...units.map((unit) => hexesTo(view, unit, target) ?? 0))
  if (units.every((unit) => strikeRadius(loadOf(view, unit) as Load) >= hexes)) return
  camp.tell({ kind: 'strike-held', data: { target: targetName(view, target), hexes } })
}

/** The nearest contact that meets a conditional strike's terms. Known carriers come before any other. */
function contactFor({ own, view }: Camp, units: readonly AirUnit[], condition: Condition): Contact | undefined {
  if (!own.contacts.some((contact) => suits(contact, condition))) return undefined
  const decks = [...new Set(units.map((unit) => unit.deck))].flatMap((deck) => hexOf(own, deck) ?? [])
  if (decks.length === 0) return undefined
  const range = ({ hex }: Contact): number => Math.max(...decks.map((deck) => distance(deck, hex)))
  const suitable = own.contacts.filter(
    (contact) =>
      suits(contact, condition) && range(contact) <= condition.within && arrivesInTime(view, units, range(contact)),
  )
  return leastBy(suitable, (each) => range(each) + (each.carriers ? 0 : 100))
}

function reviewStrike(camp: Camp, mission: Mission): void {
  const { own, view } = camp
  const { plan } = mission
  if (plan.kind !== 'strike') return
  const { target } = plan
  const units = own.units.filter((unit) => unit.mission === mission.id)
  if (target.kind === 'first-contact') {
    const contact = contactFor(camp, units, target)
    if (!contact) return
    const chosen = { kind: 'contact', id: contact.id } as const
    camp.emit({ type: 'mission-changed', mission: mission.id, change: { plan: { ...plan, target: chosen } } })
    camp.tell({ kind: 'strike-triggered', data: { mission: mission.id, target: targetName(view, chosen) } })
  } else if (targetHex(own, target) === undefined) {
    camp.tell({ kind: 'strike-cancelled', data: { mission: mission.id, target: targetName(view, target) } })
    camp.emit({ type: 'units-stood-down', units: idsOf(units) })
  } else if (!mission.forced) {
    reportIfHeld(camp, units, target)
  }
}

/** Gives conditional strikes their targets, and stands down those whose target has gone from the map. */
export function reviewStrikes(camp: Camp): void {
  for (const mission of camp.own.missions) reviewStrike(camp, mission)
}

/** Whether a flight is homeward bound, and near enough to be down within the hour. */
function isNearlyHome(camp: Camp, flight: Flight): boolean {
  return (
    isOn(flight, 'return') &&
    unitsOf(camp.own, flight).every(
      (unit) => hexesHome(camp, unit, flight.hex) <= NEARLY_HOME && deckOf(camp.view, unit.deck)?.closed === null,
    )
  )
}

/** A strike is back when the last of its units is down. It waits for others that are nearly home, to make one report. */
export function noteStrikesBack(camp: Camp): void {
  const { own, view } = camp
  const flightsOf = ({ id }: { id: string }): Flight[] => own.flights.filter((flight) => flight.mission === id)
  const back = own.strikesOut.filter((strike) => flightsOf(strike).length === 0)
  const landing = own.strikesOut.filter((strike) => !back.includes(strike))
  if (back.length === 0 || landing.some((strike) => flightsOf(strike).every((flight) => isNearlyHome(camp, flight))))
    return
  for (const { id } of back) camp.emit({ type: 'strike-ended', mission: id })
  camp.tell({
    kind: 'strike-back',
    data: { targets: [...new Set(back.map(({ target }) => targetName(view, target)))] },
  })
}

/** Whether a strike is on its way to a contact, is ordered against it, or is about to take it as its target. */
function isBeingStruck(camp: Camp, contact: Contact): boolean {
  const { own } = camp
  const isIt = (target: Target): boolean => target.kind === 'contact' && target.id === contact.id
  if (own.flights.some((flight) => isOn(flight, 'strike') && isIt(flight.task.target))) return true
  return own.missions.some(({ id, plan }) => {
    if (plan.kind !== 'strike') return false
    if (plan.target.kind !== 'first-contact') return isIt(plan.target)
    return (
      contactFor(
        camp,
        own.units.filter((unit) => unit.mission === id),
        plan.target,
      ) === contact
    )
  })
}

/** Whether a bomber with no other work could set out now, and safely reach so far with some payload. */
function couldStrike(camp: Camp, unit: AirUnit, hexes: number): boolean {
  const { view } = camp
  const reaches = strikePayloads(view, unit, 'ships').some(
    (payload) => safeRadius(loadOf(view, unit, payload) as Load) >= hexes,
  )
  return reaches && mayFly(view, unit) && arrivesInTime(view, [unit], hexes)
}

/** Reports, once for each contact, that idle bombers can reach it, unless it is being struck already. */
export function noteContactsInRange(camp: Camp): void {
  const { own, view } = camp
  const fresh = own.contacts.filter(({ id }) => !own.inRange.includes(id))
  if (fresh.length === 0) return
  const idle = own.units
    .filter((unit) => unit.mission === null || byId(own.missions, unit.mission)?.plan.kind === 'reserve')
    .filter((unit) => isAboard(unit) && canBeOrdered(view, unit) && aircraftOf(view, unit).role !== 'fighter')
  for (const contact of fresh) {
    for (const unit of idle) {
      const deck = deckOf(view, unit.deck)
      const hexes = deck?.closed === null ? distance(deck.hex, contact.hex) : Number.POSITIVE_INFINITY
      if (!deck || !couldStrike(camp, unit, hexes)) continue
      camp.emit({ type: 'contact-in-range', contact: contact.id })
      if (!isBeingStruck(camp, contact))
        camp.tell({ kind: 'in-range', data: { contact: contact.id, hexes, from: deck.name } })
      break
    }
  }
}

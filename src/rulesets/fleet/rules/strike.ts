import { directionOf, distance, type Hex, leastBy, neighbour, neighbours, turned } from '../../../tabletop/hex.ts'
import { type Trial, tryPercent } from '../../../tabletop/throws.ts'
import { roundOf } from '../conditions/clock.ts'
import { contactOn, forceBehind, loseContact, sight } from '../knowledge/contacts.ts'
import {
  type AirUnit,
  type Flight,
  type FlightOn,
  isOn,
  type ReturnReason,
  type Target,
  type TaskOf,
} from '../model/air.ts'
import { onChart } from '../model/chart.ts'
import { ruleFor } from '../model/scenario.ts'
import type { Base, Force } from '../model/ships.ts'
import { byId, targetHex, unitsOf } from '../model/side.ts'
import { aircraftOf, type View } from '../model/view.ts'
import { deckOf, isFlightDeck, mayFly } from '../odds/decks.ts'
import { airSpeedOf, canHarm, RISKED_ENDURANCE, radioChance } from '../odds/range.ts'
import { strikeSightingChance } from '../odds/search.ts'
import { type Camp, occasion } from '../table.ts'
import { isFighting } from './air-losses.ts'
import { flyTo, isInStorm, margin, nextHex, sendHome } from './flight.ts'
import { signatureOf, skyForAirmen } from './search.ts'

type Strike = FlightOn<'strike'>

/** Hexes that a strike follows its target's last heading before it gives up. */
const MOST_FOLLOWED = 2

/** A flight that has come upon something to attack in this phase. */
export type Attack = { readonly flight: Flight } & ({ readonly force: Force } | { readonly base: Base })

type Briefing = Pick<TaskOf<'strike'>, 'target' | 'aimPoint' | 'heading' | 'briefedAt' | 'followed'>

/** What crews are told of a target that their side knows of. */
export function briefing(view: View, target: Target): Briefing {
  const contact = target.kind === 'contact' ? byId(view.own.contacts, target.id) : undefined
  const aimPoint = targetHex(view.own, target) as Hex
  return { target, aimPoint, heading: contact?.heading ?? null, briefedAt: contact?.seenAt ?? view.now, followed: 0 }
}

export function targetName(view: View, target: Target): string {
  return target.kind === 'base' ? (byId(view.own.enemyBases, target.id)?.name ?? target.id) : `contact ${target.id}`
}

function amend(camp: Camp, strike: Strike, change: Partial<TaskOf<'strike'>>): void {
  camp.emit({ type: 'flight-tasked', flight: strike.id, task: { ...strike.task, ...change } })
}

function hasBomber(camp: Camp, units: readonly AirUnit[]): boolean {
  return units.some((unit) => aircraftOf(camp.state, unit).role !== 'fighter')
}

function raise(camp: Camp, strike: Strike, purpose: string): Trial {
  const chance = radioChance(camp.view, strike.hex, hasBomber(camp, unitsOf(camp.own, strike)))
  return tryPercent(camp.roll, occasion(camp, purpose, strike.id), chance)
}

export function turnBack(camp: Camp, strike: Flight, reason: ReturnReason): void {
  camp.tell({ kind: 'strike-turned-back', data: { flight: strike.id, reason } })
  sendHome(camp, strike, reason)
}

/** Tries once a phase to get each recall or change of target through. */
export function sendSignals(camp: Camp): void {
  for (const strike of camp.own.flights) {
    if (!isOn(strike, 'strike') || strike.task.signal === null) continue
    const { signal } = strike.task
    if (signal !== 'recall' && targetHex(camp.own, signal) === undefined) {
      amend(camp, strike, { signal: null })
      continue
    }
    const { successes, rolls } = raise(camp, strike, 'radio signal')
    const order = signal === 'recall' ? 'return' : `attack ${targetName(camp.view, signal)}`
    camp.tell({ kind: 'signal', data: { flight: strike.id, order, heard: successes > 0 } }, rolls)
    if (successes === 0) continue
    if (signal === 'recall') sendHome(camp, strike, 'recalled')
    else amend(camp, strike, { ...briefing(camp.view, signal), signal: null, strayed: false })
  }
}

/** Passes on each new report of the target, if the radio will carry it. */
function updateByRadio(camp: Camp, strike: Strike): void {
  const { target, briefedAt, aimPoint } = strike.task
  const contact = target.kind === 'contact' ? byId(camp.own.contacts, target.id) : undefined
  if (!contact || contact.seenAt <= briefedAt || contact.hex === aimPoint) return
  const heard = raise(camp, strike, 'radio position').successes > 0
  amend(camp, strike, heard ? briefing(camp.view, target) : { briefedAt: contact.seenAt })
}

/** Japanese carriers have no homing beacon, so their crews keep fuel back to find them. */
function shareWithFuelToLook(camp: Camp, strike: Flight, units: readonly AirUnit[]): number {
  if (camp.side !== 'japan') return 1
  const atEase = units.filter((unit) => {
    const deck = deckOf(camp.view, unit.deck)
    return !deck || !isFlightDeck(deck) || margin(camp, unit, strike.hex) >= 2
  })
  return atEase.length / units.length
}

/** The enemy forces that the strike sees in these hexes. Each becomes a contact. */
function look(camp: Camp, strike: Flight, hexes: readonly Hex[]): Force[] {
  const units = unitsOf(camp.own, strike)
  return camp.enemy.own.forces.filter((force) => {
    if (!hexes.includes(force.hex)) return false
    if (ruleFor(camp.state.setting, 'at-anchor', camp.enemy.side)) return true
    const lookout = {
      sameHex: force.hex === strike.hex,
      units: units.length,
      hasBomber: hasBomber(camp, units),
      withFuelToLook: shareWithFuelToLook(camp, strike, units),
      sky: skyForAirmen(camp, force.hex),
    }
    const chance = strikeSightingChance(lookout, signatureOf(camp.enemy, force))
    const seen = tryPercent(camp.roll, occasion(camp, 'strike sights ships', strike.id, strike.hex, force.id), chance)
    // A force makes one report in a phase, however many strikes see it and from however many hexes.
    const reported = contactOn(camp, force)?.seenAt === camp.state.now
    return seen.successes > 0 && (reported || sight(camp, force, { by: 'strike' }) !== undefined)
  })
}

function hexesInSight(strike: Strike, from: Hex): Hex[] {
  if (strike.hex === strike.task.aimPoint) return [strike.hex, ...neighbours(strike.hex)]
  const ahead = directionOf(from, strike.hex)
  return [strike.hex, ...[-1, 0, 1].map((sixths) => neighbour(strike.hex, turned(ahead, sixths)))]
}

/** Takes the target off the map, unless it has been reported elsewhere, or since ships last moved. */
function writeOffTarget(camp: Camp, strike: Strike): void {
  const { target, aimPoint, heading, followed } = strike.task
  let briefed = aimPoint
  for (let step = 0; heading && step < followed; step++) briefed = neighbour(briefed, turned(heading, 3))
  const contact = byId(camp.own.contacts, target.id)
  if (contact?.hex === briefed && roundOf(contact.seenAt) < roundOf(camp.state.now)) {
    loseContact(camp, contact, 'not there')
  }
}

/** At the aim point with nothing in sight: on along the target's heading, or home. */
function castAbout(camp: Camp, strike: Strike): void {
  const { heading, followed } = strike.task
  const onward = heading && neighbour(strike.hex, heading)
  if (onward && followed < MOST_FOLLOWED && onChart(camp.state.setting.chart, onward)) {
    amend(camp, strike, { aimPoint: onward, followed: followed + 1 })
    return
  }
  writeOffTarget(camp, strike)
  turnBack(camp, strike, 'not-found')
}

/** Looks about after a move from `from`, and decides what to do about what is there. */
function survey(camp: Camp, strike: Strike, from: Hex): Attack | undefined {
  const { target, aimPoint } = strike.task
  const seen = look(camp, strike, hexesInSight(strike, from))
  if (target.kind === 'base') {
    const base = byId(camp.enemy.own.bases, target.id)
    return base?.hex === strike.hex ? { flight: strike, base } : undefined
  }
  const wanted = seen.find((force) => force === forceBehind(camp, target.id))
  const worth = (force: Force): number => distance(strike.hex, force.hex) - (contactOn(camp, force)?.carriers ? 2 : 0)
  const prey = wanted ?? (strike.hex === aimPoint ? leastBy(seen, worth) : undefined)
  const contact = prey && contactOn(camp, prey)
  if (prey && contact) {
    const strayed = strike.task.strayed || !wanted
    amend(camp, strike, { ...briefing(camp.view, { kind: 'contact', id: contact.id }), strayed })
    return prey.hex === strike.hex ? { flight: strike, force: prey } : undefined
  }
  if (strike.hex === aimPoint) castAbout(camp, strike)
  return undefined
}

/** Whether every unit could still get home from the next hex, with the risk that this target is worth. */
function canAfford(camp: Camp, strike: Strike, next: Hex, flown: number): boolean {
  const { target, aimPoint, followed } = strike.task
  const carriers = byId(camp.own.contacts, target.id)?.carriers === true
  const inSight = next === aimPoint && followed === 0
  const risk = carriers || inSight ? RISKED_ENDURANCE : 0
  return unitsOf(camp.own, strike).every((unit) => margin(camp, unit, next) - Math.min(1, flown) >= -risk)
}

function flyStrike(camp: Camp, strike: Strike): Attack | undefined {
  if (strike.task.forming) return undefined
  const units = unitsOf(camp.own, strike)
  if (!units.every((unit) => mayFly(camp.view, unit))) {
    turnBack(camp, strike, 'nightfall')
    return undefined
  }
  updateByRadio(camp, strike)
  let flown = 0
  for (let leg = airSpeedOf(camp.view, units); leg > 0 && strike.task.kind === 'strike'; leg--) {
    const from = strike.hex
    if (from !== strike.task.aimPoint) {
      const next = nextHex(camp, from, strike.task.aimPoint)
      if (!canAfford(camp, strike, next, flown)) {
        if (strike.task.followed > 0) writeOffTarget(camp, strike)
        turnBack(camp, strike, 'fuel')
        return undefined
      }
      flyTo(camp, strike, next, flown++)
    }
    const attack = survey(camp, strike, from)
    if (attack || isInStorm(camp, strike)) return attack
  }
  return undefined
}

export function flyStrikes(camp: Camp): Attack[] {
  return camp.own.flights.flatMap((flight) => (isOn(flight, 'strike') && flyStrike(camp, flight)) || [])
}

/** A strike that is going home with weapons that can hit ships attacks any force that it sees in its own hex. */
export function chanceTarget(camp: Camp, flight: FlightOn<'return'>): Attack | undefined {
  if (flight.task.reason !== 'not-found' && flight.task.reason !== 'fuel') return undefined
  const bombers = unitsOf(camp.own, flight).filter((unit) => isFighting(unit) && canHarm(camp.view, unit, 'ships'))
  if (bombers.length === 0 || !bombers.every((unit) => mayFly(camp.view, unit))) return undefined
  const [force] = look(camp, flight, [flight.hex])
  return force && { flight, force }
}

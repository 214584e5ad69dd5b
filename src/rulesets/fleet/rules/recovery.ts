import type { Hex } from '../../../tabletop/hex.ts'
import { tryPercent } from '../../../tabletop/throws.ts'
import { groupsOf } from '../knowledge/messages.ts'
import { type AirUnit, type FlightOn, isOn } from '../model/air.ts'
import { byId, hexOf, idsOf, unitsOf } from '../model/side.ts'
import { type Deck, deckOf } from '../odds/decks.ts'
import { airSpeedOf, canDivertTo, crashChance, isStranded, refugeFor } from '../odds/range.ts'
import { type Camp, occasion } from '../table.ts'
import { loseUnits } from './air-losses.ts'
import { flyTo, isInStorm, nextHex, peelOff } from './flight.ts'
import { type Attack, chanceTarget } from './strike.ts'

export function land(camp: Camp, deck: Deck, units: readonly AirUnit[]): void {
  const { view } = camp
  for (const unit of units) {
    const crash = tryPercent(camp.roll, occasion(camp, 'crash on landing', unit.id), crashChance(view, unit, deck))
    if (crash.successes > 0) {
      loseUnits(camp, [unit], 'crashed', `landing on ${deck.name}`, crash.rolls)
      continue
    }
    const task = byId(camp.own.flights, unit.flight)?.task
    // Fighters between patrols are fuelled and armed where they stand, which spares them the elevators.
    const turnsRound = unit.payload === 'cap' && unit.arming === 'cap' && unit.state === 'fit'
    camp.emit({
      type: 'unit-landed',
      unit: unit.id,
      stays: turnsRound && !deck.ship?.deckServiceLost ? 'deck' : 'hangar',
      readyAt: view.now + (unit.state === 'aborted' ? 2 : 1),
      rebased: task?.kind === 'return' && task.reason === 'transfer',
    })
  }
}

/** A better deck than the one that the unit is bound for: its home, or any that can take it if its own cannot. */
function betterDeck(camp: Camp, flight: FlightOn<'return'>, unit: AirUnit): Deck | undefined {
  const { view } = camp
  const home = unit.home !== unit.deck && flight.task.reason !== 'transfer' ? deckOf(view, unit.home) : undefined
  return home && canDivertTo(view, unit, flight.hex, home, 1) ? home : refugeFor(view, unit, flight.hex)
}

/** Each unit is reported once, when it is first turned away from its own deck, with all that are bound the same way. */
function divert(camp: Camp, flights: readonly FlightOn<'return'>[]): void {
  const diverted = new Map<string, AirUnit[]>()
  for (const flight of flights) {
    for (const unit of unitsOf(camp.own, flight)) {
      const deck = betterDeck(camp, flight, unit)
      if (!deck) continue
      if (unit.deck === unit.home) diverted.set(deck.name, [...(diverted.get(deck.name) ?? []), unit])
      camp.emit({ type: 'units-diverted', units: idsOf([unit]), deck: deck.id })
    }
  }
  for (const [to, units] of diverted) camp.tell({ kind: 'diverted', data: { groups: groupsOf(units), to } })
}

/** Units that have come home to find no deck, and no hope of one, put down in the sea. */
export function ditchStrandedUnits(camp: Camp): void {
  const { own, view } = camp
  const stranded = own.flights
    .filter((flight) => isOn(flight, 'return'))
    .flatMap((flight) =>
      unitsOf(own, flight).filter(
        (unit) =>
          (hexOf(own, unit.deck) ?? flight.hex) === flight.hex &&
          deckOf(view, unit.deck)?.closed !== null &&
          isStranded(view, unit, flight.hex),
      ),
    )
  loseUnits(camp, stranded, 'ditched', 'with no deck to land on')
}

/** The flight, split so that each part is bound for one hex. Units with nowhere to go stay where they are. */
function byDestination(camp: Camp, flight: FlightOn<'return'>): [FlightOn<'return'>, Hex][] {
  const units = unitsOf(camp.own, flight)
  const goalOf = (unit: AirUnit): Hex => hexOf(camp.own, unit.deck) ?? flight.hex
  return [...new Set(units.map(goalOf))].map((goal, position) => {
    const bound = units.filter((unit) => goalOf(unit) === goal)
    return [position === 0 ? flight : (peelOff(camp, flight, bound, flight.task) as FlightOn<'return'>), goal]
  })
}

/** Moves the flights that are homeward bound and have not yet `moved`. Some may meet the enemy on the way. */
export function flyHome(camp: Camp, moved: (flight: FlightOn<'return'>) => boolean): Attack[] {
  const attacks: Attack[] = []
  const homeward = camp.own.flights.filter((flight) => isOn(flight, 'return')).filter((flight) => !moved(flight))
  divert(camp, homeward)
  for (const whole of homeward) {
    for (const [flight, goal] of byDestination(camp, whole)) {
      const speed = flight.task.reason === 'transfer' ? 1 : airSpeedOf(camp.view, unitsOf(camp.own, flight))
      for (let flown = 0; flown < speed && flight.hex !== goal; flown++) {
        flyTo(camp, flight, nextHex(camp, flight.hex, goal), flown)
        const attack = chanceTarget(camp, flight)
        if (attack) attacks.push(attack)
        if (attack || isInStorm(camp, flight)) break
      }
    }
  }
  return attacks
}

import { type AirUnit, isAboard } from '../model/air.ts'
import { idsOf } from '../model/side.ts'
import {
  circling,
  type Deck,
  decksOf,
  isFlightDeck,
  isWrecked,
  paceOf,
  READYING_PHASES,
  takesLandings,
} from '../odds/decks.ts'
import { enduranceOf } from '../odds/range.ts'
import type { Camp } from '../table.ts'
import { clearedToLaunch, launch, sendOffStrikes } from './launch.ts'
import { land } from './recovery.ts'
import { byPriority, type Queue, type Sortie, sortieOf } from './sorties.ts'

/** With this much endurance or less, a unit overhead lands before anything takes off. */
const URGENT_ENDURANCE = 2

/** The deck's units that have something to fly. Those on deck with nothing are struck below. */
function queueOn(camp: Camp, deck: Deck, aboard: readonly AirUnit[]): Queue {
  const { view } = camp
  const sorties: Sortie[] = []
  const idle: AirUnit[] = []
  for (const unit of aboard) {
    const sortie = isWrecked(deck) ? undefined : sortieOf(view, deck, unit)
    if (sortie) sorties.push(sortie)
    else idle.push(unit)
  }
  const stranded = idle.filter((unit) => unit.mission !== null)
  const parked = idle.filter((unit) => unit.place === 'deck' && deck.closed !== 'on fire')
  if (stranded.length > 0) camp.emit({ type: 'units-stood-down', units: idsOf(stranded) })
  if (parked.length > 0) camp.emit({ type: 'units-struck-below', units: idsOf(parked) })
  return { deck, sorties: byPriority(sorties) }
}

function ready(camp: Camp, { deck, sorties }: Queue): void {
  const { now } = camp.state
  const waiting = sorties.filter(({ unit, payload }) =>
    unit.place === 'hangar' ? unit.readyAt <= now : unit.place === 'deck' && unit.payload !== payload,
  )
  if (waiting.length === 0 || (deck.ship && deck.closed)) return
  const units = waiting.slice(0, paceOf(camp.view, deck, 'ready')).map(({ unit, payload }) => {
    const phases = unit.place === 'deck' ? READYING_PHASES.changingPayload : READYING_PHASES.fromHangar
    return { id: unit.id, payload, readyAt: now + phases - 1 }
  })
  if (units.length > 0) camp.emit({ type: 'units-readied', units })
}

/** Lands what it can, and returns what takes off. A carrier does one or the other; a base shares its runways. */
function workTraffic(camp: Camp, { deck, sorties: cleared }: Queue): Queue {
  const { view } = camp
  const overhead = takesLandings(deck) ? circling(view, deck).sort((a, b) => a.dryAt - b.dryAt) : []
  if (overhead.length + cleared.length === 0) return { deck, sorties: [] }
  const urgent = overhead.filter((unit) => enduranceOf(view, unit) <= URGENT_ENDURANCE).length
  const launchPace = paceOf(view, deck, 'launch')
  const leftByLandings = isFlightDeck(deck) && urgent > 0 ? 0 : Math.max(0, launchPace - urgent)
  const leaving = cleared.slice(0, leftByLandings)
  const landings = isFlightDeck(deck) && leaving.length > 0 ? 0 : paceOf(view, deck, 'land') - leaving.length
  land(camp, deck, overhead.slice(0, Math.max(0, landings)))
  return { deck, sorties: leaving }
}

export function workDecks(camp: Camp): void {
  const decks = decksOf(camp.view)
  const aboard = new Map(decks.map(({ id }): [string, AirUnit[]] => [id, []]))
  for (const unit of camp.own.units) if (isAboard(unit)) aboard.get(unit.deck)?.push(unit)
  const queues = decks.map((deck) => queueOn(camp, deck, aboard.get(deck.id) ?? []))
  const cleared = clearedToLaunch(camp, queues)
  const leaving = cleared.map((queue) => workTraffic(camp, queue))
  launch(camp, leaving)
  sendOffStrikes(camp, cleared)
  for (const queue of queues) ready(camp, queue)
}

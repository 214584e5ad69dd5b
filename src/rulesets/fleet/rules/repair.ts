import { tally } from '../../../tabletop/tally.ts'
import { tryEach, tryUnder } from '../../../tabletop/throws.ts'
import type { Change } from '../model/events.ts'
import type { Ship } from '../model/ships.ts'
import { idsOf, shipById } from '../model/side.ts'
import { AIRCRAFT_REPAIR } from '../odds/air-combat.ts'
import { BASE_DAMAGE_CONTROL } from '../odds/damage.ts'
import { type Camp, occasion } from '../table.ts'
import { type Casualty, casualty, failures, reportDamage, riskCritical, sink } from './damage.ts'

function mend({ camp, ship, effects }: Casualty, effect: string, change: Change<Ship>): void {
  effects.push(effect)
  camp.emit({ type: 'ship-repaired', ship: ship.id, change })
}

/** Has each ship's crew do its work, and reports what came of it. */
function workOnShips(camp: Camp, work: (party: Casualty) => void): void {
  for (const ship of camp.own.ships) {
    if (ship.fate !== 'afloat') continue
    const party = casualty(camp, ship, 'fire')
    work(party)
    reportDamage(party)
  }
}

export function repairInPhase(camp: Camp): void {
  const { own, roll } = camp
  const { now } = camp.state
  workOnShips(camp, (party) => {
    const { fire, fireAt, flightDeck } = party.ship
    if (fire === 'minor' && fireAt < now) mend(party, 'minor fire put out', { fire: 'none' })
    if (party.ship.fire === 'none' && flightDeck === 'damaged' && failures(party, 'flight deck repair') === 0) {
      mend(party, 'flight deck repaired', { flightDeck: 'clear' })
    }
  })
  for (const base of own.bases) {
    if (base.life >= base.fullLife) continue
    const { successes } = tryUnder(roll, occasion(camp, 'base repair', base.id), tally(BASE_DAMAGE_CONTROL))
    if (successes > 0) camp.emit({ type: 'base-repaired', base: base.id, change: { life: base.life + 1 } })
  }
  const damaged = own.units.filter(
    (unit) => unit.state === 'damaged' && unit.place === 'hangar' && shipById(own, unit.deck)?.fire !== 'major',
  )
  const about = occasion(camp, 'aircraft repair', ...idsOf(damaged))
  for (const unit of tryEach(roll, about, tally(AIRCRAFT_REPAIR[camp.side]), damaged)) {
    camp.emit({ type: 'unit-repaired', unit: unit.id, readyAt: now + 1 })
  }
}

function fightFire(party: Casualty): void {
  const failed = failures(party, 'major fire', 2)
  if (failed === 0) mend(party, 'fire under control', { fire: 'none' })
  else if (failed === 2) sink(party, 'abandoned and scuttled')
  else {
    party.effects.push('still burning')
    riskCritical(party)
  }
}

/** A burning ship's crew fights the fire and does nothing else. */
export function repairInRound(camp: Camp): void {
  workOnShips(camp, (party) => {
    const { ship } = party
    if (ship.fire === 'major') {
      fightFire(party)
      return
    }
    if (ship.listing && failures(party, 'list') === 0) mend(party, 'list corrected', { listing: false })
    if (ship.slowed > 0 && !ship.crippled && failures(party, 'engine repair') === 0) {
      mend(party, 'propulsion repaired', { slowed: ship.slowed - 1 })
    }
  })
}

import { endsRound, PHASES_PER_DAY, PHASES_PER_ROUND } from './conditions/clock.ts'
import { ageContacts } from './knowledge/contacts.ts'
import { damageLevelOf, isCarrierInAction, type Ship, whyClosed } from './model/ships.ts'
import { shipsOf, theOne } from './model/side.ts'
import type { SideName } from './model/values.ts'
import { canBeOrdered } from './odds/decks.ts'
import { inOrderOfExecution } from './orders/check.ts'
import type { Orders } from './orders/schema.ts'
import { attack } from './rules/attack.ts'
import { countBasesLost } from './rules/base-damage.ts'
import { bombard, fireCoastalGuns } from './rules/bombardment.ts'
import { carryOut } from './rules/commands.ts'
import { workDecks } from './rules/deck.ts'
import { depthCharge, leaveHuntersBehind } from './rules/depth-charges.ts'
import { engage } from './rules/engagement.ts'
import { ditchEmptyUnits, weatherStorms } from './rules/flight.ts'
import { addDisorder } from './rules/forces.ts'
import { workBeaches } from './rules/landing.ts'
import { keepLookout } from './rules/lookouts.ts'
import { moveShips, replenish } from './rules/movement.ts'
import { flyPatrols, relievePatrols } from './rules/patrol.ts'
import { ditchStrandedUnits, flyHome } from './rules/recovery.ts'
import { repairInPhase, repairInRound } from './rules/repair.ts'
import { retire, workRetirements } from './rules/retirement.ts'
import { flyShadows, searchTheSea } from './rules/scouts.ts'
import { bringSearchesHome } from './rules/search.ts'
import { noteContactsInRange, noteStrikesBack, reviewStrikes } from './rules/standing-orders.ts'
import { type Attack, flyStrikes, sendSignals } from './rules/strike.ts'
import { musterBoats, prowl, searchForBoats } from './rules/submarines.ts'
import { watchForRaids } from './rules/warning.ts'
import { blowWeather, gatherClouds } from './rules/weather.ts'
import { bringArrivals } from './scenario/arrivals.ts'
import { aimFloatplanes, deploy, deployByLot } from './scenario/deployment.ts'
import { lapseForcedRaid, planForcedRaid } from './scenario/forced-raid.ts'
import { invade } from './scenario/invasion.ts'
import { hasPlayer, steerByScript, teach } from './scenario/solo.ts'
import { chartAnchorage, searchByNight } from './scenario/special-rules.ts'
import { hasShotItsBolt, resultOf } from './scenario/victory.ts'
import type { Camp, Table } from './table.ts'

/** Runs each step for both sides before the next. */
function both(table: Table, ...steps: readonly ((camp: Camp) => void)[]): void {
  for (const step of steps) for (const camp of table.camps) step(camp)
}

/** Moves all of a side's aircraft, and returns the attacks that they are about to make. */
function fly(camp: Camp): Attack[] {
  const startedAt = new Map(camp.own.flights.map((flight) => [flight, flight.hex]))
  flyPatrols(camp)
  flyShadows(camp)
  const attacks = flyStrikes(camp)
  attacks.push(...flyHome(camp, (flight) => flight.hex !== (startedAt.get(flight) ?? flight.hex)))
  bringSearchesHome(camp)
  return attacks
}

function playPhase(table: Table): void {
  both(table, weatherStorms, lapseForcedRaid, reviewStrikes, sendSignals, workDecks)
  const attacks = table.camps.flatMap((camp) => fly(camp).map((strike) => ({ camp, strike })))
  both(table, searchTheSea, keepLookout, watchForRaids)
  for (const { camp, strike } of attacks) attack(camp, strike)
  both(table, relievePatrols, ditchEmptyUnits, ditchStrandedUnits)
  if (table.state.options.submarines) {
    if (table.state.now % PHASES_PER_ROUND === 0) both(table, prowl)
    both(table, searchForBoats, depthCharge)
  }
  both(table, repairInPhase)
}

function endRound(table: Table): void {
  both(table, leaveHuntersBehind)
  engage(moveShips(table))
  both(table, searchByNight, workBeaches, bombard, fireCoastalGuns, replenish)
  both(table, countBasesLost, invade, repairInRound, workRetirements)
  both(table, (camp) => {
    for (const force of camp.own.forces) addDisorder(camp, force, -1)
  })
  blowWeather(table)
  both(table, steerByScript, ageContacts)
}

/** What a side notices between one phase and the next. */
function takeStock(camp: Camp, wereInAction: readonly Ship[]): void {
  const { setting, now } = camp.state
  for (const ship of camp.own.ships) {
    if (ship.fate === 'withdrawn' || !wereInAction.includes(ship) || isCarrierInAction(ship)) continue
    camp.tell({ kind: 'carrier-out', data: { ship: ship.name, why: whyClosed(ship) ?? damageLevelOf(ship) } })
  }
  if (now % PHASES_PER_DAY === setting.dawn) camp.tell({ kind: 'dawn', data: null })
  if (now % PHASES_PER_DAY === setting.dusk) camp.tell({ kind: 'dusk', data: null })
  bringArrivals(camp)
  noteStrikesBack(camp)
  noteContactsInRange(camp)
}

function isDue({ own, view, state, side }: Camp): boolean {
  if (hasShotItsBolt(state, side)) return false
  const called = own.raised.length > 0 || (own.until !== null && view.now >= own.until)
  return called && (own.forces.some((force) => !force.retiring) || own.units.some((unit) => canBeOrdered(view, unit)))
}

function stopClock(table: Table, camp: Camp): void {
  teach(camp)
  table.emit({ type: 'clock-stopped', side: camp.side })
}

/** Plays phase after phase until a side is due or the game is over. */
function runOn(table: Table): void {
  const { state } = table
  while (state.stopped.length === 0) {
    const inAction = table.camps.flatMap(({ own }) => own.ships.filter(isCarrierInAction))
    playPhase(table)
    if (endsRound(state.now)) endRound(table)
    table.emit({ type: 'phase-begun', now: state.now + 1 })
    both(table, (camp) => takeStock(camp, inAction))

    const outcome = resultOf(state)
    if (outcome) {
      both(table, musterBoats)
      table.emit({ type: 'battle-over', outcome })
      return
    }
    for (const camp of table.camps) if (hasPlayer(camp) && isDue(camp)) stopClock(table, camp)
  }
}

function brief(camp: Camp): void {
  camp.tell({ kind: 'briefing', data: { task: camp.own.brief.task } })
  for (const force of camp.own.forces) aimFloatplanes(camp, force)
}

export function begin(table: Table): void {
  gatherClouds(table)
  for (const camp of table.camps) if (!hasPlayer(camp)) deployByLot(camp)
  both(table, brief, chartAnchorage, planForcedRaid, steerByScript)
  for (const camp of table.camps.filter(hasPlayer)) stopClock(table, camp)
}

export function decide(table: Table, side: SideName, orders: Orders): void {
  const camp = table.camps.find((each) => each.side === side) as Camp
  for (const { force, hex } of orders.deploy ?? []) deploy(camp, force, hex)
  for (const [, command] of inOrderOfExecution(orders)) carryOut(camp, command)
  for (const id of orders.retire ?? []) retire(camp, theOne(camp.own.forces, id), shipsOf(camp.own, { id }))
  table.emit({ type: 'clock-released', side, until: orders.until ?? null, alerts: orders.alerts ?? camp.own.alerts })
  runOn(table)
}

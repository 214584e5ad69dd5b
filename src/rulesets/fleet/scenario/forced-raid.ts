import { distance } from '../../../tabletop/hex.ts'
import { nextAt, PHASES_PER_ROUND } from '../conditions/clock.ts'
import type { AirUnit } from '../model/air.ts'
import { seaRoute } from '../model/chart.ts'
import { ruleFor } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { idsOf, shipById, shipsOf, theOne, unitsAboard } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { strikePayloads } from '../odds/range.ts'
import { draughtOf } from '../odds/sailing.ts'
import { pendingRaid } from '../orders/raid.ts'
import { assignRaid, carryOut } from '../rules/commands.ts'
import type { Camp } from '../table.ts'

/** So many units, drawn evenly from every squadron of every carrier. */
function raiders(camp: Camp, count: number): AirUnit[] {
  const { own, view } = camp
  const able = own.units.filter((unit) => {
    const ship = shipById(own, unit.deck)
    return ship && isCarrier(ship) && strikePayloads(view, unit, 'base').length > 0
  })
  const places = new Map(
    able.map((unit) => [
      unit,
      able.filter((other) => other.deck === unit.deck && other.aircraft === unit.aircraft).indexOf(unit),
    ]),
  )
  const seniority = (unit: AirUnit): number => places.get(unit) as number
  const isFighter = (unit: AirUnit): number => Number(aircraftOf(view, unit).role === 'fighter')
  return able.toSorted((a, b) => seniority(a) - seniority(b) || isFighter(a) - isFighter(b)).slice(0, count)
}

/** Sets a force with carriers on course for the nearest hex from which the raid can be flown. */
export function steerForRaid(camp: Camp, force: Force): void {
  const { own, view } = camp
  const rule = ruleFor(view.setting, 'forced-raid', camp.side)
  const ships = shipsOf(own, force)
  if (!rule || !ships.some(isCarrier)) return
  const base = theOne(own.enemyBases, rule.base)
  const route = seaRoute(view.setting.chart, force.hex, base.hex, { ...draughtOf(view, ships), carriers: false })
  const launchPoint = [force.hex, ...(route ?? [])].find((hex) => distance(hex, base.hex) <= rule.within)
  if (launchPoint !== undefined) carryOut(camp, { type: 'course', force: force.id, waypoints: [launchPoint] })
}

/** `forced-raid`, at the start: sets the carriers' course, picks the raid, and puts the base's fighters on CAP. */
export function planForcedRaid(camp: Camp): void {
  const { own, view, enemy } = camp
  const rule = ruleFor(view.setting, 'forced-raid', camp.side)
  if (!rule) return
  const base = theOne(own.enemyBases, rule.base)
  for (const force of own.forces) steerForRaid(camp, force)
  assignRaid(camp, { type: 'strike', units: idsOf(raiders(camp, rule.units)), target: { kind: 'base', id: base.id } })

  const defenders = unitsAboard(enemy.own, base).filter((unit) => aircraftOf(view, unit).role === 'fighter')
  if (defenders.length > 0) carryOut(enemy, { type: 'cap', units: idsOf(defenders) })
}

/** A raid that could not leave within a round of dawn no longer binds its side. */
export function lapseForcedRaid(camp: Camp): void {
  const { setting, now } = camp.state
  const raid = pendingRaid(camp.view)
  if (raid && now >= nextAt(setting.dawn, setting.start) + PHASES_PER_ROUND) {
    camp.emit({ type: 'mission-changed', mission: raid.mission.id, change: { forced: false } })
  }
}

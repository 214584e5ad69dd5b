import { distance, type Hex, leastBy } from '../../../tabletop/hex.ts'
import { tryPercent } from '../../../tabletop/throws.ts'
import { from1943 } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { dropRaids, plotRaid } from '../knowledge/raids.ts'
import { type AirUnit, type Flight, isOn } from '../model/air.ts'
import { byId, nextId, shipsOf, unitsAboard, unitsOf } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { canBeOrdered, decksOf } from '../odds/decks.ts'
import { loadOf } from '../odds/range.ts'
import { WARNING_RANGE, type Watcher, warningChance } from '../odds/warning.ts'
import { type Camp, occasion } from '../table.ts'
import { hasLightToPatrol } from './launch.ts'

interface Watch {
  readonly hex: Hex
  readonly watcher: Watcher
  readonly radar: boolean
}

function watchesOf(camp: Camp): Watch[] {
  const { own } = camp
  return [
    ...own.bases.map(({ hex, radar }): Watch => ({ hex, watcher: 'airfield', radar })),
    ...own.forces.map((force): Watch => {
      const radar = shipsOf(own, force).filter((ship) => ship.airRadar)
      return { hex: force.hex, watcher: radar.some(isCarrier) ? 'carrier' : 'ship', radar: radar.length > 0 }
    }),
    ...own.flights
      .filter((flight) => isOn(flight, 'cap') || isOn(flight, 'shadow') || isOn(flight, 'strike'))
      .map(({ hex }): Watch => ({ hex, watcher: 'aircraft', radar: false })),
    ...camp.state.setting.chart.coastwatchers
      .filter(({ side }) => side === camp.side)
      .map(({ hex }): Watch => {
        const atAirfield = own.enemyBases.some((base) => base.hex === hex && base.kind !== 'seaplane-base')
        return { hex, watcher: atAirfield ? 'coastwatcher-at-airfield' : 'coastwatcher', radar: false }
      }),
  ]
}

/** Whether an enemy strike is noticed in this phase, by whoever has the best chance. */
function noticedBy(camp: Camp, strike: Flight): Watch | undefined {
  const { state } = camp
  const types = unitsOf(camp.enemy.own, strike).map((unit) => aircraftOf(state, unit))
  const multiEngined = types.some(({ engines }) => engines > 1)
  const raid = { units: types.length, multiEngined, sky: skyAt(state.weather, strike.hex) }
  const chances = watchesOf(camp).map((watch) => {
    const { hex, watcher, radar } = watch
    const lookout = {
      watcher,
      radar,
      side: camp.side,
      distance: distance(hex, strike.hex),
      from1943: from1943(state.setting),
    }
    return { watch, chance: warningChance(lookout, raid) }
  })
  const best = leastBy(chances, ({ chance }) => -chance.total)
  if (!best) return undefined
  return tryPercent(camp.roll, occasion(camp, 'raid warning', strike.id), best.chance).successes > 0
    ? best.watch
    : undefined
}

/** Decks that are told to scramble put up their idle fighters, and those kept in reserve for CAP. */
function scramble(camp: Camp, raidHex: Hex): void {
  const { own, view } = camp
  const standsBy = (unit: AirUnit): boolean =>
    unit.mission === null || (unit.arming === 'cap' && byId(own.missions, unit.mission)?.plan.kind === 'reserve')
  for (const deck of decksOf(view)) {
    const told = deck.base?.scramble ?? byId(own.forces, deck.ship?.force ?? null)?.scramble
    if (!told || deck.closed || distance(deck.hex, raidHex) > WARNING_RANGE) continue
    const fighters = unitsAboard(own, deck)
      .filter((unit) => canBeOrdered(view, unit))
      .filter((unit) => aircraftOf(view, unit).role === 'fighter' && loadOf(view, unit, 'cap') && standsBy(unit))
      .filter((unit) => hasLightToPatrol(view, unit))
    if (fighters.length === 0) continue
    const plan = { kind: 'cap', repeat: false, cover: null } as const
    camp.emit({
      type: 'mission-set',
      mission: { id: nextId(own, 'mission'), plan, priority: true, forced: false },
      units: fighters.map(({ id }) => ({ id, arming: 'cap' })),
    })
    camp.tell({ kind: 'scramble', data: { deck: deck.name, units: fighters.length } })
  }
}

export function watchForRaids(camp: Camp): void {
  for (const strike of camp.enemy.own.flights) {
    const watch = isOn(strike, 'strike') && !strike.task.forming && noticedBy(camp, strike)
    if (!watch) continue
    plotRaid(camp, strike, watch.radar)
    scramble(camp, strike.hex)
  }
  dropRaids(camp)
}

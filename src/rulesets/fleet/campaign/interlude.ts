import { leastBy } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { groupsOf } from '../knowledge/messages.ts'
import type { AirGroup } from '../model/scenario.ts'
import { damageLevelOf, type Ship } from '../model/ships.ts'
import { byId, idsOf } from '../model/side.ts'
import { isCarrier, SIDES } from '../model/values.ts'
import { aircraftOf } from '../model/view.ts'
import { type Field, less, merged } from './book.ts'
import type { Headquarters } from './headquarters.ts'
import { listedBook } from './muster.ts'
import type { Chance } from './terms.ts'

/** Two dice must beat a ship's life points by more than this to mend her in time. */
const DOCKYARD_HANDICAP = 2

function isMended(hq: Headquarters, ship: Ship): boolean {
  const damage = damageLevelOf(ship)
  if (damage === 'none' || damage === 'minor') return true
  const least = ship.full.life + DOCKYARD_HANDICAP + 1
  const trial = damage === 'significant' && hq.terms.repairs ? hq.throwDice(2, 'dockyard', ship.id, least) : null
  const mended = trial !== null && trial.total >= least
  hq.tell({ kind: 'dockyard', data: { ship: ship.name, mended } }, trial ? [trial.roll] : [])
  return mended
}

/** A ship sails again whole or not at all, so no damage is scored twice. */
export function dockShips(hq: Headquarters): void {
  const { own, terms } = hq
  const sailed = idsOf(own.ships)
  const barred = [
    ...(terms.sailOnce ? idsOf(own.ships.filter((ship) => !(terms.convoy && ship.class === 'TRS'))) : []),
    ...terms.restrictions.flatMap(({ ships, once }) => (once && ships.some((id) => sailed.includes(id)) ? ships : [])),
  ]
  hq.list(idsOf(hq.book.ships.filter(({ id, status }) => status === 'ready' && barred.includes(id))), 'spent')
  const returning = own.ships.filter(({ id, fate }) => fate !== 'sunk' && !barred.includes(id))
  hq.list(idsOf(returning.filter((ship) => !isMended(hq, ship))), 'in dock')
}

/** Survivors go back to the pool, unless their deck keeps its own. Floatplanes are always made good. */
function countAircraft(hq: Headquarters, stationed: readonly AirGroup[]): void {
  const { own, book, state } = hq
  const survivors = own.units.filter(
    (unit) => unit.place !== 'lost' && ['carrier', 'land'].includes(aircraftOf(state, unit).basing),
  )
  const keepers = [
    ...book.ships.filter((ship) => isCarrier(ship) && ship.status !== 'sunk' && byId(own.ships, ship.id)),
    ...book.bases.filter(({ kind }) => kind !== 'seaplane-base'),
  ].filter(({ keepsAir }) => keepsAir)
  const kept = keepers.map(({ id }) => ({ id, air: groupsOf(survivors.filter(({ home }) => home === id)) }))
  const loose = groupsOf(survivors.filter(({ home }) => !byId(keepers, home)))
  hq.emit({ type: 'aircraft-counted', pool: merged([...less(book.pool, stationed), ...loose]), kept })
}

/** Units for the types that are shortest, one at a time. */
function drafted(wanted: readonly AirGroup[], units: number): AirGroup[] {
  const neediest = units > 0 ? leastBy(wanted, (group) => -group.units) : undefined
  if (!neediest) return []
  const one = { aircraft: neediest.aircraft, units: 1 }
  return merged([one, ...drafted(less(wanted, [one]), units - 1)])
}

/** `stationed` is what left the pool for the battle. Replacements never take a type past its first strength. */
export function replaceAircraft(hq: Headquarters, stationed: readonly AirGroup[]): void {
  countAircraft(hq, stationed)
  const wanted = less(listedBook(hq).pool, hq.book.pool)
  if (hq.terms.replacements === 'none' || wanted.length === 0) return
  const dice = hq.terms.replacements === 'dice' ? hq.throwDice(2, 'replacements') : null
  const groups = dice ? drafted(wanted, dice.total) : wanted
  hq.emit({ type: 'aircraft-counted', pool: merged([...hq.book.pool, ...groups]), kept: [] })
  hq.tell({ kind: 'replacements', data: { units: sumOf(groups, ({ units }) => units) } }, dice ? [dice.roll] : [])
}

/** A base that has changed hands, or was destroyed and has no repairs, comes back at half its size. */
export function rebuildBases(hq: Headquarters): void {
  const { state, side, own, terms } = hq
  const { standing, listed } = state.campaign
  const holds = (id: string, first: boolean): boolean =>
    id === standing.terms.ground?.base ? standing.shore?.holder === side : first
  const bases = SIDES.flatMap((owner) =>
    listed[owner].bases.flatMap(({ id, name, kind, hangar }): Field[] => {
      if (!holds(id, owner === side)) return []
      const { air = [], keepsAir = false } = byId(hq.book.bases, id) ?? {}
      const fought = byId(own.bases, id)
      const damaged = kind !== 'seaplane-base' && (!fought || (fought.destroyed && !terms.repairs))
      const room = Math.max(damaged ? Math.ceil(hangar / 2) : hangar, keepsAir ? sumOf(air, ({ units }) => units) : 0)
      return [{ id, name, kind, air, keepsAir, damaged, hangar: room }]
    }),
  )
  hq.emit({ type: 'bases-listed', bases })
  const halved = bases.filter(({ damaged }) => damaged).map(({ name }) => name)
  if (halved.length > 0) hq.tell({ kind: 'bases-damaged', data: { bases: halved } })
}

/** What an event does to the enemy. He hears of it only if he must act on it. */
function befall(enemy: Headquarters, chance: Chance): void {
  if (chance.event === 'sinking') {
    const ships = idsOf(
      enemy.book.ships.filter(
        ({ id, status, hasSailed }) => chance.ships.includes(id) && status === 'ready' && !hasSailed,
      ),
    )
    const count = Math.min(chance.count, ships.length)
    if (count === 0) return
    enemy.emit({ type: 'event-befell', change: { toll: { ships, count } } })
    enemy.tell({ kind: 'toll', data: { count } })
  } else if (chance.event === 'assault') {
    enemy.referee.emit({ type: 'points-awarded', side: enemy.side, what: 'An assault ashore', points: -chance.cost })
    enemy.emit({ type: 'event-befell', change: { stake: chance.failure } })
    enemy.tell({ kind: 'assault', data: { cost: chance.cost, failure: chance.failure } })
  }
}

export function drawEvent(hq: Headquarters): void {
  if (hq.terms.events.length === 0) return
  const { total, roll } = hq.throwDice(1, 'event')
  const chance = hq.terms.events.find(({ on }) => on.includes(total)) ?? null
  hq.tell({ kind: 'event', data: { chance } }, [roll])
  if (chance?.event === 'reconnaissance') hq.emit({ type: 'event-befell', change: { scouting: true } })
  else if (chance) befall(hq.enemy, chance)
}

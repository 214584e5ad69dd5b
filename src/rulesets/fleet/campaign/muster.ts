import { draw } from '../../../tabletop/throws.ts'
import { isNavigable } from '../model/chart.ts'
import type { ListedForce } from '../model/scenario.ts'
import { MAX_SHIPS_IN_FORCE } from '../model/ships.ts'
import { idsOf, theOne } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import { type Book, type CampaignView, type Entry, merged, type Sortie } from './book.ts'
import { BLANK_BOOK } from './evolve.ts'
import type { Headquarters } from './headquarters.ts'
import { costOf, type Muster, shipsIn } from './orders.ts'

const TRANSPORTS_PER_PIP = 2

function isTransport(ship: Pick<Entry, 'class'>): boolean {
  return ship.class === 'TRS'
}

/** The side's book as the scenario lists it. */
export function listedBook({ state, side, terms }: Headquarters): Book {
  const { forces, bases: fields } = state.campaign.listed[side]
  const ships = forces.flatMap((force) =>
    force.ships.map(({ id, name, hangar, air, ...ship }): Entry => {
      const keepsAir = !isCarrier(ship) || terms.ownAir.includes(id)
      return {
        id,
        name,
        hangar,
        air,
        keepsAir,
        class: ship.class,
        speed: ship.speed,
        guns: ship.guns,
        force: force.name,
        status: 'ready',
        hasSailed: false,
      }
    }),
  )
  const bases = fields.map(({ id, name, hangar, air, kind }) => {
    const keepsAir = kind === 'seaplane-base' || terms.ownAir.includes(id)
    return { id, name, hangar, air, keepsAir, kind, damaged: false }
  })
  const isStation = (force: ListedForce): boolean =>
    !terms.convoy || force.name === terms.convoy.force || !force.ships.every(isTransport)
  const stations = forces.filter(isStation).map(({ name, hex, waypoints, ships: listed }) => ({
    name,
    hex,
    carriers: [hex, ...waypoints].every((each) => isNavigable(state.setting.chart, each, { carriers: true })),
    transports: listed.some(isTransport),
  }))
  const pool = merged([...ships, ...bases].flatMap((deck) => (deck.keepsAir ? [] : deck.air)))
  return { ...BLANK_BOOK, carriers: terms.carriers, stations, ships, bases, pool }
}

function namesOf({ book }: Headquarters, ships: readonly string[]): string[] {
  return ships.map((id) => theOne(book.ships, id).name)
}

export function openBooks(hq: Headquarters): void {
  hq.emit({ type: 'books-opened', book: listedBook(hq) })
  for (const { ships, from } of hq.terms.restrictions) if (from > 1) hq.list(ships, 'expected')
}

/** Rolls, once in the campaign, for the ships that may or may not be there. */
export function rollForShips(hq: Headquarters): void {
  for (const { ships: named, roll: least } of hq.terms.restrictions) {
    const ships = idsOf(hq.book.ships).filter((id) => named.includes(id))
    if (least === null || ships.length === 0) continue
    const { total, roll } = hq.throwDice(2, 'availability', ships.join(' '), least)
    if (total < least) hq.list(ships, 'absent')
    hq.tell({ kind: 'availability', data: { ships: namesOf(hq, ships), available: total >= least } }, [roll])
  }
}

/** The points and ships that come before this battle. */
export function reinforce(hq: Headquarters): void {
  const { battle } = hq.state.campaign.standing
  const points = hq.terms.points?.[battle] ?? 0
  const due = hq.terms.restrictions.flatMap(({ ships, from }) => (from === battle + 1 ? ships : []))
  const ships = idsOf(hq.book.ships.filter(({ id, status }) => status === 'expected' && due.includes(id)))
  if (hq.terms.points) hq.emit({ type: 'points-granted', points })
  hq.list(ships, 'ready')
  if (points > 0 || ships.length > 0) hq.tell({ kind: 'reinforcements', data: { points, ships: namesOf(hq, ships) } })
}

/** The transports join their escort. If that makes too many ships, they are dealt into several forces. */
function withConvoy(hq: Headquarters, forces: Sortie['forces']): Sortie['forces'] {
  const { side, referee, state } = hq
  const { convoy } = hq.terms
  if (!convoy) return forces
  const { total, roll } = hq.throwDice(1, 'convoy')
  const afloat = hq.book.ships.filter((ship) => isTransport(ship) && ship.status === 'ready')
  const occasion = {
    purpose: 'transports drawn',
    subject: `battle ${state.campaign.standing.battle + 1}, ${side}`,
    side,
  }
  const transports = draw(referee.roll, occasion, afloat, Math.max(convoy.least, TRANSPORTS_PER_PIP * total))
  hq.tell({ kind: 'convoy', data: { transports: transports.length, escort: convoy.force } }, [roll])

  const ships = [...(forces.find(({ name }) => name === convoy.force)?.ships ?? []), ...idsOf(transports)]
  const parts = Math.ceil(ships.length / MAX_SHIPS_IN_FORCE)
  const columns = Array.from({ length: parts }, (_, part) => ({
    name: part === 0 ? convoy.force : `${convoy.force} ${part + 1}`,
    station: convoy.force,
    ships: ships.filter((_ship, place) => place % parts === part),
  }))
  return [...forces.filter(({ name }) => name !== convoy.force), ...columns]
}

/** Carries out a muster that was accepted. */
export function muster(hq: Headquarters, view: CampaignView, orders: Muster): void {
  const { points, carriers } = hq.book
  const cost = costOf(view, orders)
  const forces = withConvoy(
    hq,
    orders.forces.map(({ name, ships }) => ({ name, station: name, ships })),
  )
  hq.list(orders.giveUp ?? [], 'sunk')
  hq.emit({
    type: 'fleet-mustered',
    sortie: { forces, air: orders.air },
    points: points === null ? null : points - cost.points,
    carriers: carriers === null ? null : carriers - cost.carriers,
  })
  const data = { ships: shipsIn(view, orders).length, givenUp: namesOf(hq, orders.giveUp ?? []), left: hq.book.points }
  hq.tell({ kind: 'mustered', data })
}

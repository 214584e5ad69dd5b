import { leastBy } from '../../../tabletop/hex.ts'
import { MAX_SHIPS_IN_FORCE } from '../model/ships.ts'
import { idsOf } from '../model/side.ts'
import { isCarrier, isSurfaceShip } from '../model/values.ts'
import type { CampaignView, Entry } from './book.ts'
import type { Muster } from './orders.ts'

/** A surface force smaller than this is broken up. */
const SMALLEST_FORCE = 4
/** The escorts that carriers or transports must have, and that they are given when there are ships to spare. */
const SCREEN = { least: 4, full: 7 } as const

interface Formation {
  readonly name: string
  ships: readonly Entry[]
}

function escortsIn({ ships }: Formation): number {
  return ships.filter(isSurfaceShip).length
}

function hasRoom({ ships }: Formation): boolean {
  return ships.length < MAX_SHIPS_IN_FORCE
}

/**
 * The staff's task forces. Ships sail as they are listed, but for stragglers and the screens of absent carriers. Those
 * fill the other screens, and then the surface forces. A screen that is still thin takes destroyers from these.
 */
export function formForces({ campaign, own }: CampaignView, ships: readonly Entry[]): Muster['forces'] {
  const { book, terms } = campaign
  const forces = book.stations.map(
    ({ name }): Formation => ({ name, ships: ships.filter(({ force }) => force === name) }),
  )
  const screens = forces.filter(
    (force) => force.name === terms.sides[own.side].convoy?.force || !force.ships.every(isSurfaceShip),
  )
  const listsCarrier = ({ name }: Formation): boolean =>
    book.ships.some((ship) => isCarrier(ship) && ship.force === name)
  const others = forces.filter((force) => !screens.includes(force))
  const squadrons = others.filter((force) => !listsCarrier(force))

  function move(ship: Entry, to: Formation | undefined): void {
    if (!to) return
    for (const force of forces) force.ships = force.ships.filter((other) => other !== ship)
    to.ships = [...to.ships, ship]
  }

  const broken = others.filter((force) => listsCarrier(force) || force.ships.length < SMALLEST_FORCE)
  for (const ship of broken.flatMap((force) => force.ships)) {
    const thin = ship.class === 'BB' ? [] : screens.filter((force) => hasRoom(force) && escortsIn(force) < SCREEN.full)
    move(ship, leastBy(thin, escortsIn) ?? leastBy(squadrons.filter(hasRoom), (force) => -force.ships.length))
  }
  for (const screen of screens) {
    const destroyers = squadrons.flatMap((force) => force.ships).filter((ship) => ship.class === 'DD')
    for (const ship of destroyers) if (hasRoom(screen) && escortsIn(screen) < SCREEN.least) move(ship, screen)
  }
  return forces.flatMap((force) => (force.ships.length > 0 ? { name: force.name, ships: idsOf(force.ships) } : []))
}

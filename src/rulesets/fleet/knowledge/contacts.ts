import { type Hex, hexesWithin } from '../../../tabletop/hex.ts'
import { draw, tryOver } from '../../../tabletop/throws.ts'
import { isDaylight, type Phase, roundOf } from '../conditions/clock.ts'
import { skyAt, throughRadar } from '../conditions/weather.ts'
import { isOn } from '../model/air.ts'
import { isNavigable } from '../model/chart.ts'
import { type Contact, type ShipClaim, type Size, shipClaimSchema } from '../model/intelligence.ts'
import type { Force } from '../model/ships.ts'
import { byId, nextId, shipsOf } from '../model/side.ts'
import { behind, standingFor } from '../model/state.ts'
import { isCarrier, SHIP_CLASSES } from '../model/values.ts'
import { MISTAKEN_FOR, type Witness } from '../odds/accuracy.ts'
import { CONTACT_LIFE, INTELLIGENCE_RISES_ON, intelligenceBonus, isAirman, type Observer } from '../odds/search.ts'
import { type Camp, occasion } from '../table.ts'
import { asSeen, isMistaken, overstated } from './claims.ts'
import type { HitClaim, SightingNews } from './messages.ts'

const TOP_LEVEL = 4
const CLAIMED = shipClaimSchema.keyof().options

export interface Sighting {
  readonly by: Observer
  /** The position given may be out by this many hexes. */
  readonly error?: number
  readonly heldUntil?: Phase
  /** What was claimed in the battle that has just been fought with it. */
  readonly claims?: readonly HitClaim[]
}

export function contactOn(camp: Camp, force: Pick<Force, 'id'>): Contact | undefined {
  return standingFor(camp.state, camp.side, camp.own.contacts, force)
}

export function forceBehind(camp: Camp, contact: string): Force | undefined {
  return byId(camp.enemy.own.forces, behind(camp.state, camp.side, contact) ?? null)
}

export function isShadowed(camp: Camp, contact: Contact | undefined): boolean {
  return camp.own.flights.some((flight) => isOn(flight, 'shadow') && flight.task.contact === contact?.id)
}

function levelAfter(camp: Camp, force: Force, known: Contact | undefined, by: Observer): number {
  if (by === 'battle') return TOP_LEVEL
  if (!known || known.level === TOP_LEVEL) return known?.level ?? 1
  const { setting, now, weather } = camp.state
  const night = !isDaylight(setting, now)
  const sky = night && isAirman(by) ? throughRadar(skyAt(weather, force.hex)) : skyAt(weather, force.hex)
  const bonus = intelligenceBonus({ by, shadowed: isShadowed(camp, known), sky, night })
  const dice = { target: INTELLIGENCE_RISES_ON, bonus, count: known.level }
  const { successes } = tryOver(camp.roll, occasion(camp, 'intelligence', force.id), dice)
  return known.level + (successes === known.level ? 1 : 0)
}

/** The force's ships as this sighting reports them: one of them wrongly, if the report is false. */
function shipsReported(camp: Camp, force: Force, level: number, witness: Witness, sighting: Sighting): ShipClaim[] {
  const ships = shipsOf(camp.enemy.own, force).map(asSeen)
  const { claims } = sighting
  if (claims) {
    const claimed = claims.map(({ hits: _, ...claim }) => claim)
    return ships.map((ship) => claimed.find(({ name }) => name === ship.name) ?? ship)
  }
  if (level < 2 || !isMistaken(camp, witness, force.id)) return ships
  const doubtful =
    level === TOP_LEVEL ? ships.filter(({ damage }) => damage === 'minor' || damage === 'significant') : ships
  const [wrong] = draw(camp.roll, occasion(camp, 'ship misreported', force.id), doubtful, 1)
  return ships.map((ship) => {
    if (ship !== wrong) return ship
    return level === TOP_LEVEL ? overstated(ship) : { ...ship, class: MISTAKEN_FOR[ship.class] }
  })
}

function sizeOf(ships: number): Size {
  if (ships <= 4) return 'small'
  return ships <= 8 ? 'medium' : 'large'
}

function detailsAt(
  level: number,
  ships: readonly ShipClaim[],
): Pick<Contact, 'size' | 'carriers' | 'classes' | 'ships'> {
  const classes = SHIP_CLASSES.map((kind) => ({
    class: kind,
    count: ships.filter((ship) => ship.class === kind).length,
  }))
  return {
    size: level >= 2 ? sizeOf(ships.length) : null,
    carriers: level >= 2 ? ships.some(isCarrier) : null,
    classes: level >= 3 ? classes.filter(({ count }) => count > 0) : null,
    ships: level >= TOP_LEVEL ? ships : null,
  }
}

function positionReported(camp: Camp, force: Force, known: Contact | undefined, error: number): [Hex, number] {
  const { setting, now } = camp.state
  // Ships move once a round, so until then a new report can only narrow an old one.
  const most = known && roundOf(known.seenAt) === roundOf(now) ? Math.min(error, Math.max(0, known.error - 1)) : error
  if (most === 0) return [force.hex, 0]
  const waters = hexesWithin(force.hex, most).filter((hex) => isNavigable(setting.chart, hex, { carriers: false }))
  const [hex = force.hex] = draw(camp.roll, occasion(camp, 'position error', force.id), waters, 1)
  return [hex, most]
}

function newsOf(known: Contact | undefined, contact: Contact): SightingNews | null {
  if (!known) return 'new'
  if (contact.carriers && !known.carriers) return 'identified'
  if (contact.level > known.level || contact.carriers !== known.carriers) return 'closer look'
  return contact.hex === known.hex ? null : 'moved'
}

/** Whether both name every ship, and say the same of each. All their other details follow from that. */
function hasSameShips({ ships: before }: Contact, { ships: now }: Contact): boolean {
  const isSame = (ship: ShipClaim, place: number): boolean =>
    CLAIMED.every((field) => ship[field] === now?.[place]?.[field])
  return before !== null && before.length === now?.length && before.every(isSame)
}

function revealSeaplaneBase(camp: Camp, force: Force): void {
  const base = camp.enemy.own.bases.find(({ hex, id }) => hex === force.hex && !byId(camp.own.enemyBases, id))
  const tender = shipsOf(camp.enemy.own, force).some((ship) => ship.class === 'AV')
  if (!base || !tender || !camp.state.options.seaplanes) return
  const { id, name, hex, kind } = base
  camp.emit({ type: 'base-seen', base: { id, name, hex, kind, hits: 0, destroyed: false } })
  camp.tell({ kind: 'base-found', data: { name, hex } })
}

/** Turns a sighting of an enemy force into a contact, or brings one up to date. */
export function sight(camp: Camp, force: Force, sighting: Sighting): Contact | undefined {
  const { now, weather } = camp.state
  const known = contactOn(camp, force)
  const level = levelAfter(camp, force, known, sighting.by)
  const sky = skyAt(weather, force.hex)
  const witness = { side: camp.side, sky, shadowed: isShadowed(camp, known), seenBefore: (known?.level ?? 0) >= 3 }
  const ships = shipsReported(camp, force, level, witness, sighting).filter(({ damage }) => damage !== 'sunk')
  if (ships.length === 0) {
    if (known) camp.emit({ type: 'contact-lost', contact: known.id })
    return undefined
  }

  const [hex, error] = positionReported(camp, force, known, sighting.error ?? 0)
  const fix = {
    hex,
    error,
    heading: error === 0 ? force.heading : null,
    seenAt: now,
    heldUntil: sighting.heldUntil ?? known?.heldUntil ?? now,
  }
  const contact: Contact = { id: known?.id ?? nextId(camp.own, 'contact'), ...fix, level, ...detailsAt(level, ships) }
  const news = newsOf(known, contact)
  const revised = (contact.ships ?? []).filter((ship) => {
    const before = camp.own.claims.find(({ name }) => name === ship.name)
    return (before?.damage ?? 'none') !== ship.damage
  })
  if (known && hasSameShips(known, contact)) camp.emit({ type: 'contact-followed', contact: known.id, change: fix })
  else camp.emit({ type: 'contact-made', contact, force: force.id })
  if (revised.length > 0) camp.emit({ type: 'ships-claimed', ships: revised })
  if (news && sighting.by !== 'battle') camp.tell({ kind: 'contact', data: { contact, by: sighting.by, news } })
  if (error === 0) revealSeaplaneBase(camp, force)
  return contact
}

export function loseContact(camp: Camp, contact: Contact, why: 'stale' | 'not there'): void {
  camp.tell({ kind: 'contact-lost', data: { contact: contact.id, hex: contact.hex, why } })
  camp.emit({ type: 'contact-lost', contact: contact.id })
}

/** At the end of a round. */
export function ageContacts(camp: Camp): void {
  const { setting, now } = camp.state
  const life = isDaylight(setting, now) ? CONTACT_LIFE.day : CONTACT_LIFE.night
  for (const contact of camp.own.contacts) {
    if (now - contact.seenAt >= life && now >= contact.heldUntil) loseContact(camp, contact, 'stale')
  }
}

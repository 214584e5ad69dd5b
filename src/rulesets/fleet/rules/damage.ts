import type { Roll } from '../../../engine/turn.ts'
import { draw, rollDie, rollOn, tryUnder } from '../../../tabletop/throws.ts'
import { groupsOf } from '../knowledge/messages.ts'
import { type AirUnit, carriesOrdnance } from '../model/air.ts'
import type { Change } from '../model/events.ts'
import type { Ship } from '../model/ships.ts'
import { idsOf, unitsAboard } from '../model/side.ts'
import { isCarrier } from '../model/values.ts'
import {
  type Cause,
  type Critical,
  criticalTable,
  damageControl,
  flightDeckTable,
  isHeavilyDamaged,
  type Weapon,
} from '../odds/damage.ts'
import { type Camp, occasion } from '../table.ts'

const UNITS_LOST_PER_HIT = 2

/** A ship in trouble, and the account of it that her side will be given. */
export interface Casualty {
  readonly camp: Camp
  readonly ship: Ship
  readonly cause: Cause
  readonly hits: number
  readonly warned: boolean
  readonly effects: string[]
  readonly rolls: Roll[]
  /** The aircraft that went down with her. */
  readonly drowned: AirUnit[]
}

export function casualty(camp: Camp, ship: Ship, cause: Cause, hits = 0, warned = false): Casualty {
  return { camp, ship, cause, hits, warned, effects: [], rolls: [], drowned: [] }
}

export function sink({ camp, ship, effects, drowned }: Casualty, how: string): void {
  if (ship.fate !== 'afloat') return
  effects.push(how)
  drowned.push(...unitsAboard(camp.own, ship))
  camp.emit({ type: 'ship-sunk', ship: ship.id })
  if (drowned.length > 0) camp.emit({ type: 'units-lost', units: idsOf(drowned), cause: 'lost with ship' })
}

function harm(hit: Casualty, effect: string | null, change: Change<Ship>): void {
  const { camp, ship } = hit
  if (ship.fate !== 'afloat') return
  if (effect) hit.effects.push(effect)
  const heavy = !ship.heavilyDamaged && isHeavilyDamaged({ ...ship, ...change })
  camp.emit({ type: 'ship-damaged', ship: ship.id, change: heavy ? { ...change, heavilyDamaged: true } : change })
  if (ship.life <= 0) sink(hit, 'sunk')
}

/** How many of so many damage-control tests she fails. */
export function failures(hit: Casualty, against: string, tests = 1): number {
  const { camp, ship } = hit
  if (ship.fate !== 'afloat') return 0
  const limit = damageControl(ship, hit.cause, hit.warned)
  const { successes, rolls } = tryUnder(camp.roll, occasion(camp, `damage control: ${against}`, ship.id), limit, tests)
  hit.rolls.push(...rolls)
  return tests - successes
}

function hitPropulsion(hit: Casualty): void {
  const { ship } = hit
  const propulsionHits = ship.propulsionHits + 1
  const wrecked = propulsionHits > ship.life || (propulsionHits === ship.life && failures(hit, 'engines') > 0)
  if (wrecked) harm(hit, 'propulsion destroyed', { propulsionHits, crippled: true })
  else harm(hit, 'propulsion damaged', { propulsionHits, slowed: ship.slowed + 1 })
}

function minorFire(hit: Casualty): void {
  const { fire, fireAt } = hit.ship
  const { now } = hit.camp.state
  if (fire === 'minor' && fireAt === now) harm(hit, 'major fire', { fire: 'major' })
  else if (fire !== 'major') harm(hit, 'minor fire', { fire: 'minor', fireAt: now })
}

/** What each of the plainer critical hits changes. */
function changeFrom(critical: Critical, ship: Ship): Change<Ship> {
  const explosion = { life: ship.life - 1, fire: 'major' } as const
  const turrets = ship.turrets - 1
  const changes: Partial<Record<Critical, Change<Ship>>> = {
    'flight deck damaged': { flightDeck: 'damaged' },
    'flight deck destroyed': { flightDeck: 'destroyed' },
    'major fire': { fire: 'major' },
    'propulsion destroyed': { crippled: true },
    'elevator destroyed': { elevatorsLost: ship.elevatorsLost + 1 },
    'damage control halved': { damageControl: Math.ceil(ship.damageControl / 2) },
    'turret destroyed': { turrets, guns: Math.round((ship.full.guns * turrets) / ship.full.turrets) },
    'torpedo tubes disabled': { torpedoes: 0, torpedoesLost: true },
    'ammunition explosion': { ...explosion, bombsLost: true },
    'avgas explosion': explosion,
    'torpedo explosion': { ...explosion, torpedoes: 0, torpedoesLost: true },
    'oil leak': { oilLeak: true },
    'structural damage': { life: ship.life - 1 },
    list: { listing: true },
    'air radar destroyed': { airRadar: false },
    'fire control destroyed': { fireControl: false },
    'surface radar destroyed': { surfaceRadar: false },
    'seaplane gear destroyed': { hangar: 0 },
    'deck service destroyed': { deckServiceLost: true },
    'cargo destroyed': { cargo: ship.cargo - 1 },
    'unloading gear damaged': { slowToUnload: true },
  }
  return changes[critical] ?? {}
}

/** A failed damage-control test draws a critical hit. */
export function riskCritical(hit: Casualty): void {
  const { camp, ship } = hit
  if (failures(hit, 'critical hit') === 0) return
  const { entry, rolls } = rollOn(camp.roll, occasion(camp, 'critical hit', ship.id), criticalTable(ship, hit.cause))
  hit.rolls.push(...rolls)
  if (entry === 'scuttled') sink(hit, 'scuttled, her fires out of control')
  else if (entry === 'flooding not controlled') sink(hit, 'sunk by flooding')
  else if (entry === 'propulsion damaged') hitPropulsion(hit)
  else if (entry === 'minor fire') minorFire(hit)
  else harm(hit, entry, changeFrom(entry, ship))
}

/** Each hit on a carrier destroys two units. If both were being armed, half of the others on deck go up with them. */
function wreckAircraft(hit: Casualty): void {
  const { camp, ship } = hit
  const aboard = unitsAboard(camp.own, ship)
  const onDeck = (unit: AirUnit): boolean => unit.place === 'deck'
  const exposure = (unit: AirUnit): number => (ship.armouredDeck && hit.cause !== 'torpedo' && onDeck(unit) ? 3 : 1)
  const about = occasion(camp, 'aircraft hit aboard', ship.id)
  const struck = draw(camp.roll, about, aboard, UNITS_LOST_PER_HIT, exposure)
  if (struck.length === 0) return
  const spreads = struck.length === UNITS_LOST_PER_HIT && struck.every(onDeck)
  const beside = spreads ? aboard.filter((unit) => onDeck(unit) && !struck.includes(unit)) : []
  const lost = [...struck, ...draw(camp.roll, about, beside, Math.ceil(beside.length / 2))]
  const bombers = lost.filter(carriesOrdnance).length
  camp.emit({ type: 'units-lost', units: idsOf(lost), cause: 'destroyed on deck' })
  hit.effects.push(...lost.map(() => 'air unit destroyed'))
  if (!spreads) return
  harm(hit, 'armed aircraft explode: major fire', { fire: 'major' })
  for (let pairs = Math.floor(bombers / 2); pairs > 0; pairs--) riskCritical(hit)
}

function takeTorpedo(hit: Casualty): void {
  const { ship } = hit
  harm(hit, 'life point lost', { life: ship.life - 1 })
  if (isCarrier(ship) && !ship.listing && failures(hit, 'flooding') > 0) harm(hit, 'list', { listing: true })
  if (!ship.crippled && failures(hit, 'propulsion') > 0) hitPropulsion(hit)
}

function takeBombOrShell(hit: Casualty): void {
  const { camp, ship } = hit
  const left = 1 - (rollDie(camp.roll, occasion(camp, 'AA guns lost', ship.id), 4) - 1) / 10
  const guns = { heavyAA: Math.round(ship.heavyAA * left), lightAA: Math.round(ship.lightAA * left) }
  if (guns.heavyAA + guns.lightAA < ship.heavyAA + ship.lightAA) harm(hit, 'AA guns lost', guns)
  if (hit.cause === 'bomb' && isCarrier(ship) && ship.flightDeck !== 'destroyed') {
    const { entry, rolls } = rollOn(camp.roll, occasion(camp, 'flight deck', ship.id), flightDeckTable(ship))
    hit.rolls.push(...rolls)
    if (entry !== 'clear' && entry !== ship.flightDeck) harm(hit, `flight deck ${entry}`, { flightDeck: entry })
  }
  if (failures(hit, 'structure') > 0) harm(hit, 'life point lost', { life: ship.life - 1 })
}

/** Resolves hits on one of the side's ships, one after another. The side is not told until `reportDamage`. */
export function damageShip(camp: Camp, ship: Ship, weapon: Weapon, hits: number, warned = false): Casualty {
  const hit = casualty(camp, ship, weapon, hits, warned)
  for (let taken = 0; taken < hits && ship.fate === 'afloat'; taken++) {
    if (weapon === 'torpedo') takeTorpedo(hit)
    else takeBombOrShell(hit)
    if (isCarrier(ship)) wreckAircraft(hit)
    riskCritical(hit)
  }
  return hit
}

/** Tells a side what befell a ship, if anything did. It follows the report of the action that caused it. */
export function reportDamage({ camp, ship, cause, hits, effects, rolls, drowned }: Casualty): void {
  if (hits + effects.length === 0) return
  if (cause === 'fire') camp.tell({ kind: 'damage-control', data: { ship: ship.name, effects } }, rolls)
  else camp.tell({ kind: 'ship-hit', data: { ship: ship.name, weapon: cause, hits, effects } }, rolls)
  if (drowned.length === 0) return
  camp.tell({ kind: 'aircraft-lost', data: { groups: groupsOf(drowned), cause: 'lost with ship', where: ship.name } })
}

/** Resolves hits and reports them at once. */
export function hitShip(camp: Camp, ship: Ship, weapon: Weapon, hits: number, warned = false): void {
  if (ship.fate === 'afloat') reportDamage(damageShip(camp, ship, weapon, hits, warned))
}

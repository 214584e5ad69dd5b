import type { Hex } from '../../../tabletop/hex.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { type Sky, skyAt } from '../conditions/weather.ts'
import { type Aim, type AirUnit, isOn, type Objective, type Target } from '../model/air.ts'
import type { Contact, EnemyBase, ShipClaim } from '../model/intelligence.ts'
import { ruleFor, rulesOf } from '../model/scenario.ts'
import { byId, theOne } from '../model/side.ts'
import { isCarrier, isSurfaceShip, type ShipClass } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { groundHitChance, shipHitChance } from '../odds/attack.ts'
import type { Command } from '../orders/schema.ts'
import { carriersIn, enemyAirfields, expectsLanding, objectivesOf } from './enemy.ts'
import { bombersAmong, planOf } from './wings.ts'

/** What it is worth, beyond her points, to stop a carrier or an airfield from striking back. */
const THREAT = { carrier: 20, airfield: 2 } as const
/** What a force is worth when nothing is known of its ships, and a transport that may still be loaded. */
const UNKNOWN_FORCE = 2
const LOADED_TRANSPORT = 4
/** Bombers that are enough for a carrier, for each point to be had from another force, for any such force, and for a base. */
const ENOUGH = { carrier: 10, point: 3, force: 16, base: 24 } as const

/** Something to strike. */
export interface Prize {
  readonly target: Target
  readonly hex: Hex
  readonly contact: Contact | null
  /** It is thought to hold carriers that can still fly. */
  readonly dangerous: boolean
  readonly aim: Aim
  /** Victory points, roughly, less what cloud takes from the odds. */
  readonly worth: number
  /** Bombers that it calls for, beyond those already sent. */
  readonly wants: number
}

/** The chance of a hit under this hex's sky, as a share of that in clear weather. */
function weatherShare(view: View, hex: Hex, against: Target['kind']): number {
  const chance = (sky: Sky): number => {
    const run = {
      cap: true,
      flak: 0,
      sky,
      strategic: false,
      confused: false,
      torpedo: false,
      coordinated: false,
      night: false,
    }
    return (against === 'base' ? groundHitChance(run, 0) : shipHitChance(run, { class: 'CV', speed: 'fast' })).total
  }
  return chance(skyAt(view.weather, hex)) / chance('clear')
}

/** How many bombers are on their way to a target, are about to be, or are named in the commands drafted so far. */
function bombersSent(view: View, drafted: readonly Command[]): (target: Target) => number {
  const { units, flights } = view.own
  const orders: { unit: AirUnit; objective: Objective }[] = []
  for (const unit of units) {
    const flight = byId(flights, unit.flight)
    const plan = flight && isOn(flight, 'strike') ? flight.task : planOf(view, unit)
    if (plan?.kind === 'strike') orders.push({ unit, objective: plan.target })
  }
  for (const command of drafted) {
    if (command.type !== 'strike') continue
    for (const id of command.units) orders.push({ unit: theOne(units, id), objective: command.target })
  }
  return (target) => {
    const sent = orders.filter(({ objective }) => objective.kind === target.kind && objective.id === target.id)
    return bombersAmong(view, [...new Set(sent.map(({ unit }) => unit))]).length
  }
}

type Seen = Pick<ShipClaim, 'class' | 'damage'>

/** The points still to be had from each ship of a contact. */
function pointsLeft(view: View, contact: Contact): { class: ShipClass; points: number }[] {
  const classes = contact.classes ?? (contact.carriers ? [{ class: 'CV', count: 1 } as const] : [])
  const ships =
    contact.ships ??
    classes.flatMap((group) => Array(group.count).fill({ class: group.class, damage: 'none' }) as Seen[])
  return ships.map(({ class: shipClass, damage }) => {
    const table = view.setting.victory.points[shipClass]
    const cargo = shipClass === 'TRS' && expectsLanding(view) ? LOADED_TRANSPORT : 0
    return { class: shipClass, points: table.sunk - (damage === 'none' ? 0 : table[damage]) + cargo }
  })
}

function aimAt(shipClass: ShipClass): Aim {
  if (isCarrier({ class: shipClass })) return 'carriers'
  return isSurfaceShip({ class: shipClass }) ? 'warships' : 'transports'
}

function shipPrize(view: View, contact: Contact): Prize {
  const target = { kind: 'contact', id: contact.id } as const
  const carriers = carriersIn(view, contact)
  const best = pointsLeft(view, contact).sort((a, b) => b.points - a.points)
  // Bombers that attack only once have nothing to be kept for, so all of them are shared among all the ships.
  const allIn = ruleFor(view.setting, 'one-attack', view.own.side) !== undefined
  const points = best.length > 0 ? sumOf(allIn ? best : best.slice(0, 2), (ship) => ship.points) : UNKNOWN_FORCE
  const enough = allIn ? points * view.own.units.length : Math.min(ENOUGH.force, Math.ceil(points * ENOUGH.point))
  return {
    target,
    hex: contact.hex,
    contact,
    dangerous: carriers > 0,
    aim: carriers > 0 || !best[0] ? 'carriers' : aimAt(best[0].class),
    worth: (points + carriers * THREAT.carrier) * weatherShare(view, contact.hex, 'contact'),
    wants: carriers > 0 ? carriers * ENOUGH.carrier : enough,
  }
}

function basePrize(view: View, base: EnemyBase): Prize {
  const target = { kind: 'base', id: base.id } as const
  const points =
    [...rulesOf(view.setting, 'objective'), ...rulesOf(view.setting, 'invasion')].find((rule) => rule.base === base.id)
      ?.points ?? THREAT.airfield
  const worth = points * weatherShare(view, base.hex, 'base')

  return { target, hex: base.hex, contact: null, dangerous: false, aim: 'carriers', worth, wants: ENOUGH.base }
}

/** Everything worth a strike, the best first. */
export function prizesOf(view: View, drafted: readonly Command[] = []): Prize[] {
  const sentTo = bombersSent(view, drafted)
  const bases = new Set([...objectivesOf(view), ...enemyAirfields(view)])
  return [...view.own.contacts.map((each) => shipPrize(view, each)), ...[...bases].map((each) => basePrize(view, each))]
    .filter(({ worth }) => worth > 0)
    .map((prize) => ({ ...prize, wants: prize.wants - sentTo(prize.target) }))
    .sort((a, b) => b.worth - a.worth)
}

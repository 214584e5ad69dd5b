import type { Roll } from '../../../engine/turn.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { aboard, named, numbered, typeOf } from '../model/pieces.ts'
import { type Flyer, flying, idsOf } from '../model/raid.ts'
import { SURPRISED, toWinDogfight, victories } from '../odds/tables.ts'
import { guardsOf } from '../orders/reach.ts'
import type { Camp } from '../table.ts'
import type { Action } from './action.ts'

export function soundAlarm({ table, defender, force }: Action): void {
  const { side, own } = defender
  const guards = guardsOf(own.base, force).map((platform) => {
    const roll = table.roll(
      { purpose: 'scramble', subject: platform.name, side, sides: 6, count: 1, needed: { from: 1, to: SURPRISED - 1 } },
      ([face]) => `${platform.name} ${face === SURPRISED ? 'surprised' : `up to ${face}`}`,
    )
    const face = roll.values[0] as number
    const allowed = face === SURPRISED ? null : Math.min(face, platform.traffic)
    const ready = aboard(own.planes, platform).filter(
      (plane) => plane.status === 'ready' && typeOf(table.state.setting, plane).fighter,
    )
    return { name: platform.name, roll, allowed, fighters: allowed ? ready.map(({ id }) => id) : [] }
  })
  if (guards.length > 0) {
    const platforms = guards.map(({ name, allowed }) => ({ name, most: allowed }))
    table.announce(
      { kind: 'alarm', data: { by: side, platforms } },
      guards.map(({ roll }) => roll),
    )
  }
  const limits = guards.map(({ name, allowed, fighters }) => ({
    platform: name,
    most: Math.min(allowed ?? 0, fighters.length),
  }))
  const planes = guards.flatMap(({ fighters }) => fighters)
  defender.ask({ choice: 'scramble', planes, least: 0, most: sumOf(limits, ({ most }) => most), limits })
}

export function scramble({ table, raid, attacker, defender }: Action, planes: number[]): void {
  defender.emit({ type: 'scrambled', planes })
  const [bombers, escorts] = [
    attacker.types(idsOf(flying(raid, 'bomber'))),
    attacker.types(idsOf(flying(raid, 'escort'))),
  ]
  table.announce({ kind: 'scrambled', data: { by: defender.side, planes: defender.types(planes), bombers, escorts } })
}

/** Interceptors that the escorts cannot match each draw in a strike plane. */
export function engage({ raid, defender }: Action): void {
  const unmatched = flying(raid, 'interceptor').length - flying(raid, 'escort').length
  defender.ask({ choice: 'drawIn', planes: idsOf(flying(raid, 'bomber')), most: Math.max(0, unmatched) })
}

/** One die a plane, thrown together for planes that are alike. */
function fight(camp: Camp, flyers: readonly Flyer[]): { successes: number; rolls: Roll[] } {
  const kinds = flyers.map(({ plane, role }) => ({ aircraft: numbered(camp.own.planes, plane).aircraft, role }))
  const throws = kinds.flatMap((kind) => {
    const alike = kinds.filter(({ aircraft, role }) => aircraft === kind.aircraft && role === kind.role)
    if (alike[0] !== kind) return []
    const needed = toWinDogfight(named(camp.table.state.setting.aircraft, kind.aircraft), kind.role)
    return [camp.attempt(`dogfight by ${kind.aircraft}`, `${camp.side} ${kind.role}s`, needed, alike.length)]
  })
  return { successes: sumOf(throws, ({ successes }) => successes), rolls: throws.map(({ roll }) => roll) }
}

export function dogfight({ table, raid, attacker, defender }: Action): void {
  const interceptors = flying(raid, 'interceptor')
  if (interceptors.length === 0) return
  const raiders = raid.flyers.filter(({ role, drawnIn }) => role === 'escort' || drawnIn)
  const defence = fight(defender, interceptors)
  const attack = fight(attacker, raiders)
  const data = {
    by: defender.side,
    interceptors: defender.types(idsOf(interceptors)),
    raiders: attacker.types(idsOf(raiders)),
    defence: defence.successes,
    attack: attack.successes,
  }
  table.announce({ kind: 'dogfight', data }, [...defence.rolls, ...attack.rolls])
  defender.ask({ choice: 'shootDown', planes: idsOf(raiders), most: victories(data.defence, data.attack) })
  attacker.ask({ choice: 'shootDown', planes: idsOf(interceptors), most: victories(data.attack, data.defence) })
}

export function shootDown(victor: Camp, planes: number[]): void {
  victor.enemy.emit({ type: 'planes-lost', planes })
  victor.table.announce({ kind: 'shot-down', data: { by: victor.side, planes: victor.enemy.types(planes) } })
}

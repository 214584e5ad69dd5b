import type { Roll } from '../../../engine/turn.ts'
import { sumOf, tally } from '../../../tabletop/tally.ts'
import type { Hit } from '../knowledge/messages.ts'
import { CRITICAL_WORDS } from '../knowledge/words.ts'
import {
  aboard,
  afloat,
  isCrippled,
  isDestroyed,
  isShip,
  named,
  numbered,
  type Platform,
  platformsOf,
  type Ship,
  typeOf,
} from '../model/pieces.ts'
import { attacking, type Flyer } from '../model/raid.ts'
import {
  attackDice,
  bombDamage,
  CRITICAL_DAMAGE,
  type Critical,
  criticalOn,
  isHeavyBomber,
  toHit,
  torpedoFlooding,
} from '../odds/tables.ts'
import { aimAt } from '../orders/reach.ts'
import type { Action } from './action.ts'

function targetOf({ defender }: Action, { target }: Flyer): Platform {
  return named(platformsOf(defender.own), target as string)
}

/** The planes that have a run still to make. One whose target has gone makes none. */
export function runsLeft(action: Action): Flyer[] {
  return attacking(action.raid).filter((flyer) => !isDestroyed(targetOf(action, flyer)))
}

function hitShip({ table, attacker }: Action, ship: Ship, weapon: Hit['weapon'], rolls: Roll[]): Hit {
  const navy = table.state.setting[attacker.side]
  const die = { subject: ship.name, side: attacker.side, sides: 6, count: 1 }
  let flooding = 0
  if (weapon === 'torpedo') {
    const modifiers = [...tally(0, [['torpedo quality', navy.torpedoes]]).modifiers]
    const floodingOn = ([face = 0]: readonly number[]): number => torpedoFlooding(face + navy.torpedoes)
    const roll = table.roll(
      { ...die, purpose: 'torpedo damage', modifiers },
      (values) => `${floodingOn(values)} flooding`,
    )
    rolls.push(roll)
    flooding = floodingOn(roll.values)
  }
  const structure = weapon === 'bomb' ? bombDamage(navy.bombs, ship) : 0
  if (ship.kind === 'merchant' || structure + flooding === 0) return { weapon, structure, flooding, critical: 'none' }

  const read = ([face = 0]: readonly number[]): Critical => criticalOn(ship, weapon, face)
  const roll = table.roll({ ...die, purpose: 'critical damage' }, (values) => CRITICAL_WORDS[read(values)])
  rolls.push(roll)
  const critical = read(roll.values)
  const extra = CRITICAL_DAMAGE[critical]
  return {
    weapon,
    structure: structure + (extra?.structure ?? 0),
    flooding: flooding + (extra?.flooding ?? 0),
    critical,
  }
}

function suffer({ table, attacker, defender, force }: Action, target: Platform, hits: readonly Hit[]): void {
  const { name } = target
  const wasCrippled = isCrippled(target)
  const [structure, flooding] = [sumOf(hits, (hit) => hit.structure), sumOf(hits, (hit) => hit.flooding)]
  defender.emit({ type: 'damaged', platform: name, structure, flooding })
  if (hits.some(({ critical }) => critical === 'guns')) defender.emit({ type: 'guns-silenced', ship: name })

  const planes = aboard(defender.own.planes, target).map(({ id }) => id)
  const data = { by: attacker.side, platform: name }
  if (isDestroyed(target)) {
    defender.emit({ type: 'planes-lost', planes })
    table.announce({ kind: 'destroyed', data: { ...data, isShip: force !== null, planes: defender.types(planes) } })
    return
  }
  if (isCrippled(target) && !wasCrippled) table.announce({ kind: 'crippled', data })
  const wrecking = hits.filter(({ critical }) => !force || critical === 'plane' || critical === 'protected-plane')
  attacker.ask({ choice: 'wreck', planes, most: wrecking.length })
}

export function attackRun(action: Action, id: number): void {
  const { table, raid, attacker, force } = action
  const { setting } = table.state
  const flyer = raid.flyers.find(({ plane }) => plane === id) as Flyer
  const { distracted } = flyer
  const type = typeOf(setting, numbered(attacker.own.planes, id))
  const target = targetOf(action, flyer)
  const aim = aimAt(force)

  const subject = `plane ${id} on ${target.name}`
  const { successes, roll } = attacker.attempt(
    'attack run',
    subject,
    toHit(type, aim, distracted),
    attackDice(type, aim),
  )
  const shotDown = !isHeavyBomber(type) && roll.values.includes(1)
  table.emit({ type: 'attacked', planes: [id] })
  if (shotDown) attacker.emit({ type: 'planes-lost', planes: [id] })

  const rolls = [roll]
  const hits = Array.from(
    { length: successes },
    (): Hit =>
      isShip(target)
        ? hitShip(action, target, type.weapon, rolls)
        : {
            weapon: 'bomb',
            structure: bombDamage(setting[attacker.side].bombs, target),
            flooding: 0,
            critical: 'none',
          },
  )
  const data = { by: attacker.side, aircraft: type.name, target: target.name, distracted, shotDown, hits }
  table.announce({ kind: 'attack', data }, rolls)
  if (hits.length > 0) suffer(action, target, hits)
}

export function wreck({ table, attacker, defender }: Action, planes: number[]): void {
  const platform = numbered(defender.own.planes, planes[0] as number).at
  defender.emit({ type: 'planes-lost', planes })
  table.announce({ kind: 'wrecked', data: { by: attacker.side, platform, planes: defender.types(planes) } })
}

/** A force with nothing left afloat leaves the chart. */
export function clearWreckage({ defender, force }: Action): void {
  if (force?.present && force.ships.length > 0 && afloat(force).length === 0)
    defender.emit({ type: 'left-play', force: force.name })
}

import type { Roll } from '../../../engine/turn.ts'
import type { Hex } from '../../../tabletop/hex.ts'
import { sumOf, type Tally, tally } from '../../../tabletop/tally.ts'
import { entryAt, type Occasion, rollTotal, tryPercent } from '../../../tabletop/throws.ts'
import { from1943, isDaylight } from '../conditions/clock.ts'
import { skyAt } from '../conditions/weather.ts'
import { observeHits } from '../knowledge/claims.ts'
import { sight } from '../knowledge/contacts.ts'
import type { Force, Ship } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { isSurfaceShip } from '../model/values.ts'
import type { Weapon } from '../odds/damage.ts'
import {
  type Action,
  disorderFrom,
  gunChance,
  salvoChance,
  salvosFor,
  surpriseBonus,
  targetWeight,
} from '../odds/surface.ts'
import { joinBattle } from '../scenario/special-rules.ts'
import { type Camp, occasion } from '../table.ts'
import { type Casualty, damageShip, reportDamage } from './damage.ts'
import { addDisorder, fallBack } from './forces.ts'

export interface Combatant {
  readonly camp: Camp
  readonly force: Force
  readonly enemyDetected: boolean
  /** It wanted no battle, and leaves the hex whatever happens. */
  readonly evades: boolean
  readonly retreatToward: Hex | undefined
}

/** One side of a battle, with the ships that it began with and the hits that they have taken. */
interface Line extends Combatant {
  readonly ships: readonly Ship[]
  readonly hits: Map<Ship, number>
  readonly casualties: Casualty[]
  /** The dice of its own fire. The enemy's would tell of his gunnery radar and disorder. */
  readonly rolls: Roll[]
  readonly action: Action
}

function addHits(total: Map<Ship, number>, hits: ReadonlyMap<Ship, number>): void {
  for (const [ship, count] of hits) total.set(ship, (total.get(ship) ?? 0) + count)
}

export function countOf(hits: ReadonlyMap<Ship, number>): number {
  return sumOf([...hits.values()], (count) => count)
}

/** Fires so many shots, each at a target of its own drawing, and returns the hits on each ship. `shown` takes the dice. */
export function fireAt(
  camp: Camp,
  about: Occasion,
  shots: number,
  targets: readonly Ship[],
  odds: { weight: (target: Ship) => number; chance: (target: Ship) => Tally },
  shown: Roll[] = [],
): Map<Ship, number> {
  const hits = new Map<Ship, number>()
  if (shots === 0 || targets.length === 0) return hits
  const table = targets.map((target) => [target, odds.weight(target)] as const)
  const aim = { ...about, purpose: `${about.purpose} targets`, sides: sumOf(targets, odds.weight), count: shots }
  const aimedAt = camp.roll(aim).values.map((face) => entryAt(table, face))
  for (const target of targets) {
    const count = aimedAt.filter((ship) => ship === target).length
    const shot = { ...about, subject: `${about.subject} at ${target.id}` }
    const { successes, rolls } = tryPercent(camp.roll, shot, odds.chance(target), count)
    shown.push(...rolls)
    if (successes > 0) hits.set(target, successes)
  }
  return hits
}

function afloat(line: Line): Ship[] {
  return line.ships.filter((ship) => ship.fate === 'afloat')
}

function rollSurprise({ camp, force, ships, enemyDetected, action }: Line): number {
  const radar = ships.some((ship) => ship.surfaceRadar)
  const bonus = surpriseBonus({
    ...action,
    side: camp.side,
    from1943: from1943(camp.state.setting),
    radar,
    enemyDetected,
  })
  return rollTotal(camp.roll, occasion(camp, 'surprise', force.id), bonus)
}

function takeHits(line: Line, weapon: Weapon, hits: ReadonlyMap<Ship, number>): void {
  for (const [ship, count] of hits) line.casualties.push(damageShip(line.camp, ship, weapon, count))
  addHits(line.hits, hits)
}

function fireTorpedoes(line: Line, enemy: Line, salvosEach: number): void {
  const { camp } = line
  const hits = new Map<Ship, number>()
  for (const ship of afloat(line)) {
    const salvos = Math.min(salvosEach, ship.torpedoes)
    if (salvos === 0) continue
    camp.emit({ type: 'ship-expended', ship: ship.id, change: { torpedoes: ship.torpedoes - salvos } })
    const odds = {
      weight: (): number => 1,
      chance: (target: Ship): Tally => salvoChance(line.action, ship.navy, target),
    }
    addHits(hits, fireAt(camp, occasion(camp, 'torpedo salvo', ship.id), salvos, afloat(enemy), odds, line.rolls))
  }
  takeHits(enemy, 'torpedo', hits)
}

function fireGuns(line: Line, enemy: Line): Map<Ship, number> {
  const hits = new Map<Ship, number>()
  for (const ship of afloat(line).filter(isSurfaceShip)) {
    const odds = {
      weight: (target: Ship): number => targetWeight(ship, target),
      chance: (target: Ship): Tally => gunChance(line.action, ship, target),
    }
    const about = occasion(line.camp, 'gunfire', ship.id)
    addHits(hits, fireAt(line.camp, about, ship.guns, afloat(enemy), odds, line.rolls))
  }
  return hits
}

function wrecks(line: Line): number {
  return line.ships.filter((ship) => ship.fate === 'sunk' || ship.fire !== 'none' || ship.crippled).length
}

function sufferDisorder(line: Line, enemy: Line, surprised: boolean, beaten: boolean): void {
  const { camp, force, ships } = line
  if (afloat(line).length === 0) return
  const shaken = (what: string, count: number): number => {
    const below = tally(Math.ceil((100 * count) / ships.length) - 1)
    return tryPercent(camp.roll, occasion(camp, `disorder from ships ${what}`, force.id), below, 2).successes
  }
  const odds = { ships: ships.length, enemyShips: enemy.ships.length, enemyAllSunk: afloat(enemy).length === 0 }
  const points = disorderFrom({ ...odds, surprised, beaten, evaded: line.evades })
  addDisorder(camp, force, points + shaken('hit', line.hits.size) + shaken('wrecked', wrecks(line)))
}

function beatenOf(attacker: Line, defender: Line): Line {
  if (afloat(attacker).length === 0) return attacker
  if (afloat(defender).length === 0 || defender.evades) return defender
  return !attacker.evades && wrecks(defender) > wrecks(attacker) ? defender : attacker
}

/** The light and weather in a hex, for guns that fire at leisure. */
export function actionAt({ state }: Camp, hex: Hex): Action {
  const night = !isDaylight(state.setting, state.now)
  return { night, sky: skyAt(state.weather, hex), evading: false, disordered: false }
}

function lineOf(combatant: Combatant, evading: boolean): Line {
  const { camp, force } = combatant
  const action = { ...actionAt(camp, force.hex), evading, disordered: force.disorder > 0 }
  return { ...combatant, ships: shipsOf(camp.own, force), hits: new Map(), casualties: [], rolls: [], action }
}

/** Surprise, torpedoes, gunfire from both sides at once, and then who leaves the hex. */
export function fightSurfaceBattle(attacking: Combatant, defending: Combatant, longRange: boolean): void {
  const [attacker, defender] = [lineOf(attacking, longRange), lineOf(defending, longRange)]
  const pairs = [
    [attacker, defender],
    [defender, attacker],
  ] as const
  joinBattle(attacker.camp)
  const lead = rollSurprise(attacker) - rollSurprise(defender)
  const salvos = salvosFor(Math.abs(lead), attacker.action.night)
  const [first, second] = pairs[lead > 0 ? 0 : 1]
  fireTorpedoes(first, second, salvos)

  const shells = pairs.map(([line, enemy]) => ({ enemy, hits: fireGuns(line, enemy) }))
  for (const { enemy, hits } of shells) takeHits(enemy, 'shell', hits)

  const beaten = beatenOf(attacker, defender)
  for (const [line, enemy] of pairs) {
    const { camp, force } = line
    const ships = observeHits(camp, enemy.hits)
    const surprise = line === first ? 'ours' : 'theirs'
    const hitsTaken = countOf(line.hits)
    const battle = { force: force.name, hex: force.hex, longRange, hitsTaken, ships, beaten: line === beaten }
    camp.tell({ kind: 'surface-battle', data: { ...battle, surprise: salvos > 0 ? surprise : null } }, line.rolls)
    for (const casualty of line.casualties) reportDamage(casualty)
    sight(camp, enemy.force, { by: 'battle', claims: ships })
    sufferDisorder(line, enemy, salvos > 0 && line === second, line === beaten)
  }
  fallBack(beaten.camp, beaten.force, beaten.retreatToward)
}

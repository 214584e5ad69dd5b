import { rollTotal } from '../../../tabletop/throws.ts'
import { contactOn, sight } from '../knowledge/contacts.ts'
import type { Force } from '../model/ships.ts'
import { byId, shipsOf } from '../model/side.ts'
import { forceSpeed } from '../odds/sailing.ts'
import { acceptsBattle, escapeAt, escapeBonus, gunsOf } from '../odds/surface.ts'
import { type Camp, occasion } from '../table.ts'
import { enemiesAt, fallBack } from './forces.ts'
import type { Passage } from './movement.ts'
import { type Combatant, fightSurfaceBattle } from './surface.ts'

function combatant(camp: Camp, force: Force, enemy: Force, retreatToward?: number): Combatant {
  const guns = gunsOf(shipsOf(camp.own, force))
  const willing = guns > 0 && acceptsBattle(force.engagement, guns, gunsOf(shipsOf(camp.enemy.own, enemy)))
  const enemyDetected = contactOn(camp, enemy) !== undefined
  return { camp, force, enemyDetected, evades: force.retiring || !willing, retreatToward }
}

function tryToEscape({ camp, force, enemyDetected }: Combatant, enemy: Force): ReturnType<typeof escapeAt> {
  const speeds = { speed: forceSpeed(camp.view, force), enemySpeed: forceSpeed(camp.enemy.view, enemy) }
  const about = occasion(camp, 'escape', force.id, enemy.id)
  return escapeAt(rollTotal(camp.roll, about, escapeBonus({ ...speeds, enemyDetected }), escapeAt))
}

/** The two sight each other, and the one that ran falls back. If both did, that is the one that came. */
function partWithoutBattle(runner: Combatant, other: Combatant): void {
  for (const [us, them] of [
    [runner, other],
    [other, runner],
  ] as const) {
    const escaped = us === runner ? 'we' : 'they'
    us.camp.tell({
      kind: 'encounter',
      data: { force: us.force.name, hex: us.force.hex, escaped: other.evades ? 'both' : escaped },
    })
    sight(us.camp, them.force, { by: 'lookout' })
  }
  fallBack(runner.camp, runner.force, runner.retreatToward)
}

function meet(attacker: Combatant, defender: Combatant): void {
  const [runner, chaser] = attacker.evades ? [attacker, defender] : [defender, attacker]
  if (!runner.evades) {
    fightSurfaceBattle(attacker, defender, false)
    return
  }
  const attempt = chaser.evades ? 'escapes' : tryToEscape(runner, chaser.force)
  if (attempt === 'escapes') partWithoutBattle(runner, chaser)
  else fightSurfaceBattle(attacker, defender, attempt === 'fights at long range')
}

/** Each force that sailed into the enemy meets the forces there, one after another, for as long as it stays. */
export function engage(passages: readonly Passage[]): void {
  const guns = ({ camp, force }: Passage): number => gunsOf(shipsOf(camp.own, force))
  // Where both sides sailed into a hex, the stronger force is the attacker.
  const arrivals = passages.map((passage) => ({ ...passage, hex: passage.force.hex })).sort((a, b) => guns(b) - guns(a))
  for (const { camp, force, from, hex } of arrivals) {
    for (const enemy of enemiesAt(camp, hex)) {
      const bothThere = force.hex === hex && enemy.hex === hex
      if (!bothThere || !byId(camp.own.forces, force.id) || !byId(camp.enemy.own.forces, enemy.id)) continue
      meet(combatant(camp, force, enemy, from), combatant(camp.enemy, enemy, force))
    }
  }
}

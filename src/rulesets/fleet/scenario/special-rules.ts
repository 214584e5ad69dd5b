import { distance } from '../../../tabletop/hex.ts'
import { tally } from '../../../tabletop/tally.ts'
import { draw, rollDie, tryPercent } from '../../../tabletop/throws.ts'
import { isDaylight, nextAt } from '../conditions/clock.ts'
import { sight } from '../knowledge/contacts.ts'
import { type AirUnit, carriesOrdnance, type Flight } from '../model/air.ts'
import { ruleFor, rulesOf } from '../model/scenario.ts'
import { theOne } from '../model/side.ts'
import { type Camp, occasion } from '../table.ts'

/** `night-search`, at the end of a round. */
export function searchByNight(camp: Camp): void {
  const { setting, now } = camp.state
  for (const rule of rulesOf(setting, 'night-search')) {
    if (rule.side !== camp.side || now >= rule.until || isDaylight(setting, now)) continue
    const base = theOne(camp.own.bases, rule.base)
    for (const force of camp.enemy.own.forces) {
      if (distance(base.hex, force.hex) > rule.radius) continue
      const { successes } = tryPercent(camp.roll, occasion(camp, 'night search', force.id), tally(rule.chance))
      if (successes > 0) sight(camp, force, { by: 'night-search', heldUntil: nextAt(setting.dawn, now) })
    }
  }
}

/** `high-altitude-raid`: no gun reaches the unit, and it leaves the game when it has bombed. */
export function isAboveFlak(camp: Camp, unit: AirUnit): boolean {
  return rulesOf(camp.state.setting, 'high-altitude-raid').some(({ aircraft }) => aircraft === unit.aircraft)
}

/** `green-crews`: the units of a strike on ships that miss the battle. Each deck's group rolls for itself. */
export function unitsAstray(camp: Camp, strike: Flight, units: readonly AirUnit[]): AirUnit[] {
  const { setting, now } = camp.state
  const rule = ruleFor(setting, 'green-crews', camp.side)
  if (!rule || (rule.nightOnly && isDaylight(setting, now))) return []
  return [...new Set(units.map(({ deck }) => deck))].flatMap((deck) => {
    const group = units.filter((unit) => unit.deck === deck)
    if (rollDie(camp.roll, occasion(camp, 'green crews', strike.id, deck), 6) < 6) return []
    return draw(camp.roll, occasion(camp, 'units astray', strike.id, deck), group, Math.round(group.length / 3))
  })
}

/** `high-altitude-raid` and `one-attack`. */
export function leavesAfterAttack(camp: Camp, unit: AirUnit): boolean {
  return isAboveFlak(camp, unit) || ruleFor(camp.state.setting, 'one-attack', camp.side) !== undefined
}

/** `surprise`: the bombers that are in and away before the guns are manned. Those with torpedoes lead. */
export function unitsUnopposed(camp: Camp, units: readonly AirUnit[]): AirUnit[] {
  const rule = ruleFor(camp.state.setting, 'surprise', camp.side)
  if (!rule || camp.enemy.own.attacked) return []
  const bombers = units.filter(carriesOrdnance)
  return bombers.sort((a, b) => Number(b.payload === 'torpedo') - Number(a.payload === 'torpedo')).slice(0, rule.units)
}

/** `at-anchor`, at the start: the side is shown every enemy ship that lies at anchor. */
export function chartAnchorage(camp: Camp): void {
  const { setting } = camp.state
  if (!ruleFor(setting, 'at-anchor', camp.enemy.side)) return
  for (const force of camp.enemy.own.forces) sight(camp, force, { by: 'battle', claims: [], heldUntil: setting.end })
}

/** Both sides know when they have first fought, which may lift a `movement-limit`. */
export function joinBattle(camp: Camp): void {
  if (!camp.own.engaged) for (const each of [camp, camp.enemy]) each.emit({ type: 'battle-joined' })
}

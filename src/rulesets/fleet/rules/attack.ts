import type { Roll } from '../../../engine/turn.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { isDaylight } from '../conditions/clock.ts'
import { claimHits, claimKills, unlessFalseReports } from '../knowledge/claims.ts'
import { contactOn, isShadowed, sight } from '../knowledge/contacts.ts'
import { type AirBattle, type BaseHits, groupsOf, type HitClaim } from '../knowledge/messages.ts'
import { dropRaids } from '../knowledge/raids.ts'
import { type AirUnit, carriesOrdnance, type Flight, isOn } from '../model/air.ts'
import type { Contact } from '../model/intelligence.ts'
import type { Base, Force } from '../model/ships.ts'
import { byId, idsOf, unitsOf } from '../model/side.ts'
import type { Witness } from '../odds/accuracy.ts'
import { HEAVY_AA_CHANCE } from '../odds/attack.ts'
import { isAboveFlak, joinBattle, leavesAfterAttack, unitsAstray, unitsUnopposed } from '../scenario/special-rules.ts'
import type { Camp } from '../table.ts'
import { fightThroughCap } from './air-combat.ts'
import { harmsTo, isFighting } from './air-losses.ts'
import { claimBaseHits, damageBase } from './base-damage.ts'
import { type Approach, bombBase, bombShips } from './bombing.ts'
import { hitShip } from './damage.ts'
import { fireFlak, heavyAAOver } from './flak.ts'
import { sendHome } from './flight.ts'
import { capOver } from './patrol.ts'
import { skyForAirmen } from './search.ts'
import { type Attack, targetName, turnBack } from './strike.ts'

/** A strike that has fought its way to its target, and all who took part. */
interface Battle {
  readonly flight: Flight
  readonly raiders: readonly AirUnit[]
  readonly astray: number
  readonly cap: readonly AirUnit[]
  readonly combatRolls: readonly Roll[]
  readonly approach: Approach
}

function coversBase({ own }: Camp, unit: AirUnit): boolean {
  const flight = byId(own.flights, unit.flight)
  return flight !== undefined && isOn(flight, 'cap') && byId(own.bases, flight.task.cover) !== undefined
}

/** Air combat, and then heavy AA. */
function closeIn(camp: Camp, flight: Flight, force?: Force): Battle {
  const { enemy, state } = camp
  const { id, hex } = flight
  const flying = unitsOf(camp.own, flight).filter(isFighting)
  const astray = force ? unitsAstray(camp, flight, flying) : []
  const raiders = flying.filter((unit) => !astray.includes(unit))
  const night = !isDaylight(state.setting, state.now)
  const sky = skyForAirmen(camp, hex)
  const warned = state.notes[enemy.side].warnedOf.includes(id)
  const cap = capOver(enemy, hex).filter((unit) => !state.options.separateCap || coversBase(enemy, unit) === !force)

  const { confused, rolls: combatRolls } = fightThroughCap(camp, flight, raiders, cap, sky)
  const heavyAA = night ? 0 : heavyAAOver(enemy, hex, force, warned)
  const battery = { purpose: 'heavy AA', from: String(hex), points: heavyAA, chance: HEAVY_AA_CHANCE[sky] } as const
  const immune = [...raiders.filter((unit) => isAboveFlak(camp, unit)), ...(force ? unitsUnopposed(camp, raiders) : [])]
  const exposed = raiders.filter((unit) => carriesOrdnance(unit) && !immune.includes(unit))
  const rolls = [...combatRolls, ...fireFlak(enemy, battery, exposed)]

  const units = raiders.filter(isFighting)
  const approach = { flight: id, units, confused, immune, cap: cap.length > 0, heavyAA, warned, night, sky, rolls }
  return { flight, raiders, astray: astray.length, cap, combatRolls, approach }
}

/** What either side says of the fighting in the air. It never claims more units than it fired on. */
function accountOf(
  camp: Camp,
  { flight, raiders, cap }: Battle,
  witness: Witness,
  { ours, firedOn }: Record<'ours' | 'firedOn', readonly AirUnit[]>,
): Omit<AirBattle, 'target'> {
  const met = firedOn.length
  const kills = met > 0 ? claimKills(camp, witness, harmsTo(firedOn).destroyed, flight.id, met) : 0
  return { hex: flight.hex, raiders: groupsOf(raiders), cap: groupsOf(cap), ownLosses: harmsTo(ours), kills }
}

function tellDefender(defender: Camp, battle: Battle, target: string, hits: number): void {
  const { sky, night, rolls } = battle.approach
  const firedOn = night ? [] : battle.raiders
  const account = accountOf(defender, battle, { side: defender.side, sky }, { ours: battle.cap, firedOn })
  defender.tell({ kind: 'air-raid', data: { ...account, target, hits } }, unlessFalseReports(defender, rolls))
}

/** The attacker sees the dice of the air combat alone: the others would show the strength of the flak. */
function tellAttacker(
  camp: Camp,
  battle: Battle,
  witness: Witness,
  result: { target: string; ships: readonly HitClaim[]; base: BaseHits | null },
): void {
  const account = accountOf(camp, battle, witness, { ours: battle.raiders, firedOn: battle.cap })
  const data = { ...account, ...result, astray: battle.astray }
  camp.tell({ kind: 'strike-result', data }, unlessFalseReports(camp, battle.combatRolls))
}

function witnessOf(camp: Camp, { sky, cap, heavyAA, confused }: Approach, contact?: Contact): Witness {
  const known = { shadowed: isShadowed(camp, contact), seenBefore: (contact?.level ?? 0) >= 3 }
  return { side: camp.side, sky, cap, flak: heavyAA, confused: confused.length > 0, ...known }
}

function attackShips(camp: Camp, battle: Battle, force: Force): void {
  const { enemy } = camp
  const { flight, approach } = battle
  const bombers = approach.units.filter(carriesOrdnance)
  const hits = bombShips(camp, approach, force, isOn(flight, 'strike') ? flight.task.aim : 'carriers')
  const totals = new Map(hits.map(({ ship, bomb, torpedo }) => [ship, bomb + torpedo]))
  tellDefender(
    enemy,
    battle,
    force.name,
    sumOf([...totals.values()], (total) => total),
  )
  for (const { ship, bomb, torpedo } of hits) {
    hitShip(enemy, ship, 'bomb', bomb, approach.warned)
    hitShip(enemy, ship, 'torpedo', torpedo, approach.warned)
  }
  if (!enemy.own.attacked) enemy.emit({ type: 'ships-attacked' })

  const contact = contactOn(camp, force)
  const survivors = bombers.filter((unit) => unit.place === 'air')
  const witness = { ...witnessOf(camp, approach, contact), bombers: survivors.length }
  const ships = claimHits(camp, witness, totals)
  const target = contact ? targetName(camp.view, { kind: 'contact', id: contact.id }) : 'enemy ships'
  tellAttacker(camp, battle, witness, { target, ships, base: null })
  sight(camp, force, { by: 'battle', claims: ships })
}

function attackBase(camp: Camp, battle: Battle, base: Base): void {
  const hits = bombBase(camp, battle.approach, base)
  tellDefender(camp.enemy, battle, base.name, hits.runwayHits + hits.aircraft)
  damageBase(camp.enemy, base, hits)
  const witness = witnessOf(camp, battle.approach)
  tellAttacker(camp, battle, witness, { target: base.name, ships: [], base: claimBaseHits(camp, witness, base, hits) })
}

function breakOff(camp: Camp, { flight, raiders }: Battle): void {
  const survivors = raiders.filter((unit) => unit.place === 'air')
  const leaving = survivors.filter((unit) => leavesAfterAttack(camp, unit))
  if (survivors.length > 0) camp.emit({ type: 'units-spent', units: idsOf(survivors) })
  if (leaving.length > 0) camp.emit({ type: 'units-withdrawn', units: idsOf(leaving) })
  sendHome(camp, flight, isOn(flight, 'strike') && flight.task.strayed ? 'wrong-target' : 'attacked')
}

/** One strike's attack: air combat, heavy AA, bombs and torpedoes, light AA, damage, and both sides' reports. */
export function attack(camp: Camp, strike: Attack): void {
  const { flight } = strike
  const force = 'force' in strike ? strike.force : undefined
  // An earlier strike in this phase may have sunk it all.
  if (force && !byId(camp.enemy.own.forces, force.id)) {
    turnBack(camp, flight, 'not-found')
    return
  }
  dropRaids(camp.enemy, flight)
  joinBattle(camp)
  const battle = closeIn(camp, flight, force)
  if ('force' in strike) attackShips(camp, battle, strike.force)
  else attackBase(camp, battle, strike.base)
  breakOff(camp, battle)
}

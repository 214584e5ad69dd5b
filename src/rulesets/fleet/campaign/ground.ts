import type { Roll } from '../../../engine/turn.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { isInPlay } from '../model/air.ts'
import { isCarrierInAction } from '../model/ships.ts'
import { byId, shipsOf } from '../model/side.ts'
import { enemyOf, isCarrier, type SideName } from '../model/values.ts'
import { stayedSince } from '../odds/sailing.ts'
import { gunsOf } from '../odds/surface.ts'
import { type Effort, type Fight, foughtWell, type Shore } from './book.ts'
import type { Headquarters } from './headquarters.ts'
import type { Ground } from './terms.ts'

/** Places among a scenario's victory levels, counted from 1. */
const LEVEL = { defeat: -1, draw: 0, major: 3, decisive: 4 } as const
/** Cargo ashore for one more point of troops. Twice as much is a full landing. */
const CARGO_PER_TROOP = 4
const SUPPLY = { fullLanding: 2, relief: 4 } as const
const UNITS_FOR_AIR_SUPPORT = 14

type Scores = Readonly<Record<SideName, number>>

/** At the end of a round: guns that have lain off the base throughout it. */
export function watchShore({ state, side, own, referee }: Headquarters, ground: Ground): void {
  if (state.campaign.offshore.includes(side)) return
  const forces = own.forces.filter((force) => force.hex === ground.hex && stayedSince(force, state.now))
  if (sumOf(forces, (force) => gunsOf(shipsOf(own, force))) >= ground.guns)
    referee.emit({ type: 'guns-offshore', side })
}

function levelOf({ state, side }: Headquarters, scores: Scores): number {
  const lead = scores[side] - scores[enemyOf(side)]
  const level = state.setting.victory.levels.filter((each) => Math.abs(lead) >= each.lead).length
  return lead < 0 && level > 0 ? LEVEL.defeat : Math.min(level, LEVEL.decisive)
}

/** A side with a beach at the base lands what its ships bring. An attacker with none lands unless he was beaten at sea. */
function landingOf(
  { own, side }: Headquarters,
  ground: Ground,
  shore: Shore,
  level: number,
): { troops: number; supply: number } {
  const beach = own.ashore.find(({ hex }) => hex === ground.hex)
  if (beach) {
    const troops = Math.min(2, Math.floor(beach.cargo / CARGO_PER_TROOP))
    return { troops, supply: troops === 2 ? SUPPLY.fullLanding : 0 }
  }
  if (shore.holder === side || level < LEVEL.draw) return { troops: 0, supply: 0 }
  return { troops: Math.ceil(level / 2), supply: SUPPLY.relief }
}

function hasAirSupport({ own, enemy }: Headquarters, ground: Ground, level: number): boolean {
  if (byId(own.bases, ground.base)?.destroyed === false) return true
  const decks = own.ships.filter(isCarrierInAction)
  const units = own.units.filter((unit) => isInPlay(unit) && byId(decks, unit.deck))
  const unopposed = !enemy.own.ships.some((ship) => isCarrier(ship) && ship.fate === 'afloat')
  return units.length >= UNITS_FOR_AIR_SUPPORT && (level === LEVEL.decisive || (level === LEVEL.major && unopposed))
}

function effortOf(hq: Headquarters, ground: Ground, shore: Shore, scores: Scores): { effort: Effort; roll: Roll } {
  const { side, state } = hq
  const level = levelOf(hq, scores)
  const landing = landingOf(hq, ground, shore, level)
  const troops = shore.troops[side] + Number(scores[side] > scores[enemyOf(side)]) + landing.troops
  const supply = ground.supplied === side && shore.holder === side ? null : Math.max(1, level) + landing.supply
  const air = hasAirSupport(hq, ground, level)
  const naval = state.campaign.offshore.length === 1 && state.campaign.offshore.includes(side)
  const strength = Math.min(troops, supply ?? troops) + Number(air) + Number(naval)
  const { total: die, roll } = hq.throwDice(1, 'ground fight')
  return { effort: { troops, supply, air, naval, strength, die }, roll }
}

/** An army that fights well costs the other a point of troops. The base falls only if the attacker alone does. */
export function fightAshore(
  attacker: Headquarters,
  ground: Ground,
  shore: Shore,
  scores: Scores,
): { fight: Fight; rolls: Roll[] } {
  const attack = effortOf(attacker, ground, shore, scores)
  const defence = effortOf(attacker.enemy, ground, shore, scores)
  const [japan, allies] = attacker.side === 'japan' ? [attack.effort, defence.effort] : [defence.effort, attack.effort]
  const left = (army: Effort, enemy: Effort): number => Math.max(0, army.troops - Number(foughtWell(enemy)))
  const holder = foughtWell(attack.effort) && !foughtWell(defence.effort) ? attacker.side : shore.holder
  const after = { holder, troops: { japan: left(japan, allies), allies: left(allies, japan) } }
  return { fight: { attacker: attacker.side, efforts: { japan, allies }, after }, rolls: [attack.roll, defence.roll] }
}

import { leastBy } from '../../../tabletop/hex.ts'
import type { Tally } from '../../../tabletop/tally.ts'
import { draw, rollDie, tryPercent } from '../../../tabletop/throws.ts'
import { skyAt } from '../conditions/weather.ts'
import { claimedCount, observeHits } from '../knowledge/claims.ts'
import { sight } from '../knowledge/contacts.ts'
import type { Landing } from '../model/scenario.ts'
import type { Base, Force, Ship } from '../model/ships.ts'
import { byId, shipsOf, unitsAboard } from '../model/side.ts'
import { isSurfaceShip } from '../model/values.ts'
import { stayedSince } from '../odds/sailing.ts'
import {
  bombardmentChance,
  bombardmentStrength,
  DISORDER_FROM_BOMBARDING,
  gunChance,
  targetWeight,
} from '../odds/surface.ts'
import { type Camp, occasion } from '../table.ts'
import { hitUnit } from './air-losses.ts'
import { claimBaseHits, damageBase } from './base-damage.ts'
import { damageShip, reportDamage } from './damage.ts'
import { addDisorder, enemiesAt, fallBack } from './forces.ts'
import { cargoAshore } from './landing.ts'
import { actionAt, countOf, fireAt } from './surface.ts'

const COASTAL_GUN = { class: 'DD', fireControl: false } as const

/** The enemy base or beachhead in a force's hex. Of two bases it is the airfield, until that is believed destroyed. */
function targetOf(camp: Camp, { hex }: Force): Base | Landing | undefined {
  const { enemy } = camp
  const known = leastBy(
    camp.own.enemyBases.filter((base) => base.hex === hex),
    (base) => (base.destroyed ? 2 : 0) + (base.kind === 'seaplane-base' ? 1 : 0),
  )
  const base = byId(enemy.own.bases, known?.id ?? null)
  const isBeachhead = (landing: Landing): boolean =>
    landing.side === enemy.side && landing.kind === 'invasion' && landing.hex === hex && cargoAshore(enemy, landing) > 0
  return base ?? camp.state.setting.landings.find(isBeachhead)
}

function shell(camp: Camp, force: Force, ships: readonly Ship[], target: Base | Landing): void {
  const { enemy } = camp
  const base = 'runways' in target ? target : undefined
  const parked = base ? unitsAboard(enemy.own, base) : []
  const sky = skyAt(camp.state.weather, force.hex)
  const chance = bombardmentChance(sky, parked.length)
  const hitsBy = (battleships: boolean): number => {
    const strength = bombardmentStrength(ships.filter((ship) => (ship.class === 'BB') === battleships))
    const purpose = battleships ? 'bombardment by battleships' : 'bombardment'
    return tryPercent(camp.roll, occasion(camp, purpose, force.id), chance, strength).successes
  }
  const [heavy, light] = [hitsBy(true), hitsBy(false)]
  const hits = heavy + light
  const witness = { side: camp.side, sky }
  enemy.tell({ kind: 'bombarded', data: { place: target.name, hits } })

  let claimed: number
  if (base) {
    const struck = draw(camp.roll, occasion(camp, 'parked aircraft hit', base.id), parked, hits)
    for (const unit of struck) hitUnit(enemy, unit)
    const damage = { runwayHits: heavy + Math.floor(light / 2), aircraft: struck.length }
    damageBase(enemy, base, damage)
    claimed = hits + claimBaseHits(camp, witness, base, damage).runwayHits - damage.runwayHits
  } else {
    enemy.emit({ type: 'cargo-counted', hex: target.hex, cargo: Math.max(0, cargoAshore(enemy, target) - hits) })
    claimed = claimedCount(camp, witness, hits, 'beachhead', force.id)
  }
  camp.tell({ kind: 'bombardment', data: { force: force.name, place: target.name, hits: claimed } })
}

/** At the end of a round, each surface force that has lain unopposed off an enemy base or beachhead shells it. */
export function bombard(camp: Camp): void {
  for (const force of camp.own.forces) {
    const target = stayedSince(force, camp.state.now) && force.disorder === 0 && targetOf(camp, force)
    if (!target || force.retiring || enemiesAt(camp, force.hex).length > 0) continue
    const ships = shipsOf(camp.own, force).filter((ship) => isSurfaceShip(ship) && !ship.hasBombarded)
    if (bombardmentStrength(ships) === 0) continue
    for (const ship of ships) camp.emit({ type: 'ship-expended', ship: ship.id, change: { hasBombarded: true } })
    shell(camp, force, ships, target)
    addDisorder(camp, force, DISORDER_FROM_BOMBARDING)
    sight(camp.enemy, force, { by: 'shore' })
  }
}

function fireOnForce(camp: Camp, base: Base, force: Force): void {
  const { enemy } = camp
  const ships = shipsOf(enemy.own, force)
  const action = actionAt(camp, base.hex)
  const struck = fireAt(camp, occasion(camp, 'coastal guns', base.id, force.id), base.coastalGuns, ships, {
    weight: (target: Ship): number => targetWeight(COASTAL_GUN, target),
    chance: (target: Ship): Tally => gunChance(action, COASTAL_GUN, target),
  })
  const casualties = [...struck].map(([ship, count]) => damageShip(enemy, ship, 'shell', count))
  const hits = countOf(struck)
  const light = !ships.some((ship) => ship.class === 'BB' || ship.class === 'CA')
  const shaken = hits > 0 && light && shipsOf(enemy.own, force).length > 0
  const drivenOff = shaken && rollDie(camp.roll, occasion(camp, 'drive off', force.id), 10) < 2 * hits

  const news = { place: base.name, hits, drivenOff }
  sight(camp, force, { by: 'shore' })
  observeHits(camp, struck)
  camp.tell({ kind: 'coastal-guns', data: { ...news, force: 'an enemy force', ours: true } })
  enemy.tell({ kind: 'coastal-guns', data: { ...news, force: force.name, ours: false } })
  for (const casualty of casualties) reportDamage(casualty)
  if (drivenOff) fallBack(enemy, force)
}

/** At the end of a round, a base's guns fire on each enemy force in its hex, and may drive off a light one. */
export function fireCoastalGuns(camp: Camp): void {
  for (const base of camp.own.bases) {
    if (base.coastalGuns > 0) for (const force of enemiesAt(camp, base.hex)) fireOnForce(camp, base, force)
  }
}

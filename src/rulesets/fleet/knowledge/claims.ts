import type { Roll } from '../../../engine/turn.ts'
import { rollDie, tryPercent } from '../../../tabletop/throws.ts'
import type { ShipClaim } from '../model/intelligence.ts'
import { damageLevelOf, type Ship } from '../model/ships.ts'
import { DAMAGE_LEVELS, type DamageLevel } from '../model/values.ts'
import { accuracy, type Witness } from '../odds/accuracy.ts'
import { type Camp, occasion } from '../table.ts'
import type { HitClaim } from './messages.ts'

/** Whether a report comes out wrong. It never does without the false reports option. */
export function isMistaken(camp: Camp, witness: Witness, ...about: readonly string[]): boolean {
  if (!camp.state.options.falseReports) return false
  return tryPercent(camp.roll, occasion(camp, 'true report', ...about), accuracy(witness)).successes === 0
}

/** Dice that show what was done to the enemy would undo a false report, so with that option they stay hidden. */
export function unlessFalseReports(camp: Camp, rolls: readonly Roll[]): readonly Roll[] {
  return camp.state.options.falseReports ? [] : rolls
}

export function asSeen(ship: Ship): ShipClaim {
  const { name, listing } = ship
  const sunk = ship.fate === 'sunk'
  return {
    name,
    class: ship.class,
    damage: damageLevelOf(ship),
    burning: ship.fire === 'major',
    listing: listing && !sunk,
    ...(ship.startedWith !== 'none' && { startedWith: ship.startedWith }),
  }
}

/** The ship one step worse off than she is. The wilder the claim, from 1 to 3, the more it adds: a fire, then a list. */
export function overstated(claim: ShipClaim, wildness = 1): ShipClaim {
  const damage: DamageLevel = DAMAGE_LEVELS[DAMAGE_LEVELS.indexOf(claim.damage) + 1] ?? 'sunk'
  const grave = damage === 'significant' || damage === 'critical'
  return {
    ...claim,
    damage,
    burning: grave && (claim.burning || wildness >= 2),
    listing: damage !== 'sunk' && (claim.listing || wildness >= 3),
  }
}

/** A count of hits or kills as it is reported: true, or too high by 1 to 3. */
export function claimedCount(camp: Camp, witness: Witness, count: number, ...about: readonly string[]): number {
  if (!isMistaken(camp, witness, ...about)) return count
  return count + rollDie(camp.roll, occasion(camp, 'overclaim', ...about), 3)
}

/** Keeps the claims for the side's reckoning of the score. */
function keep(camp: Camp, claims: HitClaim[]): HitClaim[] {
  if (claims.length > 0) camp.emit({ type: 'ships-claimed', ships: claims.map(({ hits: _, ...ship }) => ship) })
  return claims
}

/** What a side's guns and torpedoes did to enemy ships. Only airmen misreport this. */
export function observeHits(camp: Camp, hits: ReadonlyMap<Ship, number>): HitClaim[] {
  const claims = [...hits].map(([ship, count]) => ({ ...asSeen(ship), hits: count }))
  return keep(camp, claims)
}

/** What a side's airmen believe that they did to the ships they attacked. */
export function claimHits(camp: Camp, witness: Witness, hits: ReadonlyMap<Ship, number>): HitClaim[] {
  const claims = [...hits].map(([ship, count]) => {
    const claimed = claimedCount(camp, witness, count, ship.id)
    if (claimed === count) return { ...asSeen(ship), hits: count }
    const claim = overstated(asSeen(ship), claimed - count)
    // One life point is half of a small ship's, so a claim of minor damage to her would be known for false.
    const impossible = claim.damage === 'minor' && ship.full.life <= 2
    return { ...(impossible ? overstated(claim, claimed - count) : claim), hits: claimed }
  })
  return keep(camp, claims)
}

/** Enemy air units claimed destroyed: never more than the `met` that were there. */
export function claimKills(
  camp: Camp,
  witness: Witness,
  destroyed: number,
  flight: string,
  met = Number.POSITIVE_INFINITY,
): number {
  const units = Math.min(met, claimedCount(camp, witness, destroyed, 'aircraft', flight))
  if (units > 0) camp.emit({ type: 'aircraft-claimed', units })
  return units
}

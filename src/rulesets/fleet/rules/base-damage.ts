import { claimedCount } from '../knowledge/claims.ts'
import type { BaseHits } from '../knowledge/messages.ts'
import type { Base } from '../model/ships.ts'
import { byId, unitsAboard } from '../model/side.ts'
import type { Witness } from '../odds/accuracy.ts'
import { workingRunways } from '../odds/decks.ts'
import type { Camp } from '../table.ts'

/** Each hit takes a life point and a coastal gun. An airfield's life may fall below zero; a seaplane base's may not. */
export function damageBase(camp: Camp, base: Base, hits: BaseHits): void {
  if (hits.runwayHits + hits.aircraft === 0) return
  const life = Math.max(base.kind === 'seaplane-base' ? 0 : Number.NEGATIVE_INFINITY, base.life - hits.runwayHits)
  const coastalGuns = Math.max(0, base.coastalGuns - hits.runwayHits)
  camp.emit({ type: 'base-damaged', base: base.id, change: { life, coastalGuns } })
  camp.tell({ kind: 'base-hit', data: { ...hits, base: base.name, life, runways: workingRunways(base) } })
}

/** What the attacker believes that it did to a base. */
export function claimBaseHits(camp: Camp, witness: Witness, base: Base, hits: BaseHits): BaseHits {
  const runwayHits = claimedCount(camp, witness, hits.runwayHits, base.id)
  const excess = runwayHits - hits.runwayHits
  const known = byId(camp.own.enemyBases, base.id)
  // With false reports a side has only its crews' word. Otherwise it learns the truth when the round ends.
  const looksWrecked = camp.state.options.falseReports && base.fullLife > 0 && runwayHits > 0 && base.life <= excess
  if (known) {
    const destroyed = known.destroyed || looksWrecked
    camp.emit({ type: 'base-seen', base: { ...known, hits: known.hits + runwayHits, destroyed } })
  }
  const stillParked = unitsAboard(camp.enemy.own, base).length
  return { runwayHits, aircraft: hits.aircraft + Math.min(excess, stillParked) }
}

/** At the end of a round. */
export function countBasesLost(camp: Camp): void {
  for (const base of camp.own.bases) {
    if (base.destroyed || base.life > 0 || base.fullLife === 0) continue
    camp.emit({ type: 'base-damaged', base: base.id, change: { destroyed: true } })
    camp.tell({ kind: 'base-destroyed', data: { base: base.name } })
    const known = byId(camp.enemy.own.enemyBases, base.id)
    if (!known || camp.state.options.falseReports) continue
    camp.enemy.emit({ type: 'base-seen', base: { ...known, destroyed: true } })
    camp.enemy.tell({ kind: 'base-destroyed', data: { base: base.name } })
  }
}

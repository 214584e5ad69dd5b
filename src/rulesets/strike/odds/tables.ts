import { chanceFrom } from '../../../tabletop/d6.ts'
import { sumOf, type Tally, tally } from '../../../tabletop/tally.ts'
import { afloat, type Base, isShip, type Platform, type Ship } from '../model/pieces.ts'
import type { Flyer } from '../model/raid.ts'
import type { Aircraft } from '../model/scenario.ts'
import { type Zone, zonesApart } from '../model/zones.ts'

// Every die has six sides. A tally here is the lowest face that succeeds, so a modifier that helps is negative.

export const SURPRISED = 6
export const FLYING_BOAT_RANGE = 5
export const FLYING_BOAT_SPOTS = 5
const LONG_RANGE = 3

export function toSpot(
  from: Zone,
  target: { zone: Zone; concealed: boolean; anchored: boolean },
  patrols: readonly Zone[],
): Tally {
  return tally(3, [
    ['concealed', +1, target.concealed],
    ['long range', +1, zonesApart(from, target.zone) >= LONG_RANGE],
    ['flying boat', -1, patrols.includes(target.zone)],
    ['anchored', -1, target.anchored],
  ])
}

export function toWinDogfight(type: Aircraft, role: Flyer['role']): Tally {
  return tally(type.dogfight, [['carrying bombs', 6 - type.dogfight, type.fighter && role === 'bomber']])
}

/** How many planes a side may shoot down, from its successes and the enemy's. */
export function victories(ours: number, theirs: number): number {
  return ours === theirs ? 1 : Math.max(0, ours - theirs)
}

export type FlakEffect = 'none' | 'distract' | 'abort' | 'kill'

/** What a flak die of 5 does. */
export function flakEffect(target: Base | { ships: readonly Ship[] }): FlakEffect {
  if ('kind' in target) return target.kind === 'airfield' ? 'abort' : 'distract'
  const total = flakOf(target)
  if (total >= 12) return 'kill'
  if (total >= 8) return 'abort'
  return total >= 4 ? 'distract' : 'none'
}

export function flakOf(force: { ships: readonly Ship[] }): number {
  return sumOf(afloat(force), ({ flak }) => flak)
}

export type Aim = 'base' | 'anchored' | 'at-sea'

export function canAttack(type: Aircraft, aim: Aim): boolean {
  return aim === 'base' ? type.bombs > 0 : type.attack !== null
}

export function isHeavyBomber({ bombs }: Aircraft): boolean {
  return bombs > 1
}

export function attackDice(type: Aircraft, aim: Aim): number {
  return aim === 'base' ? type.bombs : 1
}

export function toHit(type: Aircraft, aim: Aim, distracted = false): Tally {
  const usual = aim === 'base' ? 4 : (type.attack ?? 6)
  return tally(usual, [
    ['distracted', 6 - usual, distracted],
    ['target anchored', 3 - usual, aim === 'anchored' && !distracted],
  ])
}

export function expectedHits(type: Aircraft, aim: Aim, distracted = false): number {
  return attackDice(type, aim) * chanceFrom(toHit(type, aim, distracted).total)
}

export function bombDamage(bombs: { generalPurpose: number; armourPiercing: number }, target: Platform): number {
  return isShip(target) ? Math.max(1, bombs.armourPiercing - target.armour) : bombs.generalPurpose
}

/** Buoyancy lost to a torpedo, from a die plus the navy's modifier. */
export function torpedoFlooding(total: number): number {
  return Math.max(0, Math.min(3, Math.floor(total / 2)))
}

export type Critical = 'none' | 'plane' | 'protected-plane' | 'guns' | 'fire' | 'flooding' | 'explosion'

const CRITICALS: Record<'carrier' | 'warship', Record<Aircraft['weapon'], readonly Critical[]>> = {
  carrier: {
    torpedo: ['none', 'none', 'plane', 'flooding', 'fire', 'explosion'],
    bomb: ['none', 'plane', 'plane', 'protected-plane', 'fire', 'explosion'],
  },
  warship: {
    torpedo: ['none', 'none', 'none', 'flooding', 'flooding', 'explosion'],
    bomb: ['none', 'none', 'none', 'guns', 'fire', 'explosion'],
  },
}

export const CRITICAL_DAMAGE: Partial<Record<Critical, { structure: number; flooding: number }>> = {
  fire: { structure: 1, flooding: 0 },
  flooding: { structure: 0, flooding: 1 },
  explosion: { structure: 2, flooding: 1 },
}

export function criticalOn(ship: Ship, weapon: Aircraft['weapon'], face: number): Critical {
  const critical = CRITICALS[ship.kind === 'carrier' ? 'carrier' : 'warship'][weapon][face - 1] as Critical
  return critical === 'plane' && ship.armouredDeck ? 'none' : critical
}

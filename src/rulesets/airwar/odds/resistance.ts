import { sumOf, type Tally, tally } from '../../../tabletop/tally.ts'
import type { Own, Theatre } from '../model/view.ts'
import { shipsOf, totalOf } from './naval.ts'

/** How much of each moves resistance by one level. */
export const PER_LEVEL = { bombing: 20, ships: 6, unbuiltArmy: 4 } as const
export const LEVELS_A_PLANT = 2

export function bombingLosses({ war }: Theatre): number {
  return sumOf(war.targets, ({ lost }) => lost)
}

/** The Axis surrenders at nothing. Given its true forces, this is the last reckoning, which counts unbuilt air too. */
export function resistanceOf(theatre: Theatre, axis?: Own): Tally {
  const { setting, war } = theatre
  const shipsOut = shipsOf(theatre).filter(({ condition }) => condition !== 'afloat')
  const unbuilt = axis && setting.navalTraining > 0 ? axis.pool.army - axis.air.army : 0
  return tally(setting.resistance, [
    ['bombing', -Math.floor(bombingLosses(theatre) / PER_LEVEL.bombing)],
    ['firestorms', -war.targets.filter(({ firestorm }) => firestorm).length],
    ['diplomacy', -war.diplomacy],
    ['oil plants destroyed', -LEVELS_A_PLANT * war.targets.filter(({ plant }) => plant === 'destroyed').length],
    ['ground lost', -sumOf(war.advances, Number)],
    ['ships put out of the war', Math.floor(totalOf(shipsOut, 'worth') / PER_LEVEL.ships)],
    ['unbuilt army air', -Math.floor(unbuilt / PER_LEVEL.unbuiltArmy)],
  ])
}

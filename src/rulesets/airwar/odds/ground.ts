import { chanceFrom } from '../../../tabletop/d6.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import type { Theatre } from '../model/view.ts'
import { afloat, SHIPS } from './naval.ts'

/** Air factors that may support each ground factor, in attack or defence. */
export const SUPPORT_RATIO = 3

export const COLUMNS = ['1:2', '1:1', '2:1', '3:1'] as const
export type Column = (typeof COLUMNS)[number]

/** The face of one die from which an attack wins. */
export const WINS_FROM: Record<Column, number> = { '1:2': 6, '1:1': 5, '2:1': 3, '3:1': 1 }
const RATIOS: Record<Column, number> = { '1:2': 0.5, '1:1': 1, '2:1': 2, '3:1': 3 }

const CASUALTIES = { cost: 3, upToFace: 2 }

/** The column that an attack goes in on, or null if the odds are under the least that it will accept. */
export function columnFor(attack: number, defence: number, least: Column = '1:1'): Column | null {
  return COLUMNS.findLast((column) => RATIOS[column] >= RATIOS[least] && attack >= RATIOS[column] * defence) ?? null
}

export function chanceOn(column: Column | null): number {
  return column ? chanceFrom(WINS_FROM[column]) : 0
}

/** Resource points that an attack costs the Allies: for a low die, and again for a repulse. */
export function casualtiesOf(column: Column, face: number): number {
  return CASUALTIES.cost * (Number(face <= CASUALTIES.upToFace) + Number(face < WINS_FROM[column]))
}

/** The Allied ground factors in a sector. */
export function assaultIn(theatre: Theatre, sector: number): number {
  const { assault = 0, seaborne } = theatre.setting.sectors[sector] ?? {}
  return assault + (seaborne ? sumOf(afloat(theatre), (ship) => SHIPS[ship.class].assault) : 0)
}

import { atLeast, type Tally, tally } from '../../../tabletop/tally.ts'
import type { BySky, Sky } from '../conditions/weather.ts'
import type { ShipClass, SideName } from '../model/values.ts'

const POOR_LIGHT: BySky = { clear: 0, overcast: -10, rain: -20, storm: -30 }

/** How a report was made. What is left out does not apply. */
export interface Witness {
  readonly side: SideName
  readonly sky: Sky
  readonly cap?: boolean
  readonly flak?: number
  readonly confused?: boolean
  readonly shadowed?: boolean
  readonly seenBefore?: boolean
  /** Bombers that came through an attack on ships. */
  readonly bombers?: number
}

/** With false reports, the percent chance that a report is true. */
export function accuracy(witness: Witness): Tally {
  const chance = tally(60, [
    ['CAP', -10, witness.cap === true],
    ['flak', -Math.floor((witness.flak ?? 0) / 3)],
    [witness.sky, POOR_LIGHT[witness.sky]],
    ['confused bombers', -10, witness.confused === true],
    ['Japanese observers', -10, witness.side === 'japan'],
    ['shadowed', +20, witness.shadowed === true],
    ['seen before', +10, witness.seenBefore === true],
    ['seen close to, in an attack', +10, witness.bombers !== undefined],
    ['surviving bombers', Math.min(10, witness.bombers ?? 0)],
  ])
  return atLeast(chance, 10)
}

/** What a crew takes each class for, when it is wrong. */
export const MISTAKEN_FOR: Record<ShipClass, ShipClass> = {
  CV: 'BB',
  CVL: 'CV',
  CVE: 'CV',
  BB: 'CA',
  CA: 'BB',
  CL: 'CA',
  AV: 'CVL',
  AO: 'CV',
  TRS: 'CL',
  DD: 'CL',
}

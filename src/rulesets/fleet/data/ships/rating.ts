import {
  AIRCRAFT_PER_UNIT,
  isCarrier,
  type Navy,
  type ShipClass,
  type ShipValues,
  type Speed,
} from '../../model/values.ts'

type Fitting = 'air-radar' | 'surface-radar' | 'gunnery-radar' | 'armoured-deck' | 'slow-lifts'

/** A design's public figures as of 1942, under the name of one ship built to it. */
export type Design = readonly [
  name: string,
  shipClass: ShipClass,
  standardTons: number,
  knots: number,
  mainGuns: number,
  inches: number,
  turrets: number,
  highAngleGuns: number,
  automaticBarrels: number,
  torpedoes: number,
  aircraft: number,
  ...fittings: Fitting[],
]

export interface Register {
  readonly navy: Navy
  readonly designs: readonly Design[]
  /** The other ships that share a design's values, separated by commas. */
  readonly sisters: Readonly<Record<string, string>>
}

const LEAST_KNOTS: readonly (readonly [number, Speed])[] = [
  [35, 'very-fast'],
  [27, 'fast'],
  [20, 'normal'],
  [13, 'slow'],
]

/** Life is the square root of the tonnage over this: armour counts for more, and a merchant hull for less. */
const HULL: Record<ShipClass, number> = {
  BB: 26,
  CV: 32,
  CVL: 32,
  CA: 35,
  CL: 35,
  DD: 35,
  CVE: 50,
  AV: 50,
  AO: 50,
  TRS: 50,
}

const DAMAGE_CONTROL: Record<Navy, number> = { japanese: 5, american: 6, british: 6, dutch: 5 }
const SUBDIVISION: Partial<Record<ShipClass, number>> = { BB: 1, DD: -1, CVE: -1, AV: -1, AO: -2, TRS: -2 }

/** Barrels to a point of light AA. Nearly all Japanese ones were 25 mm cannon, and most others lighter. */
const BARRELS_PER_POINT: Record<Navy, number> = { japanese: 3.5, american: 6, british: 6, dutch: 6 }

const HOLDS: Partial<Record<ShipClass, number>> = { TRS: 4, AV: 2, DD: 1 }

/** Rounded, and never rounded away. */
function points(value: number, most = Number.POSITIVE_INFINITY): number {
  return value === 0 ? 0 : Math.min(most, Math.max(1, Math.round(value)))
}

function aviation(shipClass: ShipClass, aircraft: number, slowLifts: boolean): Pick<ShipValues, 'hangar' | 'handling'> {
  const hangar = Math.ceil(aircraft / AIRCRAFT_PER_UNIT)
  if (isCarrier({ class: shipClass })) return { hangar, handling: shipClass === 'CV' && !slowLifts ? 8 : 6 }
  if (shipClass === 'AV') return { hangar, handling: 2 }
  return { hangar: Math.min(1, hangar), handling: Math.min(1, hangar) }
}

export function rate(navy: Navy, design: Design): ShipValues {
  const [name, shipClass, tons, knots, guns, inches, turrets, highAngle, automatic, torpedoes, aircraft, ...fittings] =
    design
  return {
    name,
    class: shipClass,
    navy,
    speed: LEAST_KNOTS.find(([least]) => knots >= least)?.[1] ?? 'very-slow',
    life: points(Math.sqrt(tons) / HULL[shipClass]),
    damageControl: DAMAGE_CONTROL[navy] + (SUBDIVISION[shipClass] ?? 0),
    heavyAA: points(highAngle / 3, 6),
    lightAA: points(automatic / BARRELS_PER_POINT[navy], 10),
    guns: points((guns * inches ** 1.5) / 50),
    turrets,
    torpedoes: points(torpedoes / 4),
    depthCharges: shipClass !== 'DD' ? 0 : navy === 'japanese' ? 2 : 4,
    fireControl: fittings.includes('gunnery-radar'),
    airRadar: fittings.includes('air-radar'),
    surfaceRadar: fittings.includes('surface-radar'),
    ...aviation(shipClass, aircraft, fittings.includes('slow-lifts')),
    armouredDeck: fittings.includes('armoured-deck'),
    holds: HOLDS[shipClass] ?? 0,
  }
}

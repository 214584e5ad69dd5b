import type { Aircraft, Load, Navy, Payload } from '../model/values.ts'

type Factors = readonly [ground: number, sea: number, endurance: number]

/** Endurance with each payload; with a weapon, its factors first. A payload that is left out cannot be carried. */
interface Loads {
  readonly cap?: number
  readonly tanks?: number
  readonly light?: Factors
  readonly bombs?: Factors
  readonly torpedo?: Factors
  readonly scout?: number
  readonly transfer: number
}

type Trait =
  'carrier' | 'small-seaplane' | 'large-seaplane' | 'twin' | 'four' | 'fragile' | 'rugged' | 'scout' | 'radar'

/** Unless its traits say otherwise, a type flies from land on one engine and is of standard ruggedness. */
type Row = readonly [name: string, code: string, air: number, traits: readonly Trait[], loads: Loads]
type Inventory = Partial<Record<Aircraft['role'], readonly Row[]>>

// biome-ignore format: a table
const JAPANESE: Inventory = {
  fighter: [
    ['Claude', 'A5M',   1, ['carrier', 'fragile'],        { cap: 9,  tanks: 14, transfer: 20 }],
    ['Zero',   'A6M',   3, ['carrier', 'fragile'],        { cap: 17, tanks: 38, bombs: [1, 0, 12], transfer: 48 }],
    ['Hamp',   'A6M3',  3, ['carrier', 'fragile'],        { cap: 13, tanks: 26, bombs: [1, 0, 11], transfer: 34 }],
    ['Rufe',   'A6M-N', 2, ['small-seaplane', 'fragile'], { cap: 13, tanks: 18, bombs: [1, 0, 10], transfer: 26 }],
    ['Oscar',  'Ki-43', 3, ['fragile'],                   { cap: 17, tanks: 22, bombs: [1, 0, 11], transfer: 28 }],
    ['Nick',   'Ki-45', 2, ['twin'],                      { cap: 11, tanks: 22, bombs: [2, 0, 11], transfer: 28 }],
    ['Tony',   'Ki-61', 3, [],                            { cap: 7,  tanks: 13, transfer: 20 }],
  ],
  'dive-bomber': [
    ['Val',   'D3A',   1, ['carrier', 'fragile'], { light: [1, 2, 18], bombs: [2, 3, 14], scout: 18, transfer: 27 }],
    ['Judy',  'D4Y',   2, ['carrier', 'fragile', 'scout'],
      { cap: 8, light: [1, 2, 22], bombs: [2, 4, 16], scout: 26, transfer: 36 }],
    ['Sonia', 'Ki-51', 1, [],                     { bombs: [1, 2, 11], transfer: 20 }],
  ],
  'torpedo-bomber': [
    ['Jean', 'B4Y', 0, ['carrier', 'fragile'], { bombs: [1, 0, 14], torpedo: [0, 2, 14], scout: 16, transfer: 24 }],
    ['Kate', 'B5N', 1, ['carrier', 'fragile', 'scout'],
      { light: [1, 1, 20], bombs: [2, 1, 16], torpedo: [0, 3, 16], scout: 20, transfer: 30 }],
    ['Jill', 'B6N', 1, ['carrier', 'scout'],
      { light: [1, 1, 24], bombs: [2, 1, 20], torpedo: [0, 3, 20], scout: 26, transfer: 39 }],
  ],
  'level-bomber': [
    ['Nell',  'G3M',   0, ['twin', 'fragile', 'scout'],
      { light: [1, 1, 40], bombs: [2, 1, 30], torpedo: [0, 2, 34], scout: 40, transfer: 60 }],
    ['Betty', 'G4M',   0, ['twin', 'fragile', 'scout'],
      { light: [1, 1, 44], bombs: [2, 1, 38], torpedo: [0, 2, 40], scout: 48, transfer: 72 }],
    ['Sally', 'Ki-21', 1, ['twin'], { light: [1, 1, 26], bombs: [2, 1, 13], scout: 26, transfer: 39 }],
    ['Lily',  'Ki-48', 1, ['twin'], { light: [1, 1, 22], bombs: [2, 2, 11], scout: 22, transfer: 33 }],
    ['Helen', 'Ki-49', 1, ['twin'], { light: [1, 1, 22], bombs: [2, 1, 11], scout: 22, transfer: 33 }],
  ],
  patrol: [
    ['Pete',  'F1M',  1, ['small-seaplane', 'fragile', 'scout'],         { scout: 16, transfer: 20 }],
    ['Jake',  'E13A', 0, ['small-seaplane', 'fragile', 'scout'],         { scout: 22, transfer: 33 }],
    ['Mavis', 'H6K',  1, ['large-seaplane', 'four', 'fragile', 'scout'], { scout: 54, transfer: 81 }],
    ['Emily', 'H8K',  2, ['large-seaplane', 'four', 'rugged', 'scout'],  { scout: 64, transfer: 96 }],
  ],
}

// biome-ignore format: a table
const AMERICAN: Inventory = {
  fighter: [
    ['Buffalo',     'F2A',  1, ['carrier'],           { cap: 13, tanks: 14, transfer: 24 }],
    ['Wildcat',     'F4F',  2, ['carrier', 'rugged'], { cap: 13, tanks: 13, bombs: [1, 0, 8],  transfer: 20 }],
    ['Hellcat',     'F6F',  4, ['carrier', 'rugged'], { cap: 14, tanks: 20, bombs: [2, 1, 12], transfer: 30 }],
    ['Corsair',     'F4U',  4, ['rugged'],            { cap: 14, tanks: 20, bombs: [2, 1, 12], transfer: 30 }],
    ['Lightning',   'P-38', 4, ['twin'],              { cap: 18, tanks: 26, bombs: [2, 1, 13], transfer: 32 }],
    ['Airacobra',   'P-39', 1, [],                    { cap: 8,  tanks: 14, bombs: [2, 1, 7],  transfer: 20 }],
    ['Kittyhawk',   'P-40', 2, ['rugged'],            { cap: 17, tanks: 22, bombs: [1, 1, 11], transfer: 28 }],
    ['Thunderbolt', 'P-47', 4, ['rugged'],            { cap: 11, tanks: 18, bombs: [1, 0, 9],  transfer: 22 }],
  ],
  'dive-bomber': [
    ['Vindicator', 'SB2U', 1, ['carrier', 'fragile'], { light: [1, 1, 20], bombs: [1, 2, 10], scout: 20, transfer: 30 }],
    ['Dauntless',  'SBD',  2, ['carrier', 'rugged', 'scout'],
      { cap: 8, light: [1, 2, 16], bombs: [2, 3, 12], scout: 20, transfer: 24 }],
    ['Helldiver',  'SB2C', 2, ['carrier', 'scout'],   { light: [1, 3, 18], bombs: [2, 5, 9], scout: 18, transfer: 27 }],
  ],
  'torpedo-bomber': [
    ['Devastator', 'TBD', 1, ['carrier', 'fragile'], { bombs: [1, 0, 14], torpedo: [0, 1, 12], scout: 12, transfer: 20 }],
    ['Avenger',    'TBF', 1, ['carrier', 'rugged', 'scout'],
      { light: [1, 1, 18], bombs: [2, 1, 9], torpedo: [0, 1, 18], scout: 18, transfer: 27 }],
  ],
  'level-bomber': [
    ['Boston',   'A-20', 1, ['twin'],           { light: [2, 1, 20], bombs: [3, 2, 10], scout: 20, transfer: 30 }],
    ['Mitchell', 'B-25', 2, ['twin', 'rugged'], { light: [2, 1, 28], bombs: [3, 2, 14], scout: 28, transfer: 42 }],
    ['Marauder', 'B-26', 2, ['twin', 'rugged'],
      { light: [2, 1, 24], bombs: [3, 1, 12], torpedo: [0, 1, 18], scout: 24, transfer: 36 }],
  ],
  'strategic-bomber': [
    ['Flying Fortress', 'B-17', 3, ['four', 'rugged', 'scout'],
      { light: [2, 1, 44], bombs: [4, 1, 22], scout: 48, transfer: 66 }],
    ['Liberator',       'B-24', 3, ['four', 'scout'], { light: [3, 1, 48], bombs: [5, 1, 24], scout: 52, transfer: 72 }],
  ],
  patrol: [
    ['Seagull',   'SOC',    1, ['small-seaplane', 'fragile', 'scout'], { scout: 16, transfer: 20 }],
    ['Catalina',  'PBY',    2, ['large-seaplane', 'twin', 'scout'],    { scout: 48, transfer: 72 }],
    ['Black Cat', 'PBY-5A', 2, ['large-seaplane', 'twin', 'scout'],    { scout: 48, transfer: 72 }],
  ],
}

// biome-ignore format: a table
const BRITISH: Inventory = {
  fighter: [
    ['Fulmar',      'Fulm',  1, ['carrier'],           { cap: 6,  tanks: 12, bombs: [1, 1, 6],  transfer: 20 }],
    ['Hurricane',   'Hur',   3, ['carrier'],           { cap: 4,  tanks: 7,  transfer: 20 }],
    ['Martlet',     'Mart',  2, ['carrier', 'rugged'], { cap: 13, tanks: 13, transfer: 20 }],
    ['Spitfire',    'Spit',  5, [],                    { cap: 6,  tanks: 11, transfer: 20 }],
    ['Boomerang',   'CA-12', 1, [],                    { cap: 11, tanks: 16, bombs: [1, 0, 8],  transfer: 24 }],
    ['Beaufighter', 'Beau',  2, ['twin', 'rugged'],    { cap: 18, tanks: 26, bombs: [2, 2, 18], transfer: 39 }],
  ],
  'torpedo-bomber': [
    ['Swordfish', 'Sword', 1, ['carrier', 'scout', 'radar'],
      { bombs: [1, 0, 11], torpedo: [0, 2, 11], scout: 11, transfer: 20 }],
    ['Albacore',  'Alba',  1, ['carrier', 'scout', 'radar'],
      { bombs: [1, 0, 18], torpedo: [0, 2, 18], scout: 18, transfer: 27 }],
    ['Beaufort',  'Bft',   1, ['twin', 'scout'],
      { light: [1, 1, 26], bombs: [2, 1, 13], torpedo: [0, 1, 22], scout: 26, transfer: 39 }],
  ],
  'level-bomber': [
    ['Anson',    'Ans',  0, ['twin', 'fragile', 'scout'], { bombs: [1, 0, 12], scout: 16, transfer: 24 }],
    ['Blenheim', 'Blen', 1, ['twin'],          { light: [1, 1, 24], bombs: [2, 1, 12], scout: 24, transfer: 36 }],
    ['Hudson',   'Hud',  1, ['twin', 'scout'], { light: [1, 1, 30], bombs: [2, 1, 15], scout: 32, transfer: 45 }],
  ],
}

function loadsOf(air: number, isFighter: boolean, loads: Loads): Aircraft['loads'] {
  const withGuns = (endurance?: number): Load | undefined =>
    endurance === undefined ? undefined : { air, ground: isFighter ? 1 : 0, sea: 0, endurance }
  const withWeapon = (factors?: Factors): Load | undefined =>
    factors && { air: isFighter ? air - 1 : air, ground: factors[0], sea: factors[1], endurance: factors[2] }
  const all: Record<Payload, Load | undefined> = {
    cap: withGuns(loads.cap),
    'drop-tanks': withGuns(loads.tanks),
    'light-bombs': withWeapon(loads.light),
    bombs: withWeapon(loads.bombs),
    torpedo: withWeapon(loads.torpedo),
    transfer: { air: 0, ground: 0, sea: 0, endurance: loads.transfer },
    scout: withGuns(loads.scout),
  }
  return Object.fromEntries(Object.entries(all).filter(([, load]) => load))
}

function typeOf(navy: Navy, role: Aircraft['role'], [name, code, air, traits, loads]: Row): Aircraft {
  const oneOf = <T extends Trait>(...choices: T[]): T | undefined => choices.find((trait) => traits.includes(trait))
  return {
    name,
    code,
    navy,
    role,
    basing: oneOf('carrier', 'small-seaplane', 'large-seaplane') ?? 'land',
    engines: { single: 1, twin: 2, four: 4 }[oneOf('twin', 'four') ?? 'single'],
    ruggedness: oneOf('fragile', 'rugged') ?? 'standard',
    scout: traits.includes('scout'),
    nightRadar: traits.includes('radar'),
    loads: loadsOf(air, role === 'fighter', loads),
  }
}

function typesOf(navy: Navy, inventory: Inventory): Aircraft[] {
  return Object.entries(inventory).flatMap(([role, rows]) =>
    rows.map((row) => typeOf(navy, role as Aircraft['role'], row)),
  )
}

export const AIRCRAFT: readonly Aircraft[] = [
  ...typesOf('japanese', JAPANESE),
  ...typesOf('american', AMERICAN),
  ...typesOf('british', BRITISH),
]

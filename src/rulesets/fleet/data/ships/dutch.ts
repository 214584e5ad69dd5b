import type { Register } from './rating.ts'

export const DUTCH: Register = {
  navy: 'dutch',
  // biome-ignore format: a table
  designs: [
    //                               tons   kn  guns  inch  turr   HA  auto  torp  air
    ['De Ruyter',            'CL',   6500,  32,    7,  5.9,    4,   0,   18,    0,   2],
    ['Java',                 'CL',   6700,  31,   10,  5.9,   10,   0,   12,    0,   2],
    ['Jacob van Heemskerck', 'CL',   3800,  32,   10,    4,    5,  10,   10,    0,   0, 'air-radar'],
    ['Isaac Sweers',         'DD',   1600,  36,    6,    4,    3,   6,   12,    8,   0, 'air-radar'],
    ['Kortenaer',            'DD',   1300,  36,    4,  4.7,    4,   1,    6,    6,   0],
  ],
  sisters: {
    Java: 'Sumatra',
    Kortenaer: 'Witte de With',
  },
}

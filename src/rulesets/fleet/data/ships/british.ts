import type { Register } from './rating.ts'

/** With the Australian ships. */
export const BRITISH: Register = {
  navy: 'british',
  // biome-ignore format: a table
  designs: [
    //                          tons   kn  guns  inch  turr   HA  auto  torp  air
    ['Illustrious',     'CV',  23000,  30,    0,    0,    0,  16,   48,    0,  48, 'air-radar', 'armoured-deck'],
    ['Indomitable',     'CV',  23000,  30,    0,    0,    0,  16,   48,    0,  56, 'air-radar', 'armoured-deck'],
    ['Hermes',          'CVL', 10900,  25,    0,    0,    0,   3,    8,    0,  20],
    ['Prince of Wales', 'BB',  36700,  28,   10,   14,    3,  16,   56,    0,   2, 'air-radar', 'surface-radar', 'gunnery-radar'],
    ['Repulse',         'BB',  32000,  28,    6,   15,    3,   6,   48,    8,   2, 'gunnery-radar'],
    ['Warspite',        'BB',  31300,  23,    8,   15,    4,   8,   45,    0,   2, 'air-radar', 'surface-radar', 'gunnery-radar'],
    ['Revenge',         'BB',  29200,  21,    8,   15,    4,   8,   26,    0,   0, 'air-radar', 'gunnery-radar'],
    ['Cornwall',        'CA',  10000,  31,    8,    8,    4,   8,   24,    0,   2],
    ['Australia',       'CA',  10000,  31,    8,    8,    4,   8,   16,    0,   1],
    ['Exeter',          'CA',   8400,  32,    6,    8,    3,   8,   16,    6,   1, 'air-radar'],
    ['Gambia',          'CL',   8500,  31,   12,    6,    4,   8,   16,    6,   2, 'air-radar', 'surface-radar', 'gunnery-radar'],
    ['Perth',           'CL',   7000,  32,    8,    6,    4,   8,   12,    8,   1],
    ['HMS Enterprise',  'CL',   7600,  33,    7,    6,    6,   3,    8,   16,   1],
    ['Dragon',          'CL',   4900,  29,    6,    6,    6,   3,    8,   12,   0],
    ['Caledon',         'CL',   4200,  29,    5,    6,    5,   2,    6,    8,   0],
    ['Paladin',         'DD',   1700,  36,    5,    4,    5,   5,    8,    4,   0, 'air-radar'],
    ['Jupiter',         'DD',   1700,  36,    6,  4.7,    3,   1,    8,    5,   0],
    ['Napier',          'DD',   1800,  36,    6,  4.7,    3,   1,    8,    5,   0, 'air-radar'],
    ['Electra',         'DD',   1400,  35,    4,  4.7,    4,   1,    6,    4,   0],
    ['Vampire',         'DD',   1200,  34,    4,    4,    4,   0,    4,    6,   0],
    ['Scout',           'DD',   1100,  36,    3,    4,    3,   0,    2,    4,   0],
  ],
  sisters: {
    Illustrious: 'Formidable, Victorious',
    Revenge: 'Ramillies, Resolution, Royal Sovereign',
    Cornwall: 'Dorsetshire',
    Perth: 'Hobart',
    'HMS Enterprise': 'Emerald',
    Paladin: 'Panther',
    Napier: 'Nestor, Norman',
    Electra: 'Arrow, Decoy, Encounter, Express, Fortune, Foxhound, Griffin, Hotspur',
  },
}

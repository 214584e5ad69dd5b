import type { Setting } from '../model/scenario.ts'

const LIGHT_CARRIER = { sunk: 6, critical: 4, significant: 2, minor: 1 }
const SMALL_SHIP = { sunk: 0.5, critical: 0, significant: 0, minor: 0 }
const LIGHT_CRUISER = { sunk: 2, critical: 1, significant: 1, minor: 0 }

/** What a ship is worth to the enemy, unless the scenario says otherwise. */
export const VICTORY_POINTS: Setting['victory']['points'] = {
  CV: { sunk: 10, critical: 7, significant: 4, minor: 2 },
  CVL: LIGHT_CARRIER,
  CVE: LIGHT_CARRIER,
  BB: { sunk: 6, critical: 4, significant: 3, minor: 0 },
  CA: { sunk: 3, critical: 2, significant: 1, minor: 0 },
  CL: LIGHT_CRUISER,
  AV: LIGHT_CRUISER,
  AO: SMALL_SHIP,
  TRS: SMALL_SHIP,
  DD: SMALL_SHIP,
}

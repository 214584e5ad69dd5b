import type { Chart } from '../../src/rulesets/fleet/model/chart.ts'
import type { SideName } from '../../src/rulesets/fleet/model/values.ts'

export type Spot = readonly [lat: number, lon: number]

/** Where to cut a chart, and what the coastline does not show. */
export interface Theatre extends Pick<Chart, 'id' | 'name' | 'columns' | 'rows' | 'centre'> {
  readonly places?: Readonly<Record<string, Spot>>
  /** Lines that no ship crosses. */
  readonly reefs?: Readonly<Record<string, readonly Spot[]>>
  readonly coastwatchers?: Readonly<Record<SideName, Readonly<Record<string, Spot>>>>
  readonly anchorages?: Readonly<Record<string, Spot>>
}

const MIDWAY: Theatre = {
  id: 'midway',
  name: 'Midway',
  columns: 40,
  rows: 32,
  centre: { lat: 30.21, lon: -177.37, hex: 2117 },
  places: {
    Midway: [28.21, -177.37],
    Kure: [28.39, -178.29],
    'Pearl and Hermes': [27.83, -175.83],
    Lisianski: [26.06, -173.97],
    Laysan: [25.77, -171.73],
    'Point Luck': [32, -173],
  },
  anchorages: { Midway: [28.21, -177.37], Kure: [28.39, -178.29], 'Pearl and Hermes': [27.83, -175.83] },
}

const OPEN_OCEAN: Theatre = {
  id: 'open-ocean',
  name: 'Central Pacific',
  columns: 35,
  rows: 23,
  centre: { lat: 28, lon: 166, hex: 1812 },
}

const SOLOMONS: Theatre = {
  id: 'solomons',
  name: 'The Solomons and the Coral Sea',
  columns: 62,
  rows: 40,
  centre: { lat: -10.4, lon: 156.5, hex: 3120 },
  places: {
    Rabaul: [-4.2, 152.18],
    Kavieng: [-2.58, 150.8],
    Gasmata: [-6.28, 150.33],
    Lae: [-6.73, 147],
    Buna: [-8.66, 148.41],
    'Port Moresby': [-9.47, 147.15],
    'Milne Bay': [-10.35, 150.6],
    'Jomard Passage': [-11.25, 152.13],
    Deboyne: [-10.72, 152.37],
    Rossel: [-11.36, 154.15],
    Woodlark: [-9.1, 152.8],
    Buka: [-5.42, 154.67],
    Shortland: [-7.08, 155.85],
    Munda: [-8.33, 157.26],
    'Rekata Bay': [-7.56, 158.72],
    'Henderson Field': [-9.43, 160.05],
    Tulagi: [-9.1, 160.15],
    'San Cristobal': [-10.55, 161.8],
    Rennell: [-11.65, 160.25],
    Ndeni: [-10.72, 165.85],
    'Espiritu Santo': [-15.52, 167.2],
    Efate: [-17.74, 168.3],
    Cooktown: [-15.47, 145.27],
    Townsville: [-19.25, 146.83],
  },
  reefs: {
    'Louisiades, west of the Jomard Passage': [
      [-10.4, 150],
      [-10.7, 150.7],
      [-11, 151.3],
      [-11.2, 151.85],
    ],
    'Louisiades, east of the Jomard Passage': [
      [-11.25, 152.4],
      [-11.4, 153],
      [-11.55, 153.5],
      [-11.36, 154.2],
    ],
    'Great Barrier Reef, north of Grafton Passage': [
      [-9.3, 144],
      [-11.8, 144],
      [-13.9, 144.3],
      [-14.7, 145.7],
      [-16.3, 146],
    ],
    'Great Barrier Reef, south of Grafton Passage': [
      [-17, 146.5],
      [-18.4, 147.3],
      [-19.4, 149.5],
      [-20.9, 152.3],
    ],
  },
  coastwatchers: {
    allies: {
      'Buka Passage': [-5.5, 154.7],
      Buin: [-6.75, 155.7],
      Choiseul: [-7.05, 156.95],
      'Vella Lavella': [-7.75, 156.65],
      Segi: [-8.57, 157.88],
      'Santa Isabel': [-8.4, 159.7],
      Guadalcanal: [-9.35, 159.7],
      Malaita: [-8.77, 160.7],
      'San Cristobal': [-10.45, 161.9],
      Salamaua: [-7.05, 147.05],
      Tufi: [-9.08, 149.32],
      Samarai: [-10.61, 150.66],
    },
    japan: { 'Cape Gloucester': [-5.45, 148.42], Gasmata: [-6.28, 150.33], 'Wide Bay': [-5.1, 152.1] },
  },
  anchorages: {
    Deboyne: [-10.72, 152.37],
    Shortland: [-7.08, 155.85],
    'Rekata Bay': [-7.56, 158.72],
    Tulagi: [-9.1, 160.15],
    Ndeni: [-10.72, 165.85],
    Vanikoro: [-11.65, 166.9],
    'Espiritu Santo': [-15.52, 167.2],
  },
}

const OAHU: Theatre = {
  id: 'oahu',
  name: 'The Hawaiian Islands',
  columns: 19,
  rows: 15,
  centre: { lat: 21.33, lon: -157.97, hex: 1010 },
  places: { 'Pearl Harbor': [21.33, -157.97], Kauai: [21.95, -159.35], 'Lahaina Roads': [20.87, -156.72] },
}

const MALAYA: Theatre = {
  id: 'malaya',
  name: 'Malaya and the South China Sea',
  columns: 25,
  rows: 24,
  centre: { lat: 6, lon: 105, hex: 1313 },
  places: {
    Saigon: [10.5, 106.85],
    'Poulo Condore': [8.69, 106.6],
    Singora: [7.2, 100.6],
    'Kota Bharu': [6.2, 102.28],
    Kuantan: [3.8, 103.35],
    'Anambas Islands': [3.1, 106.1],
    Singapore: [1.26, 103.85],
  },
}

const JAVA: Theatre = {
  id: 'java',
  name: 'The Java Sea',
  columns: 25,
  rows: 13,
  centre: { lat: -5.7, lon: 111.3, hex: 1307 },
  places: {
    Surabaya: [-7, 112.7],
    Bawean: [-5.8, 112.65],
    Kragan: [-6.65, 111.62],
    Semarang: [-6.9, 110.4],
    Batavia: [-6.05, 106.87],
  },
}

const CEYLON: Theatre = {
  id: 'ceylon',
  name: 'Ceylon and the Indian Ocean',
  columns: 44,
  rows: 30,
  centre: { lat: 3.5, lon: 81.5, hex: 2216 },
  places: {
    Colombo: [6.95, 79.83],
    Trincomalee: [8.57, 81.25],
    'Dondra Head': [5.9, 80.59],
    Malé: [4.17, 73.51],
    'Addu Atoll': [-0.65, 73.15],
  },
  reefs: {
    'Adam’s Bridge': [
      [9.4, 78.7],
      [9.15, 79.4],
      [8.9, 80.2],
    ],
  },
}

const CENTRAL_PACIFIC: Theatre = {
  id: 'central-pacific',
  name: 'Between Marcus and Wake',
  columns: 44,
  rows: 28,
  centre: { lat: 23, lon: 160.5, hex: 2214 },
  places: { Marcus: [24.29, 153.98], Wake: [19.29, 166.63] },
}

export const THEATRES: readonly Theatre[] = [MIDWAY, OPEN_OCEAN, SOLOMONS, OAHU, MALAYA, JAVA, CEYLON, CENTRAL_PACIFIC]

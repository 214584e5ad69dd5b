import { fleet } from '../../../src/rulesets/fleet/ruleset.ts'

export const EVERY_OPTION = {
  weather: true,
  seaplanes: true,
  falseReports: true,
  submarines: true,
  alternateAir: true,
  reinforcements: true,
  separateCap: true,
}

/** A day and a night in the Slot, crowded so that random play runs into every part of the rules. */
export const CLOSE_QUARTERS = fleet.schemas.scenario.parse({
  title: 'Close Quarters',
  date: '1943-01-10',
  start: '04:00',
  end: 'day 2 09:00',
  chart: 'solomons',
  climate: { clouds: 10 },
  japan: {
    enemyExpected: 'Henderson Field',
    retireTo: 'Shortland',
    forces: [
      {
        name: 'Carriers',
        at: 4013,
        ships: [{ name: 'Ryujo', air: { Zero: 12, Kate: 12 } }, 'Tone', 'Nowaki', 'Arashi'],
      },
      {
        name: 'Raiders',
        at: 3615,
        waypoints: ['Henderson Field'],
        ships: ['Kirishima', 'Nagara', 'Maikaze', 'Isokaze'],
      },
      {
        name: 'Convoy',
        at: 3615,
        waypoints: ['Tulagi'],
        ships: [{ name: 'Kinryu Maru', cargo: 4 }, { name: 'Urakaze', cargo: 1 }, 'Hamakaze'],
      },
      { name: 'Tenders', at: 'Rekata Bay', ships: [{ name: 'Chitose', air: { Jake: 8, Rufe: 8 } }, 'Tanikaze'] },
    ],
    bases: [
      { name: 'Munda', at: 'Munda', fuel: 30, coastalGuns: 2, air: { Zero: 8, Betty: 12 } },
      { name: 'Shortland', at: 'Shortland', kind: 'seaplane-base', air: { Mavis: 8 } },
    ],
    submarines: [{ name: 'I-19', at: 4220, shallow: true }],
  },
  allies: {
    enemyExpected: 'Rekata Bay',
    retireTo: 4540,
    forces: [
      {
        name: 'Carriers',
        at: 4418,
        ships: [{ name: 'Indomitable', air: { Martlet: 12, Albacore: 16 } }, 'Atlanta', 'Morris', 'Hughes'],
      },
      { name: 'Cruisers', at: 'Tulagi', waypoints: ['Munda'], ships: ['Astoria', 'Portland', 'Gwin', 'Russell'] },
      {
        name: 'Convoy',
        at: 'Tulagi',
        waypoints: ['Henderson Field'],
        ships: [{ name: 'McCawley', cargo: 4 }, 'Anderson'],
      },
    ],
    bases: [
      {
        name: 'Henderson Field',
        at: 'Henderson Field',
        kind: 'bomber-field',
        fuel: 40,
        radar: true,
        coastalGuns: 3,
        air: { Wildcat: 12, Dauntless: 12, 'Flying Fortress': 4 },
      },
    ],
    submarines: [{ name: 'Grouper', at: 3813 }],
  },
  ports: [
    { name: 'Shortland', side: 'japan', at: 'Shortland' },
    { name: 'Rekata Bay', side: 'japan', at: 'Rekata Bay' },
  ],
  landings: [
    { name: 'Tulagi', side: 'japan', at: 'Tulagi', kind: 'invasion', points: 1 },
    { name: 'Rekata Bay', side: 'japan', at: 'Rekata Bay', kind: 'loading', cargo: 3 },
    { name: 'Lunga Point', side: 'allies', at: 'Henderson Field', kind: 'reinforcement', points: 1 },
  ],
  rules: [{ rule: 'limited-fuel', side: 'japan', fuel: 8 }],
})

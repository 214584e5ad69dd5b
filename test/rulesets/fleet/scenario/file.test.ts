import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { z } from 'zod'
import { scenarioSchema } from '../../../../src/rulesets/fleet/campaign/file.ts'

const SMALLEST = {
  title: 'A Small Affair',
  date: '1942-08-24',
  end: '18:00',
  chart: 'solomons',
  japan: { forces: [{ name: 'Main Body', at: 4510, ships: [{ name: 'Sōryū', air: { Zero: 18 } }, 'Tone'] }] },
  allies: { bases: [{ name: 'Henderson Field', at: 'Henderson Field', air: { Wildcat: 12 } }] },
}
const FORCE = 'japan.forces.0'
const BASE = 'allies.bases.0'

/** The smallest file, with a value put at each dotted path. */
function edited(changes: Record<string, unknown>) {
  const file = structuredClone(SMALLEST)
  for (const [path, value] of Object.entries(changes)) {
    const steps = path.split('.')
    const last = steps.pop() as string
    Reflect.set(
      steps.reduce<object>((node, step) => Reflect.get(node, step), file),
      last,
      value,
    )
  }
  return file
}

const read = (changes = {}) => scenarioSchema.parse(edited(changes))
const faults = (changes: Record<string, unknown>) =>
  scenarioSchema.safeParse(edited(changes)).error?.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`)

describe('reading', () => {
  test('what a file leaves out has a default', () => {
    const scenario = read()
    expect(scenario).toMatchObject({ id: 'a-small-affair', start: 0, dawn: 18, dusk: 54, end: 54, rules: [] })
    expect(scenario.victory.points.CV).toEqual({ sunk: 10, critical: 7, significant: 4, minor: 2 })
    expect(scenario.sides.allies.bases[0]).toMatchObject({ id: 'henderson-field', runways: 1, life: 5, fuel: null })
    expect(scenario.sides.japan.brief.retireTo).toBe(4501)
    expect(JSON.parse(JSON.stringify(scenario))).toStrictEqual(scenario)
  })

  test('the default brief says nothing of where the enemy is', () => {
    expect(read({ [`${FORCE}.at`]: 5005 }).sides.allies).toEqual(read().sides.allies)
  })

  test('aircraft are rounded to units of four, and a cruiser brings her floatplane', () => {
    expect(read().sides.japan.forces[0]?.ships).toMatchObject([
      { id: 'soryu', air: [{ aircraft: 'Zero', units: 5 }] },
      { id: 'tone', air: [{ aircraft: 'Jake', units: 1 }] },
    ])
  })

  test.each(['soryu', 'SORYU', ' Sōryū ', 'Sōryū'.normalize('NFD'), 'Sôryû', 'IJN Soryu'])('"%s" is Sōryū', (name) => {
    expect(read({ [`${FORCE}.ships.0`]: { name, air: { a6m: 18 } } })).toEqual(read())
  })

  test('the two ships called Enterprise are told apart by their prefixes', () => {
    const forces = [{ name: 'Both', at: 4530, ships: ['USS Enterprise', 'hms enterprise'] }]
    const ships = read({ 'allies.forces': forces }).sides.allies.forces[0]?.ships
    expect(ships?.map((ship) => ship.class)).toEqual(['CV', 'CL'])
  })

  test('a ship of your own takes the values of a known one', () => {
    const ships = read({ [`${FORCE}.ships.1`]: { name: 'Ibuki', like: 'Suzuya' } }).sides.japan.forces[0]?.ships
    expect(ships?.[1]).toMatchObject({ id: 'ibuki', name: 'Ibuki', class: 'CA', life: 3 })
  })

  test.each([
    2121,
    '2121',
    'midway',
    '28.2N 177.4W',
    '28°12′N 177°21′W',
    "28° 12' n, 177° 21' w",
    '28 12 N 177 21 W',
    '28.2, -177.35',
    { lat: 28.2, lon: -177.35 },
  ])('%j is Midway', (at) => {
    expect(read({ chart: 'Midway', [`${FORCE}.at`]: 1010, [`${BASE}.at`]: at }).sides.allies.bases[0]?.hex).toBe(2121)
  })

  test.each([
    ['6:00', 18],
    ['0600', 18],
    ['16:30', 50],
    ['24:00', 72],
    ['Day 2, 18:00', 126],
    ['day 3 0001', 145],
  ])('%s is phase %i', (end, phase) => {
    expect(read({ end }).end).toBe(phase)
  })

  test('rules are read in any case, and refer to bases by id', () => {
    const rules = [
      { rule: 'Movement Limit', side: 'Japan', forbidden: ['n'] },
      { rule: 'night-search', side: 'allies', base: 'henderson field', radius: 8, chance: 30 },
    ]
    expect(read({ rules }).rules).toEqual([
      { rule: 'movement-limit', side: 'japan', forbidden: ['N'], untilAttacked: false, untilBattle: false },
      { rule: 'night-search', side: 'allies', base: 'henderson-field', radius: 8, chance: 30, until: 18 },
    ])
  })

  test('a file overrides only the points that it names', () => {
    const { points } = read({ victory: { points: { BB: { sunk: 11 } } } }).victory
    expect(points.BB).toEqual({ sunk: 11, critical: 4, significant: 3, minor: 0 })
  })

  test('the example in the manual loads', () => {
    const [, example = ''] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/scenarios.md', 'utf8')) ?? []
    const scenario = scenarioSchema.parse(parse(example))
    expect(scenario.landings).toMatchObject([{ kind: 'reinforcement', hex: scenario.sides.allies.bases[0]?.hex }])
    expect(scenario.sides.allies.brief.retireTo).toBe(scenario.ports[0]?.hex)
  })

  test('the format can be published as a JSON Schema', () => {
    const schema = z.toJSONSchema(scenarioSchema, { io: 'input' })
    expect(schema.required).toEqual(['title', 'date', 'end', 'chart', 'japan', 'allies'])
    expect(JSON.stringify(schema)).toContain('"type":["string","object"]')
  })
})

describe('faults', () => {
  const raid = { rule: 'forced-raid', side: 'japan', base: 'Henderson Field', units: 5, within: 6 }
  const levels = [5, 5].map((lead) => ({ lead, name: 'Victory' }))

  test.each<[path: string, value: unknown, fault: string]>([
    ['chart', 'solomon', 'chart: There is no chart called "solomon". The nearest is "solomons".'],
    [
      'landings',
      ['loading', 'invasion'].map((kind) => ({ name: kind, side: 'japan', at: 'Shortland', kind })),
      'landings.1.at: This side has a landing in this hex already.',
    ],
    [`${FORCE}.ships.1`, 'Kazegumo', 'ships.1: There is no ship called "Kazegumo". The nearest is "Kazagumo".'],
    [`${FORCE}.ships.1`, 'soryu', 'ships.1: "Sōryū" is used twice.'],
    [`${FORCE}.ships.1`, 'Hornet', 'ships.1: Hornet belongs to the other side.'],
    [`${FORCE}.ships.1`, { name: 'TF 1', like: 'Tone' }, 'ships.1: "TF 1" would be taken for a task force.'],
    [`${FORCE}.ships.1`, { name: 'Tone', cargo: 1 }, 'ships.1.cargo: Tone has room for 0 cargo points.'],
    [`${FORCE}.ships.1`, { name: 'Tone', aire: {} }, 'ships.1: There is no field called "aire". The nearest is "air".'],
    [`${FORCE}.ships`, Array(13).fill('Tone'), 'ships: There may be at most 12 ships in a force.'],
    ['japan.forces', Array(21).fill(SMALLEST.japan.forces[0]), 'forces: There may be at most 20 forces on a side.'],
    ['japan.forces.1', { name: 'main body', at: 4510, ships: ['Maya'] }, "forces.1.name: Two of this side's forces"],
    [`${FORCE}.ships.0.air`, { Zeko: 8 }, 'air.Zeko: There is no aircraft called "Zeko". The nearest is "Zero".'],
    [`${FORCE}.ships.0.air`, { Betty: 8 }, 'air.Betty: Sōryū cannot operate the Betty.'],
    [`${FORCE}.ships.0.air`, { Zero: 8, A6M: 8 }, 'air.A6M: The Zero is listed twice.'],
    [`${FORCE}.ships.0.air`, { Zero: 80 }, 'air: These make 20 units of four aircraft, and Sōryū holds 18.'],
    [`${BASE}.air`, { B17: 8 }, 'air.B17: Henderson Field (airfield) cannot operate the Flying Fortress.'],
    [`${BASE}.patrol`, { bearing: 0, arc: 90, radius: 9 }, 'patrol: Only a seaplane base flies a set patrol.'],
    [`${FORCE}.at`, 'Tulagi', 'is coastal, and closed to carriers.'],
    [`${FORCE}.at`, '6S 144E', 'is land.'],
    [`${FORCE}.at`, '9N 160E', 'at: This is off the chart, which runs from 0101 to 6240 about 10.4°S 156.5°E.'],
    [`${FORCE}.at`, '9S 160W', 'at: This is off the chart'],
    [`${FORCE}.at`, '9°75′S 160°E', 'at: Latitude goes up to 90°'],
    [`${FORCE}.at`, '9 south', 'at: "9 south" is not a position.'],
    [`${FORCE}.at`, 'Rabual', 'at: There is no place on this chart called "Rabual". The nearest is "Rabaul".'],
    [`${FORCE}.at`, undefined, 'at: Give a position'],
    [
      'japan.retireTo',
      4505,
      'retireTo: Ships retire to a port of their side or to the edge of the chart, such as 4501.',
    ],
    ['allies.bases', [], 'allies: A side needs a force or a base.'],
    ['japan', undefined, 'japan: This is missing.'],
    ['title', undefined, 'title: This is missing.'],
    ['title', 'A\u0000B', 'title: This holds a character that cannot be printed.'],
    ['date', '1942-02-30', 'date: Write the date as 1942-06-04.'],
    ['end', '25:00', 'end: Write a time as "day 2 18:00"'],
    ['end', '00:00', 'end: The end must come after the start.'],
    ['end', 'day 8 06:00', 'end: A scenario must end by day 7 24:00.'],
    ['dusk', '05:00', 'dusk: Dusk must come after dawn'],
    ['rules', [{ rule: 'early-ending' }], 'rule: There is no rule called "early-ending". The nearest is "early-end".'],
    ['rules', [{ ...raid, base: 'Henderson' }], 'rules.0.base: There is no Allied base called "Henderson".'],
    ['rules', [{ ...raid, units: 6 }], "rules.0.units: The side's carriers have only 5 units"],
    ['rules', [{ rule: 'high-altitude-raid', aircraft: 'B-17' }], 'aircraft: Neither side has the Flying Fortress.'],
    ['victory', { levels }, 'victory.levels.1.lead: Each level needs a greater lead'],
    ['victory', { points: { CV: { sank: 1 } } }, 'CV: There is no field called "sank". The nearest is "sunk".'],
  ])('%# %s', (path, value, fault) => {
    expect(faults({ [path]: value })).toEqual([expect.stringContaining(fault)])
  })

  test('a course may not break the side’s movement limit', () => {
    const rules = [{ rule: 'movement-limit', side: 'japan', forbidden: ['NW', 'SW'] }]
    expect(faults({ rules, [`${FORCE}.waypoints`]: [4710, 4410] })).toEqual([
      `${FORCE}.waypoints.1: Main Body has no way here by sea without steering NW or SW.`,
    ])
  })

  test('a raid cannot be forced on a seaplane base', () => {
    expect(faults({ rules: [raid], [`${BASE}.kind`]: 'seaplane-base', [`${BASE}.air`]: { Catalina: 4 } })).toEqual([
      expect.stringContaining('rules.0.base: A seaplane base may be unknown'),
    ])
  })

  test('every unknown name is reported at once', () => {
    expect(faults({ [`${FORCE}.ships`]: ['Akaji', 'Kagga'], [`${BASE}.at`]: 'Hendersen' })).toHaveLength(3)
  })

  test('whatever is put in a field, the file loads or is refused, and nothing throws', async () => {
    const paths = fc.constantFrom(
      ...['end', 'chart', 'rules', 'victory', 'ports', 'japan', 'japan.retireTo', `${BASE}.at`, `${BASE}.air`],
      ...['at', 'waypoints', 'ships', 'ships.0', 'ships.0.air'].map((field) => `${FORCE}.${field}`),
    )
    const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -100, max: 7000 }), fc.array(fc.nat(7000)))
    const property = fc.property(paths, values, (path, value) => {
      const { data, error } = scenarioSchema.safeParse(edited({ [path]: value }))
      if (data) expect(JSON.parse(JSON.stringify(data))).toEqual(data)
      else expect(error.issues[0]?.path[0]).toBe(path.split('.')[0])
    })
    await fc.assert(property, { seed: 1942, numRuns: 500 })
  })
})

test.each([
  [{ [`${FORCE}.zone`]: [{ from: 4501, to: 4605 }] }, /zone: Main Body starts in 4510, outside its zone/],
  [{ [`${FORCE}.zone`]: [{ from: 4001, to: 6020 }] }, /zone: A zone may hold at most 200 hexes/],
  [{ [`${FORCE}.reinforcement`]: true }, /^japan: A side needs a force or a base/],
  [{ [`${BASE}.arrivals`]: [{ at: '19:00', air: { SBD: 4 } }] }, /arrivals.0.at: Aircraft arrive after the start/],
  [{ [`${BASE}.alternateAir`]: { Zero: 4 } }, /alternateAir.Zero: Zero belongs to the other side/],
  [{ rules: [{ rule: 'prize', side: 'allies', ship: 'Tome', points: 1 }] }, /rules.0.ship: .*nearest is "Tone"/],
  [{ rules: [{ rule: 'fixed-course', side: 'japan', forces: ['Main'], until: '09:00' }] }, /forces.0: .*"Main Body"/],
  [{ rules: [{ rule: 'scripted-course', side: 'japan', headings: ['S'] }] }, /rules.0: Only a side with no player/],
  [{ rules: ['japan', 'allies'].map((side) => ({ rule: 'solo', side })) }, /rules.1: Only one side can play solo/],
])('%j is refused with its place and cause', (changes, fault) => {
  expect(faults(changes)).toEqual([expect.stringMatching(fault)])
})

test('a file that is full of faults is refused for the first fifty', () => {
  const forces = Array.from({ length: 20 }, (_, i) => ({ name: `Force ${i}`, at: 4510, ships: Array(12).fill('Nemo') }))
  expect(faults({ 'japan.forces': forces })).toHaveLength(50)
})

test('a macron that is saved apart from its letter reads the same', () => {
  expect(read({ title: 'Sōryū at bay'.normalize('NFD') })).toEqual(read({ title: 'Sōryū at bay' }))
})

import { describe, expect, test } from 'vitest'
import { termsSchema } from '../../../../src/rulesets/fleet/campaign/terms.ts'
import { momentOf } from '../../../../src/rulesets/fleet/conditions/clock.ts'
import { SCENARIOS } from '../../../../src/rulesets/fleet/data/scenarios.ts'
import { seaRoute } from '../../../../src/rulesets/fleet/model/chart.ts'
import { type OrderOfBattle, type Scenario, settingSchema } from '../../../../src/rulesets/fleet/model/scenario.ts'
import { isCarrier } from '../../../../src/rulesets/fleet/model/values.ts'
import { totalUnits } from '../../../../src/rulesets/fleet/scenario/file/units.ts'
import { listedDecks, optionsFor, underOptions } from '../../../../src/rulesets/fleet/scenario/options.ts'
import { distance, type Hex } from '../../../../src/tabletop/hex.ts'

const scenario = (id: string) => SCENARIOS.find((each) => each.id === id) as Scenario
const airOf = (side: OrderOfBattle) => listedDecks(side).flatMap((deck) => deck.air)
const carrierForces = (side: OrderOfBattle) => side.forces.filter((force) => force.ships.some(isCarrier))

function shipsByClass(side: OrderOfBattle) {
  const counts: Record<string, number> = {}
  for (const ship of side.forces.flatMap((force) => force.ships)) counts[ship.class] = (counts[ship.class] ?? 0) + 1
  return counts
}

/** Strengths are given in squadrons of nine aircraft. */
function expectSquadrons(side: OrderOfBattle, squadrons: Record<string, number>) {
  for (const [type, count] of Object.entries(squadrons)) {
    expect(totalUnits(airOf(side).filter((group) => group.aircraft === type)), type).toBe(Math.round((count * 9) / 4))
  }
}

test.each(SCENARIOS)('$id is plain JSON, and holds just the types that fly in it', (each) => {
  expect(JSON.parse(JSON.stringify(each))).toStrictEqual(each)
  const terms = each.campaign && { campaign: termsSchema.parse(each.campaign) }
  expect({ ...settingSchema.parse(each), sides: each.sides, ...terms }).toStrictEqual(each)
  const flown = Object.values(each.sides)
    .flatMap(listedDecks)
    .flatMap(({ air, alternateAir = [], arrivals = [] }) => [...air, ...alternateAir, ...arrivals])
  expect(new Set(each.aircraft.map((type) => type.name))).toEqual(new Set(flown.map((group) => group.aircraft)))
})

describe('midway', () => {
  const midway = scenario('midway')
  const { japan, allies } = midway.sides

  test('runs from midnight on 4 June to dusk on the 5th', () => {
    expect([midway.start, midway.end].map((phase) => momentOf(midway, phase))).toEqual(['4 June 00:00', '5 June 18:00'])
  })

  test('has both orders of battle in full', () => {
    expect(shipsByClass(japan)).toEqual({ CV: 4, BB: 2, CA: 6, CL: 1, DD: 14 })
    expect(shipsByClass(allies)).toEqual({ CV: 3, CA: 7, CL: 1, DD: 15 })
    expectSquadrons(japan, { Zero: 9, Kate: 9, Val: 8 })
    expectSquadrons(allies, { Wildcat: 9, Dauntless: 12, Devastator: 4, Buffalo: 3 })
    expectSquadrons(allies, { 'Flying Fortress': 1, Marauder: 1, Vindicator: 1 })
  })

  test('the Japanese carriers start 11 hexes from the atoll, and are fast enough to be at 6 by dawn', () => {
    const atoll = allies.bases[0]?.hex as number
    for (const force of carrierForces(japan)) {
      expect([force.hex, ...force.waypoints].map((hex) => distance(hex, atoll))).toEqual([11, 6])
      expect(force.ships.filter((ship) => !ship.speed.endsWith('fast'))).toEqual([])
    }
  })

  test('their courses bring the American carriers within a Dauntless’s reach of the Japanese', () => {
    const launchPoint = japan.forces[0]?.waypoints[0] as number
    expect(allies.forces.map((force) => distance(force.waypoints[0] as number, launchPoint))).toEqual([5, 5, 6])
  })
})

describe('carrier-duel', () => {
  const duel = scenario('carrier-duel')
  const { japan, allies } = duel.sides

  test('is two carriers and sixteen destroyers a side, 20 hexes apart, until 16:40', () => {
    for (const side of [japan, allies]) expect(shipsByClass(side)).toEqual({ CV: 2, DD: 16 })
    expectSquadrons(japan, { Zero: 4, Kate: 4, Val: 4 })
    expectSquadrons(allies, { Wildcat: 6, Dauntless: 8, Avenger: 2 })
    expect(distance(japan.forces[0]?.hex as number, allies.forces[0]?.hex as number)).toBe(20)
    expect(momentOf(duel, duel.end)).toMatch(/16:40$/)
  })
})

test.each([
  ['pearl-harbor', { CV: 6, BB: 2, CA: 2, CL: 1, DD: 9 }, { BB: 8, CA: 2, CL: 4 }],
  ['force-z', {}, { BB: 2, DD: 3 }],
  ['java-sea', { CA: 2, CL: 2, DD: 14 }, { CA: 2, CL: 3, DD: 9 }],
  ['coral-sea', { CV: 2, CVL: 1, CA: 6, CL: 3, DD: 13, TRS: 12 }, { CV: 2, CA: 7, CL: 1, DD: 13, AO: 2 }],
  ['eastern-solomons', { CV: 2, CVL: 1, BB: 3, CA: 12, CL: 3, DD: 30, TRS: 4 }, { CV: 3, BB: 1, CA: 6, CL: 3, DD: 20 }],
  ['decisive-battle', { CV: 6, BB: 11, CA: 14, CL: 6, DD: 30 }, { CV: 6, BB: 8, CA: 15, CL: 6, DD: 30 }],
  ['indian-ocean', { CV: 5, CVL: 1, BB: 4, CA: 7, CL: 3, DD: 21 }, { CV: 3, CVL: 1, BB: 7, CA: 3, CL: 7, DD: 14 }],
])('%s has every ship', (id, japan, allies) => {
  expect(Object.values(scenario(id).sides).map(shipsByClass)).toEqual([japan, allies])
})

test.each([
  ['coral-sea', false, { Zero: 4.5, Kate: 5, Val: 4, Claude: 1 }, { Wildcat: 6, Dauntless: 8, Devastator: 2 }],
  ['coral-sea', true, { Zero: 5, Kate: 5, Val: 4.5, Claude: 0.5 }, { Wildcat: 4, Dauntless: 7.5, Devastator: 2 }],
  ['midway', true, { Zero: 8, Kate: 9, Val: 8 }, { Wildcat: 9, Dauntless: 14, Devastator: 4.5, Buffalo: 2 }],
  ['eastern-solomons', false, { Zero: 7, Kate: 5, Val: 4 }, { Wildcat: 11, Dauntless: 13, Avenger: 3 }],
  ['eastern-solomons', true, { Zero: 8, Kate: 4.5, Val: 6 }, { Wildcat: 10, Dauntless: 10.5, Avenger: 4 }],
  ['decisive-battle', false, { Zero: 12, Kate: 12, Val: 12 }, { Wildcat: 18, Dauntless: 24, Devastator: 6 }],
  ['indian-ocean', false, { Zero: 13.5, Kate: 11, Val: 10 }, { Albacore: 4, Martlet: 2, Swordfish: 2, Fulmar: 1 }],
  ['indian-ocean', true, { Zero: 11, Kate: 14.5, Val: 12, Claude: 1 }, { Albacore: 4.5, Martlet: 1.5, Swordfish: 1 }],
])('%s, alternate order of battle %s, has its squadrons', (id, alternateAir, japan, allies) => {
  const { sides } = scenario(id)
  expectSquadrons(underOptions(sides.japan, { alternateAir }), japan)
  expectSquadrons(underOptions(sides.allies, { alternateAir }), allies)
})

const ALWAYS = ['weather', 'falseReports', 'submarines', 'japanFirst']

test.each([
  ['pearl-harbor', []],
  ['force-z', ['weather']],
  ['carrier-duel', ALWAYS],
  ['coral-sea', [...ALWAYS, 'alternateAir', 'historicalStart']],
  ['midway', [...ALWAYS, 'seaplanes', 'alternateAir', 'separateCap']],
  ['indian-ocean', [...ALWAYS, 'seaplanes', 'alternateAir', 'reinforcements']],
])('%s offers only the options that bear on it', (id, names) => {
  expect(Object.keys(optionsFor(scenario(id)).parse({})).sort()).toEqual(names.toSorted())
})

test('in the Coral Sea the zones are 12 hexes apart or more, and a very slow convoy has 26 hexes to go', () => {
  const { sides, chart } = scenario('coral-sea')
  const [north, south] = Object.values(sides).map(({ forces }) => forces[0].zone as Hex[])
  expect(Math.min(...north.flatMap((hex) => south.map((other) => distance(hex, other))))).toBeGreaterThanOrEqual(12)
  for (const { hex, waypoints, ships } of sides.japan.forces.slice(-2)) {
    expect(seaRoute(chart, hex, waypoints[0], { carriers: false, forbidden: [] })).toHaveLength(26)
    expect(ships.map(({ speed }) => speed)).toContain('very-slow')
  }
})

test('at Midway the Japanese carriers can deploy only 11 hexes from the atoll', () => {
  const zones = carrierForces(scenario('midway').sides.japan).flatMap(({ zone }) => zone)
  expect(new Set(zones.map((hex) => distance(hex, 2121)))).toEqual(new Set([11]))
})

test('santa-cruz has both orders of battle in full', () => {
  const { japan, allies } = scenario('santa-cruz').sides
  expect(shipsByClass(japan)).toEqual({ CV: 2, CVL: 3, BB: 5, CA: 10, CL: 4, DD: 30, TRS: 11 })
  expect(shipsByClass(allies)).toEqual({ CV: 2, BB: 3, CA: 4, CL: 5, DD: 20 })
  expectSquadrons(japan, { Zero: 16, Kate: 7, Val: 11, Betty: 3.5, Nell: 3 })
  expectSquadrons(allies, { Wildcat: 10.5, Dauntless: 10, Avenger: 4.5, 'Flying Fortress': 4, Airacobra: 5.5 })
  expectSquadrons(allies, { Mitchell: 3, Marauder: 3, Kittyhawk: 3 })
})

test('solomons-campaign has both pools in full', () => {
  const { japan, allies } = scenario('solomons-campaign').sides
  expect(shipsByClass(japan)).toEqual({ CV: 2, CVL: 3, BB: 11, CA: 12, CL: 7, DD: 30, TRS: 24 })
  expect(shipsByClass(allies)).toEqual({ CV: 4, BB: 3, CA: 12, CL: 11, DD: 30 })
})

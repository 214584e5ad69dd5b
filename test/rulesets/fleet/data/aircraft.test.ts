import { expect, test } from 'vitest'
import { AIRCRAFT } from '../../../../src/rulesets/fleet/data/aircraft.ts'
import { aircraftSchema } from '../../../../src/rulesets/fleet/model/values.ts'
import { keyOf } from '../../../../src/rulesets/fleet/scenario/file/names.ts'

const loads = (name: string) => AIRCRAFT.find((type) => type.name === name)?.loads ?? {}

test('every type in the inventory is there', () => {
  const inventory = `Boston, Hudson, Claude, Zero, Hamp, Rufe, Anson, Flying Fortress, Liberator, Mitchell, Marauder,
    Jean, Kate, Jill, Beaufighter, Beaufort, Boomerang, Val, Judy, Jake, Pete, Buffalo, Wildcat, Corsair, Hellcat, Nell,
    Betty, Mavis, Emily, Sally, Oscar, Nick, Lily, Helen, Sonia, Tony, Lightning, Airacobra, Kittyhawk, Thunderbolt,
    Black Cat, Helldiver, Vindicator, Dauntless, Seagull, Spitfire, Devastator, Avenger, Albacore, Fulmar, Hurricane,
    Martlet, Swordfish`.split(/,\s+/)
  expect(AIRCRAFT.map((type) => type.name)).toEqual(expect.arrayContaining(inventory))
})

test('no two types answer to one name or code', () => {
  const keys = AIRCRAFT.flatMap((type) => [type.name, type.code]).map(keyOf)
  expect(new Set(keys).size).toBe(keys.length)
})

test.each([
  ['Dauntless', 'bombs', 2, 2, 3, 12],
  ['Dauntless', 'light-bombs', 2, 1, 2, 16],
  ['Dauntless', 'cap', 2, 0, 0, 8],
  ['Devastator', 'torpedo', 1, 0, 1, 12],
  ['Helldiver', 'bombs', 2, 2, 5, 9],
  ['Sally', 'bombs', 1, 2, 1, 13],
  ['Lightning', 'drop-tanks', 4, 1, 0, 26],
  ['Lightning', 'bombs', 3, 2, 1, 13],
  ['Airacobra', 'bombs', 0, 2, 1, 7],
  ['Emily', 'scout', 2, 0, 0, 64],
] as const)('the %s with %s is as printed', (name, payload, air, ground, sea, endurance) => {
  expect(loads(name)[payload]).toEqual({ air, ground, sea, endurance })
})

test('the air values are those of the worked examples: Zero 3, Betty 0', () => {
  expect([loads('Zero').cap?.air, loads('Betty').bombs?.air]).toEqual([3, 0])
})

test('the raid on Midway can be flown from 6 hexes, and Guadalcanal reached from Rabaul', () => {
  for (const name of ['Val', 'Kate']) expect(loads(name).bombs?.endurance).toBeGreaterThanOrEqual(12)
  for (const load of [loads('Zero')['drop-tanks'], loads('Betty').torpedo]) {
    expect(load?.endurance).toBeGreaterThanOrEqual(38)
  }
})

test('every type flies farthest unarmed, and no fighter searches', () => {
  for (const type of AIRCRAFT) {
    expect(aircraftSchema.parse(type)).toStrictEqual(type)
    const farthest = Math.max(...Object.values(type.loads).map((load) => load.endurance))
    expect(type.loads.transfer?.endurance, type.name).toBe(farthest)
    if (type.role === 'fighter') expect(type.loads.scout, type.name).toBeUndefined()
  }
})

test('of the bombers, only the Dauntless and the Judy fly CAP', () => {
  const improvised = AIRCRAFT.filter((type) => type.role !== 'fighter' && type.loads.cap)
  expect(improvised.map((type) => type.code)).toEqual(['D4Y', 'SBD'])
})

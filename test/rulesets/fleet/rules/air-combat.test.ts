import { describe, expect, test } from 'vitest'
import { airToAir } from '../../../../src/rulesets/fleet/odds/air-combat.ts'
import { sumOf } from '../../../../src/tabletop/tally.ts'
import {
  type AirWar,
  afloat,
  airWar,
  attack,
  cactus,
  carrier,
  chanceOf,
  escorted,
  lae,
  modifiersOf,
} from '../air-war.ts'

describe('air combat', () => {
  /** An Allied strike on Lae, all of whose aircraft are on CAP. In each stack the CAP throws first. */
  function overLae(strike: object, cap: object, scripts = {}, details = {}, options = {}) {
    const game = airWar({ japan: lae(cap), allies: cactus(strike) }, options)
    game.dice({ 'air unit damage': 100, ...scripts })
    game.cap('japan')
    game.strike('allies', details)
    return game
  }
  function columns(game: AirWar, side: 'allies' | 'japan' = 'allies') {
    game.fight(side)
    return game.rolls('air combat').map(({ modifiers }) => sumOf(modifiers, ({ value }) => value))
  }
  const lost = (game: AirWar) =>
    [...game.own('allies').units, ...game.own('japan').units].flatMap((unit) =>
      unit.place === 'lost' ? unit.aircraft : [],
    )

  test('the table, from column -4 to +7', () => {
    const row = (result: string) =>
      Array.from({ length: 12 }, (_, place) => Object.fromEntries(airToAir(place - 4))[result])
    expect(row('bomber hit')).toEqual([5, 5, 10, 15, 20, 20, 20, 20, 20, 20, 20, 25])
    expect(row('fighter hit')).toEqual([5, 10, 10, 10, 15, 20, 25, 25, 25, 30, 35, 40])
    expect(row('two hits')).toEqual([0, 0, 0, 0, 0, 0, 5, 10, 15, 20, 25, 25])
    expect(row('confused')).toEqual([5, 10, 15, 20, 20, 25, 20, 20, 20, 15, 10, 5])
    expect(row('no effect')).toEqual([85, 75, 65, 55, 45, 35, 30, 25, 20, 15, 10, 5])
    expect([airToAir(-9), airToAir(12)]).toEqual([airToAir(-4), airToAir(7)])
  })

  // Air factors: Lightning 4, Oscar 3, Dauntless 2.
  test.each([
    ['one fighter meets one of four bombers, and both escorts', { Dauntless: 16, Lightning: 8 }, 1, [-2, 2]],
    [
      'four fighters take a bomber each, and two of them meet escorts',
      { Dauntless: 16, Lightning: 8 },
      4,
      [-1, 1, -1, 1, 1, -1, 1, -1],
    ],
    ['a second fighter adds 2 against a lone bomber', { Dauntless: 4 }, 2, [3, -3]],
    ['a second fighter adds 1 against an escort', { Dauntless: 4, Lightning: 4 }, 2, [0, 0]],
    ['fighters with no bomber fight the CAP', { Lightning: 8 }, 1, [-2, 2]],
  ])('%s', (_, strike, fighters, expected) => {
    expect(columns(overLae(strike, { Oscar: 4 * fighters }))).toEqual(expected)
  })

  test('a fighter-bomber is a bomber, with its lower air factor', () => {
    expect(columns(overLae({ Lightning: 4 }, { Oscar: 4 }, {}, { payloads: { Lightning: 'bombs' } }))).toEqual([0, 0])
  })

  test.each([
    ['overcast', [1, -1]],
    ['rain', [0, -2]],
    ['storm', [-1, -3]],
  ] as const)('in %s the columns are %j', (sky, expected) => {
    const game = overLae({ Dauntless: 4 }, { Oscar: 4 })
    game.cloud(1009, sky)
    expect(columns(game)).toEqual(expected)
  })

  // Air factors: Oscar 3, Martlet 2, Dauntless 2, Betty 0.
  test.each([
    ['alone it fires on column 0, and is fired at on -2', { Dauntless: 4 }, { Betty: 4 }, [0, -2]],
    ['beside a fighter it adds 1 against a lone bomber', { Martlet: 4, Dauntless: 4 }, { Betty: 4 }, [3, -3]],
    ['it adds nothing against an escort', { Martlet: 4, Dauntless: 4 }, { Betty: 4, Oscar: 4 }, [-1, 1]],
  ])('a Dauntless on CAP against a Betty: %s', (_, cap, strike, expected) => {
    const game = airWar({ japan: lae(strike), allies: cactus(cap) })
    game.cap('allies')
    game.strike('japan')
    expect(columns(game, 'japan')).toEqual(expected)
  })

  // Four Oscars against one escort fire on +2: two hits to 5, the bomber to 25, a fighter to 50, confusion to 70.
  test.each([
    [5, ['Dauntless', 'Lightning']],
    [25, ['Dauntless']],
    [50, ['Lightning']],
    [70, []],
    [71, []],
  ])('on a %i the CAP hits %j', (face, victims) => {
    const game = overLae({ Dauntless: 4, Lightning: 4 }, { Oscar: 16 }, { 'air combat': [face, 100] })
    game.fight('allies')
    expect(lost(game)).toEqual(victims)
    expect(game.rolls('runways').some((roll) => modifiersOf(roll).confused === -5)).toBe(face === 70)
  })

  // A lone Dauntless fires on -1: the first result to 15, the second to 25.
  test.each([
    [15, []],
    [16, ['Oscar']],
  ])('a bomber with no escort that throws %i hits %j', (face, victims) => {
    const game = overLae({ Dauntless: 4 }, { Oscar: 4 }, { 'air combat': [100, face] })
    game.fight('allies')
    expect(lost(game)).toEqual(victims)
  })

  test('both sides fire before either takes its losses', () => {
    const game = overLae({ Dauntless: 4 }, { Oscar: 4 }, { 'air combat': [1, 16] })
    expect(game.fight('allies')).toMatchObject({ kills: 1, ownLosses: { destroyed: 1 } })
    expect(game.told('japan', 'air-raid')).toMatchObject([{ kills: 1, ownLosses: { destroyed: 1 } }])
  })

  test.each([
    ['Vindicator', 'fragile', 20, 30],
    ['Helldiver', 'standard', 30, 35],
    ['Dauntless', 'rugged', 40, 40],
  ])('a hit on a %s, which is %s, aborts %i in 100, damages %i and destroys the rest', (type, _, aborts, damages) => {
    const results = [aborts, aborts + 1, aborts + damages, aborts + damages + 1].map((face) => {
      const game = overLae({ [type]: 4 }, { Oscar: 4 }, { 'air combat': [1, 100], 'air unit damage': face })
      const { ownLosses } = game.fight('allies')
      expect(game.rolls('runways')).toEqual([])
      return Object.keys(ownLosses).find((harm) => ownLosses[harm] === 1)
    })
    expect(results).toEqual(['aborted', 'damaged', 'damaged', 'destroyed'])
  })

  test.each([
    ['allies', 2, 1, 50],
    ['allies', 3, 1, 25],
    ['allies', 1, 2, 50],
    ['allies', 1, 3, 75],
    ['japan', 3, 1, 50],
    ['japan', 4, 1, 25],
    ['japan', 1, 1, 50],
    ['japan', 2, 3, 75],
  ] as const)('for %s, %i units of CAP against %i run out of ammunition %i times in 100', (side, cap, raid, chance) => {
    const [japanese, allied] = side === 'japan' ? [cap, raid] : [raid, cap]
    const game = airWar({ japan: lae({ Oscar: 4 * japanese }), allies: cactus({ Lightning: 4 * allied }) })
    game.cap(side)
    attack(game, side === 'japan' ? 'allies' : 'japan')
    expect(game.rolls('CAP out of ammunition').map((roll) => [roll.values.length, chanceOf(roll)])).toEqual([
      [cap, chance],
    ])
  })

  test('CAP that is out of ammunition meets no second strike, and lands to rearm', () => {
    const game = overLae({ Dauntless: 8 }, { Oscar: 4 }, { 'CAP out of ammunition': 'succeed' }, { units: ['A1'] })
    game.strike('allies', { units: ['A2'] })
    game.fight('allies')
    expect(game.told('allies', 'strike-result').map(({ cap }) => cap.length)).toEqual([1, 0])
    game.run(2)
    expect(game.own('japan').units).toMatchObject([{ place: 'air', spent: false }])
  })

  test('forces in one hex share their CAP', () => {
    const forces = [
      ...afloat(1010, 'Nowaki').forces,
      { name: 'Cover', at: 1010, ships: [carrier('Akagi', { Zero: 4 })] },
    ]
    const game = airWar({ japan: { forces }, allies: cactus({ Dauntless: 8 }) })
    game.cap('japan')
    expect(attack(game)).toMatchObject({ cap: [{ aircraft: 'Zero' }], ships: [{ name: 'Nowaki' }] })
  })

  test.each([
    ['Indomitable', 'Martlet', [100, 1], 1],
    ['Yorktown', 'Martlet', [100], 0],
    ['Indomitable', 'Wildcat', [100], 0],
  ])('CAP from %s of the %s throws %j and keeps the best', (ship, fighter, faces, kills) => {
    const game = airWar({ japan: lae({ Sally: 4 }), allies: escorted(1014, ship, { [fighter]: 4 }) })
    game.dice({ 'air combat': [...faces, 100], 'air unit damage': 100 })
    game.cap('allies')
    expect(attack(game, 'japan').ownLosses.destroyed).toBe(kills)
    expect(game.rolls('air combat')[0].values).toEqual(faces)
  })

  test('with false reports, neither side claims more units than it met', () => {
    const lies = { 'true report': 'fail', overclaim: 3 }
    const game = overLae({ Dauntless: 8 }, { Oscar: 4 }, lies, {}, { falseReports: true })
    expect([game.fight('allies').kills, game.told('japan', 'air-raid')[0].kills]).toEqual([1, 2])
    expect([game.own('allies').airClaims, game.own('japan').airClaims]).toEqual([1, 2])
  })
})

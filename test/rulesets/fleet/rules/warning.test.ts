import { describe, expect, test } from 'vitest'
import { type AirWar, afloat, airWar, ashore, chanceOf, escorted, modifiersOf } from '../air-war.ts'
import { yorktown } from '../allied-air.ts'

describe('warning', () => {
  const RADAR = { airRadar: true }
  /** The chances to notice a strike from `hexes` away, in each phase of its approach. */
  function warnings(game: AirWar, attacker: 'allies' | 'japan', more = {}) {
    game.strike(attacker, more)
    game.fight(attacker)
    return game.rolls('raid warning').map(chanceOf)
  }
  function row(side: 'allies' | 'japan', post: string, radar: boolean, hexes: number) {
    const [attacker, air] = side === 'japan' ? (['allies', 'Dauntless'] as const) : (['japan', 'Val'] as const)
    const defender = post === 'airfield' ? ashore('Field', 1010, { radar }) : afloat(1010, post)
    const game = airWar({ [side]: defender, [attacker]: ashore('Home', 1010 + hexes, { air: { [air]: 16 } }) })
    if (post !== 'airfield' && radar) game.refit(post, RADAR)
    return warnings(game, attacker)
  }

  test.each([
    ['allies', 'airfield', true, [90, 70, 50, 30, 10]],
    ['allies', 'Yorktown', true, [80, 60, 40, 20]],
    ['japan', 'airfield', true, [80, 60, 40, 20]],
    ['allies', 'Morris', true, [70, 50, 20]],
    ['allies', 'airfield', false, [70, 50, 20]],
    ['japan', 'Akagi', true, [70, 50, 20]],
    ['japan', 'Nowaki', true, [60, 30]],
    ['japan', 'airfield', false, [60, 30]],
    ['japan', 'Akagi', false, [30]],
    ['allies', 'Morris', false, [30]],
  ] as const)('for %s, %s with radar %s notices a strike at 0 hexes and beyond: %j', (side, post, radar, chances) => {
    const at = (...distances: number[]) => distances.flatMap((hexes) => chances[hexes] ?? [])
    expect([row(side, post, radar, 6), row(side, post, radar, 5)]).toEqual([at(4, 2, 0), at(3, 1, 0)])
  })

  test.each([
    ['3 units', 50, { Val: 12 }, {}],
    ['10 units', 70, { Val: 40 }, {}],
    ['11 units', 80, { Val: 44 }, {}],
    ['twin engines', 80, { Val: 12, Sally: 4 }, {}],
    ['1943', 80, { Val: 16 }, { date: '1943-02-01' }],
  ])('%s make an Allied airfield’s 70 into %i', (_, chance, air, file) => {
    const game = airWar({ japan: ashore('Lae', 1010, { air }), allies: ashore('Cactus', 1014), ...file })
    expect(warnings(game, 'japan').at(-1)).toBe(chance)
  })

  test.each([
    [false, 35],
    [true, 90],
  ])('under overcast, with radar %s, it has %i', (radar, chance) => {
    const game = airWar({ japan: ashore('Lae', 1010, { air: { Val: 16 } }), allies: ashore('Cactus', 1014, { radar }) })
    game.cloud(1014, 'overcast')
    expect(warnings(game, 'japan').at(-1)).toBe(chance)
  })

  test('a strike notices another in its hex 60 times in 100', () => {
    const japan = ashore('Lae', 1006, { air: { Sally: 16 } })
    const game = airWar({ japan, allies: ashore('Cactus', 1014, { air: { Hudson: 16 } }) })
    for (const side of ['japan', 'allies'] as const) game.strike(side)
    game.run(3)
    expect(
      game.rolls('raid warning').map((roll) => chanceOf(roll) - modifiersOf(roll)['twin or four engines']),
    ).toEqual([60, 60])
  })

  test('CAP watches at 60 and 30', () => {
    const game = yorktown({ Dauntless: 16 }, { japan: escorted(1009, 'Akagi', { Zero: 4 }) })
    game.cap('japan')
    expect(warnings(game, 'allies')).toEqual([30, 60])
  })

  test.each([
    ['in his hex', 2708, false, [30]],
    ['in the next hex', 2707, false, []],
    ['in his hex', 2708, true, [60]],
    ['in the next hex', 2707, true, [30]],
  ])(
    'the coastwatcher on Buka sees a strike %s (from %i; an enemy airfield there: %s) at %j',
    (_, at, overlooked, chances) => {
      const airfields = overlooked ? ashore('Buka', 2710).bases : []
      const japan = { bases: [...ashore('Field', at, { air: { Val: 16 } }).bases, ...airfields] }
      const game = airWar({ chart: 'solomons', japan, allies: afloat(3030, 'Morris') })
      game.strike('japan', { target: game.plot('japan', { hex: 2713 }) })
      game.run(2)
      expect(game.rolls('raid warning').map(chanceOf)).toEqual(chances)
    },
  )

  function raidOn(radar: boolean, air: object, dice = {}) {
    const allies = ashore('Cactus', 1016, { radar, air: { Lightning: 8 } })
    const game = airWar({ japan: ashore('Lae', 1010, { air }), allies })
    game.dice({ 'raid warning': 'succeed', ...dice })
    game.strike('japan')
    game.runUntil(() => game.own('allies').raids.length)
    return game
  }

  test.each([
    [1, 6],
    [76, 12],
  ])('radar gives a rough size, and then a count from -25 to +50 in 100: on a %i, 8 units seem %i', (face, units) => {
    const game = raidOn(true, { Val: 32 }, { 'raid size': face })
    expect(game.told('allies', 'raid')).toMatchObject([{ raid: { size: 'medium', units: null, engines: null } }])
    game.run()
    expect(game.own('allies').raids).toMatchObject([{ hex: 1014, units, aircraft: null }])
    game.run()
    expect(game.own('allies').raids).toEqual([])
  })

  test.each([
    [3, 'small'],
    [11, 'large'],
  ])('a raid of %i units is plotted as %s', (units, size) => {
    expect(raidOn(true, { Val: 4 * units }).own('allies').raids).toMatchObject([{ size }])
  })

  test('eyes give the engines, and then the types', () => {
    const allies = { ...ashore('Cactus', 1016), ...afloat(1012, 'Morris') }
    const game = airWar({ japan: ashore('Lae', 1010, { air: { Sally: 8, Oscar: 8 } }), allies })
    game.dice({ 'raid warning': 'succeed' })
    game.strike('japan')
    game.run(2)
    expect(game.own('allies').raids).toMatchObject([{ engines: 'mixed', aircraft: null }])
    game.run()
    expect(game.own('allies').raids).toMatchObject([{ units: null, aircraft: ['Oscar', 'Sally'] }])
  })

  test('idle fighters scramble, and meet a raid seen two phases out', () => {
    const game = raidOn(true, { Val: 16 })
    expect(game.told('allies', 'scramble')).toEqual([{ deck: 'Cactus', units: 2 }])
    expect(game.fight('japan').cap).toEqual([{ aircraft: 'Lightning', units: 2 }])
  })

  test.each([
    ['it is told not to', '08:00', false],
    ['there is too little daylight to fly', '16:20', true],
  ])('a base does not scramble when %s', (_, start, scramble) => {
    const allies = ashore('Cactus', 1016, { radar: true, air: { Lightning: 8 } })
    const game = airWar({ start, japan: ashore('Lae', 1010, { air: { Val: 16 } }), allies })
    game.dice({ 'raid warning': 'succeed' })
    game.order('allies', { type: 'base-doctrine', base: 'cactus', scramble })
    game.run()
    game.strike('japan')
    game.fight('japan')
    expect([game.told('allies', 'raid').length, game.told('allies', 'scramble')]).toEqual([1, []])
  })
})

import { describe, expect, test } from 'vitest'
import { airToAir } from '../../../../src/rulesets/fleet/odds/air-combat.ts'
import {
  type AirWar,
  afloat,
  airWar,
  ashore,
  attack,
  cactus,
  carrier,
  chanceOf,
  escorted,
  lae,
  modifiersOf,
} from '../air-war.ts'

const JAPANESE = ['Nowaki', 'Arashi', 'Hagikaze', 'Maikaze', 'Yukikaze']
const AMERICAN = ['Morris', 'Hammann', 'Hughes', 'Russell', 'Anderson', 'Gwin', 'Phelps', 'Balch', 'Aylwin']
const dice = (game: AirWar, purpose: string) => game.rolls(purpose).map(({ values }) => values.length)

describe('anti-aircraft fire', () => {
  test.each([
    ['japan', false, 2],
    ['japan', true, 4],
    ['allies', false, 4],
    ['allies', true, 8],
  ] as const)('for %s, warned %s, the heavy AA of the best %i ships fires', (side, warned, firing) => {
    const [attacker, ships] = side === 'japan' ? (['allies', JAPANESE] as const) : (['japan', AMERICAN] as const)
    const sides = { japan: lae({ Val: 16 }), allies: cactus({ Dauntless: 16 }) }
    const game = airWar({ ...sides, [side]: afloat(side === 'japan' ? 1010 : 1014, ...ships) })
    for (const [place, ship] of ships.entries()) game.refit(ship, { heavyAA: place === 0 ? 1 : 3 })
    game.dice({ 'raid warning': warned ? 'succeed' : 'fail' })
    attack(game, attacker)
    expect(dice(game, 'heavy AA')).toEqual([3 * firing])
  })

  test('a force’s heavy AA is at most 100, and a base in its hex adds its own', () => {
    const allies = { ...afloat(1014, 'Morris', 'Hughes'), ...ashore('Cactus', 1014, { heavyAA: 5 }) }
    const game = airWar({ japan: lae({ Val: 8 }), allies })
    for (const ship of ['Morris', 'Hughes']) game.refit(ship, { heavyAA: 60 })
    attack(game, 'japan', { target: game.plot('japan') })
    expect(dice(game, 'heavy AA')).toEqual([105])
  })

  test('a base that is attacked has the heavy AA of a force in its hex', () => {
    const game = airWar({
      japan: { ...lae({}, { heavyAA: 2 }), ...afloat(1010, 'Nowaki') },
      allies: cactus({ Dauntless: 4 }),
    })
    game.refit('Nowaki', { heavyAA: 3 })
    attack(game)
    expect(dice(game, 'heavy AA')).toEqual([5])
  })

  test.each([
    ['clear', 4, 4],
    ['overcast', 4, 4],
    ['rain', 3, 4],
    ['storm', 2, 3],
  ] as const)('in %s a point of heavy AA hits %i times in 100, and of light AA %i', (sky, heavy, light) => {
    const game = airWar({ japan: lae({}, { heavyAA: 2, lightAA: 3 }), allies: cactus({ Dauntless: 4 }) })
    game.cloud(1009, sky)
    attack(game)
    expect([...game.rolls('heavy AA'), ...game.rolls('light AA')].map(chanceOf)).toEqual([heavy, light])
    expect([dice(game, 'heavy AA'), dice(game, 'light AA')]).toEqual([[2], [3]])
  })

  test.each([
    ['heavy AA', []],
    ['light AA', [3]],
  ])('a bomber shot down by %s has thrown %j dice, and its escort is safe', (guns, thrown) => {
    const game = airWar({ allies: cactus({ Dauntless: 4, Lightning: 4 }) })
    game.refit('Nowaki', { heavyAA: 4, lightAA: 4 })
    game.dice({ [guns]: 'succeed', 'air unit damage': 100 })
    attack(game)
    expect([dice(game, 'bombs'), game.own('allies').units.map(({ place }) => place)]).toEqual([thrown, ['lost', 'air']])
  })

  test.each([
    ['dive bombers', { Dauntless: 8 }, [6]],
    ['torpedo bombers', { Devastator: 8 }, [12]],
    ['both together', { Dauntless: 4, Devastator: 4 }, [3, 6]],
    ['strategic bombers', { 'Flying Fortress': 8 }, []],
  ])('6 points of light AA fire at %s, %j, as %j', (_, air, points) => {
    const game = airWar({ allies: cactus(air) })
    game.refit('Nowaki', { lightAA: 6 })
    attack(game)
    expect(dice(game, 'light AA')).toEqual(points)
  })

  test('it hits a fighter that carries bombs', () => {
    const game = airWar({ japan: lae({}, { heavyAA: 1 }), allies: cactus({ Lightning: 4 }) })
    game.dice({ 'heavy AA': 'succeed', 'air unit damage': 100 })
    expect(attack(game, 'allies', { payloads: { Lightning: 'bombs' } }).ownLosses.destroyed).toBe(1)
  })

  test('American carriers share out the light AA of their best escorts that are under way', () => {
    const game = airWar({
      japan: lae({ Val: 40 }),
      allies: afloat(1014, 'Yorktown', 'Hornet', ...AMERICAN.slice(0, 4)),
    })
    for (const ship of ['Yorktown', 'Hornet']) game.refit(ship, { lightAA: 10 })
    for (const [place, ship] of AMERICAN.slice(0, 4).entries())
      game.refit(ship, { lightAA: place + 1, crippled: place === 3 })
    attack(game, 'japan')
    expect(dice(game, 'light AA').sort()).toEqual([12, 13])
  })

  test('a Japanese carrier has only her own', () => {
    const game = airWar({ japan: afloat(1010, 'Akagi', 'Nowaki'), allies: cactus({ Dauntless: 8 }) })
    for (const ship of ['Akagi', 'Nowaki']) game.refit(ship, { lightAA: 5 })
    attack(game)
    expect(dice(game, 'light AA')).toEqual([5])
  })
})

describe('attacks on ships', () => {
  const onAkagi = (air: object) => airWar({ japan: escorted(1010, 'Akagi', {}), allies: cactus(air) })
  const chances = (game: AirWar) => {
    attack(game)
    return [...game.rolls('bombs'), ...game.rolls('aerial torpedoes')].map(chanceOf)
  }

  test('a destroyer is harder to hit by 5', () => {
    expect(chances(airWar({ allies: cactus({ Dauntless: 8 }) }))).toEqual([25])
  })

  test('each air-to-sea factor has 25 chances in 100', () => {
    const game = airWar({ japan: escorted(1010, 'Akagi', { Zero: 4 }), allies: cactus({ Dauntless: 8 }) })
    game.cap('japan')
    expect([chances(game), dice(game, 'bombs')]).toEqual([[25], [6]])
  })

  test.each([
    [{}, 30],
    [{ speed: 'slow' }, 35],
    [{ crippled: true }, 40],
    [{ speed: 'very-fast' }, 25],
    [{ heavyAA: 7, lightAA: 7 }, 28],
    [{ heavyAA: 100, lightAA: 50 }, 5],
  ] as const)('with no CAP, against a ship with %j: %i', (values, chance) => {
    const game = onAkagi({ Dauntless: 8 })
    game.refit('Akagi', values)
    expect(chances(game)).toEqual([chance])
  })

  test.each([
    ['dive and torpedo bombers together', { Dauntless: 4, Devastator: 4 }, 'clear', [35, 35]],
    ['dive bombers', { Dauntless: 8 }, 'overcast', [30]],
    ['dive bombers', { Dauntless: 8 }, 'rain', [25]],
    ['dive bombers', { Dauntless: 8 }, 'storm', [15]],
    ['torpedo bombers', { Devastator: 8 }, 'rain', [30]],
    ['torpedo bombers', { Devastator: 8 }, 'storm', [15]],
    ['strategic bombers', { 'Flying Fortress': 8 }, 'clear', [15]],
    ['strategic bombers', { 'Flying Fortress': 8 }, 'overcast', [13]],
    ['strategic bombers', { 'Flying Fortress': 8 }, 'rain', [10]],
  ] as const)('%s, %j, in %s: %j', (_, air, sky, expected) => {
    const game = onAkagi(air)
    game.cloud(1009, sky)
    expect(chances(game)).toEqual(expected)
  })

  test.each([
    ['carriers', 'Yorktown'],
    ['warships', 'Atlanta'],
    ['transports', 'McCawley'],
  ])('crews told to aim for %s attack %s', (aim, name) => {
    const allies = afloat(1014, 'Morris', 'Yorktown', 'Atlanta', 'McCawley')
    expect(attack(airWar({ japan: lae({ Val: 8 }), allies }), 'japan', { aim }).ships).toMatchObject([{ name }])
  })

  test('a confused bomber attacks a ship at random, at -5', () => {
    const game = airWar({
      japan: afloat(1010, carrier('Akagi', { Zero: 4 }), 'Nowaki'),
      allies: cactus({ Dauntless: 4 }),
    })
    const table = airToAir(game.load('Zero', 'cap').air - 2)
    game.dice({ 'air combat': [100 - table.at(-1)[1], 100], 'confused target': 2 })
    game.cap('japan')
    expect(attack(game).ships).toMatchObject([{ name: 'Nowaki' }])
    expect(modifiersOf(game.rolls('bombs')[0])).toEqual({ confused: -5, destroyer: -5 })
  })

  test('the defender hears of the raid before its damage, and only he sees the bombs’ dice', () => {
    const game = onAkagi({ Dauntless: 4, Devastator: 4 })
    game.dice({ bombs: [1, 100], 'aerial torpedoes': 1 })
    game.refit('Akagi', { life: 20 })
    expect(attack(game).ships).toMatchObject([{ name: 'Akagi', hits: 2 }])
    const told = game.reports('japan').filter(({ kind }) => kind === 'air-raid' || kind === 'ship-hit')
    expect(told.map(({ kind }) => kind)).toEqual(['air-raid', 'ship-hit', 'ship-hit'])
    expect(told[0].rolls.map(({ purpose }) => purpose)).toEqual(['bombs', 'aerial torpedoes'])
    expect(game.reports('allies').flatMap(({ rolls }) => rolls ?? [])).toEqual([])
  })

  test('a strike whose target has just been sunk by another says so', () => {
    const game = airWar({ allies: cactus({ Devastator: 16 }) })
    game.refit('Nowaki', { life: 1 })
    game.dice({ 'aerial torpedoes': 'succeed' })
    const target = game.plot('allies')
    game.strike('allies', { target, units: ['A1', 'A2'] })
    expect(attack(game, 'allies', { target, units: ['A3', 'A4'] }).ships).toMatchObject([{ damage: 'sunk' }])
    expect([game.told('allies', 'strike-turned-back'), game.own('allies').contacts]).toEqual([
      [{ flight: 'F2', reason: 'not-found' }],
      [],
    ])
  })
})

describe('attacks on airfields', () => {
  const onLae = (air: object, values = {}) => airWar({ japan: lae({ Sally: 12 }, values), allies: cactus(air) })
  const chances = (game: AirWar) => {
    attack(game)
    return [...game.rolls('parked aircraft'), ...game.rolls('runways')].map(chanceOf)
  }

  test.each([
    ['no CAP', { Dauntless: 4 }, {}, 'clear', 25],
    ['10 points of AA', { Dauntless: 4 }, { heavyAA: 6, lightAA: 4 }, 'clear', 23],
    ['rain', { Dauntless: 4 }, {}, 'rain', 20],
    ['a storm', { Dauntless: 4 }, {}, 'storm', 10],
    ['strategic bombers, not halved', { 'Flying Fortress': 4 }, {}, 'clear', 25],
    ['strategic bombers over cloud', { 'Flying Fortress': 4 }, {}, 'overcast', 20],
    ['the least chance', { 'Flying Fortress': 4 }, { heavyAA: 10 }, 'storm', 5],
  ] as const)('%s (%j, %j, %s) gives %i against aircraft and runways alike', (_, air, values, sky, chance) => {
    const game = onLae(air, values)
    game.cloud(1009, sky)
    expect(chances(game)).toEqual([chance, chance])
  })

  test('with CAP it is 20, and 1 more for each unit in the open', () => {
    const game = airWar({ japan: lae({ Oscar: 4, Sally: 12 }), allies: cactus({ Dauntless: 4 }) })
    game.order('japan', { type: 'cap', units: ['A1'] }, { type: 'reserve', units: ['A2', 'A3'] })
    expect(chances(game)).toEqual([22, 22])
  })

  test('a unit that has just landed is in the open too', () => {
    const game = airWar({ japan: lae({ Oscar: 4 }), allies: cactus({ Dauntless: 4 }) })
    game.cap('japan')
    game.strike('allies')
    game.run(2)
    game.order('japan', { type: 'stand-down', units: ['A1'] })
    game.fight('allies')
    expect(modifiersOf(game.rolls('runways')[0])).toEqual({ 'no CAP': 5, 'units in the open': 1 })
  })

  test('strafing fighters try for aircraft, and not for runways', () => {
    const game = onLae({ Dauntless: 4, Lightning: 8 })
    attack(game)
    expect([dice(game, 'parked aircraft'), dice(game, 'runways')]).toEqual([[4], [2]])
  })

  test('escorts that have fought have no ammunition left to strafe', () => {
    const game = airWar({ japan: lae({ Oscar: 4, Sally: 4 }), allies: cactus({ Dauntless: 4, Lightning: 8 }) })
    game.order('japan', { type: 'cap', units: ['A1'] })
    attack(game)
    expect(dice(game, 'parked aircraft')).toEqual([2])
  })

  test('each hit destroys a parked unit or takes a life point, and the raid is reported first', () => {
    const game = onLae({ Dauntless: 4 })
    game.dice({ 'parked aircraft': 'succeed', runways: 'succeed' })
    expect(attack(game).base).toEqual({ runwayHits: 2, aircraft: 2 })
    expect([game.own('japan').bases[0].life, game.places('japan', 'Sally').sort()]).toEqual([
      8,
      ['hangar', 'lost', 'lost'],
    ])
    expect(
      game
        .reports('japan')
        .map(({ kind }) => kind)
        .slice(-2),
    ).toEqual(['air-raid', 'base-hit'])
  })
})

describe('night', () => {
  const atNight = (ship: string, air: object, options = {}) =>
    airWar({ start: '20:00', japan: escorted(1010, 'Akagi', {}), allies: escorted(1014, ship, air) }, options)
  const search = { type: 'search', units: ['A1'], bearing: 0, arc: 120 } as const

  test.each([
    ['Indomitable', 'Albacore', 1],
    ['Indomitable', 'Swordfish', 1],
    ['Indomitable', 'Dauntless', 0],
    ['Yorktown', 'Albacore', 0],
  ])('from %s, of one %s unit %i flies', (ship, type, aloft) => {
    const game = atNight(ship, { [type]: 4 })
    game.order('allies', search)
    game.run(2)
    expect(game.aloft('allies')).toBe(aloft)
  })

  test('a scout sees the sky one step clearer, is spotted at -1, and learns at -4', () => {
    const game = atNight('Indomitable', { Albacore: 4 })
    game.cloud(1010, 'rain')
    game.dice({ 'air search': 'succeed' })
    game.order('allies', search)
    game.runUntil(() => game.rolls('intelligence').length)
    // 160 × 1.11 × 0.5 / (30 × 11)
    expect(chanceOf(game.rolls('air search')[0])).toBe(27)
    expect(modifiersOf(game.rolls('scout spotted')[0])).toEqual({ overcast: -2, night: -1 })
    expect(modifiersOf(game.rolls('intelligence')[0])).toEqual({ shadowed: 2, night: -4 })
  })

  test('an attack in a storm is made as if in rain, which does not trouble torpedoes', () => {
    const game = atNight('Indomitable', { Albacore: 8 })
    game.cloud(1009, 'storm')
    attack(game)
    expect(modifiersOf(game.rolls('aerial torpedoes')[0])).toEqual({ 'no CAP': 5, night: -15 })
  })

  test('an attack meets no AA, hits at -15, and lands safely', () => {
    const game = atNight('Indomitable', { Albacore: 8 }, { falseReports: true })
    game.refit('Akagi', { heavyAA: 10, lightAA: 10 })
    game.dice({ 'true report': 'fail' })
    attack(game)
    game.runUntil(() => game.aloft('allies') === 0)
    expect(modifiersOf(game.rolls('aerial torpedoes')[0])).toEqual({ 'no CAP': 5, night: -15 })
    expect(['heavy AA', 'light AA', 'crash on landing'].flatMap(game.rolls)).toEqual([])
    expect(game.told('japan', 'air-raid')[0].kills).toBe(0)
  })
})

import { describe, expect, test } from 'vitest'
import {
  type AirWar,
  afloat,
  airWar,
  ashore,
  carrier,
  chanceOf,
  contacts,
  escorted,
  firstRoll,
  modifiersOf,
  searching,
} from '../air-war.ts'

const ESCORTS = ['Arashi', 'Hagikaze', 'Maikaze', 'Yukikaze', 'Hamakaze', 'Isokaze', 'Tanikaze']
const tasks = (game: AirWar) => game.flights('allies').map(({ task }) => task.kind)

describe('the search formula', () => {
  const nineOff = (...ships) => afloat(1005, ...ships)

  // One scout, 120°, a lone destroyer at 9 hexes counted as 12: 160 / (30 × 25) = 21.3%.
  test.each([
    ['one scout against one ship', 21, {}],
    [
      'two scouts against a carrier and seven escorts',
      50,
      { air: { Dauntless: 8 }, japan: nineOff('Akagi', ...ESCORTS) },
    ],
    ['a battleship', 23, { japan: nineOff('Kirishima') }],
    ['an arc of 60°', 41, { order: { arc: 60 } }],
    ['four scouts all round, with no 1 added', 30, { air: { Dauntless: 16 }, order: { arc: 360 } }],
    ['a unit that is not a scout', 11, { air: { Vindicator: 4 } }],
    ['clear weather before July 1942', 17, { date: '1942-06-30' }],
    ['8 hexes, counted as 10', 25, { japan: afloat(1006, 'Nowaki') }],
  ])('%s: %i in 100', (_, chance, details) => {
    const game = searching({ japan: nineOff('Nowaki'), ...details })
    game.order('japan', { type: 'doctrine', force: 'TF1', floatplanes: null })
    expect(chanceOf(firstRoll(game, 'air search'))).toBe(chance)
  })

  test.each([
    ['overcast', 11],
    ['rain', 7],
    ['storm', 4],
  ] as const)('a force under %s: %i in 100', (sky, chance) => {
    const game = searching({ japan: nineOff('Nowaki') })
    game.cloud(1005, sky)
    expect(chanceOf(firstRoll(game, 'air search'))).toBe(chance)
  })

  test.each([{ oilLeak: true }, { fire: 'major' }] as const)(
    '%j makes a force half as easy again to find',
    (damage) => {
      const game = searching({ japan: nineOff('Nowaki') })
      game.run(8)
      game.refit('Nowaki', damage)
      game.run()
      expect(chanceOf(game.rolls('air search')[0])).toBe(32)
    },
  )
})

describe('the search radius', () => {
  /** The search's radius in each phase in which it rolls for a force so far off. */
  function radiiThatSee(hex: number, order = {}) {
    const game = searching({ japan: afloat(hex, 'Nowaki'), order: { radius: 9, ...order } })
    game.run()
    return [1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2, 1].filter(() => {
      const before = game.rolls('air search').length
      game.run()
      return game.rolls('air search').length > before
    })
  }

  test.each([
    [5, [4, 5, 6, 5]],
    [8, [7, 8, 9, 8]],
    [10, [9]],
    [11, []],
  ])('a search of 9 hexes looks for a force at %i when its radius is %j', (hexes, radii) => {
    expect(radiiThatSee(1014 - hexes)).toEqual(radii)
  })

  test('it sees nothing outside its arc', () => {
    expect(radiiThatSee(1009, { bearing: 90 })).toEqual([])
  })

  test.each([
    ['endurance', '08:00', 10],
    ['nightfall', '14:40', 4],
  ])('%s limits it: ordered at %s it reaches %i, and lands safely', (_, start, reach) => {
    const game = searching({ start, order: { bearing: 180 } })
    game.runUntil(() => game.told('allies', 'search-back').length > 0 && game.aloft('allies') === 0)
    expect(game.told('allies', 'search-back')).toMatchObject([{ from: 'Yorktown', reach, contacts: [] }])
    expect(game.rolls('crash on landing')).toEqual([])
  })

  test.each([
    [4, 3],
    [8, 5],
  ])('a search of 5 hexes recalled after %i phases reports that it reached %i', (phases, reach) => {
    const game = searching({ order: { radius: 5 } })
    game.run(phases)
    game.order('allies', { type: 'recall', flight: 'F1' })
    expect(game.phasesUntil(() => game.told('allies', 'search-back').length)).toBe(3)
    expect(game.told('allies', 'search-back')[0].reach).toBe(reach)
  })
})

describe('searches that the referee flies', () => {
  test.each([
    ['japan', ['Akagi', 'Tone'], 1],
    ['allies', ['Astoria'], 1],
    ['allies', ['Yorktown', 'Astoria'], 0],
  ] as const)('for %s, a force of %j sends out %i floatplanes, to 8 hexes', (side, ships, searches) => {
    const game = airWar({ [side]: afloat(2010, ...ships) })
    game.run(2)
    expect(game.flights(side).map(({ task }) => task)).toMatchObject(Array(searches).fill({ kind: 'search', reach: 8 }))
  })

  test('a cruiser that has lost her seaplane gear sends none', () => {
    const game = airWar({ japan: afloat(2010, 'Tone') })
    game.refit('Tone', { hangar: 0 })
    game.run(2)
    expect(game.flights('japan')).toEqual([])
  })

  test('a seaplane base flies its patrol, and leaves its fighters at their moorings', () => {
    const patrol = { bearing: 90, arc: 60, radius: 12 }
    const game = airWar({
      japan: ashore('Tulagi', 1010, { kind: 'seaplane-base', patrol, air: { Emily: 4, Rufe: 4 } }),
    })
    game.run(2)
    expect(game.flights('japan')).toMatchObject([{ task: { kind: 'search', bearing: 90, arc: 60, reach: 12 } }])
    expect(game.places('japan', 'Rufe')).toEqual(['hangar'])
  })
})

describe('spotting and shadowing', () => {
  function finding(details = {}) {
    const game = searching(details)
    game.dice({ 'air search': 'succeed' })
    return game
  }

  test.each([
    ['clear', 6],
    ['overcast', 8],
    ['rain', 9],
    ['storm', 10],
  ] as const)('in %s a scout is spotted on %i or more', (sky, from) => {
    const game = finding()
    game.cloud(1010, sky)
    expect(firstRoll(game, 'scout spotted').needed).toEqual({ from, to: 10 })
  })

  test.each([
    ['air radar', 'Morris', false, 5],
    ['an American carrier’s radar', 'Yorktown', false, 3],
    ['CAP', null, true, 5],
  ])('%s (%s, CAP %s) brings that down to %i', (_, radar, cap, from) => {
    const allies = afloat(1014, carrier('Yorktown', { Martlet: 4 }), 'Morris')
    const game = airWar({ japan: ashore('Lae', 1010, { air: { Sally: 4 } }), allies })
    if (radar) game.refit(radar, { airRadar: true })
    if (cap) game.cap('allies')
    game.dice({ 'air search': 'succeed' })
    game.order('japan', { type: 'search', units: ['A1'], bearing: 180, arc: 120 })
    expect(firstRoll(game, 'scout spotted').needed.from).toBe(from)
  })

  test('a natural 1 never spots a scout, and a shadow is easier to spot by 1', () => {
    const allies = escorted(1014, 'Yorktown', { Martlet: 4 })
    const game = airWar({ japan: ashore('Lae', 1010, { air: { Sally: 4 } }), allies })
    game.refit('Yorktown', { airRadar: true })
    game.cap('allies')
    game.dice({ 'air search': 'succeed' })
    game.order('japan', { type: 'search', units: ['A1'], bearing: 180, arc: 120 })
    game.runUntil(() => game.rolls('scout spotted').length === 2)
    const roll = game.rolls('scout spotted')[1]
    expect([roll.needed.from, modifiersOf(roll)['already shadowing']]).toEqual([2, 1])
  })

  test('a scout that meets no CAP shadows, follows the force and reports it without a roll', () => {
    const game = finding()
    firstRoll(game, 'air search')
    game.shift('japan', 1009)
    game.run()
    expect([contacts(game)[0].hex, contacts(game)[0].heading, tasks(game)]).toEqual([1009, 'N', ['shadow']])
    expect(game.rolls('air search')).toHaveLength(1)
  })

  test('a shadow leaves with the fuel to get home', () => {
    const game = finding()
    firstRoll(game, 'air search')
    game.runUntil(() => game.aloft('allies') === 0)
    expect([game.places('allies', 'Dauntless'), game.rolls('crash on landing')]).toEqual([['hangar'], []])
  })

  test('a shadow does not follow a force beyond the fuel to get home', () => {
    const game = finding()
    firstRoll(game, 'air search')
    game.drain('allies', 6)
    game.shift('japan', 1008)
    game.run()
    expect([tasks(game), contacts(game)[0].hex]).toEqual([['return'], 1010])
  })

  test('one unit shadows, and the rest search on', () => {
    const game = finding({ air: { Dauntless: 12 }, order: { arc: 360 } })
    game.run(6)
    expect(tasks(game)).toEqual(['search', 'shadow'])
  })

  test('a lone scout reports every force in the hex before it settles on one', () => {
    const forces = ['Nowaki', 'Arashi'].map((name) => ({ name, at: 1010, ships: [name] }))
    const game = finding({ japan: { forces } })
    firstRoll(game, 'air search')
    expect([contacts(game).length, tasks(game)]).toEqual([2, ['shadow']])
  })

  test('a force hears once of a shadow, even if it is spotted late', () => {
    const game = finding()
    firstRoll(game, 'air search')
    expect(game.told('japan', 'snooper')).toEqual([])
    game.dice({ 'scout spotted': 'succeed' })
    game.run(4)
    expect(game.told('japan', 'snooper')).toEqual([{ force: 'Force', aircraft: 'Dauntless', fate: 'shadowing' }])
  })

  test('a scout without the fuel to stay is reported once, and not as a shadow', () => {
    const game = finding({ japan: afloat(1004, 'Nowaki') })
    game.dice({ 'scout spotted': 'succeed' })
    game.run(14)
    expect(game.rolls('scout spotted').length).toBeGreaterThan(1)
    expect(game.told('japan', 'snooper')).toMatchObject([{ fate: 'unchallenged' }])
  })
})

describe('the interception of scouts', () => {
  /** A Sally, air factor 1 and of standard ruggedness, finds Yorktown 8 hexes off and is spotted. */
  function caught(air: object, dice: object = {}, sky: 'clear' | 'overcast' | 'rain' | 'storm' = 'clear') {
    const game = airWar({ japan: ashore('Lae', 1006, { air: { Sally: 4 } }), allies: escorted(1014, 'Yorktown', air) })
    game.cloud(1014, sky)
    game.dice({ 'air search': 'succeed', 'scout spotted': 'succeed', 'scout’s signal': 1, ...dice })
    game.order('japan', { type: 'search', units: ['A1'], bearing: 180, arc: 60 })
    game.run(5)
    game.cap('allies')
    firstRoll(game, 'scout interception')
    return game
  }
  const bonus = (game: AirWar) => modifiersOf(game.rolls('scout interception')[0])

  test('the roll adds the fighters, the best of them and 2 for the Allies, less the scout’s guns and ruggedness', () => {
    expect(bonus(caught({ Martlet: 16 }))).toEqual({
      'fighters on CAP': 1,
      'best fighter': 2,
      'scout’s guns': -1,
      'scout’s ruggedness': -1,
      'Allied CAP': 2,
    })
  })

  test.each([
    [3, 3, 1],
    [3, 4, undefined],
    [12, 1, 2],
  ])('%i units on CAP, rounded on a %i, add %s', (units, face, added) => {
    expect(bonus(caught({ Martlet: 4 * units }, { 'CAP rounding': face }))['fighters on CAP']).toBe(added)
  })

  test.each([
    ['Vindicator', undefined],
    ['Dauntless', -2],
  ])('Japanese CAP adds nothing of its own, and the ruggedness of a %s gives %s', (type, ruggedness) => {
    const game = searching({ air: { [type]: 4 }, japan: escorted(1010, 'Akagi', { Zero: 4 }) })
    game.dice({ 'air search': 'succeed', 'scout spotted': 'succeed' })
    game.cap('japan')
    const modifiers = modifiersOf(firstRoll(game, 'scout interception'))
    expect([modifiers['Allied CAP'], modifiers['scout’s ruggedness']]).toEqual([undefined, ruggedness])
  })

  test('a Dauntless on CAP chases with its air factor less 2', () => {
    expect(bonus(caught({ Dauntless: 4 }))).not.toHaveProperty('best fighter')
  })

  test.each([
    ['overcast', -2],
    ['rain', -3],
    ['storm', -4],
  ] as const)('%s gives %i', (sky, value) => {
    expect(bonus(caught({ Martlet: 4 }, {}, sky))[sky]).toBe(value)
  })

  // Four Martlet units make the bonus +3.
  test.each([
    [5, 'chased', { state: 'fit' }, [true]],
    [6, 'aborted', { state: 'aborted' }, [false]],
    [8, 'aborted', { state: 'aborted' }, [false]],
    [9, 'damaged', { state: 'damaged' }, [false]],
    [12, 'damaged', { state: 'damaged' }, [false]],
    [13, 'destroyed', { place: 'lost' }, []],
  ])('on %i the scout is %s, and does not shadow', (total, fate, unit, looking) => {
    const game = caught({ Martlet: 16 }, { 'scout interception': total - 3 })
    expect(game.own('japan').units[0]).toMatchObject(unit)
    expect(game.flights('japan').map(({ task }) => task.kind === 'search' && task.looking)).toEqual(looking)
    expect([game.told('japan', 'scout-intercepted'), game.told('allies', 'snooper')]).toMatchObject([
      [{ fate }],
      [{ fate }],
    ])
    expect(game.own('allies').airClaims).toBe(fate === 'destroyed' ? 1 : 0)
  })

  test.each([
    [5, 10, 20],
    [6, 20, 30],
    [9, 30, 40],
    [13, 40, 50],
  ])(
    'on %i its report is partial %i times in 100, out by a quarter of the range, and unsent %i',
    (total, part, none) => {
      const errors = [100 - part - none, 101 - part - none, 100 - none, 101 - none].map((face) => {
        const game = caught({ Martlet: 16 }, { 'scout interception': total - 3, 'scout’s signal': face })
        return contacts(game, 'japan')[0]?.error
      })
      expect(errors).toEqual([0, 2, 2, undefined])
    },
  )

  test('a second partial report of a force that has not moved has a smaller error', () => {
    const game = caught({ Martlet: 16 }, { 'scout interception': 1, 'scout’s signal': 75 })
    game.given({
      type: 'contact-made',
      side: 'japan',
      force: 'TF1',
      contact: { ...contacts(game, 'japan')[0], seenAt: game.state.now },
    })
    game.run()
    expect(contacts(game, 'japan')[0].error).toBe(1)
  })
})

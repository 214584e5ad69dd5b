import { describe, expect, test } from 'vitest'
import { distance } from '../../../../src/tabletop/hex.ts'
import { atSea, chances, force, hits, kindsTold, namesIn, ROUND, STOUT, setForce, setShip, setSky } from '../at-sea.ts'
import type { Battle } from '../battle.ts'

const SUBMARINES = { submarines: true }
const boat = (game: Battle) => game.state.notes.japan.boats[0]
const bonus = (game: Battle, purpose: string) => game.rolls(purpose)[0].modifiers.map(({ value }) => value)

/**
 * A Japanese boat moves north into the hex of an Allied force of normal speed in the first phase. The escort's total
 * for surprise is 5, with one to two destroyers, and the boat's leads it by `lead`.
 */
function ambush(lead: number, { ships = ['Nevada', 'Morris'], waypoints = [], file = {}, submarine = {} } = {}) {
  const japan = { submarines: [{ name: 'I-19', at: 1011, ...submarine }] }
  const game = atSea(japan, [force(1010, ships, ...waypoints)], file, SUBMARINES)
  setShip(game, 'Nevada', { speed: 'normal' })
  game.dice({ ...STOUT, 'submarine course': 1, 'submarine surprise': 5 + lead, 'escort surprise': 4 })
  game.dice({ 'submarine salvo': 'fail', 'submarine salvo targets': 1, 'submarine caught by ship': 'fail' })
  game.dice({ 'depth charges': 'fail', 'sonar contact': 'fail' })
  return game
}

describe('patrols', () => {
  test('a boat moves a hex each round, within 4 hexes of its station and clear of enemy bases', () => {
    const game = atSea(
      { submarines: [{ name: 'I-19', at: 2020 }] },
      { bases: [{ name: 'Atoll', at: 1012 }] },
      {},
      SUBMARINES,
    )
    game.order('japan', { type: 'patrol', submarine: 'S1', hex: 1012, mission: 'reconnaissance' })
    game.run(25 * ROUND)
    const track = game.events().flatMap((event) => (event.type === 'boat-moved' ? [distance(event.to, 1012)] : []))
    expect(track).toHaveLength(25)
    expect(track.slice(1).filter((hexes) => hexes < 2 || hexes > 4)).toEqual([])
    expect(game.view('japan').own.patrols).toMatchObject([{ hex: 1012, mission: 'reconnaissance' }])
  })

  test.each([
    ['clear', 'slow', 70],
    ['overcast', 'slow', 50],
    ['rain', 'normal', 10],
    ['storm', 'slow', 30],
  ] as const)('under a %s sky it closes with a %s force in the next hex %i times in 100', (sky, speed, chance) => {
    const game = ambush(0, { submarine: { at: 1012 } })
    setShip(game, 'Nevada', { speed })
    setSky(game, sky, 1010)
    game.run()
    expect(chances(game, 'submarine closes')).toEqual([chance])
  })

  test('each force runs a 1% risk each round of meeting one of three reserve boats', () => {
    const game = atSea([], [force(1010, ['Nevada']), force(2010, ['Oklahoma'])], {}, SUBMARINES)
    game.given({ type: 'force-left', side: 'japan', force: 'TF1' })
    game.dice({ 'reserve submarine': 1, 'submarine salvo': 'fail', 'submarine closes': 'fail', 'submarine course': 1 })
    game.send('japan', {})
    game.send('allies', { until: game.state.now + 3 * ROUND })
    expect(chances(game, 'reserve submarine')).toEqual([1, 1, 1])
    expect(game.state.notes.japan.boats).toHaveLength(3)
  })

  test('without the option there are none', () => {
    const game = atSea({ submarines: [{ name: 'I-19', at: 1011 }] }, [force(1010, ['Nevada'])])
    game.run(ROUND)
    expect([game.rolls('submarine course'), game.rolls('reserve submarine')]).toEqual([[], []])
  })
})

describe('an encounter', () => {
  test.each([
    [0, 1, 35, false],
    [1, 2, 35, false],
    [2, 1, 55, true],
    [3, 2, 55, true],
  ])(
    'by day, leading by %i, an attack boat fires %i salvos at %i in 100, and is found: %s',
    (lead, count, to, found) => {
      const game = ambush(lead)
      game.run()
      expect(game.rolls('submarine salvo')).toMatchObject([{ values: { length: count }, needed: { to } }])
      expect(game.told('allies', 'submarine-attack')).toEqual([{ force: 'Blue 1', hits: 0 }])
      expect(game.told('allies', 'submarine-seen')).toHaveLength(Number(found))
    },
  )

  test('at night, leading by 4, it fires at short range and gets away', () => {
    const game = ambush(4, { file: { start: '00:00' } })
    game.run()
    expect([chances(game, 'submarine salvo'), game.told('allies', 'submarine-seen')]).toEqual([[25 + 20 + 10 + 10], []])
  })

  test.each([
    ['attack', 0, [2]],
    ['attack', 4, [0]],
    ['attack', -1, []],
    ['reconnaissance', 0, [0]],
    ['reconnaissance', -2, [2]],
  ] as const)('on %s, leading by %i, its report is out by up to %j hexes', (mission, lead, errors) => {
    const game = ambush(lead)
    game.order('japan', { type: 'patrol', submarine: 'S1', hex: 1011, mission })
    game.run()
    expect(game.view('japan').own.contacts.map(({ error }) => error)).toEqual(errors)
  })

  test('a hit is reported to both sides, the attack before its damage', () => {
    const game = ambush(0)
    game.dice({ 'submarine salvo': hits(1) })
    game.run()
    expect(game.told('japan', 'submarine-report')).toMatchObject([{ ships: [{ name: 'Nevada', hits: 1 }] }])
    expect(kindsTold(game, 'allies', 'ship-hit', 'submarine-attack')).toEqual(['submarine-attack', 'ship-hit'])
    const salvosShownTo = (side) =>
      game.reports(side).flatMap(({ rolls = [] }) => rolls.filter(({ purpose }) => purpose === 'submarine salvo'))
    expect([salvosShownTo('allies').length, salvosShownTo('japan').length]).toEqual([1, 0])
  })

  test('a slow, unescorted transport that is unloading inshore gives the boat 2, 2, 1 and 2', () => {
    const landings = [{ name: 'Tulagi', side: 'allies', at: 'Tulagi', kind: 'reinforcement' }]
    const allies = [force('Tulagi', [{ name: 'McCawley', cargo: 4 }])]
    const game = atSea(
      { submarines: [{ name: 'I-19', at: 'Tulagi' }] },
      allies,
      { chart: 'solomons', landings },
      SUBMARINES,
    )
    setShip(game, 'McCawley', { speed: 'slow' })
    game.dice({ 'submarine closes': 'succeed' })
    game.run()
    expect(bonus(game, 'submarine surprise')).toEqual([2, 2, 1, 2])
  })

  test('an air patrol gives the escort 1, and 1 more in clear weather, and sinks a surprised boat 20 times in 100', () => {
    const ships = ['Nevada', 'Morris', { name: 'Yorktown', air: { Dauntless: 4 } }]
    const game = ambush(-4, { ships, submarine: { at: 1012 } })
    game.dice({ 'submarine closes': 'fail', 'submarine caught by aircraft': 'succeed' })
    game.order('allies', { type: 'asw', units: game.ids('allies', 'Dauntless') })
    game.run(ROUND + 1)
    expect(bonus(game, 'escort surprise')).toEqual([1, 1, 1])
    expect([chances(game, 'submarine caught by ship'), chances(game, 'submarine caught by aircraft')]).toEqual([
      [10],
      [20],
    ])
    expect(game.told('allies', 'submarine-seen')).toMatchObject([{ sunk: true }])
  })

  test('a scout that finds a boat attacks it as an air patrol would', () => {
    const allies = { bases: [{ name: 'Atoll', at: 1006, air: { Dauntless: 4 } }] }
    const game = atSea({ submarines: [{ name: 'I-19', at: 1011 }] }, allies, {}, SUBMARINES)
    game.dice({ 'search sights submarine': 'succeed', 'submarine surprise': 1, 'escort surprise': 10 })
    game.dice({ 'submarine caught by aircraft': 'succeed' })
    game.order('allies', { type: 'search', units: game.ids('allies', 'Dauntless'), bearing: 180, arc: 120 })
    game.runUntil(() => boat(game).sunk)
    expect(game.told('allies', 'submarine-seen')).toMatchObject([{ by: 'A scout from Atoll', sunk: true }])
  })
})

describe('depth charges', () => {
  function hunt(hunters: number, more = {}) {
    const game = ambush(-2, more)
    setShip(game, 'Morris', { depthCharges: 6 })
    game.order('allies', { type: 'doctrine', force: 'TF1', hunters })
    return game
  }
  const results = (game: Battle) => game.told('allies', 'depth-charges').map(({ result }) => result)

  test.each([
    [1, false, 10, 50],
    [2, true, 15, 70],
  ])(
    '%i Allied hunters against a boat that is shallow (%s) hit on %i and hold on %i',
    (hunters, shallow, hit, hold) => {
      const game = hunt(hunters, { ships: ['Nevada', 'Morris', 'Hughes'], submarine: { shallow } })
      game.run()
      expect([chances(game, 'depth charges'), chances(game, 'sonar contact'), results(game)]).toEqual([
        [hit],
        [hold],
        ['lost'],
      ])
    },
  )

  test('in coastal waters they hit 5 more times in 100', () => {
    const game = atSea(
      { submarines: [{ name: 'I-19', at: 'Tulagi' }] },
      [force('Tulagi', ['Morris'])],
      { chart: 'solomons' },
      SUBMARINES,
    )
    setShip(game, 'Morris', { speed: 'slow' })
    game.dice({ 'submarine closes': 'succeed', 'submarine surprise': 1, 'escort surprise': 10 })
    game.dice({ 'submarine caught by ship': 'fail' })
    game.run()
    expect(chances(game, 'depth charges')).toEqual([5 + 5 + 5])
  })

  test('contact is lost when the hunters leave the hex', () => {
    const game = hunt(1)
    game.dice({ 'sonar contact': 'succeed' })
    game.run()
    setForce(game, 'allies', { hex: 1009 })
    game.run()
    expect([results(game), game.view('allies').own.hunts]).toEqual([['held'], []])
  })

  test('with no hunters set, none is dropped', () => {
    const game = hunt(0)
    game.run()
    expect(results(game)).toEqual([])
  })

  test('a pattern goes each phase until they run out; meanwhile neither the boat nor a lone escort’s force moves', () => {
    const game = hunt(1, { ships: ['Nevada', 'Morris'], waypoints: [1001] })
    setShip(game, 'Nevada', { class: 'TRS' })
    game.dice({ 'sonar contact': 'succeed' })
    game.run(6)
    expect(results(game)).toEqual([...Array(5).fill('held'), 'lost'])
    expect([game.force('allies').hex, boat(game).hex, game.view('allies').own.hunts]).toEqual([1010, 1010, []])
  })

  test('a force with another escort sails on, and its hunter follows later', () => {
    const game = hunt(1, { waypoints: [1001] })
    game.dice({ 'sonar contact': 'succeed' })
    game.run(ROUND)
    expect(namesIn(game, 'allies', 'TF2')).toEqual(['Morris'])
    expect(game.view('allies').own.forces).toMatchObject([{ hex: 1009 }, { hex: 1010, waypoints: [1001] }])
  })

  test('a side learns nothing of a boat’s loss until the game ends', () => {
    const [sunk, spared] = (['succeed', 'fail'] as const).map((charges) => {
      const game = hunt(1, { file: { end: '09:20' } })
      game.dice({ 'depth charges': charges })
      game.run(ROUND - 1)
      return game
    })
    expect([results(sunk), results(spared)]).toEqual([['sunk'], ['lost']])
    expect([sunk.view('japan'), sunk.reports('japan')]).toEqual([spared.view('japan'), spared.reports('japan')])
    for (const game of [sunk, spared]) game.run()
    expect([sunk, spared].map((game) => game.reports('japan').at(-1).text)).toEqual([
      'Of our submarines, I-19 did not return.',
      'All our submarines have returned.',
    ])
  })
})

import { describe, expect, test } from 'vitest'
import { type AirWar, afloat, airWar, ashore, chanceOf, escorted, modifiersOf } from '../air-war.ts'
import { yorktown } from '../allied-air.ts'

const hexOfStrike = (game: AirWar) => game.flights('allies')[0].hex
const turnedBack = (game: AirWar) => {
  game.runUntil(() => game.told('allies', 'strike-turned-back').length)
  return game.told('allies', 'strike-turned-back')[0].reason
}
const destroyers = (...hexes: number[]) => ({
  forces: hexes.map((at, place) => ({ name: `Force ${place + 1}`, at, ships: [['Nowaki', 'Arashi'][place]] })),
})

describe('the way to the target', () => {
  test('a strike flies 2 hexes a phase, attacks, learns the ships by name and comes home', () => {
    const game = yorktown({ Dauntless: 8 })
    game.strike('allies')
    game.run(2)
    expect(hexOfStrike(game)).toBe(1012)
    game.run()
    expect(game.told('allies', 'strike-result')).toMatchObject([{ target: 'contact C1', hex: 1010 }])
    expect(game.own('allies').contacts).toMatchObject([{ level: 4, ships: [{ name: 'Nowaki' }] }])
    expect(game.phasesUntil(() => game.told('allies', 'strike-back').length)).toBe(3)
  })

  test('seaplanes fly 1 hex a phase', () => {
    const japan = ashore('Tulagi', 1010, { kind: 'seaplane-base', air: { Rufe: 4 } })
    const game = airWar({ japan, allies: ashore('Cactus', 1014) }, { seaplanes: true })
    game.strike('japan')
    game.run(3)
    expect(game.flights('japan')[0].hex).toBe(1012)
  })

  test('a strike that enters a storm stops there for the phase', () => {
    const game = yorktown({ Dauntless: 8 })
    game.cloud(1012, 'storm')
    game.strike('allies')
    game.run(2)
    expect(hexOfStrike(game)).toBe(1013)
  })

  test('a strike goes round a storm if that is no longer', () => {
    const [direct, round] = (['clear', 'storm'] as const).map((sky) => {
      const game = yorktown({ Dauntless: 8 }, { japan: afloat(1410, 'Nowaki') })
      game.cloud(1213, sky)
      game.strike('allies')
      game.run(2)
      return hexOfStrike(game)
    })
    expect([direct, round]).toEqual([1213, 1012])
  })

  test('an airfield is always found', () => {
    const game = yorktown({ Dauntless: 4 }, { japan: ashore('Lae', 1010) })
    game.cloud(1010, 'storm')
    game.strike('allies')
    expect(game.fight('allies').target).toBe('Lae')
  })

  test('it risks 2 points of endurance to attack, and lands on its reserve', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: afloat(1007, 'Nowaki') })
    game.strike('allies', { payloads: { Dauntless: 'bombs' } })
    game.fight('allies')
    game.runUntil(() => game.aloft('allies') === 0)
    expect(game.rolls('crash on landing').map(chanceOf)).toEqual([30, 30])
  })

  test.each([
    [false, 1008],
    [true, 1007],
  ])('searching on with 12 endurance, after carriers %s, it turns back from %i', (carriers, hex) => {
    const game = yorktown({ Dauntless: 8 }, { japan: afloat(2010, 'Nowaki') })
    game.strike('allies', { target: game.plot('allies', { hex: 1008, heading: 'N', carriers }) })
    expect(turnedBack(game)).toBe('fuel')
    const flown = game.events().flatMap((event) => (event.type === 'flight-flew' ? [event.to] : []))
    expect(Math.min(...flown)).toBe(hex)
    expect(game.told('allies', 'contact-lost')).toMatchObject([{ why: 'not there' }])
  })

  test('a strike that could not arrive by dusk waits on deck', () => {
    const game = yorktown({ Dauntless: 4 }, { start: '17:20', japan: ashore('Lae', 1010) })
    game.strike('allies')
    game.run(3)
    expect(game.places('allies', 'Dauntless')).toEqual(['deck'])
  })

  test('a strike that night overtakes turns back, and lands at a risk of 20 in 100', () => {
    const game = yorktown({ Dauntless: 4 }, { start: '17:00', japan: ashore('Lae', 1010) })
    game.cloud(1012, 'storm')
    game.strike('allies')
    expect(turnedBack(game)).toBe('nightfall')
    game.cloud(1012, 'clear')
    game.runUntil(() => game.aloft('allies') === 0)
    expect(modifiersOf(game.rolls('crash on landing')[0])).toEqual({ night: 20 })
  })
})

describe('when the target is not there', () => {
  test('the strike follows its heading for 2 hexes, takes it off the map and goes home', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: afloat(2010, 'Nowaki') })
    game.strike('allies', { target: game.plot('allies', { hex: 1012, heading: 'N' }) })
    expect([turnedBack(game), hexOfStrike(game)]).toEqual(['not-found', 1010])
    expect(game.own('allies').contacts).toEqual([])
  })

  test('it finds a target that has held its course', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: afloat(1009, 'Nowaki') })
    game.strike('allies', { target: game.plot('allies', { hex: 1012, heading: 'N' }) })
    expect(game.fight('allies')).toMatchObject({ target: 'contact C1', hex: 1009 })
  })

  test('it attacks another force in a neighbouring hex', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: destroyers(2010, 1110) })
    game.strike('allies', { target: game.plot('allies', { hex: 1010 }) })
    expect(game.fight('allies').ships).toMatchObject([{ name: 'Arashi' }])
    expect(game.flights('allies')[0].task).toEqual({ kind: 'return', reason: 'wrong-target' })
  })

  test('on the way out it only reports another force, and on the way back attacks it', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: destroyers(2010, 1012) })
    game.strike('allies', { target: game.plot('allies', { hex: 1009 }) })
    expect(turnedBack(game)).toBe('not-found')
    expect(game.told('allies', 'contact')).toMatchObject([{ by: 'strike', contact: { hex: 1012 } }])
    expect(game.fight('allies').hex).toBe(1012)
  })

  test('a strike turned back from a base passes ships by if its bombs cannot hit them', () => {
    const game = yorktown({ Devastator: 8 }, { japan: { ...ashore('Lae', 1008), ...afloat(1012, 'Nowaki') } })
    game.strike('allies')
    game.run(3)
    game.drain('allies', 4)
    expect(turnedBack(game)).toBe('fuel')
    game.runUntil(() => game.aloft('allies') === 0)
    expect(game.told('allies', 'strike-result')).toEqual([])
  })

  test('a strike that missed the new position leaves the fresh contact on the map', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: afloat(1008, 'Nowaki') })
    game.dice({ 'radio position': 'fail' })
    game.strike('allies')
    game.run(2)
    game.shift('japan', 1408)
    game.plot('allies', { id: 'C1', seenAt: game.state.now })
    expect(turnedBack(game)).toBe('not-found')
    expect(game.own('allies').contacts).toMatchObject([{ id: 'C1', hex: 1408 }])
  })
})

describe('sighting ships', () => {
  /** The chances in the next hex and in the strike's own, where a certainty throws no die. */
  function chances(game: AirWar, side: 'allies' | 'japan' = 'allies') {
    game.strike(side)
    game.fight(side)
    return game.rolls('strike sights ships').map(chanceOf)
  }

  test.each([
    ['clear', []],
    ['overcast', [50]],
    ['rain', [35, 70]],
    ['storm', [20, 40]],
  ] as const)('100 in the next hex and 200 in its own become, in %s, %j', (sky, expected) => {
    const game = yorktown({ Dauntless: 8 })
    game.cloud(1009, sky)
    expect(chances(game)).toEqual(expected)
  })

  test.each([
    ['a second ship', 21, ['Nowaki', 'Arashi'], false],
    ['a carrier', 30, ['Akagi'], false],
    ['an oil leak', 70, ['Nowaki'], true],
  ])('%s raises the 20 of a storm to %i', (_, chance, ships, oilLeak) => {
    const game = yorktown({ Dauntless: 8 }, { japan: afloat(1010, ...ships) })
    game.cloud(1009, 'storm')
    game.refit(ships[0], { oilLeak })
    expect(chances(game)[0]).toBe(chance)
  })

  test.each([
    ['a single unit', { Dauntless: 4 }, {}],
    ['a strike with no bomber', { Lightning: 8 }, { Lightning: 'bombs' }],
  ])('%s has half the chance', (_, air, payloads) => {
    const game = airWar({ allies: ashore('Cactus', 1014, { air }) })
    game.strike('allies', { payloads })
    game.fight('allies')
    expect(game.rolls('strike sights ships').map(chanceOf)).toEqual([50])
  })

  test('Japanese carrier crews with under 2 endurance to spare have half the chance', () => {
    const game = airWar({ japan: escorted(1010, 'Akagi', { Val: 8 }) })
    game.strike('japan')
    game.run(2)
    game.drain('japan', 5)
    game.fight('japan')
    expect(modifiersOf(game.rolls('strike sights ships')[0])).toEqual({ 'short of fuel': -50 })
  })

  test('on the way it looks only ahead', () => {
    const game = yorktown({ Dauntless: 8 }, { japan: destroyers(1010, 1114) })
    game.strike('allies')
    game.fight('allies')
    expect(game.own('allies').contacts).toHaveLength(1)
  })

  test('two strikes that come on a force in one phase report it once', () => {
    const game = yorktown({ Dauntless: 16 })
    game.dice({ intelligence: 'succeed' })
    const target = game.plot('allies')
    for (const units of [
      ['A1', 'A2'],
      ['A3', 'A4'],
    ])
      game.strike('allies', { units, target })
    game.fight('allies')
    expect([game.told('allies', 'strike-result').length, game.told('allies', 'contact').length]).toEqual([2, 1])
  })
})

describe('radio', () => {
  /** Recalls a strike that is 2 hexes out. */
  function recalled(side: 'allies' | 'japan', air: object, sky: 'clear' | 'rain' | 'storm' = 'clear') {
    const bases = { japan: ashore('Lae', 1008), allies: ashore('Cactus', 1014) }
    bases[side].bases[0] = { ...bases[side].bases[0], air } as never
    const game = airWar(bases)
    game.dice({ 'radio signal': 'fail' })
    game.strike(side)
    game.run(2)
    game.cloud(game.flights(side)[0].hex, sky)
    game.order(side, { type: 'recall', flight: 'F1' })
    game.run()
    return game
  }

  test.each([
    ['allies', { Dauntless: 4 }, 'clear', 80],
    ['allies', { Lightning: 4 }, 'clear', 60],
    ['japan', { Sally: 4 }, 'clear', 60],
    ['japan', { Oscar: 4 }, 'clear', 20],
    ['allies', { Dauntless: 4 }, 'rain', 70],
    ['allies', { Dauntless: 4 }, 'storm', 60],
  ] as const)('for %s, %j 2 hexes out in %s hears %i signals in 100', (side, air, sky, chance) => {
    expect(recalled(side, air, sky).rolls('radio signal').map(chanceOf)).toEqual([chance])
  })

  test('a recall is tried once a phase until it is heard', () => {
    const game = recalled('allies', { Dauntless: 4 })
    game.dice({ 'radio signal': 'succeed' })
    game.run()
    expect(game.told('allies', 'signal').map(({ heard }) => heard)).toEqual([false, true])
    expect(game.flights('allies')[0].task).toEqual({ kind: 'return', reason: 'recalled' })
  })

  test('the nearest force or base transmits, and can give a new target', () => {
    const forces = [
      ...escorted(1014, 'Yorktown', { Dauntless: 8 }).forces,
      { name: 'Picket', at: 912, ships: ['Morris'] },
    ]
    const game = airWar({ japan: destroyers(1009, 1211), allies: { forces } })
    game.dice({ 'radio signal': 'succeed' })
    game.strike('allies')
    game.run(2)
    game.order('allies', { type: 'retarget', flight: 'F1', target: game.plot('allies', {}, 'TF2') })
    expect(game.fight('allies').target).toBe('contact C2')
    expect(game.rolls('radio signal').map(chanceOf)).toEqual([90])
  })

  test('a new report of the target is passed on', () => {
    const game = yorktown({ Dauntless: 8 })
    game.dice({ 'radio position': 'succeed' })
    game.strike('allies')
    game.run(2)
    game.shift('japan', 1411)
    game.plot('allies', { id: 'C1', seenAt: game.state.now })
    expect(game.fight('allies').hex).toBe(1411)
    expect(game.rolls('radio position').map(chanceOf)).toEqual([80])
  })
})

describe('standing orders for strikes', () => {
  test.each([
    ['carriers', null, 4, 0],
    ['carriers', true, 4, 1],
    ['carriers', true, 3, 0],
    ['possible-carriers', null, 4, 1],
    ['possible-carriers', false, 4, 0],
    ['anything', false, 4, 1],
  ])(
    'waiting for %s, with carriers %s 4 hexes off and a limit of %i, %i strikes leave',
    (of, carriers, within, away) => {
      const game = yorktown({ Dauntless: 4 })
      game.strike('allies', { target: { kind: 'first-contact', of, within } })
      game.run(2)
      game.plot('allies', { carriers })
      game.run()
      expect([game.told('allies', 'strike-triggered').length, game.aloft('allies')]).toEqual([away, away])
    },
  )

  test('a strike whose target draws out of reach says so once, and leaves when it is in reach again', () => {
    const game = yorktown({ Dauntless: 4 })
    game.strike('allies')
    game.run()
    game.plot('allies', { id: 'C1', hex: 1006 })
    game.run(3)
    expect([game.told('allies', 'strike-held'), game.aloft('allies')]).toEqual([
      [{ target: 'contact C1', hexes: 8 }],
      0,
    ])
    game.plot('allies', { id: 'C1' })
    game.run()
    expect(game.aloft('allies')).toBe(1)
  })

  test('a strike that has not left stands down when its target goes off the map', () => {
    const game = yorktown({ Dauntless: 4 })
    game.strike('allies')
    game.run()
    game.given({ type: 'contact-lost', side: 'allies', contact: 'C1' })
    game.run()
    expect([game.told('allies', 'strike-cancelled').length, game.places('allies', 'Dauntless')]).toEqual([
      1,
      ['hangar'],
    ])
  })

  test.each([
    [8, 1],
    [9, 0],
  ])('a contact %i hexes from idle Dauntlesses is reported in range %i times', (hexes, times) => {
    const game = yorktown({ Dauntless: 4 }, { japan: afloat(1014 - hexes, 'Nowaki') })
    game.plot('allies')
    game.run(3)
    expect(game.told('allies', 'in-range')).toHaveLength(times)
  })
})

import { describe, expect, test } from 'vitest'
import { distance, leastBy } from '../../../../src/tabletop/hex.ts'
import { type AirWar, afloat, airWar, ashore, chanceOf, contacts, firstRoll, searching } from '../air-war.ts'

describe('intelligence', () => {
  test('a first sighting gives level 1, and each level after it needs every one of as many dice to make 6', () => {
    const game = searching({ japan: afloat(1010, 'Akagi', 'Nowaki') })
    game.dice({ 'air search': 'succeed', intelligence: [3, 10, 2, 3] })
    firstRoll(game, 'air search')
    const seen = [0, 1, 2, 3, 4].map((phase) => {
      if (phase > 0) game.run()
      return game.view('allies').own.contacts[0]
    })
    expect(seen).toMatchObject([
      { level: 1, size: null, carriers: null },
      { level: 2, size: 'small', carriers: true, classes: null },
      { level: 2 },
      {
        level: 3,
        classes: [
          { class: 'CV', count: 1 },
          { class: 'DD', count: 1 },
        ],
        ships: null,
      },
      { level: 4, ships: [{ name: 'Akagi' }, { name: 'Nowaki' }] },
    ])
    expect(game.rolls('intelligence').map(({ values }) => values.length)).toEqual([1, 2, 2, 3])
    expect(game.told('allies', 'contact').map(({ news }) => news)).toEqual([
      'new',
      'identified',
      'closer look',
      'closer look',
    ])
  })

  test.each([
    ['clear', 3],
    ['overcast', 4],
    ['rain', 5],
    ['storm', 6],
  ] as const)('a shadow, at +2, in %s needs %i', (sky, from) => {
    const game = searching()
    game.cloud(1010, sky)
    game.dice({ 'air search': 'succeed' })
    expect(firstRoll(game, 'intelligence').needed.from).toBe(from)
  })

  test.each([
    ['lookouts', '08:00', false, 6],
    ['surface radar', '08:00', true, 5],
    ['lookouts', '20:00', false, 8],
  ])('%s at %s (radar %s) need %i', (_, start, surfaceRadar, from) => {
    const game = airWar({ start, japan: afloat(1013, 'Nowaki') })
    game.refit('Morris', { surfaceRadar })
    game.dice({ lookout: 'succeed' })
    game.run(2)
    expect(game.rolls('intelligence').find(({ side }) => side === 'allies').needed.from).toBe(from)
  })

  test.each([
    ['08:00', 3],
    ['20:00', 1],
  ])('from %s, a contact goes off the map after %i rounds unseen', (start, rounds) => {
    const game = airWar({ start })
    game.plot('allies')
    expect(game.phasesUntil(() => contacts(game).length === 0)).toBe(4 * rounds)
    expect(game.told('allies', 'contact-lost')).toEqual([{ contact: 'C1', hex: 1010, why: 'stale' }])
  })

  test('a contact stays where it was last seen', () => {
    const game = airWar({})
    game.plot('allies')
    game.order('japan', { type: 'course', force: 'TF1', waypoints: [1005] })
    game.run(4)
    expect([game.force('japan').hex < 1010, contacts(game)[0].hex]).toEqual([true, 1010])
  })
})

describe('lookouts', () => {
  test('Japan has her coastwatchers on New Britain, and the Allies theirs farther south', () => {
    const { coastwatchers, places } = airWar({
      chart: 'solomons',
      japan: afloat(3029, 'Nowaki'),
      allies: afloat(3030, 'Morris'),
    }).state.setting.chart
    const nearest = (name: string) => {
      const place = places.find((each) => each.name === name)
      return leastBy(coastwatchers, ({ hex }) => distance(hex, place.hex)).side
    }
    expect(['Rabaul', 'Tulagi', 'Port Moresby'].map(nearest)).toEqual(['japan', 'allies', 'allies'])
  })

  const beside = { japan: afloat(1013, 'Nowaki') }
  const chance = (game: AirWar, side: string) => {
    game.run()
    return chanceOf(game.rolls('lookout').find((roll) => roll.side === side))
  }

  test.each([
    ['a force in the same hex', 'allies', 60, { japan: afloat(1014, 'Nowaki') }],
    ['a force in the next hex', 'allies', 30, beside],
    ['a force two hexes off', 'allies', undefined, { japan: afloat(1012, 'Nowaki') }],
    ['an airfield in the next hex', 'japan', 30, { japan: ashore('Lae', 1013) }],
    ['a Japanese force', 'japan', 40, beside],
    ['a force with a floatplane', 'allies', 40, { ...beside, allies: afloat(1014, 'Astoria') }],
    [
      'a force with a floatplane at night',
      'allies',
      10,
      { ...beside, allies: afloat(1014, 'Astoria'), start: '20:00' },
    ],
    ['a Japanese force at night', 'japan', 30, { ...beside, start: '20:00' }],
  ])('%s, for %s: %s in 100', (_, side, percent, file) => {
    expect(chance(airWar(file), side)).toBe(percent)
  })

  test.each([
    [false, 15],
    [true, 50],
  ])('under overcast, with surface radar %s: %i in 100', (surfaceRadar, percent) => {
    const game = airWar(beside)
    game.refit('Morris', { surfaceRadar })
    game.cloud(1013, 'overcast')
    expect(chance(game, 'allies')).toBe(percent)
  })

  test.each([
    ['1942-08-24', 40],
    ['1943-01-10', 30],
  ])('on %s an Allied coastwatcher sees ships in his hex %i times in 100, and learns less of them', (date, percent) => {
    const game = airWar({ date, chart: 'solomons', japan: afloat(2710, 'Nowaki'), allies: afloat(3030, 'Morris') })
    game.dice({ lookout: 'succeed' })
    expect(chance(game, 'allies')).toBe(percent)
    expect(game.told('allies', 'contact')).toMatchObject([{ by: 'coastwatcher' }])
    expect(firstRoll(game, 'intelligence').needed.from).toBe(9)
  })
})

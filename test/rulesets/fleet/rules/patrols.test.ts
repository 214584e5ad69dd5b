import { describe, expect, test } from 'vitest'
import { type AirWar, afloat, airWar, ashore, carrier, chanceOf } from '../air-war.ts'
import { airfield, all, field, first, overhead, search, yorktown } from '../allied-air.ts'

const withRefuge = (air, at = 1016, values = {}) =>
  airWar({ allies: { ...afloat(1014, carrier('Yorktown', air), 'Morris'), ...ashore('Cactus', at, values) } })

describe('endurance', () => {
  test('a strike spends a point for each hex, and a Dauntless lands empty from 6 hexes', () => {
    const game = yorktown({ Dauntless: 4 }, { japan: afloat(1008, 'Nowaki') })
    game.strike('allies')
    game.fight('allies')
    expect(first(game).dryAt - game.state.now).toBe(6)
    game.run(3)
    expect([game.flights('allies')[0].hex, first(game).dryAt - game.state.now]).toEqual([1014, 0])
  })

  test.each([
    [0, undefined],
    [-1, 10],
    [-2, 30],
    [-3, 50],
    [-4, 70],
  ])('landing with %i, the percent chance of a crash is %s', (endurance, chance) => {
    const game = overhead(yorktown({ Martlet: 4 }))
    game.drain('allies', endurance)
    game.run()
    expect([first(game).place, chanceOf(game.rolls('crash on landing')[0])]).toEqual(['hangar', chance])
  })

  test('a unit that crashes is lost', () => {
    const game = overhead(yorktown({ Martlet: 4 }))
    game.drain('allies', -1)
    game.dice({ 'crash on landing': 'succeed' })
    game.run()
    expect([first(game).place, game.told('allies', 'aircraft-lost')[0].cause]).toEqual(['lost', 'crashed'])
  })

  test('a unit that falls below -4 ditches', () => {
    const game = overhead(yorktown({ Martlet: 4 }))
    game.refit('Yorktown', { flightDeck: 'damaged' })
    game.drain('allies', -3)
    expect(game.phasesUntil(() => first(game).place === 'lost')).toBe(2)
    expect(game.told('allies', 'aircraft-lost')).toMatchObject([{ cause: 'ditched' }])
  })

  test('a unit with no hope of a deck ditches at once', () => {
    const game = overhead(yorktown({ Martlet: 4 }))
    game.refit('Yorktown', { flightDeck: 'destroyed' })
    expect(game.phasesUntil(() => first(game).place === 'lost')).toBe(1)
    expect(game.reports('allies').map(({ text }) => text)).toContain('4 Martlet ditched with no deck to land on.')
  })

  test('a storm costs a further point each phase', () => {
    const game = yorktown({ Martlet: 4 })
    game.cap('allies')
    game.run(2)
    game.drain('allies', 10)
    game.cloud(1014, 'storm')
    game.run()
    expect(first(game).dryAt - game.state.now).toBe(8)
  })
})

describe('patrols', () => {
  const launches = (game: AirWar) => game.events().filter(({ type }) => type === 'units-launched').length

  test('CAP repeats by default, and its shifts keep the cover unbroken', () => {
    const game = yorktown({ Martlet: 16 })
    game.cap('allies')
    game.run(2)
    for (let phase = 0; phase < 24; phase++) {
      game.run()
      expect(game.flights('allies').some(({ task }) => task.kind === 'cap')).toBe(true)
    }
    expect(game.rolls('crash on landing')).toEqual([])
  })

  test('at an airfield with limited fuel, CAP is flown once by default', () => {
    const game = airfield({ fuel: 20, air: { Martlet: 8 } })
    game.cap('allies')
    game.run(18)
    expect([launches(game), game.aloft('allies')]).toEqual([1, 0])
  })

  test.each([
    [undefined, 1],
    [true, 2],
  ])('a search with repeat %s is flown %i times in 12 phases', (repeat, times) => {
    const game = yorktown({ Dauntless: 4 })
    game.order('allies', search(all(game), { radius: 3, repeat }))
    game.run(12)
    expect(launches(game)).toBe(times)
  })

  test('CAP is down before dark, and up again at dawn', () => {
    const game = yorktown({ Martlet: 4 }, { start: '16:00' })
    game.cap('allies')
    game.run(6)
    expect([launches(game), game.aloft('allies'), game.rolls('crash on landing')]).toEqual([1, 0, []])
    expect(game.phasesUntil(() => game.aloft('allies'))).toBe(12 * 3 + 1)
  })

  test.each([
    [false, 1],
    [true, 2],
  ])('with deck service lost %s, CAP is up again %i phases after it lands', (deckServiceLost, phases) => {
    const game = yorktown({ Martlet: 4 })
    game.refit('Yorktown', { deckServiceLost })
    game.cap('allies')
    game.run(2)
    game.runUntil(() => game.aloft('allies') === 0)
    expect(game.phasesUntil(() => game.aloft('allies'))).toBe(phases)
  })

  test('long-range CAP covers another post while its fuel lasts, and then resumes its own patrol', () => {
    const game = withRefuge({ Martlet: 4 })
    game.cap('allies')
    game.run(2)
    game.order('allies', { type: 'long-range-cap', units: all(game), cover: field(game).id })
    game.run()
    expect(game.flights('allies')).toMatchObject([{ hex: 1016, task: { kind: 'cap' } }])
    game.runUntil(() => launches(game) === 2)
    game.run()
    expect(game.flights('allies')).toMatchObject([{ hex: 1014, task: { kind: 'cap' } }])
    expect(game.rolls('crash on landing')).toEqual([])
  })

  test('long-range CAP is recalled without a radio roll, and from an airfield short of fuel does not go up again', () => {
    const game = airWar({
      allies: { ...afloat(1016, 'Morris'), ...ashore('Cactus', 1014, { fuel: 20, air: { Martlet: 4 } }) },
    })
    game.cap('allies')
    game.run(2)
    game.order('allies', { type: 'long-range-cap', units: all(game), cover: 'TF1' })
    game.run()
    game.order('allies', { type: 'recall', flight: 'F1' })
    game.run(5)
    expect([launches(game), game.aloft('allies'), game.rolls('radio signal')]).toEqual([1, 0, []])
  })

  test('CAP whose carrier is wrecked leaves in time to reach another deck', () => {
    const game = withRefuge({ Martlet: 4 }, 1021)
    game.cap('allies')
    game.run(2)
    game.refit('Yorktown', { flightDeck: 'destroyed' })
    game.runUntil(() => game.aloft('allies') === 0)
    expect([first(game).place, first(game).deck]).toEqual(['deck', field(game).id])
    expect(game.rolls('crash on landing')).toEqual([])
  })
})

describe('transfer and diversion', () => {
  test('a transfer flies unarmed, one hex a phase, and makes the new deck its home', () => {
    const game = withRefuge({ Dauntless: 4 }, 1018)
    game.order('allies', { type: 'transfer', units: all(game), to: field(game).id })
    game.run(3)
    expect([game.flights('allies')[0].hex, first(game).payload]).toEqual([1016, 'transfer'])
    game.run(3)
    expect(first(game)).toMatchObject({ place: 'hangar', home: field(game).id })
  })

  test('a transfer is recalled without a radio roll', () => {
    const game = withRefuge({ Dauntless: 4 }, 1022)
    game.order('allies', { type: 'transfer', units: all(game), to: field(game).id })
    game.run(5)
    game.order('allies', { type: 'recall', flight: 'F1' })
    game.run(3)
    expect([first(game).place, first(game).deck]).toEqual(['hangar', game.ship('Yorktown').id])
    expect(game.rolls('radio signal')).toEqual([])
  })

  test('aircraft divert from a closed deck, and from their next strike try their own carrier first', () => {
    const game = overhead(withRefuge({ Dauntless: 4 }, 1015))
    game.refit('Yorktown', { flightDeck: 'damaged' })
    game.run(2)
    expect([first(game).place, game.told('allies', 'diverted')[0].to]).toEqual(['hangar', 'Cactus'])
    game.refit('Yorktown', { flightDeck: 'clear' })
    game.strike('allies')
    game.fight('allies')
    game.runUntil(() => game.aloft('allies') === 0)
    expect([first(game).place, first(game).deck]).toEqual(['hangar', game.ship('Yorktown').id])
  })

  test.each([
    ['clear', 0],
    ['destroyed', 1],
  ] as const)('with a minor fire and her flight deck %s, %i flights divert', (flightDeck, diverted) => {
    const game = overhead(withRefuge({ Martlet: 4 }))
    game.refit('Yorktown', { flightDeck, fire: 'minor', fireAt: game.state.now - 1 })
    game.run()
    expect(game.told('allies', 'diverted')).toHaveLength(diverted)
  })

  test('a strike from two carriers splits on the way home if they have parted', () => {
    const forces = ['Yorktown', 'Hornet'].map((name) => ({
      name,
      at: 1014,
      ships: [carrier(name, { Dauntless: 4 }), { name: `${name}’s escort`, like: 'Sims' }],
    }))
    const game = airWar({ allies: { forces } })
    game.strike('allies')
    expect(game.fight('allies').raiders).toEqual([{ aircraft: 'Dauntless', units: 2 }])
    game.shift('allies', 1214, 'TF2')
    game.run()
    expect(game.flights('allies')).toHaveLength(2)
    game.runUntil(() => game.aloft('allies') === 0)
    expect(game.own('allies').units.map(({ deck }) => deck)).toEqual(['yorktown', 'hornet'])
  })
})

import { describe, expect, test } from 'vitest'
import { isAboard } from '../../../../src/rulesets/fleet/model/air.ts'
import { deckOf, trafficOn } from '../../../../src/rulesets/fleet/odds/decks.ts'
import { type AirWar, afloat, airWar, ashore, carrier, chanceOf, escorted, modifiersOf } from '../air-war.ts'
import { airfield, all, field, first, overhead, search, yorktown } from '../allied-air.ts'

const damageField = (game: AirWar, life: number) =>
  game.given({ type: 'base-damaged', side: 'allies', base: field(game).id, change: { life } })

describe('payloads', () => {
  test.each([
    [6, 'bombs'],
    [8, 'light-bombs'],
  ])('against ships %i hexes off, a Dauntless takes %s and a fighter escorts', (hexes, payload) => {
    const game = airfield({ air: { Dauntless: 4, Lightning: 4 } }, { japan: afloat(1014 - hexes, 'Nowaki') })
    game.strike('allies')
    game.run()
    expect(game.own('allies').units.map((unit) => unit.payload)).toEqual([payload, 'drop-tanks'])
  })

  test('a torpedo bomber takes torpedoes against ships, and bombs against a base', () => {
    const payloads = [afloat(1010, 'Nowaki'), ashore('Lae', 1010)].map((japan) => {
      const game = yorktown({ Devastator: 4 }, { japan })
      game.strike('allies')
      game.run()
      return first(game).payload
    })
    expect(payloads).toEqual(['torpedo', 'bombs'])
  })

  test('a carrier that has lost her torpedoes arms with bombs', () => {
    const game = yorktown({ Avenger: 4 })
    game.refit('Yorktown', { torpedoesLost: true })
    game.strike('allies')
    game.run()
    expect(first(game).payload).toBe('bombs')
  })

  test('a carrier that has lost her bombs arms with light ones', () => {
    const game = yorktown({ Dauntless: 4 })
    game.refit('Yorktown', { bombsLost: true })
    game.strike('allies')
    game.run()
    expect(first(game).payload).toBe('light-bombs')
  })
})

describe('the deck', () => {
  test.each([
    ['from the hangar', null, 2],
    ['from the deck', 'bombs', 1],
    ['with a change of payload on deck', 'scout', 3],
  ] as const)('a launch %s (%s) takes %i phases', (_, payload, phases) => {
    const game = yorktown({ Dauntless: 4 })
    if (payload) game.order('allies', { type: 'reserve', units: all(game), payloads: { Dauntless: payload } })
    game.run(2)
    game.strike('allies')
    expect(game.phasesUntil(() => game.aloft('allies'))).toBe(phases)
  })

  test.each([
    ['a fleet carrier', 8, escorted(1014, 'Yorktown', { Dauntless: 80 })],
    ['Lexington', 6, escorted(1014, 'Lexington', { Dauntless: 80 })],
    ['Saratoga', 6, escorted(1014, 'Saratoga', { Dauntless: 80 })],
    ['one runway', 8, ashore('Cactus', 1014, { capacity: 80, air: { Dauntless: 80 } })],
    ['two runways', 16, ashore('Cactus', 1014, { runways: 2, air: { Dauntless: 80 } })],
  ])('%s launches %i units in a phase', (_, units, allies) => {
    const game = airWar({ allies })
    game.order('allies', search(all(game)))
    game.run(2)
    expect(game.aloft('allies')).toBe(units)
  })

  test.each([
    ['a lost elevator', 6, (game: AirWar) => game.refit('Yorktown', { elevatorsLost: 1 })],
    ['rain', 8, (game: AirWar) => game.cloud(1014, 'rain')],
    ['a storm', 7, (game: AirWar) => game.cloud(1014, 'storm')],
    ['8 units in reserve', 6, (game: AirWar) => game.order('allies', { type: 'reserve', units: all(game).slice(8) })],
  ])('with %s a carrier launches %i', (_, units, hamper) => {
    const game = yorktown({ Dauntless: 64 })
    hamper(game)
    game.run()
    game.order('allies', search(all(game).slice(0, 8)))
    game.run(2)
    expect(game.aloft('allies')).toBe(units)
  })

  test.each([
    ['overcast', 0],
    ['rain', 1],
    ['storm', 1],
  ] as const)('in %s, %i of 8 units must wait to land', (sky, waiting) => {
    const game = overhead(yorktown({ Martlet: 32 }))
    game.cloud(1014, sky)
    game.run()
    expect(game.aloft('allies')).toBe(waiting)
  })

  test.each([
    [3, ['air', 'air']],
    [2, ['hangar', 'deck']],
  ])('a carrier launches or lands, never both: with %i endurance waiting, units end in %j', (endurance, places) => {
    const game = yorktown({ Martlet: 4, Dauntless: 4 })
    game.order('allies', { type: 'cap', units: ['A1'] }, { type: 'reserve', units: ['A2'] })
    game.run(2)
    game.drain('allies', endurance)
    game.order('allies', { type: 'stand-down', units: ['A1'] })
    game.strike('allies', { units: ['A2'] })
    game.run()
    expect(game.own('allies').units.map(({ place }) => place)).toEqual(places)
  })

  test('an airfield lands and launches in the same phase', () => {
    const game = airfield({ air: { Martlet: 4, Dauntless: 4 } })
    game.order('allies', { type: 'cap', units: ['A1'] }, { type: 'reserve', units: ['A2'] })
    game.run(2)
    game.order('allies', { type: 'stand-down', units: ['A1'] })
    game.strike('allies', { units: ['A2'] })
    game.run()
    expect(game.own('allies').units.map(({ place }) => place)).toEqual(['hangar', 'air'])
  })

  test('a priority mission goes first on a busy deck', () => {
    const game = yorktown({ Dauntless: 36, Martlet: 4 })
    game.order('allies', search(game.ids('allies', 'Dauntless')), { type: 'cap', units: ['A10'], priority: true })
    game.run(2)
    expect([game.aloft('allies'), game.places('allies', 'Martlet')]).toEqual([8, ['air']])
  })

  test('priority can be given to a mission later', () => {
    const game = yorktown({ Dauntless: 68, Martlet: 4 })
    game.order('allies', search(game.ids('allies', 'Dauntless')), { type: 'cap', units: ['A18'] })
    game.run()
    game.order('allies', { type: 'priority', mission: 'M2', priority: true })
    game.run(2)
    expect(game.places('allies', 'Martlet')).toEqual(['air'])
  })

  test('traffic counts the phases that the queue will lose: two units held for one phase make 2', () => {
    const game = yorktown({ Dauntless: 40 })
    game.order('allies', search(all(game)))
    game.run()
    expect(trafficOn(game.view('allies'), deckOf(game.view('allies'), first(game).deck))).toBe(2)
  })

  test.each([
    ['single', 4, [48]],
    ['as-ready', 2, [32, 16]],
  ])('12 units sent %s first leave after %i phases, in strikes of %j aircraft', (waves, phases, sizes) => {
    const game = yorktown({ Dauntless: 48 })
    game.strike('allies', { waves })
    expect(game.phasesUntil(() => game.told('allies', 'strike-away').length)).toBe(phases)
    game.run()
    expect(game.told('allies', 'strike-away').map(({ groups }) => 4 * groups[0].units)).toEqual(sizes)
  })

  test.each([{ fire: 'major' }, { crippled: true }, { flightDeck: 'damaged' }, { listing: true }] as const)(
    'nothing takes off from or lands on a carrier with %j',
    (damage) => {
      const game = yorktown({ Martlet: 4, Dauntless: 4 }, { start: '06:40' })
      game.order('allies', { type: 'cap', units: ['A1'] }, { type: 'reserve', units: ['A2'] })
      game.run(2)
      game.refit('Yorktown', damage)
      game.order('allies', { type: 'stand-down', units: ['A1'] })
      game.strike('allies', { units: ['A2'] })
      game.run()
      const [overhead, aboard] = game.own('allies').units
      expect([isAboard(overhead), isAboard(aboard)]).toEqual([false, true])
    },
  )

  test('an airfield with no runway launches nothing, and lands aircraft at a risk', () => {
    const game = overhead(airfield({ air: { Martlet: 4 } }))
    damageField(game, 0)
    game.run()
    expect(modifiersOf(game.rolls('crash on landing')[0])).toEqual({ 'no runway': 20 })
    game.cap('allies')
    game.run(3)
    expect(game.aloft('allies')).toBe(0)
  })

  test('a unit that stands down on deck is struck below', () => {
    const game = yorktown({ Dauntless: 4 })
    game.order('allies', { type: 'reserve', units: all(game) })
    game.run()
    game.order('allies', { type: 'stand-down', units: all(game) })
    game.run()
    expect(first(game)).toMatchObject({ place: 'hangar', payload: null, mission: null })
  })
})

describe('airfield fuel', () => {
  test.each([
    ['a strategic bomber', { 'Flying Fortress': 4 }, 'strike', 3],
    ['a bomber', { Dauntless: 4 }, 'strike', 2],
    ['two escorts', { Lightning: 8 }, 'strike', 2],
    ['a pair on CAP', { Lightning: 8 }, 'cap', 1],
    ['three on CAP', { Lightning: 12 }, 'cap', 2],
  ])('the launch of %s (%j, %s) burns %i', (_, air, mission, points) => {
    const game = airfield({ kind: 'bomber-field', fuel: 10, air }, { japan: ashore('Lae', 1010) })
    game[mission]('allies')
    game.run(2)
    expect(field(game).fuel).toBe(10 - points)
  })

  test('units of a transfer that find no room at the other end stay, and burn nothing', () => {
    const [cactus, strip] = [ashore('Cactus', 1014, { fuel: 10, air: { Dauntless: 8 } }), ashore('Strip', 1016)]
    const game = airWar({ allies: { bases: [...cactus.bases, ...strip.bases] } })
    game.order('allies', { type: 'transfer', units: all(game), to: 'strip' })
    game.run()
    game.given({ type: 'base-damaged', side: 'allies', base: 'strip', change: { hangar: 1 } })
    game.run()
    expect([game.aloft('allies'), field(game).fuel]).toEqual([1, 8])
  })

  test('a strike leaves with the units that there is fuel for', () => {
    const game = airfield({ fuel: 5, air: { Dauntless: 16 } })
    game.strike('allies')
    game.run(2)
    expect([game.told('allies', 'strike-away')[0].groups[0].units, field(game).fuel]).toEqual([2, 1])
  })
})

describe('damaged and aborted units', () => {
  test.each([
    ['allies', 6],
    ['japan', 3],
  ] as const)('for %s a damaged unit in a hangar is repaired %i times in 100, each phase', (side, chance) => {
    const game = yorktown({ Martlet: 4 }, { japan: escorted(1010, 'Akagi', { Zero: 4 }) })
    game.given({ type: 'unit-hit', side, unit: 'A1', state: 'damaged' })
    game.run(2)
    expect(game.rolls('aircraft repair').map(chanceOf)).toEqual([chance, chance])
    game.dice({ 'aircraft repair': 'succeed' })
    game.run()
    expect(game.own(side).units[0].state).toBe('fit')
  })

  test('no unit is repaired aboard a ship with a major fire', () => {
    const game = yorktown({ Martlet: 4 })
    game.given({ type: 'unit-hit', side: 'allies', unit: 'A1', state: 'damaged' })
    game.refit('Yorktown', { fire: 'major' })
    game.run()
    expect(game.rolls('aircraft repair')).toEqual([])
  })

  test('an aborted unit spends one more phase in the hangar', () => {
    const [fit, aborted] = [false, true].map((hit) => {
      const game = overhead(yorktown({ Martlet: 4 }))
      if (hit) game.given({ type: 'unit-hit', side: 'allies', unit: 'A1', state: 'aborted' })
      game.run()
      game.cap('allies')
      return game.phasesUntil(() => game.aloft('allies'))
    })
    expect(aborted).toBe(fit + 1)
  })
})

describe('air orders that are refused', () => {
  const position = () => {
    const air = { Martlet: 4, Dauntless: 8, Devastator: 4 }
    const bases = [
      { name: 'Strip', at: 1016, kind: 'fighter-strip' },
      { name: 'Field', at: 1017, capacity: 8, air: { Lightning: 4 } },
      { name: 'Far', at: 3414, kind: 'bomber-field', air: { 'Flying Fortress': 4 } },
    ]
    const japan = { ...afloat(1004, 'Nowaki'), ...ashore('Lae', 1010) }
    const game = airWar({ japan, allies: { ...afloat(1014, carrier('Yorktown', air), 'Astoria'), bases } })
    game.plot('allies')
    return game
  }
  const [martlet, dauntless, another, devastator, seagull, lightning, fortress] = all(position())
  const contact = { kind: 'contact', id: 'C1' }
  const lae = { kind: 'base', id: 'lae' }
  const unchanged = position()

  test.each([
    [{ type: 'cap', units: ['A99'] }, 'You have no air unit A99'],
    [{ type: 'cap', units: [martlet, martlet] }, 'is named twice'],
    [{ type: 'cap', units: [devastator] }, 'The Devastator cannot fly CAP'],
    [{ type: 'cap', units: [martlet], cover: 'far' }, 'cannot reach Far and come back'],
    [{ type: 'cap', units: [martlet], cover: 'TF9' }, 'You have no force or base TF9'],
    [{ type: 'long-range-cap', units: [martlet], cover: 'strip' }, 'is not on CAP now'],
    [{ type: 'asw', units: [fortress] }, 'Only ships fly this patrol'],
    [search([martlet]), 'The Martlet cannot search'],
    [search([seagull]), 'flies its own searches'],
    [search([dauntless], { radius: 11 }), 'search out to 10 hexes'],
    [{ type: 'strike', units: [dauntless], target: contact }, 'That is 10 hexes, and the Dauntless reaches 9'],
    [{ type: 'strike', units: [dauntless], target: { kind: 'contact', id: 'C2' } }, 'You know of no such target'],
    [{ type: 'strike', units: [martlet], target: contact }, 'A strike on ships needs bombs or torpedoes'],
    [{ type: 'strike', units: [dauntless, lightning], target: lae }, 'must all fly from one hex'],
    [{ type: 'strike', units: [devastator], target: lae, payloads: { Devastator: 'torpedo' } }, 'takes bombs'],
    [{ type: 'reserve', units: [devastator], payloads: { Avenger: 'bombs' } }, 'None of these units is a'],
    [{ type: 'transfer', units: [dauntless], to: 'strip' }, 'Strip cannot operate the Dauntless'],
    [{ type: 'transfer', units: [fortress], to: 'field' }, 'Field cannot operate the Flying Fortress'],
    [{ type: 'transfer', units: [lightning], to: 'yorktown' }, 'Yorktown cannot operate the Lightning'],
    [{ type: 'transfer', units: [martlet], to: 'astoria' }, 'You have no carrier or base astoria'],
    [{ type: 'transfer', units: [martlet], to: 'yorktown' }, 'is there already'],
    [{ type: 'transfer', units: [martlet], to: 'far' }, 'cannot fly as far as Far'],
    [{ type: 'transfer', units: [dauntless, another], to: 'field' }, 'Field has room for 1 more'],
    [{ type: 'priority', mission: 'M1', priority: true }, 'You have no mission M1'],
    [{ type: 'recall', flight: 'F1' }, 'You have no flight F1'],
  ])('%j: %s', (command, reason) => {
    expect(unchanged.refusals('allies', command)).toEqual([expect.stringContaining(reason)])
  })

  test('a fighter strip takes fighters, an airfield bombers, and a bomber field anything', () => {
    const moves = [
      [martlet, 'strip'],
      [dauntless, 'field'],
      [lightning, 'far'],
    ].map(([unit, to]) => ({ type: 'transfer', units: [unit], to }) as const)
    expect(unchanged.refusals('allies', ...moves)).toEqual([])
  })

  test('a damaged unit takes no mission', () => {
    const game = position()
    game.given({ type: 'unit-hit', side: 'allies', unit: martlet, state: 'damaged' })
    expect(game.refusals('allies', { type: 'cap', units: [martlet] })).toEqual([expect.stringContaining('is damaged')])
  })

  test('torpedoes cannot be turned against a base', () => {
    const game = position()
    game.shift('japan', 1009)
    game.strike('allies', { units: [devastator], target: game.plot('allies') })
    game.run(2)
    expect(game.refusals('allies', { type: 'retarget', flight: 'F1', target: lae })).toEqual([
      'That strike carries nothing that can harm such a target.',
    ])
  })
})

import { describe, expect, test } from 'vitest'
import { damageLevelOf, type Ship, whyClosed } from '../../../../src/rulesets/fleet/model/ships.ts'
import { type Cause, type Critical, criticalTable } from '../../../../src/rulesets/fleet/odds/damage.ts'
import { atSea, chances, force, hits, ROUND, STOUT, setShip, strikeNextDoor } from '../at-sea.ts'
import type { Battle } from '../battle.ts'

const NO_REPAIRS = {
  'damage control: flight deck repair': 'fail',
  'damage control: engine repair': 'fail',
  'damage control: list': 'fail',
} as const

/** The Allied ship under test, with an escort that nothing is aimed at. */
function subject(ship: unknown, japan: object, options = {}) {
  const game = atSea(japan, [force(1010, [ship, 'Morris'])], {}, options)
  game.dice({ ...STOUT, ...NO_REPAIRS, 'damage control: major fire': [1, 10] })
  return game
}

/** She takes so many shells from the shore as the round ends. */
function underGuns(ship: unknown, count = 1) {
  const game = subject(ship, { bases: [{ name: 'Fort', at: 1010, coastalGuns: count }] })
  game.dice({ 'coastal guns': 'succeed', 'coastal guns targets': 1, 'drive off': 10 })
  game.dice({ bombardment: 'fail', 'bombardment by battleships': 'fail' })
  return game
}

/** She takes a torpedo in the first phase. */
function inPeriscope(ship: unknown) {
  const game = subject(ship, { submarines: [{ name: 'I-19', at: 1011 }] }, { submarines: true })
  game.dice({ 'submarine course': 1, 'submarine surprise': 2, 'escort surprise': 1 })
  game.dice({ 'submarine salvo': hits(1), 'submarine salvo targets': 1 })
  return game
}

function bombed(ship: unknown, dice = {}, prepare = (_: Battle) => {}) {
  const game = subject(ship, { bases: [{ name: 'Field', at: 1011, air: { Val: 4 } }] })
  prepare(game)
  strikeNextDoor(game, 'japan', 'Val', { bombs: hits(1), ...dice })
  return game
}

/** Dice that fail one test for a critical hit, and draw this one. */
function drawing(critical: Critical, ship: Ship, cause: Cause) {
  const faces = criticalTable(ship, cause).flatMap(([entry, weight]) => Array(weight).fill(entry))
  expect(faces).toContain(critical)
  return { 'damage control: critical hit': [10, 1], 'critical hit': faces.indexOf(critical) + 1 }
}

const lost = (game: Battle) => game.state.sides.allies.units.filter(({ place }) => place === 'lost').length

describe('a torpedo', () => {
  test('costs a life point and risks a critical hit', () => {
    const game = inPeriscope('Nevada')
    game.run()
    expect(game.ship('Nevada').life).toBe(game.ship('Nevada').full.life - 1)
    expect(chances(game, 'damage control: critical hit')).toEqual([game.ship('Nevada').damageControl])
  })

  test.each([
    ['Yorktown', true],
    ['Nevada', false],
  ])('on failed tests slows %s, and makes her list: %s', (name, listing) => {
    const game = inPeriscope(name)
    game.dice({ 'damage control: flooding': 'fail', 'damage control: propulsion': 'fail' })
    game.run()
    expect(game.ship(name)).toMatchObject({ listing, slowed: 1, crippled: false })
  })

  test.each([
    [2, 'fail', false],
    [3, 'succeed', false],
    [3, 'fail', true],
    [4, 'succeed', true],
  ] as const)(
    'engine hit %i on a ship left with 3 life, whose test would %s, cripples her: %s',
    (hit, test, crippled) => {
      const game = inPeriscope('Nevada')
      setShip(game, 'Nevada', { life: 4, propulsionHits: hit - 1 })
      game.dice({ 'damage control: propulsion': 'fail', 'damage control: engines': test })
      game.run()
      expect(game.ship('Nevada').crippled).toBe(crippled)
    },
  )

  test('sinks a ship with one life point, and her aircraft with her', () => {
    const game = inPeriscope({ name: 'Yorktown', air: { Wildcat: 20 } })
    setShip(game, 'Yorktown', { life: 1 })
    game.run()
    expect([game.ship('Yorktown').fate, lost(game)]).toEqual(['sunk', 5])
    expect(game.told('allies', 'carrier-out')).toEqual([{ ship: 'Yorktown', why: 'sunk' }])
  })
})

describe('a shell or a bomb', () => {
  test.each([
    [1, 10],
    [4, 7],
  ])('destroys up to three tenths of the AA: on a %i, 10 points become %i', (face, left) => {
    const game = underGuns('Nevada')
    setShip(game, 'Nevada', { heavyAA: 10, lightAA: 10 })
    game.dice({ 'AA guns lost': face })
    game.run(ROUND)
    expect(game.ship('Nevada')).toMatchObject({ heavyAA: left, lightAA: left })
  })

  test.each([
    ['succeed', 0],
    ['fail', 1],
  ] as const)('whose damage-control test would %s costs %i life', (test, life) => {
    const game = underGuns('Nevada')
    game.dice({ 'damage control: structure': test })
    game.run(ROUND)
    expect(game.ship('Nevada').full.life - game.ship('Nevada').life).toBe(life)
  })

  test.each([
    ['Yorktown', 1, 'destroyed'],
    ['Yorktown', 2, 'damaged'],
    ['Yorktown', 75, 'damaged'],
    ['Yorktown', 76, 'clear'],
    ['Illustrious', 25, 'damaged'],
    ['Illustrious', 26, 'clear'],
  ])('a bomb on %s with a roll of %i leaves her flight deck %s', (name, face, flightDeck) => {
    expect(bombed(name, { 'flight deck': face }).ship(name).flightDeck).toBe(flightDeck)
  })

  test('an armoured deck adds 1 to damage control against a shell, and 2 against a bomb', () => {
    const shelled = underGuns('Illustrious')
    shelled.run(ROUND)
    const bonuses = [shelled, bombed('Illustrious')].map((game) =>
      game.rolls('damage control: critical hit')[0].modifiers.find(({ reason }) => reason === 'armoured deck'),
    )
    expect(bonuses).toMatchObject([{ value: 1 }, { value: 2 }])
  })

  test.each([
    ['Yorktown', 1],
    ['Nevada', 0],
  ])('against a strike that was seen coming, %s adds %i to damage control', (name, bonus) => {
    const game = bombed(name, { 'raid warning': 'succeed' })
    expect(game.told('allies', 'raid')).toHaveLength(1)
    expect(chances(game, 'damage control: critical hit')).toEqual([game.ship(name).damageControl + bonus])
  })
})

describe('a hit on a carrier', () => {
  function armed(name: string, onDeck: number) {
    const game = underGuns({ name, air: { Avenger: 32 } })
    game.order('allies', { type: 'reserve', units: game.ids('allies', 'Avenger').slice(0, onDeck) })
    game.dice({ 'aircraft hit aboard': 1 })
    game.run(ROUND)
    return game
  }

  test('destroys two air units', () => {
    const game = armed('Yorktown', 1)
    expect([lost(game), game.ship('Yorktown').fire]).toEqual([2, 'none'])
  })

  test('that finds two armed units destroys more, starts a major fire, and risks a critical hit for each two', () => {
    const game = armed('Yorktown', 6)
    expect([lost(game), game.ship('Yorktown').fire]).toEqual([4, 'major'])
    const { rolls } = game.reports('allies').find(({ kind }) => kind === 'ship-hit')
    expect(rolls.filter(({ purpose }) => purpose === 'damage control: critical hit')).toHaveLength(1 + 2)
  })

  test('with an armoured deck is likelier to find the units on deck', () => {
    const faces = ['Yorktown', 'Illustrious'].map((name) => armed(name, 1).rolls('aircraft hit aboard')[0].sides)
    expect(faces).toEqual([8, 7 + 3])
  })
})

describe('critical hits', () => {
  const CARGO = { name: 'McCawley', cargo: 4 }
  const VALUES = { life: 5, damageControl: 6 }
  const EXPLOSION = { life: 4, fire: 'major', heavilyDamaged: true }

  test.each([
    ['flight deck damaged', 'Yorktown', { flightDeck: 'damaged' }],
    ['major fire', 'Yorktown', { fire: 'major', heavilyDamaged: true }],
    ['minor fire', 'Yorktown', { fire: 'minor', heavilyDamaged: false }],
    ['propulsion damaged', 'Yorktown', { slowed: 1 }],
    ['propulsion destroyed', 'Yorktown', { crippled: true, heavilyDamaged: true }],
    ['elevator destroyed', 'Yorktown', { elevatorsLost: 1 }],
    ['damage control halved', 'Yorktown', { damageControl: 3 }],
    ['torpedo tubes disabled', 'Atlanta', { torpedoes: 0, torpedoesLost: true }],
    ['ammunition explosion', 'Yorktown', { ...EXPLOSION, bombsLost: true }],
    ['avgas explosion', 'Yorktown', EXPLOSION],
    ['torpedo explosion', 'Yorktown', { ...EXPLOSION, torpedoesLost: true }],
    ['oil leak', 'Yorktown', { oilLeak: true }],
    ['structural damage', 'Yorktown', { life: 4 }],
    ['list', 'Yorktown', { listing: true }],
    ['air radar destroyed', 'Helena', { airRadar: false }],
    ['fire control destroyed', 'Helena', { fireControl: false }],
    ['surface radar destroyed', 'Helena', { surfaceRadar: false }],
    ['seaplane gear destroyed', 'Helena', { hangar: 0 }],
    ['deck service destroyed', 'Yorktown', { deckServiceLost: true }],
    ['cargo destroyed', CARGO, { cargo: 3 }],
    ['unloading gear damaged', CARGO, { slowToUnload: true }],
  ] as const)('%s', (critical, ship, after) => {
    const name = typeof ship === 'string' ? ship : ship.name
    const game = underGuns(ship)
    setShip(game, name, VALUES)
    game.dice(drawing(critical, game.ship(name), 'shell'))
    game.run(ROUND)
    expect(game.ship(name)).toMatchObject(after)
    expect(game.told('allies', 'ship-hit')).toMatchObject([{ effects: [critical] }])
  })

  test.each([
    [4, { guns: 9, heavilyDamaged: false }],
    [3, { guns: 6, heavilyDamaged: true }],
  ])(
    'a turret destroyed, of %i left from 4, takes its share of 12 guns; half of them is heavy damage',
    (turrets, after) => {
      const game = underGuns('Nevada')
      setShip(game, 'Nevada', { turrets, full: { ...game.ship('Nevada').full, turrets: 4, guns: 12 } })
      game.dice(drawing('turret destroyed', game.ship('Nevada'), 'shell'))
      game.run(ROUND)
      expect(game.ship('Nevada')).toMatchObject(after)
    },
  )

  test('flooding not controlled sinks her', () => {
    const game = inPeriscope('Nevada')
    game.dice(drawing('flooding not controlled', game.ship('Nevada'), 'torpedo'))
    game.run()
    expect(game.ship('Nevada').fate).toBe('sunk')
  })

  test.each([
    ['flight deck destroyed', { flightDeck: 'destroyed' }],
    ['scuttled', { fate: 'sunk' }],
  ] as const)('a fire that goes on burning can end in: %s', (critical, after) => {
    const game = subject('Yorktown', [])
    setShip(game, 'Yorktown', { fire: 'major' })
    game.dice(drawing(critical, game.ship('Yorktown'), 'fire'))
    game.run(ROUND)
    expect(game.ship('Yorktown')).toMatchObject(after)
  })

  test('two minor fires in one phase make a major fire', () => {
    const game = underGuns('Nevada', 2)
    game.dice({ ...drawing('minor fire', game.ship('Nevada'), 'shell'), 'damage control: critical hit': [10, 10, 1] })
    game.run(ROUND)
    expect(game.told('allies', 'ship-hit')).toMatchObject([{ effects: ['minor fire', 'major fire'] }])
  })

  test('a ship draws only what she can suffer', () => {
    const game = subject('McCawley', [])
    const possible = criticalTable(game.ship('McCawley'), 'bomb').map(([critical]) => critical)
    expect(possible.filter((critical) => /deck|turret|radar|cargo|torpedo|elevator/.test(critical))).toEqual([])
  })

  test.each([{ flightDeck: 'damaged' }, { fire: 'major' }, { crippled: true }, { listing: true }] as const)(
    'a carrier with %j flies nothing',
    (damage) => {
      const game = subject({ name: 'Yorktown', air: { Wildcat: 4 } }, [])
      game.order('allies', { type: 'cap', units: game.ids('allies', 'Wildcat') })
      game.run()
      setShip(game, 'Yorktown', damage)
      game.run(2)
      expect(whyClosed(game.ship('Yorktown'))).not.toBeNull()
      expect(game.view('allies').own.flights).toEqual([])
    },
  )

  test('losing half her life is heavy damage, and less is minor', () => {
    const levels = [6, 4].map((life) => {
      const game = inPeriscope('Nevada')
      setShip(game, 'Nevada', { life, full: { ...game.ship('Nevada').full, life: 6 } })
      game.run()
      return damageLevelOf(game.ship('Nevada'))
    })
    expect(levels).toEqual(['minor', 'significant'])
  })
})

describe('repair', () => {
  function damaged(damage: Partial<Ship>, dice = {}) {
    const game = subject('Yorktown', [])
    setShip(game, 'Yorktown', { damageControl: 6, ...damage })
    game.dice(dice)
    return game
  }

  test('a flight deck is tried every phase, and mended at or under damage control', () => {
    const game = damaged({ flightDeck: 'damaged' }, { 'damage control: flight deck repair': [7, 6] })
    game.run(2)
    expect(game.rolls('damage control: flight deck repair')).toHaveLength(2)
    expect(game.told('allies', 'damage-control')).toEqual([{ ship: 'Yorktown', effects: ['flight deck repaired'] }])
  })

  test('engines and a list are tried once a round', () => {
    const game = damaged(
      { slowed: 2, listing: true },
      { 'damage control: engine repair': 6, 'damage control: list': 6 },
    )
    game.run(ROUND - 1)
    expect(game.ship('Yorktown')).toMatchObject({ slowed: 2, listing: true })
    game.run()
    expect(game.ship('Yorktown')).toMatchObject({ slowed: 1, listing: false })
  })

  test('a destroyed deck and destroyed engines are never mended', () => {
    const game = damaged({ flightDeck: 'destroyed', crippled: true, slowed: 1 })
    game.run(ROUND)
    expect([
      ...game.rolls('damage control: flight deck repair'),
      ...game.rolls('damage control: engine repair'),
    ]).toEqual([])
  })

  test('a minor fire goes out in the next phase', () => {
    const game = damaged({})
    setShip(game, 'Yorktown', { fire: 'minor', fireAt: game.state.now })
    game.run()
    expect(game.ship('Yorktown').fire).toBe('minor')
    game.run()
    expect(game.ship('Yorktown').fire).toBe('none')
  })

  test.each([
    [[6, 6], { fire: 'none', fate: 'afloat' }, 0],
    [[6, 7], { fire: 'major', fate: 'afloat' }, 1],
    [[7, 7], { fate: 'sunk' }, 0],
  ])('a major fire fought with %j leaves %j, and risks %i critical hits', (faces, after, risks) => {
    const game = damaged({ fire: 'major' }, { 'damage control: major fire': [...faces] })
    game.run(ROUND)
    expect(game.ship('Yorktown')).toMatchObject(after)
    expect(game.rolls('damage control: critical hit')).toHaveLength(risks)
  })

  test('a burning ship repairs nothing else', () => {
    const game = damaged({ fire: 'major', flightDeck: 'damaged', listing: true, slowed: 1 })
    game.run(ROUND)
    expect(Object.keys(NO_REPAIRS).flatMap(game.rolls)).toEqual([])
  })
})

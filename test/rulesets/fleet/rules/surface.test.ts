import { describe, expect, test } from 'vitest'
import {
  atSea,
  chances,
  disorderOf,
  force,
  hits,
  kindsTold,
  ROUND,
  STOUT,
  setForce,
  setShip,
  setSky,
} from '../at-sea.ts'
import type { Battle } from '../battle.ts'

const NIGHT = { start: '00:00' }
/** The Japanese sail south into the Allies' hex. Both will fight, neither is surprised, and every shot misses. */
function clash(japanese: unknown[], allied: unknown[], file = {}, options = {}) {
  const game = atSea([force(1010, japanese, 1011)], { forces: [force(1011, allied)], retireTo: 1023 }, file, options)
  for (const side of ['japan', 'allies'] as const) setForce(game, side, { engagement: 'always' })
  game.dice({ ...STOUT, surprise: [3, 5], gunfire: 'fail', 'torpedo salvo': 'fail' })
  game.dice({ 'disorder from ships hit': 'fail', 'disorder from ships wrecked': 'fail' })
  return game
}

const hexes = (game: Battle) => [game.force('japan')?.hex, game.force('allies')?.hex]

describe('engagement', () => {
  test.each([
    ['2:1', 10, 0],
    ['2:1', 9, 1],
    ['1:2', 3, 0],
    ['1:2', 2, 1],
    ['never', 50, 1],
  ] as const)('at %s, a force with %i guns against 5 makes %i attempts to escape', (engagement, guns, attempts) => {
    const game = clash(['Tone'], ['Houston'])
    setShip(game, 'Tone', { guns: 5 })
    setShip(game, 'Houston', { guns })
    game.order('allies', { type: 'doctrine', force: 'TF1', engagement })
    game.run(ROUND)
    expect(game.rolls('escape')).toHaveLength(attempts)
  })

  function chase(face: number, speed = 'fast') {
    const game = clash(['Tone'], ['Houston'])
    setShip(game, 'Tone', { speed: 'fast' })
    setShip(game, 'Houston', { speed })
    setForce(game, 'allies', { engagement: 'never' })
    game.dice({ escape: face })
    game.run(ROUND)
    return game
  }

  test('on 5 or more a force escapes to the next hex, and both sides have a contact', () => {
    const game = chase(5)
    expect(hexes(game)).toEqual([1011, 1012])
    expect(game.told('allies', 'encounter')).toMatchObject([{ escaped: 'we' }])
    expect(game.told('japan', 'encounter')).toMatchObject([{ escaped: 'they' }])
    expect([game.view('japan').own.contacts.length, game.view('allies').own.contacts.length]).toEqual([1, 1])
  })

  test('on 1 to 4 it fights at long range, where both sides fire at -10, and then leaves', () => {
    const game = chase(4)
    expect(chances(game, 'gunfire')).toEqual([15, 15])
    expect(game.told('allies', 'surface-battle')).toMatchObject([{ longRange: true, beaten: true }])
    expect(hexes(game)).toEqual([1011, 1012])
  })

  test('under 1 it fights at close range, and still leaves', () => {
    const game = chase(3, 'normal')
    expect(chances(game, 'gunfire')).toEqual([25, 25])
    expect(hexes(game)).toEqual([1011, 1012])
  })

  test('when neither wants a battle, the one that came turns back', () => {
    const game = clash(['Tone'], ['Houston'])
    for (const side of ['japan', 'allies'] as const) setForce(game, side, { engagement: 'never' })
    game.run(ROUND)
    expect(hexes(game)).toEqual([1010, 1011])
    expect(game.told('japan', 'encounter')).toMatchObject([{ escaped: 'both' }])
  })

  test('when one force escapes, the attacker tries the next in the hex', () => {
    const game = atSea([force(1010, ['Nagato'], 1011)], [force(1011, ['Morris']), force(1011, ['Hughes'])])
    game.dice({ escape: 10 })
    game.run(ROUND)
    expect(game.told('allies', 'encounter').map(({ force }) => force)).toEqual(['Blue 1', 'Blue 2'])
  })

  test('forces that sail at each other do not pass', () => {
    const game = clash(['Tone'], ['Houston'])
    game.order('allies', { type: 'course', force: 'TF1', waypoints: [1005] })
    game.run(ROUND)
    expect(game.told('allies', 'surface-battle')).toMatchObject([{ hex: 1011 }])
  })

  test('where the scenario has no surface battles, they share the hex in peace', () => {
    const game = clash(['Tone'], ['Houston'], { rules: [{ rule: 'no-surface-battle' }] })
    game.run(ROUND)
    expect([hexes(game), game.rolls('gunfire')]).toEqual([[1011, 1011], []])
  })
})

describe('a surface battle', () => {
  test.each([
    ['day', 3, 0],
    ['day', 4, 1],
    ['night', 1, 0],
    ['night', 2, 1],
    ['night', 4, 2],
  ])('by %s, a lead of %i in the surprise roll fires %i salvos from each ship', (light, lead, salvos) => {
    const game = clash(['Nowaki'], ['Houston'], light === 'night' ? NIGHT : {})
    setShip(game, 'Nowaki', { torpedoes: 4 })
    game.dice({ surprise: [5 + lead - (light === 'night' ? 3 : 2), 5] })
    game.run(ROUND)
    expect(game.ship('Nowaki').torpedoes).toBe(4 - salvos)
    expect(chances(game, 'torpedo salvo')).toEqual(salvos === 0 ? [] : [light === 'night' ? 35 : 25])
    expect(game.told('allies', 'surface-battle')[0].surprise).toBe(salvos === 0 ? null : 'theirs')
  })

  test('radar, an earlier contact, the year and disorder all bear on surprise', () => {
    const game = clash(['Tone'], ['Helena'], { date: '1943-02-01' })
    setForce(game, 'allies', { disorder: 2 })
    game.dice({ lookout: 'succeed' })
    game.run(ROUND)
    const modifiers = game.rolls('surprise').map((roll) => roll.modifiers.map(({ value }) => value))
    expect(modifiers).toEqual([
      [2, 1],
      [1, 1, 1, -1],
    ])
  })

  test('a ship sunk by torpedoes fires no gun, and the ship that sank her still does', () => {
    const game = clash(['Nowaki'], ['Houston', 'Morris'])
    setShip(game, 'Houston', { life: 1 })
    game.dice({ surprise: [10, 1], 'torpedo salvo': 'succeed', 'torpedo salvo targets': 1 })
    game.run(ROUND)
    const firers = game.rolls('gunfire').map(({ subject }) => subject.match(/(\w+) at/)[1])
    expect(firers).toEqual(['nowaki', 'morris'])
  })

  test('gunfire is simultaneous, with a die for each factor', () => {
    const game = clash(['Tone'], ['Houston'])
    for (const name of ['Tone', 'Houston']) setShip(game, name, { life: 1, guns: 3 })
    game.dice({ gunfire: 'succeed', 'damage control: structure': 'fail' })
    game.run(ROUND)
    expect(game.rolls('gunfire').map(({ values }) => values.length)).toEqual([3, 3])
    expect([game.ship('Tone').fate, game.ship('Houston').fate]).toEqual(['sunk', 'sunk'])
  })

  test('a battleship is seven times as likely to fire at another as at a destroyer', () => {
    const game = clash(['Nagato'], ['Nevada', 'Morris'])
    setShip(game, 'Nagato', { guns: 5 })
    game.dice({ 'gunfire targets': [8, 7, 7, 7, 7, 1] })
    game.run(ROUND)
    expect(game.rolls('gunfire targets')[0].sides).toBe(7 + 1)
    const [atNevada, atMorris] = game.rolls('gunfire').map(({ values }) => values.length)
    expect([atNevada, atMorris]).toEqual([4, 1])
  })

  test('weather and disorder spoil the aim', () => {
    const game = clash(['Tone'], ['Houston'])
    setSky(game, 'rain', 1011)
    setForce(game, 'allies', { disorder: 1 })
    game.run(ROUND)
    expect(chances(game, 'gunfire')).toEqual([20, 15])
  })

  test('the attacker goes back the way it came, unless the defender has more wrecks', () => {
    const [held, lost] = [clash(['Tone'], ['Houston', 'Morris']), clash(['Tone'], ['Houston', 'Morris'])]
    setShip(lost, 'Morris', { crippled: true })
    for (const game of [held, lost]) game.run(ROUND)
    expect([hexes(held), hexes(lost)]).toEqual([
      [1010, 1011],
      [1011, 1012],
    ])
  })

  test('disorder: 1 for the battle, 1 for odds under 2:1, 2 for surprise, 2 for defeat; a point goes each round', () => {
    const game = clash(['Tone'], ['Houston', 'Morris'])
    game.dice({ surprise: [1, 10] })
    game.run(ROUND)
    expect([disorderOf(game, 'japan'), disorderOf(game, 'allies')]).toEqual([6, 1])
    game.run(ROUND)
    expect(game.force('japan').disorder).toBe(4)
  })

  test('two rolls under the share of ships hit, and two under the share wrecked, add a point each, up to 8', () => {
    const game = clash(['Tone'], ['Houston', 'Morris', 'Hughes', 'Walke'])
    setShip(game, 'Walke', { crippled: true })
    setShip(game, 'Hughes', { crippled: true })
    game.dice({ gunfire: hits(1), 'disorder from ships hit': 1, 'disorder from ships wrecked': 1, surprise: [10, 1] })
    game.run(ROUND)
    expect([chances(game, 'disorder from ships hit'), chances(game, 'disorder from ships wrecked')]).toEqual([
      [24],
      [49],
    ])
    expect(disorderOf(game, 'allies')).toBe(8)
  })

  test('the battle is reported first, then each ship’s hits, then what went down with her', () => {
    const game = clash(['Tone'], ['Minneapolis'])
    setShip(game, 'Minneapolis', { life: 1 })
    game.order('allies', { type: 'doctrine', force: 'TF1', floatplanes: null })
    game.dice({ gunfire: hits(1), 'damage control: structure': 'fail' })
    game.run(ROUND)
    const story = ['surface-battle', 'ship-hit', 'aircraft-lost']
    expect(kindsTold(game, 'allies', ...story)).toEqual(story)
  })

  test('a side is shown the dice of its own fire, and not the enemy’s', () => {
    const game = clash(['Tone'], ['Helena'])
    game.run(ROUND)
    const { rolls } = game.reports('japan').find(({ kind }) => kind === 'surface-battle')
    expect(rolls.map(({ purpose, side }) => [purpose, side])).toEqual([['gunfire', 'japan']])
  })

  test('it names the enemy’s ships, and is reported truly even with false reports', () => {
    const game = clash(['Tone'], ['Houston'], {}, { falseReports: true })
    game.dice({ gunfire: hits(1), 'true report': 'fail' })
    game.run(ROUND)
    expect(game.told('japan', 'surface-battle')[0].ships).toMatchObject([{ name: 'Houston', hits: 1, damage: 'none' }])
    expect(game.view('japan').own.contacts).toMatchObject([{ level: 4 }])
  })
})

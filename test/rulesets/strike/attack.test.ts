import { describe, expect, test } from 'vitest'
import { CHOICES } from '../../../src/rulesets/strike/model/choices.ts'
import { forecast } from '../../../src/rulesets/strike/odds/forecast.ts'
import { against, base, carrier, duel, ship } from './duel.ts'

describe('flak', () => {
  const guns = (total) =>
    [4, 8, 12].map((limit) => ship(`Escort ${limit}`, { flak: Math.max(0, Math.min(4, total - limit + 4)) }))
  const outcome = (game) => ({
    needed: game.rolls('attack run').map(({ needed }) => needed.from),
    lost: game.count('lost').Dauntless ?? 0,
  })

  test.each([
    [0, [4, 4], 0],
    [3, [4, 4], 0],
    [4, [6, 4], 0],
    [7, [6, 4], 0],
    [8, [4], 0],
    [11, [4], 0],
    [12, [4], 1],
  ])('against a flak of %i, a 5 and a 4 leave runs that need %j, and kill %i', (total, needed, lost) => {
    const game = against(guns(total), { Dauntless: 2 })
    game.play(game.raid({ Dauntless: 2 }), { flak: [5, 4] })
    expect(outcome(game)).toEqual({ needed, lost })
  })

  test.each([
    ['airstrip', [6, 4]],
    ['airfield', [4]],
  ])('an %s has its own row, and ignores a 6', (kind, needed) => {
    const game = duel({ japan: { base: { kind } }, allies: { ships: [carrier('Lexington', { Dauntless: 2 })] } })
    game.play(game.raid({ Dauntless: 2 }, {}, { target: 'base' }), { flak: [5, 6] })
    expect(outcome(game)).toEqual({ needed, lost: 0 })
  })

  test('at anchor a distracted plane still needs a 6, and a 6 still lets the defender allocate', () => {
    const game = duel({
      first: 'japan',
      japan: { ships: [ship('Tone', { flak: 4, points: 30 }), ship('Arashi', { kind: 'destroyer' })] },
      allies: { ships: [carrier('Lexington', { Dauntless: 2 })] },
    })
    game.play({ operation: { type: 'move', courses: [{ force: 'japan 1', to: 'B1', anchor: true }] } })
    game.instruct('japan', { misdirect: 'cheapest' })
    game.play(game.raid({ Dauntless: 2 }), { flak: [5, 6] })
    const runs = game.rolls('attack run').map(({ subject, needed }) => `${subject.split(' ').at(-1)} ${needed.from}`)
    expect(runs.sort()).toEqual(['Arashi 3', 'Tone 6'])
  })

  test('of five Dauntlesses against Hiryū, a 6 sends one to Kagerō and a 5 distracts one', () => {
    const cruisers = ['Tone', 'Chikuma', 'Nagara'].map((name, i) => ship(name, { flak: i < 2 ? 1 : 0 }))
    const destroyers = ['Kagerō', 'Arashi'].map((name) => ship(name, { kind: 'destroyer' }))
    const heavies = [carrier('Hiryū', {}, { flak: 1 }), ship('Kirishima', { kind: 'battleship', flak: 1 })]
    const game = against([...heavies, ...cruisers, ...destroyers], { Dauntless: 5 })
    game.instruct('japan', { ask: ['misdirect'] })
    game.instruct('allies', { ask: ['allocate'] })
    const planes = game.ids({ Dauntless: 5 })
    game.play(game.raid({ Dauntless: 5 }), { flak: [6, 5, 1, 3, 4] })
    expect([game.due(), game.view().question.most]).toEqual(['japan', 1])
    game.pick(planes.slice(4), 'Kagerō')
    expect([game.due(), game.view().question.planes]).toEqual(['allies', planes.slice(0, 4)])
    game.pick(planes.slice(0, 4), 'Hiryū')
    const runs = game.rolls('attack run').map(({ subject, needed }) => `${subject.split(' ').at(-1)} ${needed.from}`)
    expect(runs).toEqual(['Hiryū 6', 'Hiryū 4', 'Hiryū 4', 'Hiryū 4', 'Kagerō 4'])
  })
})

describe('attack runs', () => {
  test('against Zuikaku one Dauntless rolls a 1 and is shot down, and a distracted one hits on a 6', () => {
    const game = against([carrier('Zuikaku', {}, { flak: 4 })], { Dauntless: 2 })
    game.instruct('allies', { ask: ['run'] })
    game.play(game.raid({ Dauntless: 2 }), { flak: [5, 1] })
    const steady = game.view().raid.flyers.find(({ distracted }) => !distracted)
    game.pick([steady.plane], undefined, { 'attack run': [1, 6] })
    expect(game.rolls('attack run').map(({ needed }) => needed.from)).toEqual([4, 6])
    expect([game.count('lost'), game.platform('Zuikaku').damage]).toEqual([{ Dauntless: 1 }, 2])
  })

  test.each([
    [2, 4],
    [6, 1],
    [8, 1],
  ])('a bomb of 6 against armour %i does %i structure', (armour, damage) => {
    const game = against(
      [ship('Tone', { armour })],
      { Dauntless: 1 },
      { bombs: { generalPurpose: 1, armourPiercing: 6 } },
    )
    game.play(game.raid({ Dauntless: 1 }), { 'attack run': [4], 'critical damage': [1] })
    expect(game.platform('Tone').damage).toBe(damage)
  })

  test.each([
    [0, 1, 0],
    [0, 3, 1],
    [0, 4, 2],
    [1, 5, 3],
  ])('a torpedo of quality %i floods, on a %i, %i boxes', (torpedoes, face, flooding) => {
    const game = against([ship('Tone')], { Devastator: 1 }, { torpedoes })
    game.play(game.raid({ Devastator: 1 }), { 'attack run': [5], 'torpedo damage': [face] })
    expect(game.platform('Tone')).toMatchObject({ damage: 0, flooding })
  })

  test('a merchant ship rolls no critical, and planes whose target has sunk make no run', () => {
    const game = against([ship('Tōhō Maru', { kind: 'merchant', structure: 4 })], { Dauntless: 3 })
    game.play(game.raid({ Dauntless: 3 }), { 'attack run': [4] })
    expect([game.rolls('attack run').length, game.rolls('critical').length]).toEqual([1, 0])
    expect([game.count('unready'), game.view('allies').enemy.forces]).toEqual([{ Dauntless: 3 }, []])
  })

  test.each([
    [false, 2, { Kate: 1 }],
    [false, 4, { Kate: 1 }],
    [true, 2, {}],
    [true, 4, { Kate: 1 }],
  ])('with an armoured deck %s, a critical of %i destroys %j', (armouredDeck, face, lost) => {
    const game = against([carrier('Taihō', { Kate: 2 }, { armouredDeck })], { Dauntless: 1 })
    game.play(game.raid({ Dauntless: 1 }), { 'attack run': [4], 'critical damage': [face] })
    expect(game.count('lost')).toEqual(lost)
  })

  test('a heavy bomber rolls for each bomb and ignores a 1; each hit on a base destroys a plane that it picks', () => {
    const game = duel({ japan: { base: base({ Betty: 2, Val: 2 }) }, allies: { base: base({ Fortress: 1 }) } })
    game.instruct('allies', { ask: ['wreck'] })
    game.play(game.raid({ Fortress: 1 }, {}, { target: 'base' }), { 'attack run': [1, 4, 5] })
    game.pick(game.ids({ Val: 2 }))
    expect([game.platform('japan base').damage, game.count('lost'), game.rolls('critical')]).toEqual([
      4,
      { Val: 2 },
      [],
    ])
  })

  test('a base that is destroyed takes its planes with it', () => {
    const game = duel({ japan: { base: base({ Betty: 3 }, { structure: 2 }) }, allies: { base: base({ Hudson: 1 }) } })
    game.play(game.raid({ Hudson: 1 }, {}, { target: 'base' }), { 'attack run': [4] })
    expect(game.state.outcome).toMatchObject({
      winner: 'allies',
      scores: { allies: 16, japan: 0 },
      losses: { japan: { airstrips: 1, planes: 3 } },
    })
  })
})

describe('emergency landings', () => {
  /** Three interceptors are in the air when their carrier is crippled. */
  function stranded(consort, japan = {}, doctrine = {}) {
    const ships = [carrier('Hiryū', { Zero: 3 }, { structure: 4, points: 30 }), ...consort]
    const game = duel({ japan: { ships, ...japan }, allies: { ships: [carrier('Lexington', { Dauntless: 2 })] } })
    game.instruct('japan', doctrine)
    game.play(game.raid({ Dauntless: 2 }), { 'dogfight by Zero': [3, 1, 1], 'attack run': [4] })
    return game
  }

  test('with nowhere to go they ditch, and count for the enemy', () => {
    expect(stranded([]).view().points.allies).toEqual([
      { reason: 'Hiryū crippled', value: 15 },
      { reason: 'Planes destroyed (3)', value: 3 },
    ])
  })

  test.each([
    [{}, 3],
    [{ capacity: 3 }, 2],
    [{ traffic: 1 }, 1],
  ])('another carrier with %j takes %i', (values, taken) => {
    const game = stranded([carrier('Sōryū', { Kate: 1 }, values)])
    expect([game.count('unready', 'Sōryū').Zero, game.count('lost').Zero ?? 0]).toEqual([taken, 3 - taken])
  })

  test('a base takes them only in its own zone, and they may ditch instead', () => {
    const game = stranded([], { base: { zone: 'B2' } }, { ask: ['land'] })
    game.pick(game.ids({ Zero: 1 }, 'airborne'), 'japan base')
    expect([game.count('unready', 'japan base'), game.count('lost').Zero]).toEqual([{ Zero: 1 }, 2])
  })

  test('a land plane cannot use a carrier', () => {
    const japan = { ships: [carrier('Sōryū')], base: base({ Me109: 1 }, { zone: 'B2', structure: 4 }) }
    const game = duel({ japan, allies: { base: base({ Hudson: 2 }) } })
    game.play(game.raid({ Hudson: 2 }, {}, { target: 'base' }), { 'dogfight by Me109': [3], 'attack run': [4] })
    expect(game.count('lost')).toEqual({ Me109: 1, Hudson: 1 })
  })
})

describe('doctrine', () => {
  test('a choice with one answer is never asked', () => {
    const game = against([ship('Tone', { flak: 4 })], { Dauntless: 3 })
    for (const side of ['japan', 'allies']) game.instruct(side, { ask: CHOICES.filter((choice) => choice !== 'press') })
    game.play(game.raid({ Dauntless: 1 }), { flak: [5] })
    expect([game.state.raid, game.rolls('attack run').length]).toEqual([null, 1])
  })

  test.each([
    ['spread', ['Hiryū', 'Sōryū']],
    ['concentrate', ['Hiryū']],
  ])('told to %s, it attacks %j', (allocate, targets) => {
    const game = against(
      [carrier('Hiryū', {}, { structure: 6, points: 21 }), carrier('Sōryū', {}, { structure: 6 }), ship('Tone')],
      { Dauntless: 6 },
    )
    game.play({ ...game.raid({ Dauntless: 6 }), doctrine: { allocate } })
    expect([...new Set(game.rolls('attack run').map(({ subject }) => subject.split(' ').at(-1)))]).toEqual(targets)
  })

  test.each([
    ['ignore-scouts', 1, 0],
    ['ignore-scouts', 2, 2],
    ['all', 1, 2],
    ['none', 2, 0],
  ])('told %s, it meets a strike of %i with %i', (scramble, size, scrambled) => {
    const game = against([carrier('Hiryū', { Zero: 2 })], { Dauntless: 2 })
    game.instruct('japan', { scramble })
    game.play(game.raid({ Dauntless: size }))
    expect(2 - (game.count('ready').Zero ?? 0)).toBe(scrambled)
  })
})

test('the forecast for one Dauntless against a cruiser’s flak of 4 is what the dice give', () => {
  const game = against([ship('Tone', { flak: 4 })], { Dauntless: 2 })
  game.play(game.raid({ Dauntless: 1 }, {}, { scout: true }))
  game.play()
  const { spot, hits, losses } = forecast(game.view(), game.raid({ Dauntless: 1 }).operation)
  expect(spot).toBeCloseTo(4 / 6)
  expect(hits).toBeCloseTo((5 / 6) * (3 / 6) + (1 / 6) * (1 / 6))
  expect(losses).toBeCloseTo(1 / 6)
})

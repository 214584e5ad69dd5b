import { describe, expect, test } from 'vitest'
import { against, base, carrier, duel, ship } from './duel.ts'

const anchor = (force, to) => ({ operation: { type: 'move', courses: [{ force, to, anchor: true }] } })

describe('launching', () => {
  const shokaku = (setting = {}) =>
    duel({
      first: 'japan',
      japan: { ships: [carrier('Shōkaku', { Kate: 5, Zero: 4 })] },
      allies: { ships: [ship('Astoria')] },
      ...setting,
    })

  test('Shōkaku, with a traffic of 6, sends four Kates and two Zeros but no more, and they land unready', () => {
    const game = shokaku()
    expect(game.refusals(game.raid({ Kate: 5 }, { Zero: 2 }))).toEqual(['Shōkaku can launch 6 at a time, not 7.'])
    game.play(game.raid({ Kate: 4 }, { Zero: 2 }))
    expect(game.count('unready')).toEqual({ Kate: 4, Zero: 2 })
  })

  test('at least half must be strike planes, and only fighters escort', () => {
    const game = shokaku()
    expect(game.refusals(game.raid({ Kate: 3 }, { Zero: 3 }))).toEqual([])
    expect(game.refusals(game.raid({ Kate: 2 }, { Zero: 3 }))).toEqual(['At least half must be strike planes.'])
    expect(game.refusals(game.raid({ Zero: 1 }))).toEqual(['The Zero from Shōkaku cannot attack ships.'])
    expect(game.refusals(game.raid({ Kate: 1 }, {}, { escorts: [2] }))[0]).toMatch(/no fighter/)
  })

  test('carriers of one force may combine, each up to its traffic, but never with a base', () => {
    const ships = [carrier('Shōkaku', { Kate: 6 }), carrier('Zuikaku', { Val: 6 })]
    const game = duel({ first: 'japan', japan: { ships, base: base({ Betty: 1 }) } })
    expect(game.refusals(game.raid({ Kate: 6, Val: 6 }))).toEqual([])
    expect(game.refusals(game.raid({ Kate: 1, Betty: 1 }))).toEqual([
      'A strike flies from one force, or from the base.',
    ])
  })

  test.each([
    [{ periods: [{ name: 'Night', night: true, operations: 1 }] }, 'No strike may be launched at night.'],
    [{ storms: ['B2'] }, 'japan 1 is in a storm, and cannot launch.'],
    [{ storms: ['C2'] }, 'A storm covers contact 1.'],
    [{ allies: { stations: ['F2'] } }, 'The Kate from Shōkaku has a range of 3, and the target is 4 zones off.'],
  ])('%j bars a strike', (setting, reason) => {
    const game = shokaku(setting)
    expect(game.refusals(game.raid({ Kate: 1 }))).toEqual([reason])
  })

  test('a strike may fly through a storm', () => {
    const game = shokaku({ storms: ['B3'], allies: { stations: ['B4'] } })
    expect(game.refusals(game.raid({ Kate: 1 }))).toEqual([])
  })

  test('an anchored force cannot launch', () => {
    const game = shokaku()
    game.play(anchor('japan 1', 'B1'))
    game.play()
    expect(game.refusals(game.raid({ Kate: 1 }))).toEqual(['japan 1 is anchored, and cannot launch.'])
  })

  test('launching reveals the carrier, and a strike that fails to spot just lands', () => {
    const game = shokaku()
    game.play(game.raid({ Kate: 1 }), { 'spotting by strike': [3] })
    expect(game.view('allies').enemy.forces).toMatchObject([{ name: 'japan 1', ships: [{ name: 'Shōkaku' }] }])
    expect(game.view('japan').enemy.forces).toMatchObject([{ concealed: true, ships: [] }])
    expect([game.count('unready'), game.rolls('flak'), game.due()]).toEqual([{ Kate: 1 }, [], 'allies'])
  })

  test.each(['ordered', 'asked', 'doctrine'])('a scout reveals its target and aborts (%s)', (how) => {
    const game = shokaku()
    game.instruct('japan', { ask: how === 'asked' ? ['press'] : [], press: how === 'doctrine' ? 'carriers' : 'always' })
    game.play(game.raid({ Kate: 1 }, {}, { scout: how === 'ordered' }), { 'spotting by strike': [4] })
    if (how === 'asked') game.play({ answer: { abort: true } })
    expect(game.view('japan').enemy.forces).toMatchObject([{ ships: [{ name: 'Astoria' }] }])
    expect([game.count('unready'), game.rolls('flak'), game.due()]).toEqual([{ Kate: 1 }, [], 'allies'])
  })

  test('a base is found without a roll', () => {
    const game = shokaku()
    game.play(game.raid({ Kate: 1 }, {}, { target: 'base' }))
    expect([game.rolls('spotting').length, game.rolls('attack run').length]).toEqual([0, 1])
  })
})

describe('scrambling', () => {
  function raidOn(ships, faces, allies = {}) {
    const game = duel({
      first: 'japan',
      japan: { ships: [carrier('Shōkaku', { Kate: 4, Zero: 2 })] },
      allies: { ships, ...allies },
    })
    game.instruct('allies', { ask: ['scramble'] })
    game.play(game.raid({ Kate: 4 }, { Zero: 2 }), { scramble: faces })
    return game
  }

  test('on a 3, Wasp scrambles three Wildcats', () => {
    const game = raidOn([carrier('Wasp', { Wildcat: 5, Dauntless: 2 })], [3])
    const tooMany = game.ids({ Wildcat: 4 }).map((plane) => ({ plane }))
    expect(game.refusals({ answer: { picks: tooMany } })).toContain('Pick at most 3, not 4.')
    game.pick(game.ids({ Wildcat: 3 }), undefined, { 'dogfight by Wildcat': [4, 1, 1] })
    expect(game.count('unready', 'Wasp')).toEqual({ Wildcat: 3 })
  })

  test('on a 6 the defender is surprised', () => {
    const game = raidOn([carrier('Wasp', { Wildcat: 5 })], [6])
    expect([game.state.raid, game.rolls('dogfight')]).toEqual([null, []])
  })

  test('nobody has to scramble', () => {
    const game = raidOn([carrier('Wasp', { Wildcat: 5 })], [5])
    game.pick([])
    expect([game.count('ready'), game.rolls('dogfight')]).toEqual([{ Wildcat: 5 }, []])
  })

  test('two carriers roll a 5 and a 2, for five fighters from the first and two from the second', () => {
    const game = raidOn([carrier('Wasp', { Wildcat: 6 }), carrier('Hornet', { Skua: 6 })], [5, 2])
    const answer = (counts) => ({ answer: { picks: game.ids(counts).map((plane) => ({ plane })) } })
    expect(game.refusals(answer({ Wildcat: 5, Skua: 2 }))).toEqual([])
    expect(game.refusals(answer({ Wildcat: 4, Skua: 3 }))).toEqual(['Hornet can handle 2 now, not 3.'])
  })

  test('traffic limits the scramble, whatever the die', () => {
    expect(raidOn([carrier('Wasp', { Wildcat: 5 }, { traffic: 2 })], [5]).view().question.most).toBe(2)
  })

  test('at anchor the base’s fighters scramble and the carrier’s do not, and ships are hit on a 3', () => {
    const game = duel({
      japan: { ships: [carrier('Shōkaku', { Kate: 4 })] },
      allies: { ships: [carrier('Wasp', { Wildcat: 3 })], base: base({ Skua: 1 }) },
    })
    game.play(anchor('allies 1', 'C1'))
    game.play(game.raid({ Kate: 4 }), { 'dogfight by Kate': [6], flak: [1, 1, 1, 1], 'attack run': [3, 2, 2, 2] })
    expect([game.count('ready'), game.count('lost')]).toEqual([{ Wildcat: 3 }, { Skua: 1 }])
    expect(game.platform('Wasp').flooding).toBe(1)
  })
})

describe('dogfights', () => {
  test('two Zeros beat two of three Devastators 2–0, and shoot down both', () => {
    const game = against([carrier('Hiryū', { Zero: 2 })], { Devastator: 3 })
    game.play(game.raid({ Devastator: 3 }), { 'dogfight by Zero': [3, 5], 'dogfight by Devastator': [5, 2] })
    expect(game.rolls('dogfight')).toMatchObject([
      { needed: { from: 3 }, values: [3, 5] },
      { needed: { from: 6 }, values: [5, 2] },
    ])
    expect(game.count('lost')).toEqual({ Devastator: 2 })
    expect(game.rolls('flak')[0].values).toHaveLength(1)
  })

  test('three Wildcats tie 1–1 with two Zeros and a Kate, and may pick that Kate but no other', () => {
    const game = duel({
      first: 'japan',
      japan: { ships: [carrier('Shōkaku', { Kate: 4, Zero: 2 })] },
      allies: { ships: [carrier('Wasp', { Wildcat: 3 })] },
    })
    game.instruct('allies', { ask: ['shootDown'] })
    const faces = { 'dogfight by Wildcat': [4, 3, 1], 'dogfight by Zero': [2, 1], 'dogfight by Kate': [6] }
    game.play(game.raid({ Kate: 4 }, { Zero: 2 }), faces)
    expect(game.view().question).toMatchObject({
      planes: game.ids({ Kate: 1, Zero: 2 }, 'airborne'),
      least: 1,
      most: 1,
    })
    game.pick(game.ids({ Kate: 1 }, 'airborne'))
    expect(game.count('lost')).toEqual({ Kate: 1, Wildcat: 1 })
  })

  test('three Me109s beat two Hudsons 3–1, shoot down both and lose nothing', () => {
    const game = duel({ japan: { base: base({ Me109: 3 }) }, allies: { base: base({ Hudson: 2 }) } })
    const faces = { 'dogfight by Me109': [3, 4, 6], 'dogfight by Hudson': [6, 1] }
    game.play(game.raid({ Hudson: 2 }, {}, { target: 'base' }), faces)
    expect([game.count('lost'), game.rolls('flak')]).toEqual([{ Hudson: 2 }, []])
  })

  test('escorts that match the interceptors keep strike planes out, and a tie at 0 costs each side a plane', () => {
    const game = against([carrier('Hiryū', { Zero: 2 })], { Dauntless: 3, Wildcat: 3 })
    game.play(game.raid({ Dauntless: 3 }, { Wildcat: 3 }))
    expect(game.rolls('dogfight').map(({ values }) => values.length)).toEqual([2, 3])
    expect(game.count('lost')).toEqual({ Zero: 1, Wildcat: 1 })
  })

  test('a fighter-bomber needs a 6 when it carries bombs, and its own value as an escort', () => {
    const game = against([carrier('Hiryū', { Zero: 2 })], { Skua: 2 })
    game.play(game.raid({ Skua: 1 }, {}, { escorts: game.ids({ Skua: 2 }).slice(1) }))
    expect(game.rolls('dogfight by Skua').map(({ needed }) => needed.from)).toEqual([6, 5])
  })
})

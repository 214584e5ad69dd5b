import { describe, expect, test } from 'vitest'
import { strike } from '../../../src/rulesets/strike/ruleset.ts'
import { base, carrier, duel, QUICK_STRIKE, ship } from './duel.ts'

const move = (force, to, anchor?) => ({ operation: { type: 'move', courses: [{ force, to, anchor }] } })
const ready = (planes) => ({ operation: { type: 'ready', planes } })
const periods = (...nights) => nights.map((night, i) => ({ name: `Period ${i + 1}`, night, operations: 1 }))

function unready(game, counts) {
  const ids = game.ids(counts)
  for (const plane of game.state.sides.allies.planes) if (ids.includes(plane.id)) plane.status = 'unready'
  return ids
}

describe('readying', () => {
  test('Lexington, with two planes ready and seven not, readies six of the seven', () => {
    const game = duel({ allies: { ships: [carrier('Lexington', { Dauntless: 9 })] } })
    const seven = unready(game, { Dauntless: 7 })
    expect(game.refusals(ready(seven))).toEqual(['Lexington can ready 6 at a time, not 7.'])
    game.play(ready(seven.slice(1)))
    expect([game.count('ready'), game.count('unready')]).toEqual([{ Dauntless: 8 }, { Dauntless: 1 }])
  })

  test('one operation readies at every platform', () => {
    const game = duel({ allies: { ships: [carrier('Lexington', { Dauntless: 6 })], base: base({ Hudson: 6 }) } })
    game.play(ready(unready(game, { Dauntless: 6, Hudson: 6 })))
    expect(game.count('ready')).toEqual({ Dauntless: 6, Hudson: 6 })
  })

  test.each([{ damage: 10 }, { flooding: 5 }])('with %j a carrier neither readies, launches nor scrambles', (harm) => {
    const game = duel({
      japan: { base: base({ Betty: 2 }) },
      allies: { ships: [carrier('Lexington', { Dauntless: 2, Wildcat: 2 })] },
    })
    Object.assign(game.platform('Lexington'), harm)
    expect(game.refusals(ready(unready(game, { Dauntless: 1 })))).toEqual([
      'Lexington is crippled, and cannot ready planes.',
    ])
    expect(game.refusals(game.raid({ Dauntless: 1 }))).toEqual(['Lexington is crippled, and cannot launch.'])
    game.play()
    game.play(game.raid({ Betty: 2 }))
    expect([game.rolls('scramble').length, game.rolls('flak').length]).toEqual([0, 1])
  })
})

describe('moving', () => {
  test('a force moves one zone at a time, as often in a period as its slowest ship can', () => {
    const game = duel({ allies: { ships: [ship('Astoria'), ship('Chicago')] } })
    game.platform('Chicago').flooding = 5
    expect(game.refusals(move('allies 1', 'E2'))).toEqual(['allies 1 moves one zone at a time, from C2.'])
    game.play(move('allies 1', ' d2'))
    game.play()
    expect(game.refusals(move('allies 1', 'E2'))[0]).toMatch(/as far as its slowest ship/)
  })

  test('a force anchors only at its base, is revealed there, and mends a box of each kind a period', () => {
    const game = duel({ periods: periods(false, true), allies: { ships: [ship('Astoria')] } })
    Object.assign(game.platform('Astoria'), { damage: 3, flooding: 1 })
    expect(game.refusals(move('allies 1', 'D2', true))[0]).toMatch(/only at your own base/)
    game.play(move('allies 1', 'C1', true))
    game.play()
    expect(game.view('japan').enemy.forces).toMatchObject([{ anchored: true, ships: [{ damage: 2, flooding: 0 }] }])
  })

  test('storms drift between periods', () => {
    const game = duel({ periods: periods(false, false), storms: ['E3', 'E1'] })
    game.play()
    game.play({}, { 'storm drift': [4, 1] })
    expect(game.view().storms).toEqual(['E4', 'E1'])
  })
})

describe('flying boats', () => {
  const patrolling = (setting = {}) =>
    duel({
      japan: { ships: [ship('Tone')], others: [[]] },
      allies: { base: base({ Hudson: 1 }, { flyingBoats: 1 }) },
      ...setting,
    })

  test('they spot on a 5; a decoy leaves the chart until nightfall, which conceals all under new numbers', () => {
    const game = patrolling({ periods: periods(false, true) })
    game.play({ plot: ['B2'] }, { 'spotting by flying boat': [5, 6] })
    expect(game.view('allies').enemy.forces).toMatchObject([{ marker: 1, name: 'japan 1' }])
    game.play(move('japan 1', 'B3'), { 'dealing markers': [2] })
    expect(game.view('allies').enemy.forces).toMatchObject([1, 2].map((marker) => ({ marker, zone: 'B3', name: null })))
    expect(game.view('japan').own.forces.map(({ marker }) => marker)).toEqual([2, 1])
  })

  test('they help a strike to spot', () => {
    const game = patrolling()
    game.play({ ...game.raid({ Hudson: 1 }), plot: ['B2'] })
    expect(game.rolls('spotting by strike')[0]).toMatchObject({
      needed: { from: 3 },
      modifiers: [{ reason: 'concealed' }, { reason: 'flying boat' }],
    })
  })

  test('they stay out when their base is crippled, but cannot go out in the next period', () => {
    const game = patrolling({ periods: [{ name: 'Morning', operations: 2 }, ...periods(false)] })
    game.play({ plot: ['B2'] })
    game.platform('allies base').damage = 6
    game.play()
    game.play({}, { 'spotting by flying boat': [1, 1] })
    game.play()
    expect([game.view().own.base.patrols, game.refusals({ plot: ['B2'] })]).toEqual([
      [],
      ['No flying boat can go out now.'],
    ])
  })
})

describe('a scenario file', () => {
  function faultsAfter(edit) {
    const file = structuredClone(QUICK_STRIKE)
    edit(file)
    return strike.schemas.scenario
      .safeParse(file)
      .error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)
  }

  test.each([
    [(file) => file.japan.stations.pop(), 'japan.stations: Give one station for each of the 3 forces.'],
    [(file) => file.storms.push('I9'), 'storms.2: Zone I9 is off the chart.'],
    [(file) => Object.assign(file.allies.base, { name: 'Buin' }), 'allies.base.name: The name "Buin" is used twice.'],
    [(file) => Object.assign(file.japan.base, { capacity: 4 }), 'japan.base.air: Buin has room for 4 planes.'],
    [
      (file) => file.japan.forces[0].ships[0].air.push({ aircraft: 'Betty', count: 1 }),
      'A Betty cannot fly from a carrier.',
    ],
    [(file) => file.japan.base.air.push({ aircraft: 'Nell', count: 1 }), '"Nell" is not among the aircraft'],
    [(file) => Object.assign(file.chart, { rows: 70 }), 'chart.rows: This must be a whole number from 2 to 7.'],
    [(file) => Object.assign(file, { title: 'a\0' }), 'title: This holds a character that cannot be printed.'],
  ])('is refused with its place and cause (%#)', (edit, fault) => {
    expect(faultsAfter(edit)).toEqual([expect.stringContaining(fault)])
  })
})

describe('the staff', () => {
  const advice = (game) => strike.suggest(game.view(), () => 1)
  const lexington = carrier('Lexington', { Dauntless: 6, Wildcat: 2 })

  test('it strikes the carrier rather than the cruiser, readies when its planes are back, and strikes again', () => {
    const game = duel({
      japan: { ships: [ship('Tone')], others: [[carrier('Hiryū', {}, { structure: 10 })]] },
      allies: { ships: [lexington] },
    })
    for (const force of game.state.sides.japan.forces) force.concealed = false
    const operations = [1, 2, 3].map(() => {
      const orders = advice(game)
      game.play(orders)
      game.play()
      return orders.operation
    })
    expect(operations).toMatchObject([{ type: 'strike', target: 2 }, { type: 'ready' }, { type: 'strike', target: 2 }])
    expect(operations[0].bombers).toHaveLength(6)
  })

  test('it closes on an enemy that is out of range, with its decoy', () => {
    const game = duel({
      japan: { ships: [carrier('Hiryū')] },
      allies: { ships: [lexington], others: [[]], stations: ['G2', 'G2'] },
    })
    expect(advice(game).operation.courses.map(({ to }) => to[0])).toEqual(['F', 'F'])
  })

  test('it takes a crippled carrier away, and sends a flying boat to the enemy', () => {
    const game = duel({
      japan: { ships: [carrier('Hiryū')] },
      allies: { ships: [lexington], base: base({}, { flyingBoats: 1 }) },
    })
    game.platform('Lexington').damage = 10
    expect(advice(game)).toMatchObject({ operation: { courses: [{ to: expect.stringMatching(/^D/) }] }, plot: ['B2'] })
  })
})

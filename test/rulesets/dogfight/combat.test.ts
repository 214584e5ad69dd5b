import { describe, expect, test } from 'vitest'
import { flakRisk } from '../../../src/rulesets/dogfight/odds/fire.ts'
import { fly, manoeuvreChance } from '../../../src/rulesets/dogfight/odds/flight.ts'
import { cap, MIDWAY, mission, sitDown, straight } from './table.ts'

/** Two bombers, so that the fight goes on whatever becomes of the first. */
function raid(escorts = [], patrol = []) {
  const table = sitDown()
  table.raid(
    [mission('D1'), mission('D2', 6, { hex: 1313 }), ...escorts.map((id) => mission(id))],
    patrol.map((id) => cap(id)),
  )
  return table
}

const south = (hex, altitude, plot, more = {}) => ({ hex, facing: 'S', altitude, plot, ...more })

describe('flak', () => {
  test.each([
    [704, 2, 4, 5],
    [704, 3, 4, 4],
    [704, 4, 4, 3],
    [704, 4, 1, 1],
    [705, 2, 4, 3],
    [705, 3, 4, 2],
    [705, 4, 6, 3],
    [705, 3, 2, 1],
  ])('a hex south of %i at altitude %i, a %i gives %i dice that hit on 4–6', (hex, altitude, die, dice) => {
    const table = raid()
    table.move({ D1: south(hex, altitude, straight(1)) }, { 'weight of flak': [die] })
    expect(table.rolls('flak')).toMatchObject([{ values: Array(dice).fill(1), needed: { from: 4, to: 6 } }])
  })

  test('spares altitudes 1, 5 and 6, hexes farther out, and its own CAP', () => {
    for (const D1 of [...[1, 5, 6].map((altitude) => south(704, altitude, straight(1))), south(703, 3, straight(1))]) {
      const table = raid([], ['Z1'])
      table.move({ D1, Z1: south(706, 3, straight(3)) })
      expect(table.rolls('weight of flak')).toEqual([])
    }
  })

  test('fires at once in each hex entered, so an aircraft shot down goes no farther and drops nothing', () => {
    const [lucky, unlucky] = [raid(), raid()]
    const D1 = south(704, 4, straight(2, 'dive'))
    lucky.move({ D1 }, { 'weight of flak': [3, 3], flak: [4, 5, 6] })
    expect([lucky.rolls('flak').length, lucky.rolls('bomb').length, lucky.flyer('D1').damage]).toEqual([2, 1, 1])
    unlucky.move({ D1 }, { 'weight of flak': [5], flak: [4, 4, 4, 4, 4] })
    expect([unlucky.flyer('D1'), unlucky.rolls('bomb')]).toMatchObject([{ hex: 705, fate: 'down' }, []])
  })

  test('the odds shown are those of the dice', () => {
    const bomber = { ...raid().flyer('D1'), ...south(704, 3) }
    const { damaged, destroyed } = flakRisk(MIDWAY, fly(MIDWAY, bomber, straight(1)))
    expect(destroyed).toBeCloseTo((1 / 32 + 7 / 64) / 6)
    expect(damaged).toBeCloseTo((1 / 8 + 5 / 16 + 15 / 32 + 35 / 64) / 6)
  })
})

describe('bombing', () => {
  test.each([
    [2, 3],
    [3, 4],
    [4, 5],
  ])('a dive that ends over the carrier at altitude %i hits on %i or more', (altitude, lowest) => {
    for (const die of [lowest - 1, lowest]) {
      const table = raid()
      table.move({ D1: south(707, altitude + 1, straight(1, 'dive')) }, { bomb: [die] })
      expect([table.state.carriers.japan.hits, table.flyer('D1').laden]).toEqual([Number(die === lowest), false])
    }
  })

  test.each([
    ['level', south(705, 3, straight(1))],
    ['too high', south(705, 6, straight(1, 'dive'))],
    ['past the stern', south(707, 4, straight(2, 'dive'))],
  ])('no bomb falls when the move ends %s', (_, D1) => {
    const table = raid()
    table.move({ D1 })
    expect([table.rolls('bomb'), table.flyer('D1').laden]).toEqual([[], true])
  })

  test('a bomber flies 4 hexes only once its bomb is gone', () => {
    const table = raid()
    const dash = { flights: [{ plane: 'D1', task: 'home', plot: straight(4) }] }
    expect(table.refusals('allies', dash)[0].reason).toBe('Dauntless D1 can fly at most 2 hexes.')
    table.move({ D1: south(705, 4, straight(1, 'dive')) })
    expect(table.refusals('allies', dash)).toEqual([])
  })

  test('any aircraft at altitude 1 crashes into the carrier, and does her no harm', () => {
    const table = raid([], ['Z1'])
    table.move({ D1: south(705, 2, straight(2, 'dive')), Z1: south(705, 1, straight(4)) })
    expect(table.state.carriers).toMatchObject({ japan: { hits: 0, lost: ['Z1'] }, allies: { lost: ['D1'] } })
  })
})

describe('moving', () => {
  test.each([
    [{ steps: ['left', 'left', 'left'], pitch: 'level' }, 4, 'at most 2 simple turns'],
    [straight(4, 'climb'), 4, 'at most 3 hexes in a climb'],
    [straight(1, 'level', { manoeuvre: 'zoom' }), 4, 'must climb'],
    [straight(1, 'climb', { manoeuvre: 'zoom' }), 5, 'above altitude 6'],
    [straight(1, 'dive'), 1, 'below altitude 1'],
  ])('a plot that cannot be flown is refused (%#)', (plot, altitude, reason) => {
    const table = raid(['M1'])
    table.flyer('M1').altitude = altitude
    expect(table.refusals('allies', { flights: [{ plane: 'M1', task: 'escort', plot }] })).toEqual([
      { path: ['flights', 0, 'plot'], reason: expect.stringContaining(reason) },
    ])
  })

  test.each([
    ['hard-left', 'level', 3, { hex: 303, facing: 'NE', altitude: 4 }],
    ['roll-right', 'level', 1, { hex: 203, facing: 'S', altitude: 4 }],
    ['zoom', 'climb', 3, { hex: 303, altitude: 6 }],
    ['power-dive', 'dive', 0, { hex: 303, altitude: 2 }],
  ])('a %s comes off on 8 with its rating, and otherwise the plot is flown plain', (manoeuvre, pitch, rating, end) => {
    const [made, failed] = [8, 7].map((total) => {
      const table = raid([], ['Z1'])
      const Z1 = south(302, 4, straight(1, pitch, { manoeuvre }))
      table.move({ Z1, D1: { plot: straight(1) }, D2: { plot: straight(1) } }, { manoeuvre: [3, total - rating - 3] })
      return table.flyer('Z1')
    })
    expect(made).toMatchObject(end)
    expect(failed).toMatchObject({ hex: 303, facing: 'S', altitude: { level: 4, climb: 5, dive: 3 }[pitch] })
  })

  test('the chance of a manoeuvre is that of two dice', () => {
    expect(manoeuvreChance(MIDWAY, raid([], ['Z1']).flyer('Z1'), 'hard-left')).toBe(30 / 36)
  })
})

describe('guns', () => {
  function duel(firer, pose, wildcat = south(305, 4, straight(1)), rolls = {}) {
    const table = raid(['M1'], [firer])
    table.move({ [firer]: pose, M1: wildcat, D1: south(1101, 6, straight(1)) }, rolls)
    return { ...table, shot: table.rolls('guns').find(({ side }) => side === 'japan') }
  }

  test.each([
    ['astern at range 1', 'Z1', south(304, 4, straight(1)), 4, 3],
    ['astern at range 2, by an ace', 'A1', south(303, 4, straight(1)), 3, 2],
    ['astern, damaged', 'Z1', south(304, 4, straight(1), { damage: 1 }), 3, 3],
    ['ahead', 'Z1', { hex: 308, facing: 'N', altitude: 4, plot: straight(1) }, 4, 4],
    ['the beam', 'Z1', { hex: 105, facing: 'SE', altitude: 4, plot: straight(1) }, 4, 5],
    ['one above, diving', 'Z1', south(304, 6, straight(1, 'dive')), 4, 3],
    ['one below, climbing', 'Z1', south(304, 2, straight(1, 'climb')), 4, 3],
  ])('from %s', (_, firer, pose, dice, lowest) => {
    expect(duel(firer, pose).shot).toMatchObject({ values: Array(dice).fill(1), needed: { from: lowest } })
  })

  test.each([
    ['from one above, level', south(304, 5, straight(1))],
    ['at range 4', south(301, 4, straight(1))],
    ['facing away', south(306, 4, straight(1))],
    ['after a failed manoeuvre', south(304, 4, straight(1, 'level', { manoeuvre: 'roll-left' }))],
  ])('there is no shot %s', (_, pose) => {
    expect(duel('Z1', pose).shot).toBeUndefined()
  })

  test('hits under the armour do nothing, and hits that match it damage', () => {
    const damageBy = (guns) => duel('Z1', south(304, 4, straight(1)), undefined, { guns }).flyer('M1').damage
    expect([damageBy([6, 6, 1, 1]), damageBy([6, 6, 6, 1])]).toEqual([0, 1])
  })

  test('hits that match the vital armour kill, and the victim still has its shot', () => {
    const headOn = { hex: 308, facing: 'N', altitude: 4, plot: straight(1) }
    const { flyer } = duel('Z1', headOn, undefined, { guns: Array(8).fill(6) })
    expect([flyer('Z1'), flyer('M1')]).toMatchObject([{ fate: 'down' }, { fate: 'flying', damage: 1 }])
  })
})

describe('running on', () => {
  test('bombers left to their tasks bomb from the altitude given, and fly home with no more orders', () => {
    const table = sitDown()
    table.raid([mission('D1', 4), mission('D2', 4, { hex: 701 }), mission('D3', 6, { hex: 1313 })])
    const flights = [2, 3, 4].map((bombFrom, i) => ({ plane: `D${i + 1}`, task: 'bomb', bombFrom }))
    table.play({ allies: { flights } })
    expect(
      table
        .rolls('bomb')
        .map(({ needed }) => needed.from - 1)
        .sort(),
    ).toEqual([2, 3, 4])
    expect(table.state).toMatchObject({ round: 2, stage: 'sorties' })
  })

  test.each([
    ['move', 1],
    ['change', 3],
    ['round', 0],
  ])('on "%s" a seat is next asked after move %i, when flak damages it in move 3', (runOn, move) => {
    const table = sitDown()
    table.raid([mission('D1')])
    table.play({ allies: { runOn } }, { 'weight of flak': [6], flak: [6, 6, 6] })
    expect(table.state.move).toBe(move)
  })

  test('a task forgets a target that is gone, so that it can be sent again as it stands', () => {
    const table = raid([], ['Z1'])
    table.move({ Z1: south(303, 6, straight(1), { target: 'D1' }), D1: { facing: 'NW', plot: straight(1) } })
    expect(table.view('japan').briefs).toEqual([{ plane: 'Z1', task: 'home' }])
  })

  test('a bomber that circles for ten moves runs short of fuel', () => {
    const table = sitDown()
    table.raid([mission('D1')])
    for (let move = 0; move < 10; move++) table.move({ D1: south(303, 6, straight(1)) })
    expect([table.state.round, table.plane('D1').status]).toEqual([2, 'rearming'])
  })
})

import { describe, expect, test } from 'vitest'
import { costOf } from '../../../src/rulesets/dogfight/model/scenario.ts'
import { dogfight } from '../../../src/rulesets/dogfight/ruleset.ts'
import { cap, MIDWAY, mission, sitDown, straight } from './table.ts'

const ids = (planes) => planes.map(({ id }) => id).join(' ')
const BOMB = { hex: 705, facing: 'S', altitude: 3, plot: straight(1, 'dive') }
const LEAVE = { hex: 105, facing: 'NW', plot: straight(1) }

describe('the fleets', () => {
  test('the recommended fighters cost exactly 195 and 176 points, and five dive bombers are aboard', () => {
    const { view } = sitDown()
    expect([costOf(MIDWAY, MIDWAY.japan.fighters), costOf(MIDWAY, MIDWAY.allies.fighters)]).toEqual([195, 176])
    expect(ids(view('japan').own.planes)).toBe('A1 A2 Z1 Z2 Z3 V1 V2 V3 V4 V5')
    expect(ids(view('allies').own.planes)).toBe('F1 M1 M2 M3 N1 D1 D2 D3 D4 D5 B1')
  })

  test('a bought fleet keeps to its budget and its types, and passing buys the recommended one', () => {
    const { refusals, play, view } = sitDown({ options: { boughtFleets: true } })
    expect(refusals('japan', { buy: [...'AAAAR'] })).toEqual([
      { path: ['buy'], reason: 'These cost 216 points, and you have 195.' },
    ])
    expect(refusals('allies', { buy: [...'MB'] })).toMatchObject([{ path: ['buy', 1] }])
    play({ japan: { buy: [...'AAAA'] } })
    expect(ids(view('japan').own.planes)).toBe('A1 A2 A3 A4 V1 V2 V3 V4 V5')
    expect(view('japan').enemyFleet.join(' ')).toBe('F1 M1 M2 M3 N1 D1 D2 D3 D4 D5')
  })

  test('reserves come as on the sheets, for one round each, and six empty rounds are a draw', () => {
    const { play, view, state } = sitDown()
    const reserves = { japan: [], allies: [] }
    while (!state.outcome) {
      for (const side of state.due) reserves[side].push(view(side).own.planes.filter(({ reserve }) => reserve).length)
      play()
    }
    expect(reserves).toEqual({ japan: [0, 3, 3, 2, 1, 1], allies: [1, 3, 2, 2, 1, 1] })
    expect(state.outcome).toMatchObject({ winner: null, scores: { japan: 0, allies: 0 } })
  })
})

test.each([
  [['D1', 'D2', 'D3', 'D4'].map((id) => mission(id)), [3, 'duty'], 'At most 3 dive bombers'],
  [[cap('D1')], [0, 'duty'], 'Only fighters'],
  [[mission('M1')], [0, 'duty'], 'no dive bomber to escort'],
  [[cap('M1'), cap('M1')], [1, 'plane'], 'already has an order'],
  [[cap('Z1')], [0, 'plane'], 'no aircraft Z1'],
  [[mission('D1', 4, { hex: 202 })], [0, 'hex'], 'edge of the map'],
  [[mission('D1', 4, { seat: 'japan' })], [0, 'seat'], 'Your team is: allies'],
])('an order of battle is refused at its fault (%#)', (sorties, path, reason) => {
  expect(sitDown().refusals('allies', { sorties })).toEqual([
    { path: ['sorties', ...path], reason: expect.stringContaining(reason) },
  ])
})

test('a carrier is found on 4–6 in round 1, on 3–6 later, and on 2–6 once crippled', () => {
  const { play, rolls, state, reports } = sitDown()
  const needed = () => rolls('search').map((roll) => roll.needed.from)
  play({}, { search: [4, 3] })
  expect(needed()).toEqual([4, 4])
  expect(reports('allies').flatMap(({ kind, text }) => (kind === 'search' ? text : []))).toEqual([
    'Our scouts find Akagi.',
    'Enemy scouts miss Yorktown.',
  ])
  play()
  expect(needed()).toEqual([3, 3])
  state.carriers.japan.hits = 2
  play()
  expect(needed()).toEqual([2, 3])
})

test('the strike sets up first, on the edge; the CAP sees it, and sets up within a hex of its carrier', () => {
  const { play, view, refusals, flyer } = sitDown()
  const allies = { sorties: [mission('D1', 5, { hex: 701 })] }
  play({ allies, japan: { sorties: [cap('Z1', 2), cap('Z2', 1)] } }, { search: [6, 1] })
  expect(view('japan').sky).toMatchObject([{ id: 'D1', hex: 701, facing: 'S', altitude: 5, over: 'japan' }])
  const station = (plane, hex) => ({ stations: [{ plane, hex, facing: 'NE' }] })
  expect(refusals('japan', station('Z1', 704))).toMatchObject([{ path: ['stations', 0, 'hex'] }])
  expect(refusals('japan', station('Z2', 707))).toMatchObject([{ path: ['stations', 0, 'hex'] }])
  play({ japan: station('Z1', 709) })
  expect(flyer('Z1')).toMatchObject({ hex: 709, facing: 'NE', altitude: 2 })
})

describe('returning', () => {
  test('the fight ends with the last bomber; the mission sits out one round and is repaired, but the CAP need not', () => {
    const table = sitDown()
    table.raid([mission('D1'), mission('M1')], [cap('Z1'), cap('Z2')])
    table.plane('M1').damage = 1
    table.move({ D1: LEAVE, M1: { plot: straight(1) }, Z1: { plot: straight(1) }, Z2: LEAVE })
    const statuses = () => ['D1', 'M1', 'Z1', 'Z2'].map((id) => table.plane(id).status)
    expect([table.state.round, ...statuses()]).toEqual([2, 'rearming', 'rearming', 'ready', 'rearming'])
    expect(table.refusals('allies', { sorties: [cap('M1')] })[0].reason).toMatch(/rearming/)
    expect(table.plane('M1').damage).toBe(1)
    table.play()
    expect([table.plane('M1').damage, ...statuses()]).toEqual([0, 'ready', 'ready', 'ready', 'ready'])
  })

  test('a damaged fighter keeps its damage while it flies CAP, and loses it after a round aboard', () => {
    const { plane, play } = sitDown()
    plane('Z1').damage = plane('Z2').damage = 1
    play({ japan: { sorties: [cap('Z1')] } })
    expect([plane('Z1').damage, plane('Z2').damage]).toEqual([1, 0])
  })

  test('a mission that finds nothing can fly again next round', () => {
    const { plane, play } = sitDown()
    play({ japan: { sorties: [mission('V1')] } })
    expect(plane('V1').status).toBe('ready')
  })
})

describe('a hit on the deck', () => {
  function underAttack() {
    const table = sitDown()
    table.play()
    table.raid(
      [mission('D1'), mission('D2')],
      ['A1', 'A2', 'Z1', 'Z2', 'Z3'].map((id) => cap(id, 6)),
    )
    return table
  }

  test('throws two dice for each aircraft aboard, but no reserve; each 6 adds to its damage, hit after hit', () => {
    const table = underAttack()
    Object.assign(table.plane('V1'), { status: 'rearming', damage: 1 })
    const first = [6, 1, 6, 6, 1, 6, 5, 5, 6, 1]
    table.move({ D1: BOMB, D2: BOMB }, { bomb: [6, 6], 'blast on deck': [...first, 6, 1] })
    expect(table.rolls('blast on deck').map(({ subject }) => subject.slice(-2))).toEqual(
      'V1 V2 V3 V4 V5 V3 V4 V5'.split(' '),
    )
    expect(table.state.carriers.japan.lost).toEqual(['V1', 'V2', 'V3'])
    expect(table.plane('V5').damage).toBe(1)
    table.move({ D1: LEAVE, D2: LEAVE })
    expect(table.plane('V5')).toMatchObject({ damage: 0, status: 'ready' })
  })

  test('threatens nothing if nothing is rearming', () => {
    const table = underAttack()
    table.move({ D1: BOMB }, { bomb: [6] })
    expect([table.state.carriers.japan.hits, table.rolls('blast on deck')]).toEqual([1, []])
  })
})

describe('victory', () => {
  test('the fourth hit sinks a carrier and wins at once, whatever the points', () => {
    const table = sitDown()
    table.raid([mission('D1')])
    table.state.carriers.japan.hits = 3
    table.state.carriers.allies.lost.push('M1', 'M2', 'M3', 'N1', 'D5')
    table.move({ D1: BOMB }, { bomb: [3] })
    expect(table.state.outcome).toEqual({
      reason: 'played',
      winner: 'allies',
      summary: 'The Allies win, sinking Akagi in round 1.',
      scores: { japan: 155, allies: 100 },
      losses: {
        japan: { carriers: 1, fighters: 0, 'dive bombers': 0 },
        allies: { carriers: 0, fighters: 4, 'dive bombers': 1 },
      },
    })
  })

  test('after six rounds each hit scores 25, and each aircraft its cost', () => {
    const { state, play } = sitDown()
    state.carriers.allies.hits = 3
    state.carriers.japan.lost.push('A1', 'R1')
    while (!state.outcome) play()
    expect([state.round, state.outcome]).toMatchObject([6, { winner: 'japan', scores: { japan: 75, allies: 72 } }])
  })
})

test('aircraft are dealt round a team unless the leader names a seat, and each player plots only his own', () => {
  const { raid, flyer, state, refusals } = sitDown({ options: { teamSize: 3 } })
  expect(state.due).toEqual(['japan', 'allies'])
  raid([mission('D1'), mission('D2'), mission('D3', 4, { seat: 'allies-2' })], [cap('Z1')])
  expect(['D1', 'D2', 'D3'].map((id) => flyer(id).seat)).toEqual(['allies', 'allies-2', 'allies-2'])
  expect(state.due).toEqual(['japan', 'allies', 'allies-2'])
  expect(refusals('allies', { flights: [{ plane: 'D2', task: 'home' }] })[0].reason).toBe('You are not flying D2.')
})

test.each([
  [{ rounds: 5 }, 'japan.reserve.byRound'],
  [{ map: { columns: 99, rows: 13 } }, 'map.columns'],
  [{ japan: { ...MIDWAY.japan, bombers: ['Z'] } }, 'japan.bombers.0'],
  [{ japan: { ...MIDWAY.japan, forSale: ['Q'], fighters: ['Q'] } }, 'japan.forSale.0'],
  [{ allies: { ...MIDWAY.allies, budget: 175 } }, 'allies.fighters'],
  [{ aircraft: [...MIDWAY.aircraft, MIDWAY.aircraft[0]] }, 'aircraft.9.letter'],
])('a scenario file is refused at its fault (%#)', (change, path) => {
  const { error } = dogfight.schemas.scenario.safeParse({ ...MIDWAY, ...change })
  expect(error.issues[0].path.join('.')).toBe(path)
})

import { describe, expect, test } from 'vitest'
import duel from '../../../../src/rulesets/fleet/data/scenarios/carrier-duel.json' with { type: 'json' }
import midway from '../../../../src/rulesets/fleet/data/scenarios/midway.json' with { type: 'json' }
import { damageLevelOf } from '../../../../src/rulesets/fleet/model/ships.ts'
import { distance } from '../../../../src/tabletop/hex.ts'
import { sumOf } from '../../../../src/tabletop/tally.ts'
import { atSea, force, ROUND, STOUT, setShip, strikeNextDoor } from '../at-sea.ts'
import { type Battle, battle, time } from '../battle.ts'

const ATOLL = 2121
const raiders = (game: Battle) => game.view('japan').own.units.filter(({ mission }) => mission === 'M1')

function sink(game: Battle, side: 'japan' | 'allies', ...names: string[]) {
  for (const name of names) game.given({ type: 'ship-sunk', side, ship: game.ship(name).id })
}

/** Lets the clock run, with no orders, until the game is over. */
function playOut(game: Battle) {
  for (const side of ['japan', 'allies'] as const) game.send(side, { alerts: [] })
  return game.state.outcome
}

describe('Midway', () => {
  test('the carriers close from 11 hexes to 6, and raid the atoll at dawn with 27 units, which its Buffaloes meet', () => {
    const game = battle(midway)
    expect(distance(game.force('japan').hex, ATOLL)).toBe(11)
    game.runUntil(() => game.told('japan', 'strike-result').length > 0)
    const [away] = game.told('japan', 'strike-away')
    expect([away.hexes, sumOf(away.groups, ({ units }) => units)]).toEqual([6, 27])
    expect(game.told('allies', 'air-raid')).toMatchObject([{ target: 'Midway', cap: [{ aircraft: 'Buffalo' }] }])
    expect(game.view('allies').own.bases[1]).toMatchObject({ name: 'Sand Island', life: 4 })
    expect(game.refusals('japan', { type: 'course', force: 'TF1', waypoints: [] })).toEqual([])
  })

  test('until the raid is away, its carriers hold their course and speed, and its units take no other work', () => {
    const game = battle(midway)
    const refusals = game.refusals(
      'japan',
      { type: 'course', force: 'TF1', waypoints: [] },
      { type: 'doctrine', force: 'TF2', economical: true },
      { type: 'course', force: 'TF3', waypoints: [] },
      { type: 'stand-down', units: [raiders(game)[0].id] },
    )
    expect(refusals).toEqual([
      '1st Carrier Division must hold its course until the dawn raid has taken off.',
      '2nd Carrier Division must keep its speed until the dawn raid has taken off.',
      expect.stringContaining('must fly the dawn raid'),
    ])
  })

  test('with seaplanes, a strike on Sand Island meets the whole atoll’s CAP and heavy AA, and spares the airfield', () => {
    const japan = { ...midway.japan, forces: [{ ...midway.japan.forces[0], at: 2118, waypoints: [], zone: [] }] }
    const game = battle({ ...midway, japan, start: '08:00', rules: [] }, { seaplanes: true })
    game.dice({ runways: 'succeed' })
    game.order('allies', { type: 'cap', units: game.ids('allies', 'Buffalo').slice(0, 1) })
    game.order('japan', {
      type: 'strike',
      units: game.ids('japan', 'Val'),
      target: { kind: 'base', id: 'sand-island' },
    })
    game.runUntil(() => game.told('japan', 'strike-result').length > 0)
    const [airfield, ramp] = game.view('allies').own.bases
    expect(game.told('allies', 'air-raid')).toMatchObject([{ target: 'Sand Island', cap: [{ aircraft: 'Buffalo' }] }])
    expect(game.rolls('heavy AA')[0].values).toHaveLength(airfield.heavyAA + ramp.heavyAA)
    expect([airfield.life, ramp.life < ramp.fullLife]).toEqual([airfield.fullLife, true])
  })

  test('Japan may choose other units for the raid, but not more or fewer', () => {
    const game = battle(midway)
    const bombers = [...game.ids('japan', 'Val'), ...game.ids('japan', 'Kate')]
    const raid = (count: number) =>
      ({ type: 'strike', units: bombers.slice(0, count), target: { kind: 'base', id: 'midway' } }) as const
    expect([26, 27, 28].map((count) => game.refusals('japan', raid(count)).length)).toEqual([1, 0, 1])
    game.order('japan', raid(27))
    game.run()
    expect(game.units('japan', 'Zero').filter(({ mission }) => mission)).toEqual([])
  })

  test('a raid that cannot leave binds its side no longer than a round after dawn', () => {
    const game = battle(midway)
    for (const name of ['Akagi', 'Kaga', 'Hiryū', 'Sōryū']) setShip(game, name, { listing: true })
    game.dice({ 'damage control: list': 'fail' })
    game.runUntil(() => game.refusals('japan', { type: 'course', force: 'TF1', waypoints: [] }).length === 0)
    expect(time(game)).toBe('4 June 07:40')
  })

  test('in each round before dawn, flying boats roll for each force within 10 hexes, and a contact lasts until dawn', () => {
    const game = battle(midway)
    game.dice({ 'night search': [1, 100] })
    game.run(18)
    const near = game.view('japan').own.forces.filter(({ hex }) => distance(hex, ATOLL) <= 10)
    expect(game.rolls('night search').filter(({ subject }) => subject.includes('05:00'))).toHaveLength(near.length)
    expect(game.view('allies').own.contacts).toMatchObject([{ level: 1, seenAt: ROUND - 1 }])
    game.run(2 * ROUND)
    expect(game.rolls('night search').at(-1).subject).toContain('05:00')
  })

  test.each([
    [5, null, 'A draw'],
    [6, 'japan', 'Marginal victory'],
    [11, 'japan', 'Victory'],
    [21, 'japan', 'Major victory'],
    [36, 'japan', 'Decisive victory'],
  ])('a lead of %i wins for %s: %s', (lead, winner, verdict) => {
    const victory = { ...midway.victory, points: { DD: { sunk: lead } } }
    const game = atSea([], [force(1010, ['Morris'])], { end: '08:20', victory })
    sink(game, 'allies', 'Morris')
    expect(playOut(game)).toMatchObject({ winner, summary: expect.stringMatching(`^${verdict}`) })
  })

  test('destroying the airfield is worth 15 points', () => {
    const game = battle({ ...midway, end: '01:20' })
    game.given({ type: 'base-damaged', side: 'allies', base: 'midway', change: { life: -5 } })
    expect(playOut(game).scores).toEqual({ japan: 15, allies: 0 })
  })
})

describe('special rules', () => {
  const airfield = (air: object) => ({ bases: [{ name: 'Field', at: 1011, kind: 'bomber-field', air }] })
  const target = [force(1010, ['Akagi', 'Nowaki'])]
  const west = { type: 'course', force: 'TF1', waypoints: [810] } as const

  test('in the duel neither side may turn back', () => {
    const game = battle(duel)
    expect([
      game.refusals('japan', { ...west, waypoints: [612] }),
      game.refusals('allies', { ...west, waypoints: [3012] }),
    ]).toEqual([
      ['There is no way by sea from 0812 to 0612 without steering NW or SW.'],
      ['There is no way by sea from 2812 to 3012 without steering NE or SE.'],
    ])
  })

  test('a movement limit may lift once aircraft attack one of the side’s ships', () => {
    const rules = [{ rule: 'movement-limit', side: 'japan', forbidden: ['NW', 'SW'], untilAttacked: true }]
    const game = atSea(target, airfield({ Dauntless: 4 }), { rules })
    expect(game.refusals('japan', west)).toHaveLength(1)
    strikeNextDoor(game, 'allies', 'Dauntless', { bombs: 'fail' })
    expect(game.refusals('japan', west)).toEqual([])
  })

  test('high-altitude raiders meet no AA, and leave the game after one attack', () => {
    const rules = [{ rule: 'high-altitude-raid', aircraft: 'Flying Fortress' }]
    const game = atSea(target, airfield({ 'Flying Fortress': 8 }), { rules })
    strikeNextDoor(game, 'allies', 'Flying Fortress', STOUT)
    expect([...game.rolls('heavy AA'), ...game.rolls('light AA')]).toEqual([])
    expect(game.units('allies', 'Flying Fortress').map(({ place }) => place)).toEqual(['withdrawn', 'withdrawn'])
  })

  test.each([
    [5, 6, 0],
    [6, 6, 2],
    [6, 2, 1],
    [6, 1, 0],
  ])('green crews who roll %i with %i units lose %i of them on the way in', (face, units, astray) => {
    const game = atSea(target, airfield({ Dauntless: 4 * units }), { rules: [{ rule: 'green-crews', side: 'allies' }] })
    strikeNextDoor(game, 'allies', 'Dauntless', { 'green crews': face })
    expect(game.told('allies', 'strike-result')).toMatchObject([{ astray, raiders: [{ units: units - astray }] }])
  })

  test.each([
    [{ crippled: true }, '24 August 18:00'],
    [{ flightDeck: 'damaged' }, '24 August 18:00'],
    [{ heavilyDamaged: true }, '25 August 09:00'],
  ] as const)('with an early end and a last carrier that has %j, the game ends at %s', (damage, moment) => {
    const game = atSea(target, [], { end: 'day 2 09:00', rules: [{ rule: 'early-end' }] })
    setShip(game, 'Akagi', damage)
    game.dice({ 'damage control: flight deck repair': 'fail' })
    playOut(game)
    expect(time(game)).toBe(moment)
  })
})

describe('the score', () => {
  test.each([
    [{ life: 3 }, 'minor'],
    [{ heavilyDamaged: true }, 'significant'],
    [{ flightDeck: 'damaged' }, 'significant'],
    [{ flightDeck: 'destroyed' }, 'critical'],
    [{ crippled: true }, 'critical'],
    [{ oilLeak: true }, 'none'],
  ] as const)('a carrier with %j has %s damage', (damage, level) => {
    const akagi = atSea([force(1010, ['Akagi', 'Nowaki'])], []).ship('Akagi')
    expect(damageLevelOf({ ...akagi, full: { ...akagi.full, life: 4 }, life: 4, ...damage })).toBe(level)
  })

  test('a flight deck that is repaired in time costs nothing', () => {
    const game = atSea([force(1010, ['Akagi', 'Nowaki'])], [], { end: '08:20' })
    setShip(game, 'Akagi', { flightDeck: 'damaged' })
    game.dice({ 'damage control: flight deck repair': 'succeed' })
    expect(playOut(game).scores.allies).toBe(0)
  })

  test('the historical Coral Sea scores Japan 14.5, and the Allies 13 and 12 for Port Moresby', () => {
    const landings = [
      { name: 'Port Moresby', side: 'allies', at: 'Port Moresby', kind: 'reinforcement', cargo: 1, points: 12 },
    ]
    const japan = [force(3324, ['Shokaku', 'Shoho', 'Ushio'])]
    const allies = [force(3028, ['Lexington', 'Yorktown', 'Sims', 'Morris'])]
    const game = atSea(japan, allies, { chart: 'solomons', end: '08:20', landings })
    sink(game, 'japan', 'Shōhō')
    setShip(game, 'Shōkaku', { flightDeck: 'destroyed' })
    sink(game, 'allies', 'Lexington', 'Sims')
    setShip(game, 'Yorktown', { heavilyDamaged: true })
    expect(playOut(game)).toMatchObject({ winner: 'allies', scores: { japan: 14.5, allies: 13 + 12 } })
  })
})

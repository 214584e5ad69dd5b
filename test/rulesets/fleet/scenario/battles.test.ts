import { describe, expect, test } from 'vitest'
import { momentOf } from '../../../../src/rulesets/fleet/conditions/clock.ts'
import coralSea from '../../../../src/rulesets/fleet/data/scenarios/coral-sea.json' with { type: 'json' }
import solomons from '../../../../src/rulesets/fleet/data/scenarios/eastern-solomons.json' with { type: 'json' }
import javaSea from '../../../../src/rulesets/fleet/data/scenarios/java-sea.json' with { type: 'json' }
import midway from '../../../../src/rulesets/fleet/data/scenarios/midway.json' with { type: 'json' }
import pearlHarbor from '../../../../src/rulesets/fleet/data/scenarios/pearl-harbor.json' with { type: 'json' }
import { asSeen } from '../../../../src/rulesets/fleet/knowledge/claims.ts'
import { damageLevelOf } from '../../../../src/rulesets/fleet/model/ships.ts'
import { strikePayloads } from '../../../../src/rulesets/fleet/odds/range.ts'
import { reckonedPoints } from '../../../../src/rulesets/fleet/odds/score.ts'
import { fleet } from '../../../../src/rulesets/fleet/ruleset.ts'
import { finalPoints } from '../../../../src/rulesets/fleet/scenario/victory.ts'
import { distance, neighbour } from '../../../../src/tabletop/hex.ts'
import { afloat, airWar, ashore, escorted, modifiersOf } from '../air-war.ts'
import { atSea, force, ROUND, setShip, strikeNextDoor } from '../at-sea.ts'
import { type Battle, battle } from '../battle.ts'

const reasons = (game: Battle, side, orders) => fleet.check(game.view(side), orders).map(({ reason }) => reason)
const earned = (game: Battle, side) => finalPoints(game.state)[side]
const followStaff = (game: Battle) =>
  game.send(
    'japan',
    fleet.suggest(game.view('japan'), () => 1),
  )
const move = (game: Battle, side, id: string, to: number) => game.given({ type: 'force-deployed', side, force: id, to })

function sink(game: Battle, side, ships) {
  for (const { id } of ships) game.given({ type: 'ship-sunk', side, ship: id })
}

describe('Pearl Harbor', () => {
  test('is two turns for one player, each with its lesson as the prompt', () => {
    const game = battle(pearlHarbor)
    const prompts = []
    while (!game.state.outcome) {
      expect(fleet.due(game.state)).toEqual(['japan'])
      prompts.push(fleet.prompt(game.view('japan')))
      followStaff(game)
    }
    expect(prompts).toEqual([
      expect.stringMatching(/06:20\. Send the first wave/),
      expect.stringMatching(/08:00\. .*dive bombers/),
    ])
    expect(game.events()).not.toContainEqual(expect.objectContaining({ type: 'force-moved', side: 'allies' }))
  })

  test('torpedoes go only at the ships that they can reach, and the first nine units meet no flak', () => {
    const game = battle(pearlHarbor)
    game.dice({ 'heavy AA': 'succeed', 'light AA': 'succeed', 'air unit damage': 'highest' })
    const units = game.ids('japan', 'Kate').slice(0, 10)
    game.send('japan', {
      commands: [{ type: 'strike', units, target: { kind: 'contact', id: 'C1' } }],
      alerts: ['strike-ready'],
    })
    const [{ ships, ownLosses }] = game.told('japan', 'strike-result')
    for (const { name } of ships) expect(['Nevada', 'West Virginia', 'Oklahoma', 'California']).toContain(name)
    expect(ownLosses.destroyed).toBe(1)
    expect(modifiersOf(game.rolls('aerial torpedoes')[0])).toEqual({ 'no CAP': 5, 'unready target': 25 })
  })

  test('the second wave has no surprise', () => {
    const game = battle(pearlHarbor)
    followStaff(game)
    followStaff(game)
    expect(modifiersOf(game.rolls('bombs').at(-1))).toHaveProperty('flak')
  })

  test('40 of the Kates have torpedoes, and 48 only bombs', () => {
    const view = battle(pearlHarbor).view('japan')
    const best = view.own.units.map((unit) => strikePayloads(view, unit, 'ships')[0])
    expect(best).toEqual([...Array(10).fill('torpedo'), ...Array(12).fill('bombs')])
  })

  test('to do too little is a defeat', () => {
    const game = battle(pearlHarbor)
    game.send('japan', { alerts: [] })
    expect(game.state.outcome).toMatchObject({ winner: 'allies', summary: expect.stringMatching(/^Defeat for Japan/) })
  })
})

describe('the Java Sea', () => {
  test('Houston starts with significant damage, which neither scores nor sends her home', () => {
    const game = battle(javaSea)
    game.run(ROUND)
    expect([damageLevelOf(game.ship('Houston')), game.ship('Houston').force]).toEqual(['significant', 'TF1'])
    expect(earned(game, 'japan')).toEqual([])
    setShip(game, 'Houston', { crippled: true })
    expect(earned(game, 'japan')).toEqual([{ what: 'Houston: critical damage', points: 2 }])
  })

  test('nor does Japan count that damage in its own reckoning, when it sees her', () => {
    const game = battle(javaSea)
    const reckoned = () => {
      game.given({ type: 'ships-claimed', side: 'japan', ships: [asSeen(game.ship('Houston'))] })
      return reckonedPoints(game.view('japan')).ours
    }
    expect(reckoned()).toEqual([])
    setShip(game, 'Houston', { crippled: true })
    expect(reckoned()).toEqual([{ what: 'Houston: critical damage', points: 2 }])
  })

  test.each([
    [1, 'NW'],
    [3, 'SW'],
  ] as const)('on a %i the Allies sail one hex %s, together', (face, heading) => {
    const game = battle(javaSea)
    game.dice({ 'scripted course': face })
    game.run(ROUND)
    const from = game.force('allies').hex
    expect(game.force('allies').heading).toBe(heading)
    game.run(ROUND)
    expect(game.state.sides.allies.forces.map(({ hex }) => hex)).toEqual(Array(2).fill(neighbour(from, heading)))
  })
})

describe('deployment', () => {
  test('a force starts anywhere in its zone, in the first turn only', () => {
    const game = battle(coralSea)
    const deploy = (id: string, hex: number) => reasons(game, 'allies', { deploy: [{ force: id, hex }] })
    expect(deploy('TF1', 2820)).toEqual(['Hex 2820 is outside the zone of Yorktown Group.'])
    expect(deploy('TF9', 2229)).toEqual(['You have no force TF9.'])
    game.send('allies', { deploy: [{ force: 'TF1', hex: 2229 }], until: 1 })
    expect(game.force('allies').hex).toBe(2229)
    game.send('japan', {})
    expect(deploy('TF1', 2230)).toEqual(['Forces deploy only in the first turn.'])
  })

  test('the turn’s commands are checked from the new places', () => {
    const commands = [{ type: 'merge', force: 'TF3', into: 'TF2' }]
    expect(reasons(battle(coralSea), 'allies', { deploy: [{ force: 'TF3', hex: 2229 }], commands })).toEqual([
      'Support Group and Lexington Group are in different hexes.',
    ])
  })

  test('the historical start places the fleets, and leaves no choice', () => {
    const game = battle(coralSea, { historicalStart: true })
    expect(distance(game.force('japan').hex, game.force('allies').hex)).toBeLessThanOrEqual(4)
    expect(reasons(game, 'allies', { deploy: [{ force: 'TF1', hex: 2229 }] })).toEqual([
      'Yorktown Group has no choice of where it starts.',
    ])
  })

  test('carriers that must raid at dawn are given a course from where they deploy', () => {
    const game = battle(midway)
    game.send('japan', { deploy: [{ force: 'TF1', hex: 1613 }] })
    const [launchPoint] = game.force('japan').waypoints
    expect([distance(1613, launchPoint), distance(launchPoint, 2121)]).toEqual([5, 6])
  })
})

describe('Port Moresby', () => {
  const transports = (game: Battle) => game.state.sides.japan.ships.filter((ship) => ship.class === 'TRS')
  const fighters = (game: Battle) => [...game.ids('japan', 'Zero'), ...game.ids('japan', 'Claude')]
  const loseFighters = (game: Battle, kept: number) =>
    game.given({ type: 'units-lost', side: 'japan', units: fighters(game).slice(kept), cause: 'ditched' })

  test.each([
    ['all four conditions hold', 'japan', () => {}],
    ['an American carrier is 6 hexes from the passage', 'allies', (game) => move(game, 'allies', 'TF1', 2128)],
    ['she is 7 hexes from it', 'japan', (game) => move(game, 'allies', 'TF1', 2129)],
    [
      'she is near but out of action',
      'japan',
      (game) => [move(game, 'allies', 'TF1', 2128), setShip(game, 'Yorktown', { crippled: true })],
    ],
    ['three transports are left', 'japan', (game) => sink(game, 'japan', transports(game).slice(3))],
    ['two are', 'allies', (game) => sink(game, 'japan', transports(game).slice(2))],
    ['they are too far away', 'allies', (game) => move(game, 'japan', 'TF4', 2313)],
    ['two fighter units can cover them', 'japan', (game) => loseFighters(game, 2)],
    ['one can', 'allies', (game) => loseFighters(game, 1)],
  ])('when %s, its 12 points go to %s', (_, side, change) => {
    const game = battle(coralSea)
    move(game, 'japan', 'TF4', 2119)
    move(game, 'japan', 'TF1', 2519)
    change(game)
    const holders = ['japan', 'allies'].filter((each) =>
      earned(game, each).some(({ what, points }) => /Moresby/.test(what) && points === 12),
    )
    expect(holders).toEqual([side])
  })
})

describe('the Eastern Solomons', () => {
  const steerWasp = { commands: [{ type: 'course', force: 'TF4', waypoints: [4720] }] }

  test('Wasp holds her course until dusk, or until the enemy is sighted', () => {
    const game = battle(solomons)
    expect(reasons(game, 'allies', steerWasp)).toEqual([
      'Task Force 18 must hold its course until 24 August 18:00, or until the enemy is sighted.',
    ])
    expect(fleet.check({ ...game.view('allies'), now: 54 }, steerWasp)).toEqual([])
    move(game, 'japan', 'TF5', 4917)
    game.dice({ lookout: 'succeed' })
    game.run()
    expect(reasons(game, 'allies', steerWasp)).toEqual([])
  })

  test('Flying Fortresses arrive at 13:40, and stop the clock', () => {
    const game = battle({ ...solomons, start: '13:00' })
    game.send('japan', { alerts: [] })
    game.send('allies', { alerts: ['strike-ready'] })
    expect(momentOf(game.state.setting, game.state.now)).toBe('24 August 13:40')
    expect(game.reports('allies').at(-1).text).toBe('8 Flying Fortress are now ready for orders, at Henderson Field.')
    expect(game.units('allies', 'Flying Fortress')).toHaveLength(2)
  })

  test.each([
    [true, 1, 10, false],
    [false, 0, undefined, false],
    [true, 2, undefined, true],
  ])(
    'with the airfield destroyed %s and %i transports sunk, a landing earns %s',
    (destroyed, lost, points, turnsBack) => {
      const game = battle(solomons)
      game.dice({ 'coastal guns': 'fail', bombardment: 'fail' })
      game.given({ type: 'base-damaged', side: 'allies', base: 'henderson-field', change: { destroyed } })
      sink(game, 'japan', game.state.sides.japan.ships.filter((ship) => ship.class === 'TRS').slice(0, lost))
      move(game, 'japan', 'TF7', 3918)
      game.order('japan', { type: 'course', force: 'TF7', waypoints: [] })
      game.run(2)
      expect(earned(game, 'japan').find(({ what }) => what === 'Henderson Field: invaded')?.points).toBe(points)
      expect(game.force('japan', 'TF7').retiring).toBe(turnsBack)
    },
  )
})

describe('other rules', () => {
  const field = { bases: [{ name: 'Field', at: 1011, air: { Dauntless: 8 } }] }
  const akagi = [force(1010, ['Akagi', 'Nowaki'])]

  test('a fleet may retreat only where the scenario allows it, and not before the first battle if that is the limit', () => {
    expect(reasons(atSea(akagi, []), 'japan', { retire: ['TF1'] })).toEqual([
      'In this scenario only damaged ships retire.',
    ])
    const limits = ['japan', 'allies'].map((side) => ({
      rule: 'movement-limit',
      side,
      forbidden: ['S'],
      untilBattle: true,
    }))
    const game = atSea(akagi, field, { rules: [{ rule: 'retreat' }, ...limits] })
    const refusals = () => ['japan', 'allies'].flatMap((side) => reasons(game, side, { retire: ['TF1'] }))
    expect(refusals()).toEqual(Array(2).fill('Your ships may not turn back yet.'))
    strikeNextDoor(game, 'allies', 'Dauntless', { bombs: 'fail' })
    expect(refusals()).toEqual([])
    game.send('japan', { retire: ['TF1'] })
    expect(game.force('japan').retiring).toBe(true)
  })

  test('a prize is worth more, and so is leaving the enemy no carrier in action', () => {
    const rules = [
      { rule: 'prize', side: 'allies', ship: 'yamato', points: 5 },
      { rule: 'carrier-objective', side: 'allies', points: 15 },
    ]
    const game = atSea([force(1010, ['Yamato', 'Akagi', 'Nowaki'])], [], { rules })
    sink(game, 'japan', [game.ship('Yamato')])
    expect(earned(game, 'allies').map(({ points }) => points)).toEqual([6, 5])
    setShip(game, 'Akagi', { crippled: true })
    expect(earned(game, 'allies').map(({ points }) => points)).toEqual([6, 7, 5, 15])
  })

  test.each([
    [false, 1],
    [true, 0],
  ])('with separate CAP %s, %i groups of an airfield’s fighters defend the ships in its hex', (separateCap, groups) => {
    const allies = { ...afloat(1014, 'Morris'), ...ashore('Field', 1014, { air: { Wildcat: 4 } }) }
    const game = airWar({ japan: escorted(1010, 'Akagi', { Val: 4 }), allies }, { separateCap })
    game.cap('allies')
    game.strike('japan', { target: game.plot('japan') })
    expect(game.fight('japan').cap).toHaveLength(groups)
  })

  test('an early end is tested at dusk alone', () => {
    const game = atSea(akagi, [], { start: '17:40', end: 'day 2 20:00', rules: [{ rule: 'early-end' }] })
    game.run(2)
    setShip(game, 'Akagi', { flightDeck: 'destroyed' })
    for (const side of ['japan', 'allies'] as const) game.send(side, { alerts: [] })
    expect(momentOf(game.state.setting, game.state.now)).toBe('25 August 18:00')
  })

  test('a carrier that never had an escort stays', () => {
    const game = atSea([force(1010, ['Akagi'])], [])
    game.run(ROUND)
    expect(game.force('japan').retiring).toBe(false)
  })
})

describe('what a side is told', () => {
  test('a contact that is being struck is not reported as in range, and strikes that land together make one report', () => {
    const game = airWar({ japan: escorted(1010, 'Akagi', { Val: 12 }) })
    const target = game.plot('japan')
    game.order('japan', { type: 'strike', units: ['A1'], target })
    game.run()
    game.order('japan', { type: 'strike', units: ['A2'], target })
    game.run(12)
    expect(game.told('japan', 'in-range')).toEqual([])
    expect(game.told('japan', 'strike-result')).toHaveLength(2)
    expect(game.told('japan', 'strike-back')).toEqual([{ targets: ['contact C1'] }])
  })

  test('a base is known to be destroyed only when the round has ended with it so', () => {
    const game = airWar({ japan: escorted(1010, 'Akagi', { Val: 16 }), allies: ashore('Field', 1012) })
    game.dice({ runways: 'succeed' })
    game.strike('japan')
    game.fight('japan')
    expect(game.own('japan').enemyBases).toMatchObject([{ hits: 8, destroyed: false }])
    game.run(2)
    expect(game.own('japan').enemyBases).toMatchObject([{ destroyed: true }])
  })

  test('floatplanes cannot be recalled', () => {
    const game = airWar({ japan: afloat(1010, 'Tone') })
    game.run(2)
    expect(game.refusals('japan', { type: 'recall', flight: game.flights('japan')[0].id })).toEqual([
      'That flight flies its own search.',
    ])
  })

  test('the situation gives carriers, aircraft, contacts and the score', () => {
    const game = airWar({ japan: escorted(1010, 'Akagi', { Val: 12 }) })
    game.refit('Akagi', { flightDeck: 'damaged' })
    game.plot('japan', { level: 2, size: 'large', carriers: true })
    expect(fleet.situation(game.view('japan'))).toEqual([
      'Carriers: Akagi (flight deck damaged).',
      'Aircraft: 12 fit, of which 0 aloft; 0 damaged; 0 lost.',
      'Contact C1: a large force, carriers likely, in hex 1014 at 07:40.',
      'Score, as you reckon it: 0 to the enemy’s 4.',
    ])
  })
})

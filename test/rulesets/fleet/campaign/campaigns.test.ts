import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { unitsOfType } from '../../../../src/rulesets/fleet/campaign/book.ts'
import { fleet } from '../../../../src/rulesets/fleet/ruleset.ts'
import { briefly, campaign, force } from './campaign.ts'

describe('santa-cruz', () => {
  const start = (dice = {}) => campaign(briefly('santa-cruz'), { 'ground fight': 6, ...dice })
  const carriers = (...ships) => force('Carrier Group', ...ships)
  const HORNET = force('Task Force 17', 'hornet', 'enterprise', 'northampton', 'pensacola', 'south-dakota')

  test('Japan sends four carriers in the two battles, a light one counting as half', () => {
    const game = start()
    game.muster({ japan: carriers('shokaku', 'zuikaku', 'zuiho') })
    game.fight()
    expect(game.refused('japan', carriers('shokaku', 'junyo'))).toEqual([])
    expect(game.refused('japan', carriers('shokaku', 'zuikaku'))).toEqual([
      'These count as 2 carriers, and you may send 1.5.',
    ])
  })

  test('Yamato and the transports sail in one battle only, and Yamato gives the Allies 3 points', () => {
    const game = start()
    game.muster({ japan: force('First Convoy', 'yamato', 'sado-maru', 'sendai') })
    expect(fleet.view(game.state, 'allies', true).aftermath.points.allies).toEqual([
      { what: 'Yamato: sent to sea', points: 3 },
    ])
    game.fight()
    expect(game.standing().results[0].scores).toEqual({ japan: 0, allies: 3 })
    expect(game.refused('japan', force('First Convoy', 'yamato', 'nako-maru', 'sendai'))).toEqual([
      'Yamato may not sail again.',
      'Nako Maru may not sail again.',
    ])
  })

  test.each([
    [[4, 4], 'absent'],
    [[4, 5], 'ready'],
  ])('North Carolina needs 9 on two dice: on %j she is %s', (availability, status) => {
    expect(start({ availability }).status('allies', 'north-carolina')).toBe(status)
  })

  test('minor damage is mended, critical never, and significant only by the Allies, on the dice', () => {
    const game = start({ dockyard: [3, 4, 3, 2] })
    game.muster({ japan: carriers('shokaku', 'zuikaku'), allies: HORNET })
    game.hit('japan', 'shokaku', { heavilyDamaged: true })
    game.hit('japan', 'zuikaku', { life: 4 })
    game.hit('allies', 'hornet', { heavilyDamaged: true, life: 2 })
    game.hit('allies', 'enterprise', { flightDeck: 'destroyed' })
    game.hit('allies', 'northampton', { heavilyDamaged: true })
    game.sink('allies', 'pensacola')
    game.fight()
    expect(['shokaku', 'zuikaku'].map((id) => game.status('japan', id))).toEqual(['in dock', 'ready'])
    const allied = ['hornet', 'enterprise', 'northampton', 'pensacola']
    expect(allied.map((id) => game.status('allies', id))).toEqual(['ready', 'in dock', 'in dock', 'sunk'])

    game.muster({ japan: carriers('zuikaku'), allies: force('Task Force 17', 'hornet') })
    expect(game.ship('Hornet')).toMatchObject({ life: 4, heavilyDamaged: false })
    game.fight()
    expect(game.standing().results[1].scores).toEqual({ japan: 0, allies: 0 })
    expect(game.state.outcome.losses.allies).toEqual({ carriers: 0, 'other ships': 1, aircraft: 0 })
  })

  test('lost aircraft stay lost, but the Allies get two dice of units back', () => {
    const game = start({ replacements: [1, 2] })
    const air = (deck, aircraft) => [{ deck, aircraft, units: 5 }]
    game.muster({ japan: { air: air('rabaul', 'Val') }, allies: { air: air('henderson-field', 'Wildcat') } })
    game.given({ type: 'units-lost', side: 'japan', units: game.ids('japan', 'Val'), cause: 'shot down' })
    const units = [...game.ids('allies', 'Wildcat'), ...game.ids('allies', 'Mitchell').slice(0, 2)]
    game.given({ type: 'units-lost', side: 'allies', units, cause: 'shot down' })
    game.fight()
    expect(unitsOfType(game.book('japan').pool, 'Val')).toBe(25 - 5)
    expect(unitsOfType(game.book('allies').pool, 'Wildcat')).toBe(24 - 5 + 3)
    game.muster()
    expect(game.units('allies', 'Mitchell')).toHaveLength(7 - 2)
  })

  test('aircraft are stationed only where they can fly, as far as the pool and the deck allow', () => {
    const game = start()
    const station = (deck, aircraft, units) =>
      game.refused('japan', { ...carriers('zuiho'), air: [{ deck, aircraft, units }] })
    expect(station('rabaul', 'Kate', 16)).toEqual([])
    expect(station('rabaul', 'Kate', 17)).toEqual(['The pool has 16 Kate units.'])
    expect(station('zuiho', 'Zero', 9)).toEqual(['Zuihō holds 8 units.'])
    expect(station('zuiho', 'Betty', 1)).toEqual(['Zuihō cannot operate the Betty.'])
    expect(station('hiyo', 'Zero', 1)).toEqual(['Hiyō is in no force.'])
    expect(game.refused('japan', carriers('sado-maru', 'hornet', 'tone', 'tone'))).toEqual([
      'Transports do not start with Carrier Group.',
      'You have no ship hornet.',
      'Tone is mustered twice.',
    ])
  })

  test('a distant base raids airfields, but neither searches nor attacks ships', () => {
    const game = start()
    game.muster({ japan: { air: [{ deck: 'rabaul', aircraft: 'Betty', units: 2 }] } })
    const units = game.ids('japan', 'Betty')
    expect(game.refusals('japan', { type: 'strike', units, target: { kind: 'base', id: 'henderson-field' } })).toEqual(
      [],
    )
    expect(game.refusals('japan', { type: 'search', units, bearing: 90, arc: 60 })).toEqual([
      'Rabaul is too far off for its aircraft to search.',
    ])
    const target = { kind: 'first-contact', within: 5, of: 'anything' }
    expect(game.refusals('japan', { type: 'strike', units, target })).toEqual([
      'Rabaul is too far off for its aircraft to attack ships.',
    ])
  })

  test.each([
    [3, { troops: 3, supply: 1, strength: 1 }],
    [4, { troops: 4, supply: 1, strength: 1 }],
    [8, { troops: 5, supply: 3, strength: 3 }],
  ])('with %i transports unloaded in a drawn battle, the Japanese army has %j', (cargo, effort) => {
    const game = start()
    game.muster()
    game.land(cargo)
    game.fight()
    const { efforts } = game.standing().results[0].fight
    expect(efforts).toMatchObject({ japan: effort, allies: { troops: 4, supply: null, air: true, strength: 5 } })
  })

  test('a major victory gives 1 troop and 3 supply, and with the sea clear of carriers, air support', () => {
    const game = start()
    game.muster({
      japan: { ...carriers('shokaku'), air: [{ deck: 'shokaku', aircraft: 'Zero', units: 14 }] },
      allies: HORNET,
    })
    game.sink('allies', 'hornet', 'enterprise', 'pensacola')
    game.fight()
    expect(game.standing().results[0].fight.efforts.japan).toMatchObject({
      troops: 4,
      supply: 3,
      air: true,
      strength: 4,
    })
  })

  test('guns that lie a round off the airfield give naval support', () => {
    const game = start()
    game.muster({ allies: force('Task Force 64', 'washington', 'south-dakota') })
    game.given({ type: 'force-deployed', side: 'allies', force: 'TF1', to: 3918 })
    game.given({ type: 'force-ordered', side: 'allies', force: 'TF1', change: { waypoints: [] } })
    game.fight()
    expect(game.standing().results[0].fight.efforts).toMatchObject({ japan: { naval: false }, allies: { naval: true } })
  })

  test.each([
    ['well', 'well', 'allies', { japan: 2, allies: 3 }],
    ['well', 'badly', 'japan', { japan: 3, allies: 3 }],
    ['badly', 'well', 'allies', { japan: 2, allies: 4 }],
    ['badly', 'badly', 'allies', { japan: 3, allies: 4 }],
  ])('if the attacker fights %s and the defender %s, the island is held by %s', (attack, defence, holder, troops) => {
    const game = start({ 'ground fight': [attack, defence].map((how) => (how === 'well' ? 1 : 6)) })
    game.muster()
    game.fight()
    expect(game.standing().shore).toEqual({ holder, troops })
  })

  test('once it falls Japan flies from half of Henderson Field, and wins unless the Allied landing takes it back', () => {
    const game = start({ 'ground fight': [1, 6] })
    game.muster()
    game.fight()
    game.muster({ japan: { air: [{ deck: 'henderson-field', aircraft: 'Zero', units: 12 }] } })
    expect(game.view('japan').own.bases).toContainEqual(expect.objectContaining({ id: 'henderson-field', hangar: 12 }))
    expect(game.view('allies').own.enemyBases.map(({ id }) => id)).toContain('henderson-field')
    game.fight()
    expect(game.standing().results[1].fight).toMatchObject({ attacker: 'allies', efforts: { allies: { supply: 5 } } })
    expect(game.state.outcome).toMatchObject({
      winner: 'japan',
      summary: 'Guadalcanal is held by Japan. Points at sea: Japan 0, Allies 0.',
    })
  })

  test('each report has the date of its own battle', () => {
    const game = start()
    game.muster()
    game.fight()
    game.muster()
    const briefings = game.reports('japan').filter(({ kind }) => kind === 'briefing')
    expect(briefings.map(({ when }) => when)).toEqual(['25 October 00:00', '12 November 00:00'])
  })

  test('a muster comes alone and only between battles, and with none given the staff musters', () => {
    const game = start()
    expect(fleet.check(game.view('japan'), { until: 3 })).toMatchObject([{ path: ['until'] }])
    game.send('japan', {})
    game.send('allies', {})
    expect(game.ship('Hornet')).toBeDefined()
    expect(fleet.check(game.view('japan'), { muster: { forces: [], air: [] } })).toMatchObject([{ path: ['muster'] }])
  })
})

describe('solomons-campaign', () => {
  const start = (dice = {}) => campaign(briefly('solomons-campaign'), { event: 1, ...dice })
  /** Plays a battle to which nothing is sent. */
  function skip(game) {
    game.muster()
    game.fight()
  }

  test('a carrier is bought with her aircraft, points carry over, and no ship sails twice', () => {
    const game = start()
    game.muster({
      japan: force('Vanguard', 'hiei', 'tone', 'nagara', 'nowaki', 'maikaze'),
      allies: {
        ...force('Task Force 16', 'enterprise'),
        air: [{ deck: 'henderson-field', aircraft: 'Wildcat', units: 2 }],
      },
    })
    expect(game.units('allies', 'Dauntless')).toHaveLength(9)
    game.fight()
    expect(game.book('japan').points).toBe(200 - 4 - 3 - 2 - 1)
    expect(game.book('allies').points).toBe(80 - 5 - 9 - 1 + 70)
    expect(game.refused('japan', force('Vanguard', 'hiei'))).toEqual(['Hiei may not sail again.'])
  })

  test('a fleet that costs too much is refused', () => {
    const game = start()
    const listed = fleet.scenarios.find(({ id }) => id === 'solomons-campaign').sides.allies.forces.slice(0, 3)
    const forces = listed.map(({ name, ships }) => ({ name, ships: ships.map(({ id }) => id) }))
    expect(game.refused('allies', { forces })).toEqual([])
    forces.push({ name: 'Task Force 64', ships: ['washington'] })
    expect(game.refused('allies', { forces })).toEqual(['This costs 80.5 points, and you have 80.'])
  })

  test('Hornet joins for the second battle, and South Dakota for the third', () => {
    const game = start()
    const joined = () => ['hornet', 'south-dakota'].map((id) => game.status('allies', id))
    expect(joined()).toEqual(['expected', 'expected'])
    skip(game)
    expect(joined()).toEqual(['ready', 'expected'])
    skip(game)
    expect([joined(), game.book('allies').points]).toEqual([['ready', 'ready'], 80 + 70 + 60])
  })

  test.each([
    [1, 4, [5]],
    [3, 6, [7]],
    [6, 12, [7, 6]],
  ])('a convoy die of %i sends %i transports with their escort', (convoy, transports, sizes) => {
    const game = start({ convoy })
    game.muster({ japan: force('Convoy', 'jintsu') })
    const { ships, forces } = game.view('japan').own
    expect(ships.filter((ship) => ship.class === 'TRS')).toHaveLength(transports)
    expect(forces.map(({ id }) => ships.filter((ship) => ship.force === id).length)).toEqual(sizes)
  })

  test('the Allies choose the ships that submarines sink, and Japan scores nothing for them', () => {
    const game = start({ event: [6, 1] })
    game.muster({ allies: force('Task Force 11', 'saratoga') })
    game.fight()
    expect(game.refused('allies', { giveUp: ['wasp', 'saratoga'] })).toEqual([
      'Submarines have sunk 2 of these. Say which: Wasp, North Carolina.',
    ])
    game.muster({ allies: { giveUp: ['wasp', 'north-carolina'] } })
    game.fight()
    skip(game)
    expect(game.state.outcome).toMatchObject({
      scores: { japan: 0 },
      losses: { allies: { carriers: 1, 'other ships': 1 } },
    })
  })

  test('reconnaissance counts the carriers that the enemy has mustered', () => {
    const game = start({ event: [1, 2] })
    skip(game)
    game.muster({ japan: force('Carrier Group', 'shokaku', 'ryujo', 'tone') })
    expect(game.told('allies', 'carriers-counted')).toEqual([{ carriers: 2 }])
    expect(game.told('japan', 'carriers-counted')).toEqual([])
  })

  test.each([
    [2, { japan: 10 - 10, allies: 0 }],
    [0, { japan: -10 - 20, allies: 100 }],
  ])('after an assault, with %i transports unloaded in the campaign, the score is %j', (cargo, scores) => {
    const game = start({ event: [1, 5, 1] })
    skip(game)
    game.muster()
    game.land(cargo)
    game.fight()
    skip(game)
    expect(game.state.outcome.scores).toEqual(scores)
  })

  test('sinking Yamato is worth 200 besides her hull', () => {
    const game = start()
    game.muster({ japan: force('Main Body', 'yamato', 'mutsu') })
    game.sink('japan', 'yamato')
    game.fight()
    expect(fleet.situation(game.view('japan'))).toContain(
      'After 1 battle you have 0 points to the enemy’s 206, and have lost 1 ship and no aircraft.',
    )
  })
})

test('the example in the manual makes a campaign of the battle above it', () => {
  const examples = [...readFileSync('docs/scenarios.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)]
  const game = campaign(parse(examples.map(([, text]) => text).join('')))
  expect(game.book('japan').points).toBe(15)
  expect(game.status('allies', 'helena')).toBe('expected')
  expect(game.standing().terms.names).toEqual({ helena: 'Helena' })
})

test.each([
  [(file) => file.campaign.battles.pop(), 'A campaign has at least two battles.'],
  [
    (file) => file.campaign.battles.push(...file.campaign.battles, ...file.campaign.battles),
    'There may be at most 5 battles.',
  ],
  [(file) => Object.assign(file.campaign.battles[1], { date: '1942-10-25' }), 'The battle before is not over by then.'],
  [(file) => Object.assign(file.campaign.battles[1], { date: '1943-10-26' }), 'within 365 days'],
  [(file) => file.campaign.allies.ownAir.push('Port Morsby'), 'The nearest is "Port Moresby".'],
  [(file) => file.rules.push({ rule: 'solo', side: 'japan' }), 'A campaign cannot have the rule "solo".'],
  [
    (file) => Object.assign(file.campaign.japan, { events: [{ event: 'Sinking', on: [1] }] }),
    'A sinking needs "ships"',
  ],
])('a faulty campaign file is refused with its cause (%#)', (spoil, cause) => {
  const file = briefly('santa-cruz')
  spoil(file)
  expect(fleet.schemas.scenario.safeParse(file).error.issues).toMatchObject([
    { message: expect.stringContaining(cause) },
  ])
})

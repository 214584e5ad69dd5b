import { describe, expect, test } from 'vitest'
import { timeOf } from '../../../src/rulesets/airwar/model/values.ts'
import { inTheOpen, overTarget } from '../../../src/rulesets/airwar/odds/air-combat.ts'
import { bombingEdge, damageOf, plantAfter } from '../../../src/rulesets/airwar/odds/bombing.ts'
import { forecastRaid, levelsKnown } from '../../../src/rulesets/airwar/odds/forecast.ts'
import { shotsIn } from '../../../src/rulesets/airwar/odds/hindsight.ts'
import { tollOn } from '../../../src/rulesets/airwar/odds/losses.ts'
import { rangeOf } from '../../../src/rulesets/airwar/odds/reach.ts'
import { chanceOfResult, progressAfter } from '../../../src/rulesets/airwar/odds/research.ts'
import { resistanceOf } from '../../../src/rulesets/airwar/odds/resistance.ts'
import { costOf } from '../../../src/rulesets/airwar/orders/means.ts'
import { airwar } from '../../../src/rulesets/airwar/ruleset.ts'
import { EUROPE, flying, mission, PACIFIC, war } from './war.ts'

const EVEN = levelsKnown(war().view('allies'))
const levels = (allies = {}, axis = {}) => ({ allies: { ...EVEN.allies, ...allies }, axis: { ...EVEN.axis, ...axis } })
const raid = (at, air) => flying(mission('raid', at, air))

describe('air combat', () => {
  test('the defender sets the size of the fight, up to the whole raid', () => {
    expect(overTarget({ bombers: 10 }, { army: 1 }, EVEN).strengths).toEqual({ allies: 1, axis: 1 })
    expect(overTarget({ bombers: 4 }, { army: 9 }, EVEN).strengths).toEqual({ allies: 4, axis: 9 })
  })

  test('a jet fights as three and gives +1, but draws only one of the raid into the fight', () => {
    const { strengths, edge } = overTarget({ bombers: 10 }, { jets: 2, army: 1 }, EVEN)
    expect([strengths, edge.total]).toEqual([{ allies: 3, axis: 7 }, -2])
    expect(overTarget({ bombers: 10, jets: 1 }, { army: 4 }, EVEN).strengths.allies).toBe(6)
  })

  test('radar counts only against bombing, and a patrol only over its ships', () => {
    const better = levels({ nationality: 3 }, { radar: 2 })
    expect(overTarget({ bombers: 1 }, { army: 1 }, better).edge.total).toBe(-1)
    expect(inTheOpen({ army: 1 }, { army: 1 }, better).edge.total).toBe(1)
    expect(inTheOpen({ naval: 1 }, { naval: 1 }, better, true).edge.total).toBe(2)
  })

  test('an army factor, an interceptor or a jet costs 3 points, and a naval squadron 1', () => {
    const arms = ['army', 'interceptors', 'jets', 'naval']
    expect(arms.map((arm) => costOf({ build: { [arm]: 1 } }))).toEqual([3, 3, 3, 1])
  })

  test('seven army factors fight naval air as 21 squadrons', () => {
    expect(inTheOpen({ naval: 4 }, { army: 7 }, EVEN).strengths).toEqual({ allies: 4, axis: 21 })
  })

  test('losses are spread over all five kinds in a raid, so that escorts spare the bombers', () => {
    const mixed = { bombers: 6, armyBombers: 1, army: 1, interceptors: 1, jets: 1 }
    expect(tollOn(mixed, { eliminated: 5, aborted: 1 })).toEqual({
      lost: { bombers: 1, armyBombers: 1, army: 1, interceptors: 1, jets: 1 },
      aborted: { bombers: 1 },
      left: { bombers: 4 },
    })
  })

  test('a modifier raises one side’s roll and lowers the other’s', () => {
    const game = war(EUROPE, ({ sides }) => Object.assign(sides.axis.research.radar, { level: 1 }))
    const dice = { 'Allied air combat': [3, 3], 'Axis air combat': [3, 4] }
    game.season(raid('Berlin', { bombers: 10 }), flying(mission('intercept', 'Berlin', { interceptors: 5 })), dice)
    expect(game.roll('Allied air combat').result).toBe('5 at strength 5 gives 1/3')
    expect(game.roll('Axis air combat')).toMatchObject({
      result: '8 at strength 5 gives 2/4',
      modifiers: [{ reason: 'radar', value: 1 }],
    })
    expect([game.state.sides.allies.air.bombers, game.state.sides.axis.air.interceptors]).toEqual([10, 7])
  })
})

describe('bombing', () => {
  test('damage is three a kill, one an abort, three a bomber through, and three for each point of edge', () => {
    const result = { eliminated: 1, aborted: 2 }
    expect([0, 2, -2, -9].map((edge) => damageOf(result, edge, 5))).toEqual([20, 26, 14, 5])
    expect(damageOf({ eliminated: 0, aborted: 0 }, 1, 0)).toBe(3)
  })

  test('excess range gives +1 for eight hexes in Europe or four in the Pacific, and no more than bomber research', () => {
    const edge = (theatre, excess, allies, axis = {}) => {
      const known = levels({ range: 4, ...allies }, axis)
      return bombingEdge(theatre, rangeOf(theatre, 'bombers', known.allies) - excess, { bombers: 1 }, known).total
    }
    expect([7, 8, 16].map((excess) => edge('europe', excess, { bombers: 1 }))).toEqual([0, 1, 1])
    expect([3, 4, 8, 12].map((excess) => edge('pacific', excess, { bombers: 2 }))).toEqual([1, 2, 3, 3])
    expect(edge('europe', 0, { bombers: 3 }, { airDefence: 3 })).toBe(-1)
  })

  test('army air can escort and bomb over the Ruhr, but only bombers reach Berlin', () => {
    const game = war(EUROPE, ({ sides }) => Object.assign(sides.allies.air, { army: 10 }))
    expect(game.refusals('allies', raid('Ruhr', { army: 7, armyBombers: 3 }))).toEqual([])
    expect(game.refusals('allies', raid('Berlin', { bombers: 5, army: 1 }))).toEqual([
      'Berlin is beyond the range of your army air.',
    ])
  })

  test('25 damage raises a firestorm, costs only the city’s value, and tells again in the new year', () => {
    const game = war()
    game.season(raid('Munich', { bombers: 6 }), {}, { bombing: [4, 5] })
    expect(game.last('raid').bombing).toMatchObject({ reached: 6, damage: 25, cost: 8, firestorm: true })
    expect(game.state.sides.axis.funds).toBe(2 * EUROPE.axis.income - 8)
    expect(resistanceOf(game.state).total).toBe(EUROPE.resistance - 1)
    game.season(raid('Vienna', { bombers: 6 }), {}, { bombing: [4, 4] })
    expect(game.last('raid').bombing).toMatchObject({ damage: 24, firestorm: false })
    game.season()
    expect(game.state.war.diplomacy).toBe(0)
    game.season()
    expect(resistanceOf(game.state).total).toBe(EUROPE.resistance - 2)
  })

  test('each 10 damage marks an oil plant, a second marker destroys it, and less can be paid off', () => {
    expect([0, 9, 10, 19, 20].map((damage) => plantAfter('working', damage, true)).join()).toBe(
      'working,working,damaged,damaged,destroyed',
    )
    expect([plantAfter('working', 1, false), plantAfter('damaged', 10, true)]).toEqual(['damaged', 'destroyed'])
  })

  test('paying for light damage is on top of the loss, and a plant that is not paid for must be repaired', () => {
    const [paid, spared] = [war(), war()]
    paid.season(raid('Leuna', { bombers: 3 }))
    expect(paid.last('raid').bombing).toMatchObject({ damage: 3, paid: 3, plant: null })
    expect(paid.state.sides.axis.funds).toBe(2 * EUROPE.axis.income - 6)
    spared.season(raid('Leuna', { bombers: 3 }), { payForOil: false })
    expect(spared.target('Leuna').plant).toBe('damaged')
    spared.season({}, { repair: ['leuna'] })
    expect(spared.target('Leuna').plant).toBe('working')
  })

  test('flak adds to a target’s guns from the next season, and is known once it has fired', () => {
    const game = war()
    game.season({}, { flak: ['Berlin', 'Berlin'] })
    expect(game.view('allies').own.intelligence.flak[2]).toBe(0)
    game.season(raid('Berlin', { bombers: 8 }), {}, { flak: [3, 4] })
    expect(game.last('raid').bombing).toMatchObject({ guns: 7, reached: 3 })
    expect(game.view('allies').own.intelligence.flak[2]).toBe(2)
  })

  test('the forecast is the mean of what the referee does with every throw', () => {
    const totals = [2, 7, 12]
    const faces = (total) => [Math.ceil(total / 2), Math.floor(total / 2)]
    const [air, defenders] = [{ bombers: 12, interceptors: 2 }, { interceptors: 6 }]
    const results = totals.flatMap((fighters) =>
      totals.flatMap((flak) =>
        totals.map((bombs) => {
          const game = war()
          const dice = { 'Axis air combat': faces(fighters), flak: faces(flak), bombing: faces(bombs) }
          game.season(raid('Ruhr', air), flying(mission('intercept', 'Ruhr', defenders)), dice)
          return game.target('Ruhr')
        }),
      ),
    )
    const forecast = forecastRaid(
      war().view('allies'),
      0,
      air,
      defenders,
      totals.map((total) => [total, 1 / 3]),
    )
    expect(forecast.cost).toBeCloseTo(results.reduce((sum, { lost }) => sum + lost, 0) / 27)
    expect(forecast.firestorm).toBeCloseTo(results.filter(({ firestorm }) => firestorm).length / 27)
  })

  test.each(['Allied air combat', 'Axis air combat', 'flak', 'bombing'])(
    'what a card expected of %s is the mean of what every throw does',
    (purpose) => {
      const faces = [1, 2, 3, 4, 5, 6]
      const shots = faces.flatMap((first) =>
        faces.map((second) => {
          const game = war(EUROPE, ({ sides }) => Object.assign(sides.axis.research.radar, { level: 2 }))
          const defence = flying(mission('intercept', 'Ruhr', { interceptors: 4 }))
          game.season(raid('Ruhr', { bombers: 12, interceptors: 2 }), defence, { [purpose]: [first, second] })
          const report = game.reports('axis').find(({ kind }) => kind === 'raid')
          return shotsIn(EUROPE, report, report.rolls).find(({ roll }) => roll.purpose === purpose)
        }),
      )
      const mean = shots.reduce((sum, { made }) => sum + made, 0) / 36
      for (const shot of shots) expect(shot.mean).toBeCloseTo(mean)
    },
  )
})

describe('research', () => {
  const fresh = war().view('axis').own.research.radar
  const column = (project, last) =>
    Array.from({ length: last }, (_, place) => {
      const { level, carry, closed } = progressAfter(project, fresh, place + 1)
      return `${level ? `L${level}` : ''}${carry ? `+${carry}` : ''}${closed ? '*' : ''}` || '-'
    }).join(' ')

  test('the four tables', () => {
    expect(column('bombers', 10)).toBe('- - +1 +1 +2 +3 +4 +5 L1 L1')
    expect(column('range', 10)).toBe('- - +1 +2 +3 +4 +5 +6 +7 L1')
    expect(column('airDefence', 7)).toBe('- - +1 +2 +3 +4 L1')
    expect(column('jets', 13)).toBe('* * * - - +1 +1 +2 L1+3 L2+4 L3+5 L4* L4*')
  })

  test('jets reach further as more are won', () => {
    const ranges = (theatre) => [1, 2, 3, 4].map((jets) => rangeOf(theatre, 'jets', { ...EVEN.axis, jets }))
    expect([ranges('europe'), ranges('pacific')]).toEqual([
      [2, 2, 3, 4],
      [1, 1, 2, 3],
    ])
  })

  test('the middle die counts, and the Allies begin air range at +3', () => {
    const game = war()
    expect(chanceOfResult(game.view('allies').own, 'range', 1)).toBe(56 / 216)
    game.season({ research: { range: 1 } }, {}, { research: [6, 1, 5] })
    expect(game.reports('allies')[0].text).toBe('Air range: a result, and level 1.')
  })

  test('high technology takes one point in its first year and two in the next that it is worked on', () => {
    const game = war()
    const takes = (points) => game.refusals('allies', { research: { range: points } }).length === 0
    expect([takes(1), takes(2)]).toEqual([true, false])
    game.season({ research: { range: 1 } })
    expect(takes(1)).toBe(false)
    for (let season = 0; season < 7; season++) game.season()
    expect([takes(2), takes(3)]).toEqual([true, false])
  })

  test('the Axis may start on jets in 1943 and the Allies in 1944, and they come one a season', () => {
    const game = war()
    expect(game.refusals('allies', { research: { jets: 1 } })).toEqual(['Work on jets cannot begin until 1944.'])
    game.season({}, { research: { jets: 1 } }, { research: [6, 6, 6] })
    const pools = [0, 1, 2].map(() => {
      const { jets } = game.state.sides.axis.pool
      game.season()
      return jets
    })
    expect(pools).toEqual([1, 2, 2])
  })

  test('Japan, like the Allies, must wait for 1944 to start on jets', () => {
    const game = war({ ...EUROPE, theatre: 'pacific' })
    game.plan()
    expect(game.refusals('axis', { research: { jets: 1 } })).toEqual(['Work on jets cannot begin until 1944.'])
  })

  test('general research and radar offset the −1 for each level of air nationality', () => {
    const game = war()
    game.season({ research: { nationality: 1 } })
    expect(game.roll('research').modifiers.map(({ value }) => value)).toEqual([1, 1, 1, -2])
  })
})

describe('the land front', () => {
  const italy = () =>
    war(EUROPE, (state) => {
      state.now = timeOf({ season: 'autumn', year: 1943 })
      state.sides.allies.air.army = 16
      state.sides.axis.air.army = state.sides.axis.pool.army = 24
      state.sides.axis.airfields[3] = { army: 14, ready: 14 }
    })
  const attack = (air, rest = {}) => flying(mission('attack', 'Italy', air, rest))
  const support = (army) => flying(mission('support', 'Italy', { army }))

  test('defensive air support is held to three times the ground', () => {
    const game = italy()
    game.plan()
    expect(game.refusals('axis', support(12))).toEqual([])
    expect(game.refusals('axis', support(13))).toEqual(['4 ground factors can take at most 12 of air support.'])
  })

  test('3:1 is certain, though it may cost something', () => {
    const game = italy()
    game.season(attack({ army: 6 }))
    expect(game.last('attack').assault).toMatchObject({ column: '3:1', isWon: true, casualties: 3 })
  })

  test('support lowers the odds, and is lost with the ground if the attack goes in and wins', () => {
    const [bold, wary] = [italy(), italy()]
    bold.season(attack({ army: 6 }), support(5), { 'ground attack': [5] })
    expect(bold.last('attack').assault).toMatchObject({ column: '1:1', isWon: true, overrun: 5 })
    expect(bold.state.sides.axis.air.army).toBe(19)
    wary.season(attack({ army: 6 }, { leastOdds: '2:1' }), support(5))
    expect(wary.last('attack').assault).toMatchObject({ column: null, casualties: 0 })
  })

  test('a reserve intercepts the support and restores the odds', () => {
    const game = italy()
    game.season(attack({ army: 6, reserve: 5 }), support(5), { 'Allied air combat': [3, 4] })
    expect(game.last('attack').assault).toMatchObject({ defence: 4, column: '3:1' })
  })

  test('counterair grounds what it does not destroy, but cannot reach an airfield more than four hexes off', () => {
    const game = italy()
    expect(game.refusals('allies', flying(mission('counterair', 'Po Valley', { army: 5 })))[0]).toMatch(
      /beyond the range/,
    )
    game.plan(flying(mission('counterair', 'Eifel', { army: 3 }), mission('raid', 'Ruhr', { bombers: 5 })), {
      'Allied air combat': [3, 4],
    })
    expect(game.view('axis').own.airfields[0]).toEqual({ army: 3, ready: 1 })
    expect(game.refusals('axis', flying(mission('intercept', 'Ruhr', { army: 2 })))).toEqual([
      'Eifel has only 1 army air ready.',
    ])
  })
})

test('the Axis surrenders when its resistance is gone, and wins by lasting out', () => {
  const [broken, whole] = [war({ ...EUROPE, resistance: 1 }), war({ ...EUROPE, end: EUROPE.start })]
  broken.season(raid('Ruhr', { bombers: 12 }), {}, { flak: [6, 6] })
  expect(broken.state.outcome).toMatchObject({ winner: 'allies', losses: { allies: { bombers: 1 } } })
  whole.season()
  expect(whole.state.outcome.summary).toBe('Spring 1943: Germany still fights on, with a resistance of 18.')
  expect([broken, whole].map(({ state }) => state.outcome.scores)).toEqual([
    { allies: 1, axis: 0 },
    { allies: 0, axis: 18 },
  ])
})

test.each([
  [raid('Paris', { bombers: 1 }), /^There is no raid mission at Paris\. The choices are Ruhr, /],
  [flying(mission('raid', 'Ruhr', { bombers: 7 }), mission('raid', 'berlin', { bombers: 6 })), /13 of your bombers/],
  [flying(mission('raid', 'Ruhr', { bombers: 1 }), mission('raid', 'ruhr', { bombers: 1 })), /already has/],
  [flying(mission('intercept', 'Ruhr', { army: 1 })), /no intercept mission to fly/],
  [{ build: { bombers: 14 } }, /cost 42 points, and you have 40/],
  [{ flak: ['Ruhr'] }, /other side/],
])('bad orders are refused with their cause: %#', (orders, reason) => {
  expect(war().refusals('allies', orders)).toEqual([expect.stringMatching(reason)])
})

test.each([
  [{ end: { season: 'spring', year: 1940 } }, 'end'],
  [{ targets: [EUROPE.targets[0], EUROPE.targets[0]] }, 'targets.1.name'],
  [{ groups: PACIFIC.groups }, 'stations'],
])('a faulty scenario is refused at its field: %#', (change, path) => {
  const { error } = airwar.schemas.scenario.safeParse({ ...EUROPE, ...change })
  expect(error.issues.map((issue) => issue.path.join('.'))).toEqual([path])
})

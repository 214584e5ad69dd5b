import { expect, test } from 'vitest'
import { forecastStrike } from '../../../src/rulesets/airwar/odds/forecast.ts'
import { shotsIn } from '../../../src/rulesets/airwar/odds/hindsight.ts'
import { resistanceOf } from '../../../src/rulesets/airwar/odds/resistance.ts'
import { airwar } from '../../../src/rulesets/airwar/ruleset.ts'
import { flying, mission, PACIFIC, war } from './war.ts'

const strike = (kamikazes) => flying(mission('strike', 'Western station', { kamikazes }))

test('a training rate of six makes a pool of twelve: three for army air, one for naval', () => {
  const game = war(PACIFIC)
  game.plan()
  expect(game.refusals('axis', { convert: { army: 3, naval: 3 }, ...strike(12) })).toEqual([])
  expect(game.refusals('axis', { convert: { army: 5 } })).toEqual(['The kamikaze pool has room for 12 more squadrons.'])
})

test('they reach no station more than four hexes from Japan', () => {
  const [near, ...rest] = PACIFIC.stations
  const { error } = airwar.schemas.scenario.safeParse({ ...PACIFIC, stations: [{ ...near, lat: 15 }, ...rest] })
  expect(error.issues).toMatchObject([{ message: expect.stringContaining('4 hexes') }])
})

test('once any is formed, no naval air is built again', () => {
  const game = war(PACIFIC)
  game.season({}, { build: { naval: 1 } })
  game.season({}, { convert: { army: 1 } })
  game.plan()
  expect(game.refusals('axis', { build: { naval: 1 } })).toEqual(['You can build no naval squadrons this season.'])
})

test('unbuilt army air no longer counts against resistance once converted, and its kamikazes must be built', () => {
  const game = war(PACIFIC)
  const last = () => resistanceOf(game.state, game.state.sides.axis).total
  const before = last()
  game.season({}, { convert: { unbuilt: 4 }, build: { kamikazes: 5 } })
  expect([last() - before, game.state.sides.axis.air.kamikazes]).toEqual([1, 5])
})

test('the pool doubles only when it is wholly spent, the next generation has +1, and 15 go to a group', () => {
  const game = war(PACIFIC)
  game.season({}, { convert: { army: 4 }, ...strike(11) })
  expect(game.last('generation')).toBeUndefined()
  game.season({}, strike(1))
  expect(game.last('generation')).toEqual({ pool: 24, bonus: 1 })
  game.season({}, { convert: { army: 2 }, ...strike(1) })
  expect(game.roll('naval attack').modifiers.map(({ value }) => value)).toEqual([3, 1])
  game.plan()
  expect(game.refusals('axis', { convert: { army: 6 }, ...strike(16) })).toEqual([
    'At most 15 kamikazes can attack one group.',
  ])
})

test('the forecast shares them over the ships by lot', () => {
  const ships = [{ class: 'transports' }, { class: 'transports' }]
  // A transport is hit on 11: by one kamikaze on 8 or more, and by two on 5 or more.
  const [one, two] = [15 / 36, 30 / 36]
  const { through, hit } = forecastStrike(war(PACIFIC).view('axis'), { kamikazes: 2 }, {}, ships)
  expect(through).toBeCloseTo(2)
  expect(hit).toBeCloseTo((2 * one) / 2 + two / 2)
})

test('they fight through the patrol and the guns, pick ships by lot, and none comes back', () => {
  const game = war(PACIFIC)
  const stations = ['Landing Group', 'Gunfire Group', 'Fast Carrier Group']
  const dice = { 'Allied air combat': [3, 3], 'ships’ guns': [3, 3], 'kamikaze’s target': [4, 4, 4, 4, 1, 5, 5] }
  game.season(
    { stations, ...flying(mission('patrol', 'Landing Group', { naval: 2 })) },
    { convert: { army: 4 }, ...strike(12) },
    dice,
  )
  expect(game.roll('Allied air combat').result).toBe('8 at strength 2 gives 1/2')
  expect(game.last('strike').attacks).toEqual([
    { ship: 'Biloxi', air: { kamikazes: 1 }, condition: 'afloat' },
    { ship: 'Transport Squadron 12', air: { kamikazes: 4 }, condition: 'damaged' },
    { ship: 'Transport Squadron 13', air: { kamikazes: 2 }, condition: 'afloat' },
  ])
  expect(game.state.sides.axis).toMatchObject({ air: { kamikazes: 0 }, lost: { kamikazes: 12 } })
  game.season(flying(mission('attack', 'Bonins')))
  expect(game.last('attack').assault.attack).toBe(9)
})

test.each([1, 12])('what a card expected of the guns against %i is the mean of what every throw does', (kamikazes) => {
  const faces = [1, 2, 3, 4, 5, 6]
  const shots = faces.flatMap((first) =>
    faces.map((second) => {
      const game = war(PACIFIC)
      game.season({}, { convert: { army: 4 }, ...strike(kamikazes) }, { 'ships’ guns': [first, second] })
      const report = game.reports('axis').find(({ kind }) => kind === 'strike')
      return shotsIn(PACIFIC, report, report.rolls).find(({ roll }) => roll.purpose === 'ships’ guns')
    }),
  )
  const mean = shots.reduce((sum, { made }) => sum + made, 0) / 36
  expect(mean).toBeGreaterThan(0)
  for (const shot of shots) expect(shot.mean).toBeCloseTo(mean)
})

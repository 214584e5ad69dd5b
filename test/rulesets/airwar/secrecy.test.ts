import { expect, test } from 'vitest'
import { MISSION_TYPES } from '../../../src/rulesets/airwar/orders/schema.ts'
import { airwar } from '../../../src/rulesets/airwar/ruleset.ts'
import { diceBySubject, randomFor } from '../../harness/dice.ts'
import { EUROPE, mission, PACIFIC, war } from './war.ts'

// Each test plays two games that differ only in what one side does not know, with dice fixed by purpose and subject.
// All that this side is given in the one must be, byte for byte, what it is given in the other.

function probes(view) {
  const { targets, airfields, sectors, stations } = view.setting
  const places = [...targets, ...airfields, ...sectors, ...stations]
  return MISSION_TYPES.map((type) =>
    airwar.check(view, { missions: places.map(({ name }) => mission(type, name, { army: 1 })) }),
  )
}

/** Plays orders in turn, the Allies' first, and returns all that the observer was given at each of its turns. */
function observe(scenario, observer, orders) {
  const game = war(scenario)
  const dice = diceBySubject('secrecy')
  const given = []
  for (const [turn, order] of [...orders, null].entries()) {
    const seat = turn % 2 === 0 ? 'allies' : 'axis'
    if (seat === observer) {
      const view = game.view(seat)
      const suggestion = airwar.suggest(view, randomFor(turn))
      const words = [airwar.prompt(view), airwar.situation(view), game.reports(seat)]
      given.push(JSON.stringify([view, words, suggestion, probes(view)], null, 1))
    }
    if (order) game.play(seat, order, dice)
  }
  return { given, state: game.state }
}

function expectTheSame(scenario, observer, one, other) {
  const [a, b] = [one, other].map((orders) => observe(scenario, observer, orders))
  expect(a.state).not.toEqual(b.state)
  expect(a.given).toEqual(b.given)
}

test('the Allies learn nothing of Axis research, building, basing or support that they have not met', () => {
  const plan = { missions: [mission('raid', 'Hamburg', { bombers: 9 })] }
  const met = { missions: [mission('intercept', 'Hamburg', { interceptors: 2 })] }
  const busy = { research: { jets: 1, general: 3 }, build: { army: 4 }, flak: ['Berlin'] }
  const moved = { basing: [{ airfield: 'Po Valley', share: 1 }], research: { general: 3 } }
  const unneeded = { missions: [mission('support', 'Italy', { army: 6 })] }
  expectTheSame(EUROPE, 'allies', [plan, met, plan, {}, {}, {}], [plan, { ...met, ...busy }, plan, moved, {}, unneeded])
})

test('the Allies cannot tell whether Japan holds kamikazes, even from how the turn comes back', () => {
  expectTheSame(PACIFIC, 'allies', [{}, {}, {}, {}], [{}, { convert: { army: 4 } }, {}, {}])
})

test('the Axis sees the size of each raid, and nothing else of the plan', () => {
  const blow = [mission('raid', 'Tokyo', { bombers: 2 }), mission('raid', 'Osaka', { bombers: 8 })]
  const feint = [mission('raid', 'Osaka', { bombers: 8 }), mission('raid', 'Tokyo', { interceptors: 2 })]
  const hidden = {
    research: { range: 1, airDefence: 3 },
    build: { bombers: 5 },
    stations: ['Landing Group', 'Fast Carrier Group', 'Gunfire Group'],
    missions: [mission('patrol', 'Landing Group', { naval: 9 })],
  }
  const offshore = { ...PACIFIC, bases: [{ name: 'Iwo Jima', lat: 24.78, lon: 141.32 }] }
  const secondWave = { missions: [...feint, mission('attack', 'Bonins')] }
  expectTheSame(offshore, 'axis', [{}, {}, { missions: blow }], [hidden, {}, secondWave])
})

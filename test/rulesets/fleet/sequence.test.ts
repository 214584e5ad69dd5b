import { describe, expect, test } from 'vitest'
import { fleet } from '../../../src/rulesets/fleet/ruleset.ts'
import { type Battle, battle, time } from './battle.ts'

const FLEETS = {
  japan: {
    forces: [{ name: 'Striking Force', at: 1010, ships: [{ name: 'Akagi', air: { Zero: 8, Val: 16 } }, 'Nowaki'] }],
  },
  allies: {
    forces: [
      { name: 'Task Force 17', at: 1510, ships: [{ name: 'Yorktown', air: { Wildcat: 8, Dauntless: 24 } }, 'Morris'] },
    ],
  },
}
const due = (game: Battle) => fleet.due(game.state)
const searchWest = (game: Battle) =>
  ({ type: 'search', units: game.ids('allies', 'Dauntless').slice(0, 2), bearing: 270, arc: 60 }) as const

describe('the hand-over', () => {
  test('both sides are due at the start, and the clock waits for the second', () => {
    const game = battle(FLEETS)
    expect(due(game)).toEqual(['japan', 'allies'])
    game.send('allies', {})
    expect([due(game), time(game)]).toEqual([['japan'], '24 August 08:00'])
  })

  test('with Japan moving first, the Allies are due only once Japan has sent', () => {
    const game = battle(FLEETS, { japanFirst: true })
    expect(due(game)).toEqual(['japan'])
    game.send('japan', {})
    expect([due(game), time(game)]).toEqual([['allies'], '24 August 08:00'])
  })

  test('while one side runs on, the other plays several turns in a row', () => {
    const game = battle(FLEETS)
    game.send('japan', { until: game.state.now + 3 })
    const stops = [1, 2, 3].map(() => {
      game.send('allies', { until: game.state.now + 1 })
      return due(game)
    })
    expect(stops).toEqual([['allies'], ['allies'], ['japan', 'allies']])
  })

  test('a time that has already come is refused', () => {
    const game = battle(FLEETS)
    expect(() => game.send('japan', { until: game.state.now })).toThrow('It is already 24 August 08:00')
  })
})

describe('alerts', () => {
  test('with nothing happening, the clock runs to dusk and then to dawn', () => {
    const game = battle(FLEETS)
    const stops = [1, 2].map(() => {
      game.send('japan', {})
      game.send('allies', {})
      return fleet.prompt(game.view('japan'))
    })
    expect(stops).toEqual(['24 August 18:00. Dusk.', '25 August 06:00. Dawn.'])
  })

  test('a new contact stops the side that made it, and not the side that was seen', () => {
    const game = battle(FLEETS)
    game.dice({ 'air search': 'succeed', 'scout spotted': 'fail' })
    game.send('japan', {})
    game.send('allies', { commands: [searchWest(game)], until: game.state.now + 20 })
    expect(due(game)).toEqual(['allies'])
    expect(game.view('allies').own.raised).toEqual(['carrier-contact', 'in-range'])
  })

  test('an alert that is off the list stops nothing', () => {
    const game = battle(FLEETS)
    game.dice({ 'air search': 'succeed' })
    game.send('japan', { alerts: ['dusk'] })
    game.send('allies', { commands: [searchWest(game)], alerts: ['dusk'] })
    expect(time(game)).toBe('24 August 18:00')
    expect(game.told('allies', 'contact')).not.toEqual([])
  })

  test('with no alerts at all, the game runs to its end', () => {
    const game = battle(FLEETS)
    game.send('japan', { alerts: [] })
    game.send('allies', { alerts: [] })
    expect(game.state.outcome).toMatchObject({ winner: null, scores: { japan: 0, allies: 0 } })
  })

  test('a side with nothing left to order is not stopped', () => {
    const game = battle(FLEETS)
    game.send('japan', {})
    game.given({ type: 'force-left', side: 'japan', force: 'TF1' })
    game.send('allies', {})
    expect([due(game), time(game)]).toEqual([['allies'], '24 August 18:00'])
  })
})

describe('standing orders', () => {
  test('a conditional strike flies, attacks and comes home without its side being asked', () => {
    const game = battle(FLEETS)
    game.dice({ 'air search': 'succeed', intelligence: 'succeed', 'scout spotted': 'fail' })
    const units = game.ids('allies', 'Dauntless').slice(2)
    const strike = { type: 'strike', units, target: { kind: 'first-contact', within: 6, of: 'carriers' } } as const
    game.send('japan', { alerts: ['dusk'] })
    game.send('allies', { commands: [searchWest(game), strike], alerts: ['strike-ready'] })
    expect(game.told('allies', 'strike-result')).toHaveLength(1)
    expect(fleet.prompt(game.view('allies'))).toContain('Your aircraft are ready for orders')
  })

  test('running on changes when a side is asked, and never what happens', () => {
    const [stepped, ranOn] = [battle(FLEETS), battle(FLEETS)]
    for (const game of [stepped, ranOn]) {
      const target = { kind: 'first-contact', within: 6, of: 'anything' } as const
      const strike = { type: 'strike', units: game.ids('allies', 'Dauntless').slice(2), target } as const
      const until = game === stepped ? game.state.now + 1 : undefined
      game.send('japan', { commands: [{ type: 'cap', units: game.ids('japan', 'Zero') }], alerts: ['dusk'], until })
      game.send('allies', { commands: [{ ...searchWest(game), repeat: true }, strike], alerts: ['dusk'], until })
    }
    stepped.run(ranOn.state.now - stepped.state.now)
    expect(ranOn.told('allies', 'strike-result')).toHaveLength(1)
    for (const side of ['japan', 'allies'] as const) {
      expect(stepped.reports(side).map(({ text }) => text)).toEqual(ranOn.reports(side).map(({ text }) => text))
    }
  })
})

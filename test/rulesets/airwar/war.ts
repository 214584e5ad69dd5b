import { expect } from 'vitest'
import { checkOrders, playTurn, setUpOf, startGame } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import type { State } from '../../../src/rulesets/airwar/model/state.ts'
import { airwar } from '../../../src/rulesets/airwar/ruleset.ts'

export const [EUROPE, PACIFIC] = airwar.scenarios

export const mission = (type, at, air = {}, rest = {}) => ({ type, at, air, ...rest })
export const flying = (...missions) => ({ missions })

/** A game whose dice are scripted by purpose. A die that the script does not give shows 1. */
export function war(scenario = EUROPE, prepare = (_: State) => {}) {
  const keys = { id: 'test', secret: new Uint8Array(32) }
  const { game, turn } = startGame(keys, airwar, setUpOf(airwar, scenario, {}), '')
  const state = game.state as State
  const turns = [turn]
  prepare(state)

  const view = (side) => airwar.view(state, side)

  function play(seat, orders, die) {
    expect(airwar.due(state)).toEqual([seat])
    expect(checkOrders(airwar, view(seat), orders)).toEqual({ orders })
    turns.push(playTurn(game, { seat, orders, nonce: '' }, orders, () => die))
  }

  function scripted(script) {
    const left = structuredClone(script)
    return (_, { purpose }) => left[purpose]?.shift() ?? 1
  }

  return {
    state,
    turns,
    view,
    play,
    plan: (orders = {}, dice = {}) => play('allies', orders, scripted(dice)),
    season(plan = {}, answer = {}, dice = {}) {
      const die = scripted(dice)
      play('allies', plan, die)
      play('axis', answer, die)
    },
    refusals: (side, orders) => airwar.check(view(side), orders).map(({ reason }) => reason),
    reports: (side) => reportsFor(airwar, scenario, turns, side),
    /** What the latest report of a kind says. */
    last: (kind) =>
      turns.flatMap(({ events }) => events).findLast((event) => event.type === 'report' && event.kind === kind)?.data,
    roll: (purpose) => turns.flatMap(({ rolls }) => rolls).findLast((roll) => roll.purpose === purpose),
    target: (name) => state.war.targets[scenario.targets.findIndex((target) => target.name === name)],
  }
}

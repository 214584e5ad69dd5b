import { checkOrders, playTurn, setUpOf, startGame } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import { dogfight } from '../../../src/rulesets/dogfight/ruleset.ts'

export const [MIDWAY] = dogfight.scenarios

export const mission = (plane, altitude = 4, more = {}) => ({ plane, duty: 'mission', altitude, ...more })
export const cap = (plane, altitude = 4) => ({ plane, duty: 'cap', altitude })
export const straight = (hexes, pitch = 'level', more = {}) => ({
  steps: Array(hexes).fill('straight'),
  pitch,
  ...more,
})

/** A game with scripted dice. A die for which nothing is scripted shows 1. The carriers lie in 0706, 0707 and 0708. */
export function sitDown({ options = {}, scenario = MIDWAY } = {}) {
  const script = {}
  const dice =
    () =>
    (_, { purpose }) =>
      script[purpose]?.shift() ?? 1
  const setUp = setUpOf(dogfight, scenario, dogfight.schemas.options.parse(options))
  const { game, turn } = startGame({ id: 'table', secret: new Uint8Array(32) }, dogfight, setUp, '', dice)
  const turns = [turn]
  const { state } = game
  const view = (seat) => dogfight.view(state, seat)

  function send(seat, orders = {}) {
    const checked = checkOrders(dogfight, view(seat), orders)
    if (checked.refusals) throw new Error(checked.refusals[0].reason)
    turns.push(playTurn(game, { seat, orders, nonce: '' }, checked.orders, dice))
  }

  /** Every seat that is due sends its orders, or passes. */
  function play(orders = {}, rolls = {}) {
    Object.assign(script, structuredClone(rolls))
    for (const seat of state.due) send(seat, orders[seat])
  }

  return {
    game,
    state,
    turns,
    view,
    send,
    play,
    refusals: (seat, orders) => checkOrders(dogfight, view(seat), orders).refusals ?? [],
    flyer: (id) => state.sky.find((flyer) => flyer.id === id),
    plane: (id) => state.planes.find((plane) => plane.id === id),
    rolls: (purpose) => turns.at(-1).rolls.filter((roll) => roll.purpose === purpose),
    reports: (side) => reportsFor(dogfight, scenario, turns, side),

    /** The Allies find Akagi, Japan finds nothing, and the CAP is placed. */
    raid(sorties, patrol = []) {
      play({ allies: { sorties }, japan: { sorties: patrol } }, { search: [6, 1] })
      play()
    },

    /** Puts aircraft where the test wants them, and flies one move. Any that are not named follow their tasks. */
    move(moves, rolls = {}) {
      const orders = Object.fromEntries(state.due.map((seat) => [seat, { flights: [], runOn: 'move' }]))
      for (const [plane, { plot, target, ...pose }] of Object.entries(moves)) {
        const flyer = Object.assign(this.flyer(plane), pose)
        orders[flyer.seat].flights.push({ plane, task: 'home', plot, ...(target && { target }) })
      }
      play(orders, rolls)
    },
  }
}

import { expect } from 'vitest'
import { checkOrders, playTurn, setUpOf, startGame } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import { named, platformsOf } from '../../../src/rulesets/strike/model/pieces.ts'
import { strike } from '../../../src/rulesets/strike/ruleset.ts'
import { SIDES } from '../../../src/tabletop/sides.ts'

export const [QUICK_STRIKE] = strike.scenarios

const AIRCRAFT = [...QUICK_STRIKE.aircraft, { name: 'Me109', fighter: true, range: 2, dogfight: 3 }]
const airGroup = (planes) => Object.entries(planes).map(([aircraft, count]) => ({ aircraft, count }))

export const ship = (name, values = {}) => ({
  name,
  kind: 'cruiser',
  structure: 20,
  buoyancy: 10,
  points: 6,
  ...values,
})
export const carrier = (name, planes = {}, values = {}) =>
  ship(name, { kind: 'carrier', armour: 2, points: 20, capacity: 12, traffic: 6, air: airGroup(planes), ...values })
export const base = (planes = {}, values = {}) => ({ air: airGroup(planes), ...values })

function navy(side, zone, baseZone, { ships = [], others = [], base: ashore = {}, ...values }) {
  const forces = [ships, ...others].map((each, i) => ({ name: `${side} ${i + 1}`, ships: each }))
  const airstrip = { name: `${side} base`, kind: 'airstrip', zone: baseZone, structure: 12, points: 10 }
  return {
    bombs: { generalPurpose: 2, armourPiercing: 4 },
    base: { ...airstrip, capacity: 8, traffic: 6, ...ashore },
    stations: forces.map(() => zone),
    forces,
    ...values,
  }
}

/** What a die shows when the test has not said: strikes spot, and otherwise as little happens as can. */
const UNEVENTFUL = { 'spotting by strike': 6, scramble: 5, 'attack run': 2, 'torpedo damage': 2 }

/**
 * A small battle with scripted dice: Japan in B2 with her base in B1, the Allies in C2 with theirs in C1. Each side's
 * first force is contact 1, and `first` has the first operation.
 */
export function duel({ japan = {}, allies = {}, first = 'allies', ...setting }) {
  const scenario = strike.schemas.scenario.parse({
    ...QUICK_STRIKE,
    storms: [],
    aircraft: AIRCRAFT,
    japan: navy('japan', 'B2', 'B1', japan),
    allies: navy('allies', 'C2', 'C1', allies),
    ...setting,
  })
  let script = { initiative: [first === 'japan' ? 1 : 6] }
  const dice =
    () =>
    (_sides, { purpose }) =>
      script[purpose]?.shift() ?? UNEVENTFUL[purpose] ?? 1
  const keys = { id: 'duel', secret: new Uint8Array(32) }
  const { game, turn } = startGame(keys, strike, setUpOf(strike, scenario, {}), '', dice)
  const turns = [turn]
  const state = game.state
  const allPlanes = () => SIDES.flatMap((side) => state.sides[side].planes)
  const due = () => strike.due(state)[0]
  const view = (side = due()) => strike.view(state, side)

  /** Sends the due side's orders. Every scripted die must be thrown. */
  function play(sent = {}, faces = {}) {
    script = structuredClone(faces)
    const checked = checkOrders(strike, view(), sent)
    expect(checked).not.toHaveProperty('refusals')
    turns.push(playTurn(game, { seat: due(), orders: sent, nonce: '' }, checked.orders, dice))
    expect(Object.entries(script).filter(([, left]) => left.length > 0)).toEqual([])
  }

  /** The first planes of each type that have this status, as in `{ Kate: 4 }`. */
  const ids = (counts, status = 'ready') =>
    Object.entries(counts).flatMap(([type, count]) =>
      allPlanes()
        .filter((plane) => plane.aircraft === type && plane.status === status)
        .slice(0, count)
        .map(({ id }) => id),
    )
  const raid = (bombers, escorts = {}, fields = {}) => ({
    operation: { type: 'strike', target: 1, bombers: ids(bombers), escorts: ids(escorts), ...fields },
  })

  return {
    state,
    due,
    view,
    play,
    ids,
    raid,
    /** Changes a side's doctrine without spending its operation. */
    instruct: (side, changes) => Object.assign(state.sides[side].doctrine, changes),
    refusals: (sent) => (checkOrders(strike, view(), sent).refusals ?? []).map(({ reason }) => reason),
    pick: (planes, to?, faces = {}) => play({ answer: { picks: planes.map((plane) => ({ plane, to })) } }, faces),
    platform: (name) =>
      named(
        SIDES.flatMap((side) => platformsOf(state.sides[side])),
        name,
      ),
    /** How many planes of each type have this status. */
    count(status, at?) {
      const types = allPlanes().flatMap((plane) =>
        plane.status === status && (!at || plane.at === at) ? plane.aircraft : [],
      )
      return Object.fromEntries(types.map((type) => [type, types.filter((each) => each === type).length]))
    },
    rolls: (purpose) => turns.flatMap(({ rolls }) => rolls).filter((roll) => roll.purpose.startsWith(purpose)),
    reports: (side) => reportsFor(strike, scenario, turns, side).map(({ n: _, ...report }) => report),
  }
}

/** Lexington with these planes, to strike a Japanese force of these ships. */
export const against = (ships, planes, allies = {}) =>
  duel({ japan: { ships }, allies: { ships: [carrier('Lexington', planes)], ...allies } })

import { describe, expect, test } from 'vitest'
import { checkOrders, playTurn, setUpOf, startGame } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import { decisionId } from '../../../src/engine/standing.ts'
import { planMuster } from '../../../src/rulesets/fleet/campaign/staff.ts'
import type { State } from '../../../src/rulesets/fleet/model/state.ts'
import { enemyOf, SIDES } from '../../../src/rulesets/fleet/model/values.ts'
import { fleet } from '../../../src/rulesets/fleet/ruleset.ts'
import { hexAt } from '../../../src/tabletop/hex.ts'
import { diceBySubject, randomFor } from '../../harness/dice.ts'
import { briefly } from './campaign/campaign.ts'
import { CLOSE_QUARTERS, EVERY_OPTION } from './close-quarters.ts'

// Each test plays two games that differ only in what one side, the observer, does not know, with dice fixed by purpose
// and subject. All that the observer is given in the one must be, byte for byte, what it is given in the other.

const scenarioNamed = (id: string) => fleet.scenarios.find((scenario) => scenario.id === id)

/** Orders that probe every part of the sea and every id, so that their refusals would show whatever they depend on. */
function probes(view) {
  if (view.campaign?.stage === 'muster') {
    const [{ name }] = view.campaign.book.stations
    return ['wasp', 'north-carolina', 'shokaku', 'yamato'].map((ship) =>
      fleet.check(view, { muster: { forces: [{ name, ships: [ship] }], air: [], giveUp: [ship] } }),
    )
  }
  const units = view.own.units.slice(-2).map(({ id }) => id)
  const hexes = Array.from({ length: 12 }, (_, step) => hexAt(2 + 4 * step, 2 + 2 * step))
  return [
    ...view.own.forces.flatMap(({ id }) => hexes.map((hex) => ({ type: 'course', force: id, waypoints: [hex] }))),
    ...['C1', 'C2', 'C9', 'TF1', 'TF2'].map((id) => ({ type: 'strike', units, target: { kind: 'contact', id } })),
    ...['F1', 'F9', 'F40'].map((flight) => ({ type: 'recall', flight })),
  ]
    .map((command) => fleet.check(view, { commands: [command] }))
    .concat(hexes.map((hex) => fleet.check(view, { deploy: [{ force: 'TF1', hex }], retire: ['TF1', 'TF7'] })))
}

/** Plays a game, and returns all that the observer was given at each of its turns. */
function observe({ scenario, options, observer, dice, observerPlays, enemyPlays }) {
  const setUp = setUpOf(fleet, scenario, fleet.schemas.options.parse(options))
  const { game, turn } = startGame({ id: 'secrecy', secret: new Uint8Array(32) }, fleet, setUp, '', () => dice)
  const turns = [turn]
  const given: string[] = []
  let reportsRead = 0

  while (!game.standing.outcome) {
    const seat = game.standing.seats.find(({ due }) => due)
    const view = fleet.view(game.state as State, seat.name)
    if (seat.name === observer) {
      const reports = reportsFor(fleet, scenario, turns, observer).map(({ n: _, ...report }) => report)
      const decision = { id: decisionId(seat), prompt: fleet.prompt(view) }
      const suggestion = fleet.suggest(view, randomFor(decision.id))
      given.push(
        JSON.stringify(
          [decision, view, reports.slice(reportsRead), suggestion, fleet.situation(view), probes(view)],
          null,
          1,
        ),
      )
      reportsRead = reports.length
    }
    const orders = seat.name === observer ? observerPlays(view, randomFor(view.now)) : enemyPlays(view)
    expect(checkOrders(fleet, view, orders)).toEqual({ orders })
    turns.push(playTurn(game, { seat: seat.name, orders, nonce: '' }, orders, () => dice))
  }
  return { given, turns, state: game.state as State }
}

function expectTheSame(one: string[], other: string[]) {
  for (const [turn, given] of one.entries()) expect(other[turn], `the observer’s turn ${turn + 1}`).toBe(given)
  expect(other).toHaveLength(one.length)
}

const failing = (needed, sides: number) => (needed.from > 1 ? 1 : sides)

describe.each(SIDES)('to %s', (observer) => {
  const enemy = enemyOf(observer)

  test('an enemy that its searches keep missing could be anywhere, doing anything, with any ships', () => {
    const duel = scenarioNamed('carrier-duel')
    const [first] = duel.sides[enemy].forces
    const weaker = { ...duel.sides[enemy], forces: [{ ...first, ships: first.ships.slice(0, 5) }] }
    const stayAndSearch = ({ now, own, setting }) => {
      const stops = own.forces.map(({ id }) => ({ type: 'course', force: id, waypoints: [] }))
      const search = { type: 'search', units: [own.units.at(-1).id], bearing: 0, arc: 360, repeat: true }
      return { commands: now === setting.start ? [...stops, search] : [], until: now + 3 }
    }
    const closeIn = ({ own }) => ({
      commands: own.forces.map(({ id }) => ({
        type: 'course',
        force: id,
        waypoints: [duel.sides[observer].forces[0].hex],
      })),
    })
    const anythingButSearch = (view) => {
      const { commands, ...rest } = fleet.randomOrders(view, randomFor('enemy', view.now))
      return { ...rest, commands: commands.filter(({ type }) => type !== 'search') }
    }

    const [near, elsewhere] = [
      { scenario: duel, enemyPlays: closeIn },
      { scenario: { ...duel, sides: { ...duel.sides, [enemy]: weaker } }, enemyPlays: anythingButSearch },
    ].map((world) => {
      const fixed = diceBySubject('unseen')
      const dice = (sides, request) =>
        request.purpose === 'air search' ? failing(request.needed, sides) : fixed(sides, request)
      return observe({ ...world, options: { weather: true }, observer, dice, observerPlays: stayAndSearch })
    })

    const misses = ({ turns }) => turns.flatMap(({ rolls }) => rolls).filter(({ purpose }) => purpose === 'air search')
    expect(misses(near).length).toBeGreaterThan(misses(elsewhere).length)
    expectTheSame(near.given, elsewhere.given)
  })

  test.each(['coral-sea', 'eastern-solomons'])(
    'in %s, nothing shows where an unseen enemy deployed, what joins him, or whether he retires',
    (id) => {
      const whole = scenarioNamed(id)
      const battle = { ...whole, end: 30 }
      const order = battle.sides[enemy]
      const lessons = [{ when: 'start', text: 'For his eyes only.' }]
      const forces = order.forces.map((force) => ({
        ...force,
        ships: force.ships.map((ship) => ({
          ...ship,
          damage: { oilLeak: true },
          arrivals: ship.air.map((group) => ({ ...group, deck: ship.id, at: whole.start + 2 })),
        })),
      }))
      const elsewhere = ({ own }) => ({
        deploy: own.zones.map(({ force, hexes }) => ({ force, hex: hexes.at(-1) })),
        retire: own.zones.slice(0, 1).map(({ force }) => force),
      })
      const [listed, changed] = [
        { scenario: battle, enemyPlays: fleet.pass },
        {
          scenario: { ...battle, sides: { ...battle.sides, [enemy]: { ...order, forces, lessons } } },
          enemyPlays: elsewhere,
        },
      ].map((world) => {
        const fixed = diceBySubject(id)
        const dice = (sides, request) =>
          ['air search', 'lookout'].includes(request.purpose) ? failing(request.needed, sides) : fixed(sides, request)
        return observe({ ...world, options: {}, observer, dice, observerPlays: fleet.suggest })
      })

      expect(changed.state.sides[enemy].units.length).toBeGreaterThan(listed.state.sides[enemy].units.length)
      expect(changed.turns.flatMap(({ events }) => events)).toContainEqual(
        expect.objectContaining({ type: 'force-deployed', side: enemy }),
      )
      expectTheSame(listed.given, changed.given)
    },
  )

  test.each(['santa-cruz', 'solomons-campaign'])(
    'all through %s, nothing shows what an unseen enemy mustered, drew or gave up',
    (id) => {
      const scenario = fleet.schemas.scenario.parse(briefly(id))
      const observerPlays = (view) =>
        view.campaign.stage === 'muster' ? fleet.suggest(view, randomFor()) : { alerts: [] }
      const leastOf = ({ campaign: { book } }) => ({
        muster: { forces: [], air: [], giveUp: book.toll?.ships.slice(0, book.toll.count) ?? [] },
      })
      // Yamato stays at home, as her points would show in the score. Neither event drawn is one that the victim hears of.
      const mostOf = (view) => ({
        muster: planMuster({ ...view, campaign: { ...view.campaign, battle: 0 } }),
      })
      const [least, most] = [
        { musters: leastOf, faces: { availability: 1, convoy: 1, event: 1 } },
        { musters: mostOf, faces: { availability: 6, convoy: 6, event: 4 } },
      ].map(({ musters, faces }) => {
        const fixed = diceBySubject(id)
        const dice = (sides, request) => {
          if (['air search', 'lookout'].includes(request.purpose)) return failing(request.needed, sides)
          if (request.side === enemy) return faces[request.purpose] ?? fixed(sides, request)
          return request.purpose === 'event' ? (observer === 'japan' ? 5 : 1) : fixed(sides, request)
        }
        const enemyPlays = (view) => (view.campaign.stage === 'muster' ? musters(view) : { alerts: [] })
        return observe({ scenario, options: {}, observer, dice, observerPlays, enemyPlays })
      })

      expect(most.state.sides[enemy].ships.length).toBeGreaterThan(least.state.sides[enemy].ships.length + 10)
      expect(least.given.length).toBeGreaterThanOrEqual(2 * scenario.campaign.battles.length)
      expectTheSame(least.given, most.given)
    },
  )

  test.each([scenarioNamed('midway'), CLOSE_QUARTERS])(
    'all through $title, with every option, nothing shows a far-off enemy force or how often the enemy stops',
    (battle) => {
      const order = battle.sides[enemy]
      const ghost = `TF${order.forces.length + 1}`
      const ships = order.forces.flatMap((force) => force.ships).map((ship) => ({ ...ship, id: `ghost-${ship.id}` }))
      const cruiser = ships.find((ship) => ship.class === 'CA' && ship.air.length > 0)
      const haunted = (hex: number, escorts) => {
        const forces = [...order.forces, { name: 'Ghost', hex, waypoints: [], ships: [cruiser, ...escorts] }]
        const sides = { ...battle.sides, [enemy]: { ...order, forces } }
        return { ...battle, chart: { ...battle.chart, columns: 98 }, sides }
      }
      const withoutGhost = ({ own, ...view }) => ({
        ...view,
        own: {
          ...own,
          forces: own.forces.filter(({ id }) => id !== ghost),
          ships: own.ships.filter(({ force }) => force !== ghost),
          units: own.units.filter(({ home }) => home !== cruiser.id),
        },
      })
      // The ghost's flights take numbers from the enemy's count, so the dice leave those out; and no boat finds it.
      const dice = () => {
        const fixed = diceBySubject(battle.id)
        return (sides, request) =>
          request.purpose === 'reserve submarine' && request.subject.endsWith(`${observer} ${ghost}`)
            ? failing(request.needed, sides)
            : fixed(sides, { ...request, subject: request.subject.replace(/\bF\d+/g, 'F') })
      }

      const commandsAt = new Map()
      const table = { options: EVERY_OPTION, observer, observerPlays: fleet.suggest }
      const idle = observe({
        ...table,
        scenario: haunted(9605, []),
        dice: dice(),
        enemyPlays(view) {
          const { commands = [] } = fleet.suggest(withoutGhost(view), randomFor('enemy', view.now))
          commandsAt.set(
            view.now,
            commands.filter((command) => !('flight' in command || 'mission' in command)),
          )
          return { commands: [...commandsAt.get(view.now), { type: 'doctrine', force: ghost, floatplanes: null }] }
        },
      })
      const busy = observe({
        ...table,
        scenario: haunted(9425, ships.filter((ship) => ship.class === 'DD').slice(0, 3)),
        dice: dice(),
        enemyPlays({ now, setting }) {
          const sortie = now === setting.start ? [{ type: 'course', force: ghost, waypoints: [9810] }] : []
          return { commands: [...(commandsAt.get(now) ?? []), ...sortie], until: now + 1 }
        },
      })

      expect(busy.turns.length).toBeGreaterThan(idle.turns.length)
      expect(busy.state.sides[enemy].issued.flight).toBeGreaterThan(idle.state.sides[enemy].issued.flight)
      expect(idle.given.join()).toMatch(/strike-result|air-raid/)
      expectTheSame(idle.given, busy.given)
    },
  )
})

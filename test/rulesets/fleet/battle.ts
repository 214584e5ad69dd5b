import { checkOrders, playTurn, setUpOf, startGame } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import type { RollRequest } from '../../../src/engine/ruleset.ts'
import type { Roll, Turn } from '../../../src/engine/turn.ts'
import { momentOf } from '../../../src/rulesets/fleet/conditions/clock.ts'
import type { FleetMessage } from '../../../src/rulesets/fleet/knowledge/messages.ts'
import type { FleetEvent } from '../../../src/rulesets/fleet/model/events.ts'
import type { Options } from '../../../src/rulesets/fleet/model/scenario.ts'
import type { Force, Ship } from '../../../src/rulesets/fleet/model/ships.ts'
import type { State } from '../../../src/rulesets/fleet/model/state.ts'
import { SIDES, type SideName } from '../../../src/rulesets/fleet/model/values.ts'
import type { Command, Orders } from '../../../src/rulesets/fleet/orders/schema.ts'
import { fleet } from '../../../src/rulesets/fleet/ruleset.ts'
import { diceBySubject } from '../../harness/dice.ts'

/** A face; or the faces of the next dice, the last of them repeating; or a face that passes or fails the roll. */
type Script = number | number[] | 'succeed' | 'fail' | 'lowest' | 'highest'

const QUIET_MORNING = { title: 'Exercise', date: '1942-08-24', start: '08:00', end: 'day 3 00:00', chart: 'open-ocean' }

function scripted(script: Script, sides: number, { needed, purpose }: RollRequest) {
  if (typeof script === 'number') return script
  if (Array.isArray(script)) return (script.length > 1 ? script.shift() : script[0]) as number
  if (script === 'lowest' || script === 'highest') return script === 'lowest' ? 1 : sides
  if (!needed) throw new Error(`"${purpose}" is not passed or failed: give it a face`)
  if (script === 'succeed') return needed.from
  return needed.from > 1 ? 1 : sides
}

/**
 * A game of a small scenario, written as a scenario file, that a test plays through the engine a phase at a time.
 * It starts at 08:00 on 24 August 1942 on the open ocean, unless the file says otherwise.
 */
export function battle(file: object, options: Partial<Options> = {}, firstDice: Record<string, Script> = {}) {
  const scripts = { ...firstDice }
  const unscripted = diceBySubject('battle')
  const dice = () => (sides: number, request: RollRequest) => {
    const script = scripts[request.purpose]
    return script === undefined ? unscripted(sides, request) : scripted(script, sides, request)
  }

  const scenario = fleet.schemas.scenario.parse({ ...QUIET_MORNING, ...file })
  const setUp = setUpOf(fleet, scenario, fleet.schemas.options.parse(options))
  const { game, turn } = startGame({ id: 'battle', secret: new Uint8Array(32) }, fleet, setUp, '', dice)
  const state = game.state as State
  const turns: Turn[] = [turn]
  const waiting: Record<SideName, Command[]> = { japan: [], allies: [] }
  const view = (side: SideName) => fleet.view(state, side)

  function send(side: SideName, orders: Orders) {
    if (!fleet.due(state).includes(side)) throw new Error(`${side} is not due`)
    const checked = checkOrders(fleet, view(side), orders)
    if ('refusals' in checked) throw new Error(checked.refusals.map(({ reason }) => reason).join(' '))
    turns.push(playTurn(game, { seat: side, orders, nonce: '' }, checked.orders, dice))
  }

  function run(phases = 1) {
    for (const goal = state.now + phases; state.now < goal && !state.outcome;) {
      const side = SIDES.find((each) => fleet.due(state).includes(each)) as SideName
      send(side, { commands: waiting[side].splice(0), until: state.now + 1 })
    }
  }

  return {
    /** The true state. Its pieces change as the game goes on. */
    state,
    view,
    send,
    /** Plays so many phases, both sides stopping after each. */
    run,
    /** Plays until something holds, and fails if it has not within a day. */
    runUntil(done: () => unknown) {
      for (let phases = 0; !done(); phases++) {
        if (phases === 72 || state.outcome) throw new Error('It never happened')
        run()
      }
    },
    /** Gives commands to be sent with the side's next turn. */
    order: (side: SideName, ...commands: Command[]) => waiting[side].push(...commands),
    /** Why these commands would be refused now. */
    refusals: (side: SideName, ...commands: Command[]) => fleet.check(view(side), { commands }).map((it) => it.reason),
    /** Fixes the dice for these purposes from now on. The others fall the same way in every run. */
    dice: (byPurpose: Record<string, Script>) => Object.assign(scripts, byPurpose),
    /** Sets the position up with a fact that no rule has decided. */
    given: (event: FleetEvent) => fleet.evolve(state, event),

    ship: (name: string) => SIDES.flatMap((side) => state.sides[side].ships).find((ship) => ship.name === name) as Ship,
    force: (side: SideName, id = 'TF1') => state.sides[side].forces.find((force) => force.id === id) as Force,
    /** The side's air units of a type, and their ids. */
    units: (side: SideName, aircraft: string) => state.sides[side].units.filter((unit) => unit.aircraft === aircraft),
    ids: (side: SideName, aircraft: string) =>
      state.sides[side].units.filter((unit) => unit.aircraft === aircraft).map(({ id }) => id),

    rolls: (purpose: string): Roll[] => turns.flatMap(({ rolls }) => rolls).filter((roll) => roll.purpose === purpose),
    events: () => turns.flatMap(({ events }) => events),
    /** The data of a side's reports of one kind. */
    told: <Kind extends FleetMessage['kind']>(side: SideName, kind: Kind) =>
      turns
        .flatMap(({ events }) => events as unknown as (FleetMessage & { side: SideName })[])
        .filter((event) => event.side === side && event.kind === kind)
        .map(({ data }) => data as (FleetMessage & { kind: Kind })['data']),
    reports: (side: SideName) => reportsFor(fleet, scenario, turns, side),
  }
}

export type Battle = ReturnType<typeof battle>

export const time = (game: Battle) => momentOf(game.state.setting, game.state.now)

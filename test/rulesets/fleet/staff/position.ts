import type { Contact } from '../../../../src/rulesets/fleet/model/intelligence.ts'
import type { Options } from '../../../../src/rulesets/fleet/model/scenario.ts'
import { nextId } from '../../../../src/rulesets/fleet/model/side.ts'
import type { Command, CommandOf } from '../../../../src/rulesets/fleet/orders/schema.ts'
import { fleet } from '../../../../src/rulesets/fleet/ruleset.ts'
import { battle } from '../battle.ts'

export const ENTERPRISE = { name: 'Enterprise', air: { Wildcat: 24, Dauntless: 64 } }
export const SHOKAKU = { name: 'Shōkaku', air: { Zero: 16, Val: 16, Kate: 16 } }

export function force(at: number | string, ...ships: unknown[]) {
  return { name: `Force at ${at}`, at, ships }
}

/** A battle in which the staff commands the Allies, and Japan gives no orders. */
export function position(file: object, options: Partial<Options> = {}) {
  const game = battle(file, options)
  const suggest = () => fleet.suggest(game.view('allies'), () => 1)
  return {
    ...game,
    suggest,
    /** The commands of one type that the staff would give now. */
    commands: <Type extends Command['type']>(type: Type) =>
      (suggest().commands ?? []).filter((command) => command.type === type) as CommandOf<Type>[],
    /** The types of some Allied units. */
    typesOf: (ids: readonly string[] = []) =>
      game.state.sides.allies.units.filter(({ id }) => ids.includes(id)).map(({ aircraft }) => aircraft),
    /** Gives the Allies a report of a Japanese force where it is: by default, a large one with carriers. */
    sight(id: string, report: Partial<Contact> = {}) {
      const { now, sides } = game.state
      const contact: Contact = {
        ...{ id: nextId(sides.allies, 'contact'), hex: game.force('japan', id).hex, error: 0, heading: null },
        ...{ seenAt: now, heldUntil: now, level: 2, size: 'large', carriers: true, classes: null, ships: null },
        ...report,
      }
      game.given({ type: 'contact-made', side: 'allies', contact, force: id })
    },
    /** Puts clouds over these hexes: one is overcast, two rain and three a storm. */
    clouds: (...clouds: number[]) => game.given({ type: 'weather-changed', weather: { wind: 'N', clouds } }),
    /** Lets the staff play, asked only when it would be, until something holds or the game is over. */
    play(done: () => unknown = () => false) {
      while (!game.state.outcome && !done()) {
        if (fleet.due(game.state).includes('japan')) game.send('japan', { alerts: [] })
        else game.send('allies', suggest())
      }
    },
  }
}

/** Enterprise in 2012, and Shōkaku so many hexes due north of her. */
export function duel(hexes: number, file: object = {}, options: Partial<Options> = {}) {
  const japan = { forces: [force(2012 - hexes, SHOKAKU, 'Arashi')] }
  const allies = { enemyExpected: 2004, retireTo: 2023, forces: [force(2012, ENTERPRISE, 'Phelps', 'Balch')] }
  return position({ japan, allies, ...file }, options)
}

import { type AirWar, airWar, ashore, escorted } from './air-war.ts'

// Air wars in which the Allies have one deck, in 1014.

export const yorktown = (air: object, file = {}, options = {}) =>
  airWar({ allies: escorted(1014, 'Yorktown', air), ...file }, options)
export const airfield = (values, file = {}) => airWar({ allies: ashore('Cactus', 1014, values), ...file })
export const all = (game: AirWar) => game.own('allies').units.map(({ id }) => id)
export const first = (game: AirWar) => game.own('allies').units[0]
export const field = (game: AirWar) => game.own('allies').bases[0]
export const search = (units: string[], more = {}) =>
  ({ type: 'search', units, bearing: 180, arc: 60, ...more }) as const

/** Puts all of the Allies' units overhead, waiting to land. */
export function overhead(game: AirWar) {
  game.order('allies', { type: 'cap', units: all(game) })
  game.runUntil(() => game.aloft('allies') === all(game).length)
  game.order('allies', { type: 'stand-down', units: all(game) })
  return game
}

import type { Sky } from '../../../src/rulesets/fleet/conditions/weather.ts'
import type { Options } from '../../../src/rulesets/fleet/model/scenario.ts'
import type { Force, Ship } from '../../../src/rulesets/fleet/model/ships.ts'
import type { SideName } from '../../../src/rulesets/fleet/model/values.ts'
import { type Battle, battle } from './battle.ts'

/** The phases in a round. A battle starts at 08:00, with the first round of a watch. */
export const ROUND = 4

export const force = (at: number | string, ships: unknown[], ...waypoints: (number | string)[]) => ({
  at,
  ships,
  waypoints,
})

type Listed = ReturnType<typeof force>[] | { forces?: object[]; [field: string]: unknown }

function orderOfBattle(listed: Listed, name: string, outOfTheWay: object) {
  const side = Array.isArray(listed) ? { forces: listed } : listed
  const forces = side.forces?.length ? side.forces : [outOfTheWay]
  return { ...side, forces: forces.map((each, place) => ({ name: `${name} ${place + 1}`, ...each })) }
}

/** A battle in which nothing is sighted by chance. The forces are Red 1, 2, ... and Blue 1, 2, .... */
export function atSea(japan: Listed, allies: Listed, file: object = {}, options: Partial<Options> = {}) {
  const sides = {
    japan: orderOfBattle(japan, 'Red', force(3302, ['Uzuki'])),
    allies: orderOfBattle(allies, 'Blue', force(3323, ['Alden'])),
  }
  const game = battle({ ...sides, ...file }, options)
  game.dice({ lookout: 'fail', 'air search': 'fail', 'reserve submarine': 'fail' })
  return game
}

export function setShip(game: Battle, name: string, change: Partial<Ship>) {
  const side = game.state.sides.japan.ships.includes(game.ship(name)) ? 'japan' : 'allies'
  game.given({ type: 'ship-damaged', side, ship: game.ship(name).id, change })
}

export function setForce(game: Battle, side: SideName, change: Partial<Force>, id = 'TF1') {
  game.given({ type: 'force-ordered', side, force: id, change })
}

/** Without the weather option, these clouds stay where they are. */
export function setSky(game: Battle, sky: Sky, hex: number) {
  const clouds = Array(['clear', 'overcast', 'rain', 'storm'].indexOf(sky)).fill(hex)
  game.given({ type: 'weather-changed', weather: { wind: 'N', clouds } })
}

/** Dice with which a hit does the least that it can. */
export const STOUT = {
  'AA guns lost': 1,
  'flight deck': 'highest',
  'damage control: structure': 'succeed',
  'damage control: flooding': 'succeed',
  'damage control: propulsion': 'succeed',
  'damage control: critical hit': 'succeed',
} as const

/** The dice of a volley in which the first so many shots hit. */
export const hits = (count: number) => [...Array(count).fill(1), 100]

/** The highest face that succeeded on each roll for a purpose. */
export const chances = (game: Battle, purpose: string) => game.rolls(purpose).map(({ needed }) => needed?.to)

export const namesIn = (game: Battle, side: SideName, id: string) =>
  game.state.sides[side].ships.filter((ship) => ship.force === id && ship.fate === 'afloat').map(({ name }) => name)

export const kindsTold = (game: Battle, side: SideName, ...kinds: string[]) =>
  game
    .reports(side)
    .map(({ kind }) => kind)
    .filter((kind) => kinds.includes(kind))

/** Has every one of a side's units of a type strike the enemy force in the next hex, until the attack is over. */
export function strikeNextDoor(game: Battle, side: SideName, aircraft: string, dice: Parameters<Battle['dice']>[0]) {
  game.dice({ lookout: 'succeed', 'heavy AA': 'fail', 'light AA': 'fail', ...dice })
  const target = { kind: 'first-contact', within: 3, of: 'anything' } as const
  game.order(side, { type: 'strike', units: game.ids(side, aircraft), target })
  game.runUntil(() => game.told(side, 'strike-result').length > 0)
}

/** The disorder that the action left, before the end of the round took a point off. */
export const disorderOf = (game: Battle, side: string) =>
  game.events().find((event) => event.type === 'force-disordered' && event.side === side)?.change.disorder

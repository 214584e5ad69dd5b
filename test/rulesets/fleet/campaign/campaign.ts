import { SIDES } from '../../../../src/rulesets/fleet/model/values.ts'
import { fleet } from '../../../../src/rulesets/fleet/ruleset.ts'
import { battle } from '../battle.ts'

/** A built-in campaign's file, with battles that last one round of the night. */
export function briefly(id: string) {
  return { ...structuredClone(fleet.files.find((file) => file.id === id)), start: '00:00', end: '01:20' }
}

/** A campaign that a test plays through the engine. `dice` are fixed from turn 0 on. */
export function campaign(file: object, dice = {}) {
  const game = battle(file, {}, dice)
  const view = (side) => game.view(side)
  const book = (side) => view(side).campaign.book
  return {
    ...game,
    book,
    standing: () => view('japan').campaign,
    status: (side, id) => book(side).ships.find((ship) => ship.id === id).status,
    /** Why a muster would be refused. */
    refused: (side, muster) =>
      fleet.check(view(side), { muster: { forces: [], air: [], ...muster } }).map(({ reason }) => reason),
    /** Musters both sides. One that is not named sends nothing. */
    muster(musters = {}) {
      for (const side of SIDES) game.send(side, { muster: { forces: [], air: [], ...musters[side] } })
    },
    /** Plays the battle out with no orders. */
    fight() {
      while (!game.state.outcome && view('japan').campaign.stage === 'battle') game.send(fleet.due(game.state)[0], {})
    },
    hit: (side, ship, change) => game.given({ type: 'ship-damaged', side, ship, change }),
    sink: (side, ...ships) => {
      for (const ship of ships) game.given({ type: 'ship-sunk', side, ship })
    },
    land: (cargo) => game.given({ type: 'cargo-counted', side: 'japan', hex: 3918, cargo }),
  }
}

export const force = (name, ...ships) => ({ forces: [{ name, ships }] })

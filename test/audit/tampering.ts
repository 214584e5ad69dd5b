import { hexToBytes } from '@noble/hashes/utils.js'
import { turnHash, turnKey } from '../../src/engine/chain.ts'
import { diceFrom } from '../../src/engine/dice.ts'

/** Changes to a game of skirmish in which both sides fire each round, with the turn at which each must be found. */
export const TAMPERINGS = [
  ['a changed die', 2, (turns) => turns[2].rolls[0].values.fill((turns[2].rolls[0].values[0] % 6) + 1)],
  ['a missing roll', 4, (turns) => turns[4].rolls.pop()],
  ['reordered rolls', 4, (turns) => turns[4].rolls.reverse()],
  ['a field added to a roll', 2, (turns) => Object.assign(turns[2].rolls[0], { note: 'fair' })],
  ['changed orders', 3, (turns) => Object.assign(turns[3].orders, { fire: 9 })],
  ['a changed nonce', 1, (turns) => Object.assign(turns[1], { nonce: 'x' })],
  ['a changed event', 3, (turns) => Object.assign(turns[3].events[1], { side: 'green' })],
  ['a missing event', 5, (turns) => turns[5].events.splice(1, 1)],
  ['a dropped turn', 3, (turns) => turns.splice(3, 1)],
  ['swapped turns', 1, (turns) => turns.splice(1, 2, { ...turns[2], n: 1 }, { ...turns[1], n: 2 })],
  ['a cut-off ending', 5, (turns) => turns.splice(5)],
  ['an empty history', 0, (turns) => turns.splice(0)],
]

/** Mends the chain after an edit, as someone with the real secret would: new dice and new hashes. */
export function rechain(game, secret, turns) {
  for (const [n, turn] of turns.entries()) {
    turn.previous = turns[n - 1]?.hash ?? turn.previous
    const key = turnKey(hexToBytes(secret), game, turn)
    const die = diceFrom(key)
    for (const roll of turn.rolls) roll.values = roll.values.map(() => die(roll.sides))
    turn.hash = turnHash(key, turn)
  }
}

/** Replaces a game's turns, as the database's owner can. */
export function storeTurns(db, gameId, turns) {
  return db.$transaction([
    db.$executeRaw`ALTER TABLE turns DISABLE TRIGGER append_only`,
    db.turn.deleteMany({ where: { gameId } }),
    db.turn.createMany({ data: turns }),
    db.$executeRaw`ALTER TABLE turns ENABLE TRIGGER append_only`,
  ])
}

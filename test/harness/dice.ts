import { createHash } from 'node:crypto'
import { keyedHash } from '../../src/engine/chain.ts'
import { diceFrom } from '../../src/engine/dice.ts'
import type { RollRequest } from '../../src/engine/ruleset.ts'

/** Dice that depend only on the seed, what they are for and about, and how many such have been thrown before. */
export function diceBySubject(seed: string) {
  const thrown = new Map<string, number>()
  return (sides: number, { purpose, subject }: RollRequest) => {
    const name = `${seed}|${purpose}|${subject}`
    const before = thrown.get(name) ?? 0
    thrown.set(name, before + 1)
    return (createHash('sha256').update(`${name}|${before}`).digest().readUInt32BE() % sides) + 1
  }
}

/** The chance in a suggestion, the same for the same arguments. */
export const randomFor = (...about) => diceFrom(keyedHash(new Uint8Array(), about))

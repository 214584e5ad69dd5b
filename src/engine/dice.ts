import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'

/** One fair die, from 1 to `sides`. */
export type Random = (sides: number) => number

export const WORD_VALUES = 2 ** 32
const BLOCK_BYTES = 32

/** The endless run of dice that a key stands for. */
export function diceFrom(key: Uint8Array): Random {
  const keyed = hmac.create(sha256, key)
  const counter = new Uint8Array(4)
  const block = new Uint8Array(BLOCK_BYTES)
  const counterView = new DataView(counter.buffer)
  const blockView = new DataView(block.buffer)
  let blocks = 0
  let offset = BLOCK_BYTES

  function nextWord(): number {
    if (offset === BLOCK_BYTES) {
      counterView.setUint32(0, blocks++)
      keyed.clone().update(counter).digestInto(block)
      offset = 0
    }
    offset += 4
    return blockView.getUint32(offset - 4)
  }

  return (sides) => {
    // Words in the last, incomplete run of faces are skipped, or low faces would come up more often.
    const limit = WORD_VALUES - (WORD_VALUES % sides)
    let word = nextWord()
    while (word >= limit) word = nextWord()
    return (word % sides) + 1
  }
}

/** One of the items, each as likely as any other. */
export function anyOf<T>(random: Random, items: readonly T[]): T | undefined {
  return items.length === 0 ? undefined : items[random(items.length) - 1]
}

import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { configure } from 'safe-stable-stringify'
import type { Turn } from './turn.ts'

/** Sorted keys and JavaScript's own numbers and escapes are RFC 8785. What JSON cannot hold is refused. */
const canonicalize = configure({ strict: true })

function canonicalBytes(value: object): Uint8Array {
  return utf8ToBytes(canonicalize(value) as string)
}

/** HMAC-SHA-256 of a value's RFC 8785 form. */
export function keyedHash(key: Uint8Array, value: object): Uint8Array {
  return hmac(sha256, key, canonicalBytes(value))
}

export function commitmentOf(secret: Uint8Array): string {
  return bytesToHex(sha256(secret))
}

export type TurnHeading = Pick<Turn, 'n' | 'previous' | 'seat' | 'orders' | 'nonce'>

/** The key from which a turn's dice and hash are derived. */
export function turnKey(secret: Uint8Array, game: string, turn: TurnHeading): Uint8Array {
  const { n, previous, seat, orders, nonce } = turn
  return keyedHash(secret, { game, n, previous, seat, orders, nonce })
}

export function turnHash(key: Uint8Array, { rolls, events }: Pick<Turn, 'rolls' | 'events'>): string {
  return bytesToHex(keyedHash(key, { rolls, events }))
}

/** SHA-256 of a value's RFC 8785 form. */
export function digestOf(value: object): string {
  return bytesToHex(sha256(canonicalBytes(value)))
}

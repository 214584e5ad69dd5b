import { z } from 'zod'
import { digestOf } from './chain.ts'
import type { Turn } from './turn.ts'

export const SIGNATURE_ALGORITHM = 'EdDSA'

/** What the server signs for a sent turn. It has no `n`, which would count the enemy's turns. */
export const receiptSchema = z.object({
  game: z.string(),
  commitment: z.string(),
  hash: z.string(),
  digest: z.string(),
})
export type Receipt = z.infer<typeof receiptSchema>

/** What the server signs for a finished game. */
export const sealSchema = z.object({ game: z.string(), commitment: z.string(), hash: z.string(), turns: z.int() })
export type Seal = z.infer<typeof sealSchema>

export function receiptFor(game: string, commitment: string, turn: Pick<Turn, 'hash' | 'orders' | 'nonce'>): Receipt {
  return { game, commitment, hash: turn.hash, digest: digestOf({ orders: turn.orders, nonce: turn.nonce }) }
}

export function sealFor(game: string, commitment: string, turns: readonly Pick<Turn, 'hash'>[]): Seal {
  return { game, commitment, hash: turns.at(-1)?.hash ?? commitment, turns: turns.length }
}

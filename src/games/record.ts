import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { receiptFor, sealFor } from '../engine/receipt.ts'
import { type GameRecord, RECORD_FORMAT } from '../engine/record.ts'
import type { Turn } from '../engine/turn.ts'
import { loadGame, type StoredGame, seatOf } from './load.ts'

/** A record hides nothing and must keep every field, so its reply is not passed through its schema. */
export function asStored(): (record: unknown) => string {
  return JSON.stringify
}

export function receiptOf({ keys }: Service, { id, commitment }: StoredGame, turn: Turn): string {
  return keys.sign(receiptFor(id, commitment, turn))
}

export function sealOf({ keys }: Service, { id, commitment, turns }: StoredGame): string {
  return keys.sign(sealFor(id, commitment, turns))
}

export async function recordFor(service: Service, player: Player, id: string): Promise<GameRecord> {
  const stored = await loadGame(service, id)
  if (!player.admin) seatOf(stored, player)
  if (!stored.standing.outcome) throw new Problem('forbidden', 'The record is secret until the game is finished.')
  return recordOf(service, stored)
}

export function recordOf(service: Service, stored: StoredGame): GameRecord {
  return {
    format: RECORD_FORMAT,
    game: stored.id,
    commitment: stored.commitment,
    secret: stored.row.secret,
    keys: service.keys.jwks,
    seal: sealOf(service, stored),
    turns: stored.turns as GameRecord['turns'],
  }
}

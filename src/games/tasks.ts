import type { TaskKind } from '../notices/outbox.ts'

export interface SeatAddress {
  readonly game: string
  readonly seat: string
}

export interface PendingDecision extends SeatAddress {
  readonly decision: string
}

// Named apart from its duty, since each turn that the staff plays may owe another.
export const STAFF_MOVE: TaskKind<PendingDecision> = { lane: 'play', kind: 'staff-move' }

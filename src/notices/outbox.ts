import type { Service } from '../api/service.ts'
import { later, SECOND } from '../api/time.ts'

/** Each lane is worked apart, so that a slow mail server holds up no move. */
export const LANES = ['mail', 'webhook', 'play'] as const
export type Lane = (typeof LANES)[number]

/** Work that the server owes. It is stored with the write that causes it, so a crash only delays it. */
export interface Task {
  readonly lane: Lane
  readonly kind: string
  readonly payload: object
  readonly dueAt: Date
}

export interface TaskKind<Payload extends object> {
  readonly lane: Lane
  readonly kind: string
  /** Never set. It ties the kind to the type of its payload. */
  readonly takes?: (payload: Payload) => void
}

/** How a kind of task is done. A task runs at least once, so running it again must do no harm. */
export interface Duty<Payload extends object = never> extends TaskKind<Payload> {
  /** Without this, it is tried until it succeeds. */
  readonly maxAttempts?: number
  /** Throws to be tried again later. */
  run(service: Service, payload: Payload, taskId: bigint): Promise<void>
}

export function taskFor<Payload extends object>(
  { now }: Service,
  { lane, kind }: TaskKind<Payload>,
  payload: Payload,
  delaySeconds = 0,
): Task {
  return { lane, kind, payload, dueAt: later(now(), delaySeconds * SECOND) }
}

/** Call this once the tasks are committed. */
export function startOn(service: Service, tasks: readonly Task[]): void {
  for (const { lane, dueAt } of tasks) if (dueAt <= service.now()) service.nudge(lane)
}

/** Stores tasks that go with no other write. */
export async function enqueue(service: Service, tasks: readonly Task[]): Promise<void> {
  await service.db.task.createMany({ data: [...tasks] })
  startOn(service, tasks)
}

/** A failure that trying again will not mend. The task stays in the outbox, with no time due. */
export class LastingFailure extends Error {}

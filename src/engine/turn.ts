import { z } from 'zod'

export const modifierSchema = z.object({ reason: z.string(), value: z.number() })
export type Modifier = z.infer<typeof modifierSchema>

/** Dice thrown together for one purpose, with whatever explains them. */
export const rollSchema = z.object({
  purpose: z.string(),
  /** What the roll was about, in the referee's own ids. Players see it only once the game is over. */
  subject: z.string().optional(),
  /** The side that hoped for success. */
  side: z.string().optional(),
  sides: z.int().positive(),
  values: z.array(z.int()),
  /** The faces that succeed, with every modifier already counted. */
  needed: z.object({ from: z.int(), to: z.int() }).optional(),
  modifiers: z.array(modifierSchema).optional(),
  result: z.string().optional(),
})
export type Roll = z.infer<typeof rollSchema>

export const outcomeSchema = z.object({
  reason: z.enum(['played', 'resigned', 'claimed', 'voided']),
  /** The winning side, or null for a draw. */
  winner: z.string().nullable(),
  summary: z.string(),
  scores: z.record(z.string(), z.number()).optional(),
  /** What each side lost, counted by kind. */
  losses: z.record(z.string(), z.record(z.string(), z.number())).optional(),
})
export type Outcome = z.infer<typeof outcomeSchema>

export interface Seat {
  readonly name: string
  readonly side: string
}

/** The orders of turn 0: everything that a replay needs, as it was when the game was made. */
export interface SetUp<Scenario = unknown, Options = unknown> {
  readonly ruleset: string
  readonly seats: readonly Seat[]
  readonly scenario: Scenario
  readonly options: Options
}

/** What a report says. The ruleset puts it into words when it is read. */
export interface Message {
  readonly kind: string
  readonly data: unknown
}

export type Report<M extends Message = Message> = M & {
  readonly type: 'report'
  readonly side: string
  readonly time: number
  /** Positions in the turn's `rolls` of those that this side may see during play. */
  readonly rolls?: readonly number[]
}

/** The engine's own events. A turn opens with `revision` and closes with `due` or `ended`. */
export type EngineEvent =
  | { readonly type: 'revision'; readonly revision: number }
  | Report
  | { readonly type: 'due'; readonly seats: readonly string[] }
  | { readonly type: 'ended'; readonly outcome: Outcome }

/** A ruleset's event. Its `type` is none of the engine's. */
export interface Fact {
  readonly type: string
}

const ENGINE_EVENTS: ReadonlySet<string> = new Set<EngineEvent['type']>(['revision', 'report', 'due', 'ended'])

export function isEngineEvent(event: Fact): event is EngineEvent {
  return ENGINE_EVENTS.has(event.type)
}

/** The reports that a turn addresses to a side. */
export function reportsTo(side: string, { events }: Pick<Turn, 'events'>): Report[] {
  return events.filter(
    (event): event is Report => isEngineEvent(event) && event.type === 'report' && event.side === side,
  )
}

export interface Turn {
  readonly n: number
  readonly previous: string
  readonly seat: string | null
  readonly orders: unknown
  readonly nonce: string
  readonly rolls: readonly Roll[]
  readonly events: readonly (EngineEvent | Fact)[]
  readonly hash: string
}

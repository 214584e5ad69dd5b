import type { z } from 'zod'
import type { Random } from './dice.ts'
import type { Fact, Message, Outcome, Report, Roll, Seat } from './turn.ts'

export type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T

/** What every scenario shows in the lobby. */
export interface ScenarioCard {
  readonly id: string
  readonly title: string
  readonly briefing: string
}

/** Why orders cannot be accepted. The path leads to the field at fault, within the orders. */
export interface Refusal {
  readonly path: readonly (string | number)[]
  readonly reason: string
}

export type RollRequest = Omit<Roll, 'values' | 'result' | 'subject'> & { subject: string; count: number }

/** Draws dice and writes them in the turn. `read` says in a few words what they meant. */
export type Roller = (request: RollRequest, read?: (values: readonly number[]) => string) => Roll

/** All that a rule may touch while a turn is decided. */
export interface Referee<State, Event, M> {
  readonly state: Frozen<State>
  readonly roll: Roller
  /** Records a fact and applies it to `state` at once. */
  emit(event: Event): void
  /** Tells one side something. `rolls` are shown to it during play, so they must give nothing away. */
  report(side: string, time: number, message: M, rolls?: readonly Roll[]): void
}

export interface Ruleset<
  Scenario extends ScenarioCard = ScenarioCard,
  Options = unknown,
  State = unknown,
  Event extends Fact = Fact,
  Orders = unknown,
  View = unknown,
  M extends Message = Message,
> {
  readonly id: string
  /** Rises whenever the same orders and dice could give other events. */
  readonly revision: number
  readonly schemas: {
    /** Reads a scenario file into a scenario that stands alone, with its map and unit values. */
    readonly scenario: z.ZodType<Scenario>
    /** Accepts `{}`. Each option has a default, and a title and description for the lobby. */
    readonly options: z.ZodType<Options>
    readonly orders: z.ZodType<Orders>
    readonly view: z.ZodType<View>
  }
  readonly scenarios: readonly Scenario[]
  /** The same scenarios, in the same order, as the files that a player can start their own from. */
  readonly files: readonly unknown[]
  /** The options that a scenario offers, where those are fewer than `schemas.options` has. */
  optionsFor?(scenario: Scenario): z.ZodType<Options>
  /** A solo scenario has one seat. */
  seats(scenario: Scenario, options: Options): readonly Seat[]

  /** The state before any event. */
  initial(scenario: Scenario, options: Options): State
  /** Decides turn 0. */
  begin(referee: Referee<State, Event, M>): void
  /** Carries out orders that `check` accepted, and plays on until a seat is due or the game is over. */
  decide(referee: Referee<State, Event, M>, seat: string, orders: Orders): void
  /** Bookkeeping, in place: no dice, tables or judgement. It never changes the event, then or later. */
  evolve(state: State, event: Event): void
  due(state: Frozen<State>): readonly string[]
  outcome(state: Frozen<State>): Outcome | null

  /** What the seat knows, and with `unveiled` the enemy's true position too. Later events leave the value as it is. */
  view(state: Frozen<State>, seat: string, unveiled?: boolean): View
  /** One line on what the seat is asked to decide. */
  prompt(view: View): string
  /** A few lines on how the seat stands, for its turn mail. */
  situation(view: View): readonly string[]
  describe(report: Report<M>, scenario: Scenario): { when: string; text: string }
  check(view: View, orders: Orders): readonly Refusal[]

  /** The staff officer's orders. */
  suggest(view: View, random: Random): Orders
  randomOrders(view: View, random: Random): Orders
  /** Orders that change nothing and are always legal. */
  pass(view: View): Orders
}

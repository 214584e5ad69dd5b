import { commitmentOf, keyedHash, type TurnHeading, turnHash, turnKey } from './chain.ts'
import { diceFrom, type Random } from './dice.ts'
import type { Referee, Refusal, RollRequest, Ruleset, ScenarioCard } from './ruleset.ts'
import { decisionId, type SeatStanding, type Standing, standingAfter, standingBeforePlay } from './standing.ts'
import { type Fact, isEngineEvent, type Message, type Roll, type SetUp, type Turn } from './turn.ts'

export interface GameKeys {
  readonly id: string
  readonly secret: Uint8Array
}

/** A game in memory. Playing a turn changes it in place. */
export interface Game extends GameKeys {
  readonly ruleset: Ruleset
  readonly setUp: SetUp<ScenarioCard>
  readonly state: unknown
  standing: Standing
}

export interface Submission {
  readonly seat: string
  /** As the player sent them: these are what is stored and hashed. */
  readonly orders: unknown
  readonly nonce: string
}

/** Where a turn's dice come from. Tests pass their own, to fix the dice by purpose and subject. */
export type DiceSource = (key: Uint8Array) => (sides: number, request: RollRequest) => number

export function setUpOf(ruleset: Ruleset, scenario: ScenarioCard, options: unknown): SetUp<ScenarioCard> {
  return { ruleset: ruleset.id, seats: ruleset.seats(scenario, options), scenario, options }
}

function gameBeforePlay({ id, secret }: GameKeys, ruleset: Ruleset, setUp: SetUp<ScenarioCard>): Game {
  const state = ruleset.initial(setUp.scenario, setUp.options)
  return { id, secret, ruleset, setUp, state, standing: standingBeforePlay(commitmentOf(secret), setUp.seats) }
}

/** While a turn changes the state, the game follows no turn. So one that a fault left half changed can be told. */
function beginTurn(game: Game): Standing {
  const { standing } = game
  game.standing = { ...standing, previous: '' }
  return standing
}

type StoredTurn = Pick<Turn, 'n' | 'seat' | 'events' | 'hash'>

/** Brings a game up to the turn that came next. */
export function advance(game: Game, turn: StoredTurn): void {
  const standing = beginTurn(game)
  for (const event of turn.events) if (!isEngineEvent(event)) game.ruleset.evolve(game.state, event)
  game.standing = standingAfter(standing, turn)
}

/** Rebuilds a game from its set-up and its turns, from turn 0 up to any later one. */
export function replay(
  keys: GameKeys,
  ruleset: Ruleset,
  setUp: SetUp<ScenarioCard>,
  turns: readonly StoredTurn[],
): Game {
  const game = gameBeforePlay(keys, ruleset, setUp)
  for (const turn of turns) advance(game, turn)
  return game
}

function decideTurn(
  game: Game,
  sent: Omit<TurnHeading, 'n' | 'previous'>,
  dice: DiceSource,
  decide: (referee: Referee<unknown, Fact, Message>) => void,
): Turn {
  const { ruleset, state } = game
  const standing = beginTurn(game)
  const heading = { n: standing.n, previous: standing.previous, ...sent }
  const key = turnKey(game.secret, game.id, heading)
  const die = dice(key)
  const rolls: Roll[] = []
  const events: Turn['events'][number][] = [{ type: 'revision', revision: ruleset.revision }]

  decide({
    state,
    roll(request, read) {
      const { purpose, subject, side, sides, needed, modifiers, count } = request
      const values: number[] = []
      while (values.length < count) values.push(die(sides, request))
      const roll = { purpose, subject, side, sides, needed, modifiers, values, result: read?.(values) }
      if (count > 0) rolls.push(roll)
      return roll
    },
    emit(event) {
      events.push(event)
      ruleset.evolve(state, event)
    },
    report(side, time, { kind, data }, shown = []) {
      const positions = shown.map((roll) => rolls.lastIndexOf(roll)).filter((position) => position >= 0)
      events.push({ type: 'report', side, time, kind, data, ...(positions.length > 0 && { rolls: positions }) })
    },
  })

  const outcome = ruleset.outcome(state)
  const due = [...ruleset.due(state)]
  if (!outcome && due.length === 0) throw new Error(`${ruleset.id} stopped with no seat due and no outcome`)
  events.push(outcome ? { type: 'ended', outcome } : { type: 'due', seats: due })

  const turn = { ...heading, rolls, events, hash: turnHash(key, { rolls, events }) }
  game.standing = standingAfter(standing, turn)
  return turn
}

/** Plays turn 0. The nonce is the players' nonces, joined in seat order. */
export function startGame(
  keys: GameKeys,
  ruleset: Ruleset,
  setUp: SetUp<ScenarioCard>,
  nonce: string,
  dice: DiceSource = diceFrom,
): { game: Game; turn: Turn } {
  const game = gameBeforePlay(keys, ruleset, setUp)
  return { game, turn: decideTurn(game, { seat: null, orders: setUp, nonce }, dice, (r) => ruleset.begin(r)) }
}

/** A seat's view. However a game ends, it ends with nothing hidden. */
export function viewIn({ ruleset, state, standing }: Game, seat: string): unknown {
  return ruleset.view(state, seat, standing.outcome !== null)
}

export type CheckedOrders = { readonly orders: unknown } | { readonly refusals: readonly Refusal[] }

/** Reads orders as sent and checks them against the seat's view. No die is rolled. */
export function checkOrders(ruleset: Ruleset, view: unknown, sent: unknown): CheckedOrders {
  const parsed = ruleset.schemas.orders.safeParse(sent)
  const refusals = parsed.success
    ? ruleset.check(view, parsed.data)
    : parsed.error.issues.map(({ path, message }) => ({ path: path as Refusal['path'], reason: message }))
  return refusals.length > 0 ? { refusals } : { orders: parsed.data }
}

/** Plays a due seat's turn with the orders that `checkOrders` returned. If this throws, the game is spoilt. */
export function playTurn(game: Game, submission: Submission, checked: unknown, dice: DiceSource = diceFrom): Turn {
  const { seat, orders, nonce } = submission
  return decideTurn(game, { seat, orders, nonce }, dice, (referee) => game.ruleset.decide(referee, seat, checked))
}

/** The chance in a seat's suggested orders. It comes from the secret, so the enemy cannot work out the plan. */
export function staffRandom(keys: GameKeys, seat: SeatStanding): Random {
  return diceFrom(keyedHash(keys.secret, { suggestion: decisionId(seat) }))
}

import type { Referee, Roller } from '../../engine/ruleset.ts'
import type { Roll } from '../../engine/turn.ts'
import { tryFrom } from '../../tabletop/d6.ts'
import { enemyOf, SIDES, type SideName } from '../../tabletop/sides.ts'
import type { Tally } from '../../tabletop/tally.ts'
import type { StrikeMessage } from './knowledge/messages.ts'
import type { Question } from './model/choices.ts'
import type { SideEvent, StrikeEvent, TableEvent } from './model/events.ts'
import { numbered } from './model/pieces.ts'
import type { State } from './model/state.ts'
import type { Own } from './model/view.ts'

export interface Table {
  readonly state: State
  readonly roll: Roller
  emit(event: TableEvent): void
  /** Tells both sides the same. */
  announce(message: StrikeMessage, rolls?: readonly Roll[]): void
  camp(side: SideName): Camp
}

/** One side of the table, as a rule handles it. */
export interface Camp {
  readonly side: SideName
  readonly own: Own
  readonly enemy: Camp
  readonly table: Table
  /** Records a fact about this side. */
  emit(event: SideEvent): void
  tell(message: StrikeMessage): void
  /** Puts a choice to this side. Unless it says otherwise, exactly `most` planes must be picked. */
  ask(question: Pick<Question, 'choice' | 'planes' | 'most'> & Partial<Question>): void
  /** The type of each of these planes of its own. */
  types(planes: readonly number[]): string[]
  /** Throws dice that each succeed on the tally or more. */
  attempt(purpose: string, subject: string, needed: Tally, count?: number): { successes: number; roll: Roll }
}

export function tableFor(referee: Referee<State, StrikeEvent, StrikeMessage>): Table {
  const state = referee.state as State
  const table: Table = {
    state,
    roll: (request, read) =>
      referee.roll({ ...request, subject: `operation ${state.now + 1}, ${request.subject}` }, read),
    emit: (event) => referee.emit(event),
    announce(message, rolls) {
      for (const side of SIDES) referee.report(side, state.now, message, rolls)
    },
    camp: (side) => ({
      side,
      own: state.sides[side],
      table,
      get enemy(): Camp {
        return table.camp(enemyOf(side))
      },
      emit: (event) => referee.emit({ ...event, owner: side }),
      tell: (message) => referee.report(side, state.now, message),
      ask(question) {
        const most = Math.min(question.most, question.planes.length)
        if (most === 0 && question.choice !== 'press' && question.choice !== 'scramble') return
        referee.emit({ type: 'asked', question: { side, least: most, places: [], limits: [], ...question, most } })
      },
      types: (planes) => planes.map((id) => numbered(state.sides[side].planes, id).aircraft),
      attempt: (purpose, subject, needed, count) => tryFrom(table.roll, { purpose, subject, side }, needed, count),
    }),
  }
  return table
}

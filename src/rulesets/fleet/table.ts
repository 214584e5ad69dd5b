import type { Referee, Roller } from '../../engine/ruleset.ts'
import type { Roll } from '../../engine/turn.ts'
import { momentOf } from './conditions/clock.ts'
import { alertFor, type FleetMessage } from './knowledge/messages.ts'
import { liveView } from './knowledge/view.ts'
import type { ClockEvent, FleetEvent, SideEvent } from './model/events.ts'
import type { Own } from './model/side.ts'
import type { State } from './model/state.ts'
import type { SideName } from './model/values.ts'
import type { View } from './model/view.ts'

export type FleetReferee = Referee<State, FleetEvent, FleetMessage>

/** One side of the table, as a rule handles it. */
export class Camp {
  readonly side: SideName
  readonly own: Own
  readonly state: State
  readonly roll: Roller
  private readonly table: Table
  private readonly referee: FleetReferee

  constructor(side: SideName, table: Table, referee: FleetReferee) {
    this.side = side
    this.table = table
    this.referee = referee
    this.state = table.state
    this.own = table.state.sides[side]
    this.roll = table.roll
  }

  /** What the side knows at this instant. */
  get view(): View {
    return liveView(this.state, this.side)
  }

  get enemy(): Camp {
    return this.table.camps[this.side === 'japan' ? 1 : 0] as Camp
  }

  /** Records a fact about this side. */
  emit(event: SideEvent): void {
    this.referee.emit(Object.assign(event, { side: this.side }))
  }

  /** Tells this side something, and stops its clock if that is on its alert list. */
  tell(message: FleetMessage, rolls?: readonly Roll[]): void {
    this.referee.report(this.side, this.state.now, message, rolls)
    const { alerts, raised } = this.own
    const alert = alertFor(message)
    if (alert && alerts.includes(alert) && !raised.includes(alert)) this.emit({ type: 'alert-raised', alert })
  }
}

export interface Table {
  readonly state: State
  readonly roll: Roller
  /** Japan, then the Allies. */
  readonly camps: readonly Camp[]
  emit(event: ClockEvent): void
}

export function tableFor(referee: FleetReferee): Table {
  const { state } = referee
  const moments: string[] = []
  const roll: Roller = ({ purpose, subject, side, sides, count, needed, modifiers }, read) => {
    moments[state.now] ??= momentOf(state.setting, state.now)
    return referee.roll(
      { purpose, subject: `${moments[state.now]}, ${subject}`, side, sides, count, needed, modifiers },
      read,
    )
  }
  const camps: Camp[] = []
  const table: Table = { state, roll, camps, emit: (event) => referee.emit(event) }
  camps.push(new Camp('japan', table, referee), new Camp('allies', table, referee))
  return table
}

/** Names a roll: its purpose, the side that hopes it succeeds, and the pieces that it is about. */
export function occasion(
  camp: Camp,
  purpose: string,
  ...about: readonly (string | number)[]
): { purpose: string; subject: string; side: SideName } {
  return { purpose, subject: [camp.side, ...about].join(' '), side: camp.side }
}

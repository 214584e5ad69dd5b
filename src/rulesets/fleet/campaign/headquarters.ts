import type { Referee } from '../../../engine/ruleset.ts'
import type { Roll } from '../../../engine/turn.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import type { FleetMessage } from '../knowledge/messages.ts'
import type { Own } from '../model/side.ts'
import { enemyOf, type SideName } from '../model/values.ts'
import type { Book, Status } from './book.ts'
import type { BookEvent, CampaignState, GameEvent } from './state.ts'
import type { SideTerms } from './terms.ts'
import type { CampaignMessage } from './words.ts'

export type CampaignReferee = Referee<CampaignState, GameEvent, FleetMessage | CampaignMessage>

/** One side, as a campaign's rules handle it. */
export interface Headquarters {
  readonly side: SideName
  readonly referee: CampaignReferee
  readonly state: CampaignState
  readonly terms: SideTerms
  readonly book: Book
  /** Its pieces in the present battle. */
  readonly own: Own
  readonly enemy: Headquarters
  emit(event: BookEvent): void
  tell(message: CampaignMessage, rolls?: readonly Roll[]): void
  list(ships: readonly string[], status: Status): void
  /** Throws six-sided dice. With `least`, that total is a success. */
  throwDice(count: number, purpose: string, about?: string, least?: number): { total: number; roll: Roll }
}

export function headquartersOf(referee: CampaignReferee, side: SideName): Headquarters {
  const { state } = referee
  const totalOf = (values: readonly number[]): number => sumOf(values, (value) => value)
  return {
    side,
    referee,
    state,
    terms: state.campaign.standing.terms.sides[side],
    get book(): Book {
      return state.campaign.books[side]
    },
    get own(): Own {
      return state.sides[side]
    },
    get enemy(): Headquarters {
      return headquartersOf(referee, enemyOf(side))
    },
    emit: (event) => referee.emit({ ...event, side }),
    tell: (message, rolls) => referee.report(side, state.now, message, rolls),
    list(ships, status) {
      if (ships.length > 0) referee.emit({ type: 'ships-listed', side, ships, status })
    },
    throwDice(count, purpose, about = '', least) {
      const subject = `battle ${state.campaign.standing.battle + 1}, ${side} ${about}`.trim()
      const read = (values: readonly number[]): string =>
        `total ${totalOf(values)}${least === undefined ? '' : `, needing ${least}`}`
      const roll = referee.roll({ purpose, subject, side, sides: 6, count }, read)
      return { total: totalOf(roll.values), roll }
    },
  }
}

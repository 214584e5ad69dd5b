import type { Outcome } from '../../../engine/turn.ts'
import type { Fact, FleetEvent, Ids } from '../model/events.ts'
import type { AirGroup, Scenario } from '../model/scenario.ts'
import type { State } from '../model/state.ts'
import type { SideName } from '../model/values.ts'
import type { Book, Result, Sortie, Standing, Status } from './book.ts'

export interface Ledger {
  /** The order of battle that the game's options gave each side. */
  readonly listed: Scenario['sides']
  readonly standing: Standing
  readonly books: Readonly<Record<SideName, Book>>
  /** The sides whose guns have lain off the disputed base in this battle. */
  readonly offshore: readonly SideName[]
}

/** The present battle, and with it the campaign, if there is one. */
export type FleetState = State & { readonly campaign?: Ledger }
export type CampaignState = State & { readonly campaign: Ledger }

/** A fact about one side's book. */
export type BookEvent =
  | Fact<'books-opened', { book: Book }>
  | Fact<'ships-listed', { ships: Ids; status: Status }>
  | Fact<'bases-listed', { bases: Book['bases'] }>
  | Fact<'aircraft-counted', { pool: readonly AirGroup[]; kept: readonly { id: string; air: readonly AirGroup[] }[] }>
  | Fact<'losses-counted', Pick<Book, 'losses' | 'landed'>>
  | Fact<'points-granted', { points: number }>
  | Fact<'event-befell', { change: Partial<Pick<Book, 'toll' | 'scouting' | 'stake'>> }>
  /** `points` and `carriers` are what it has left. */
  | Fact<'fleet-mustered', { sortie: Sortie } & Pick<Book, 'points' | 'carriers'>>

export type CampaignEvent =
  | (BookEvent & { readonly side: SideName })
  | Fact<'muster-called', { battle: number }>
  | Fact<'battle-opened'>
  | Fact<'guns-offshore', { side: SideName }>
  | Fact<'battle-scored', { result: Result }>
  | Fact<'points-awarded', { side: SideName; what: string; points: number }>
  | Fact<'campaign-over', { outcome: Outcome }>

export type GameEvent = FleetEvent | CampaignEvent

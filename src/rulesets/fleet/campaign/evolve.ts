import { evolve as evolveBattle } from '../model/evolve.ts'
import type { Options } from '../model/scenario.ts'
import { byId } from '../model/side.ts'
import { SIDES, type SideName } from '../model/values.ts'
import { underOptions } from '../scenario/options.ts'
import { initial as initialBattle } from '../scenario/set-up.ts'
import { battleOf } from './battle.ts'
import type { Book, Standing } from './book.ts'
import type { BookEvent, CampaignState, FleetState, GameEvent, Ledger } from './state.ts'
import type { FleetScenario } from './terms.ts'

// A standing or a book is replaced whole, so views may share them.

export const BLANK_BOOK: Book = {
  points: null,
  carriers: null,
  stations: [],
  ships: [],
  bases: [],
  pool: [],
  toll: null,
  scouting: false,
  stake: 0,
  sortie: null,
  landed: 0,
  losses: { carriers: 0, 'other ships': 0, aircraft: 0 },
}

export function initial({ campaign: terms, ...scenario }: FleetScenario, options: Partial<Options>): FleetState {
  const state = initialBattle(scenario, options)
  if (!terms) return state
  const { japan, allies } = scenario.sides
  const { ground } = terms
  const shore =
    ground && ({ holder: byId(japan.bases, ground.base) ? 'japan' : 'allies', troops: ground.troops } as const)
  const campaign: Ledger = {
    listed: { japan: underOptions(japan, state.options), allies: underOptions(allies, state.options) },
    standing: { terms, stage: 'muster', battle: 0, results: [], awards: { japan: [], allies: [] }, shore },
    books: { japan: BLANK_BOOK, allies: BLANK_BOOK },
    offshore: [],
  }
  return { ...state, campaign }
}

function entryIn(book: Book, event: BookEvent): Partial<Book> {
  switch (event.type) {
    case 'books-opened':
      return event.book
    case 'ships-listed':
      return {
        ships: book.ships.map((ship) => (event.ships.includes(ship.id) ? { ...ship, status: event.status } : ship)),
      }
    case 'bases-listed':
      return { bases: event.bases }
    case 'aircraft-counted':
      return {
        pool: event.pool,
        ships: book.ships.map((ship) => ({ ...ship, ...byId(event.kept, ship.id) })),
        bases: book.bases.map((base) => ({ ...base, ...byId(event.kept, base.id) })),
      }
    case 'losses-counted': {
      const sailed = book.sortie?.forces.flatMap(({ ships }) => ships) ?? []
      const ships = book.ships.map((ship) => (sailed.includes(ship.id) ? { ...ship, hasSailed: true } : ship))
      return { losses: event.losses, landed: event.landed, ships, sortie: null, scouting: false, stake: 0 }
    }
    case 'points-granted':
      return { points: (book.points ?? 0) + event.points }
    case 'event-befell':
      return event.change
    case 'fleet-mustered':
      return { sortie: event.sortie, points: event.points, carriers: event.carriers, toll: null }
  }
}

function write({ campaign }: CampaignState, side: SideName, event: BookEvent): void {
  const book = campaign.books[side]
  Object.assign(campaign.books, { [side]: { ...book, ...entryIn(book, event) } })
}

function stand({ campaign }: CampaignState, change: Partial<Standing>): void {
  Object.assign(campaign, { standing: { ...campaign.standing, ...change } })
}

/** Puts a fresh battle on the table. Each side keeps its list of alerts. */
function layOut(state: CampaignState): void {
  const fresh = initialBattle(battleOf(state), state.options)
  for (const side of SIDES) Object.assign(fresh.sides[side], { alerts: state.sides[side].alerts })
  Object.assign(state, fresh)
  Object.assign(state.campaign, { offshore: [] })
}

/** Only a campaign's state meets a campaign's events. */
export function evolve(game: FleetState, event: GameEvent): void {
  const state = game as CampaignState
  switch (event.type) {
    case 'muster-called':
      stand(state, { stage: 'muster', battle: event.battle })
      layOut(state)
      Object.assign(state, { stopped: SIDES })
      break
    case 'battle-opened':
      stand(state, { stage: 'battle' })
      layOut(state)
      break
    case 'guns-offshore':
      Object.assign(state.campaign, { offshore: [...state.campaign.offshore, event.side] })
      break
    case 'battle-scored':
      stand(state, {
        results: [...state.campaign.standing.results, event.result],
        shore: event.result.fight?.after ?? null,
      })
      break
    case 'points-awarded': {
      const { awards } = state.campaign.standing
      const { side, what, points } = event
      stand(state, { awards: { ...awards, [side]: [...awards[side], { what, points }] } })
      break
    }
    case 'campaign-over':
      Object.assign(state, { outcome: event.outcome })
      break
    case 'fleet-mustered':
      write(state, event.side, event)
      Object.assign(state, { stopped: state.stopped.filter((side) => side !== event.side) })
      break
    case 'books-opened':
    case 'ships-listed':
    case 'bases-listed':
    case 'aircraft-counted':
    case 'losses-counted':
    case 'points-granted':
    case 'event-befell':
      write(state, event.side, event)
      break
    default:
      evolveBattle(game, event)
  }
}

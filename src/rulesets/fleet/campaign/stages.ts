import { endsRound } from '../conditions/clock.ts'
import { viewOf as battleView } from '../knowledge/view.ts'
import { enemyOf, isCarrier, SIDES, type SideName } from '../model/values.ts'
import { begin as beginBattle, decide as decideBattle } from '../sequence.ts'
import { tableFor } from '../table.ts'
import type { CampaignView } from './book.ts'
import { watchShore } from './ground.ts'
import { type CampaignReferee, type Headquarters, headquartersOf } from './headquarters.ts'
import { dockShips, drawEvent, rebuildBases, replaceAircraft } from './interlude.ts'
import { muster, openBooks, reinforce, rollForShips } from './muster.ts'
import type { FleetOrders } from './orders.ts'
import { awardBlockade, battlePoints, countLosses, outcomeOf, scoreBattle } from './result.ts'
import { planMuster } from './staff.ts'
import type { CampaignState } from './state.ts'

export function viewOf(state: CampaignState, side: SideName, unveiled = state.outcome !== null): CampaignView {
  const { standing, books } = state.campaign
  const campaign = { ...standing, book: books[side], enemy: unveiled ? books[enemyOf(side)] : null }
  const view = battleView(state, side, unveiled)
  return { ...view, aftermath: view.aftermath && { ...view.aftermath, points: battlePoints(state) }, campaign }
}

/** Runs each step for both sides before the next. */
function both(referee: CampaignReferee, ...steps: readonly ((hq: Headquarters) => void)[]): void {
  for (const step of steps) for (const side of SIDES) step(headquartersOf(referee, side))
}

export function begin(referee: CampaignReferee): void {
  both(referee, openBooks)
  referee.emit({ type: 'muster-called', battle: 0 })
  both(referee, rollForShips, reinforce)
}

function openBattle(referee: CampaignReferee): void {
  referee.emit({ type: 'battle-opened' })
  both(referee, ({ book, enemy, tell }) => {
    if (book.scouting) tell({ kind: 'carriers-counted', data: { carriers: enemy.own.ships.filter(isCarrier).length } })
  })
  beginBattle(tableFor(referee))
}

/** The interlude asks nothing of the players, so it runs straight on to the next muster. */
function closeBattle(referee: CampaignReferee): void {
  const { state } = referee
  const { battle, terms } = state.campaign.standing
  const { japan, allies } = state.campaign.books
  const stationed = { japan: japan.sortie?.air ?? [], allies: allies.sortie?.air ?? [] }
  scoreBattle(referee)
  both(referee, countLosses)
  if (battle + 1 === terms.battles.length) {
    both(referee, awardBlockade)
    referee.emit({ type: 'campaign-over', outcome: outcomeOf(state) })
    return
  }
  both(referee, dockShips, rebuildBases, (hq) => replaceAircraft(hq, stationed[hq.side]))
  referee.emit({ type: 'muster-called', battle: battle + 1 })
  both(referee, reinforce, drawEvent)
}

/** The referee as the battle has it. The campaign looks on, and notes who lies off the shore as each round ends. */
function overseen(referee: CampaignReferee): CampaignReferee {
  const { ground } = referee.state.campaign.standing.terms
  return {
    ...referee,
    emit(event) {
      if (ground && event.type === 'phase-begun' && endsRound(referee.state.now))
        both(referee, (hq) => watchShore(hq, ground))
      referee.emit(event)
    },
  }
}

export function decide(referee: CampaignReferee, side: SideName, orders: FleetOrders): void {
  const { state } = referee
  if (state.campaign.standing.stage === 'muster') {
    const view = viewOf(state, side)
    muster(headquartersOf(referee, side), view, orders.muster ?? planMuster(view))
    if (state.stopped.length === 0) openBattle(referee)
  } else {
    decideBattle(tableFor(overseen(referee)), side, orders)
    if (state.outcome) closeBattle(referee)
  }
}

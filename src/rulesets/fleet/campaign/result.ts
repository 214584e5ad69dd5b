import type { Outcome } from '../../../engine/turn.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { SIDE_NAMES } from '../knowledge/phrases.ts'
import { idsOf } from '../model/side.ts'
import { enemyOf, isCarrier, SIDES, type SideName } from '../model/values.ts'
import { type Points, totalOf } from '../odds/score.ts'
import { finalPoints, lossesOf, summaryOf, verdictOn } from '../scenario/victory.ts'
import { totalFor } from './book.ts'
import { fightAshore } from './ground.ts'
import { type CampaignReferee, type Headquarters, headquartersOf } from './headquarters.ts'
import type { CampaignState } from './state.ts'

/** The present battle's points, with what each side gave away by sending ships that it might have kept at home. */
export function battlePoints(state: CampaignState): Record<SideName, Points[]> {
  const points = finalPoints(state)
  const forfeitsOf = (side: SideName): Points[] =>
    state.campaign.standing.terms.sides[side].restrictions.flatMap(({ ships, forfeit }) => {
      const sent = state.sides[side].ships.find(({ id }) => ships.includes(id))
      return sent && forfeit > 0 ? { what: `${sent.name}: sent to sea`, points: forfeit } : []
    })
  return { japan: [...points.japan, ...forfeitsOf('allies')], allies: [...points.allies, ...forfeitsOf('japan')] }
}

/** Both sides learn the battle's true totals, and all about the fight ashore. */
export function scoreBattle(referee: CampaignReferee): void {
  const { state } = referee
  const { terms, shore } = state.campaign.standing
  const points = battlePoints(state)
  const scores = { japan: totalOf(points.japan), allies: totalOf(points.allies) }
  const ashore =
    terms.ground && shore && fightAshore(headquartersOf(referee, enemyOf(shore.holder)), terms.ground, shore, scores)
  referee.emit({ type: 'battle-scored', result: { scores, fight: ashore?.fight ?? null } })
  for (const side of SIDES) {
    const { tell } = headquartersOf(referee, side)
    tell({ kind: 'battle-result', data: { title: state.setting.title, scores } })
    if (ashore && terms.ground)
      tell({ kind: 'ground-fight', data: { name: terms.ground.name, ...ashore.fight } }, ashore.rolls)
  }
}

export function countLosses(hq: Headquarters): void {
  const { own, book, side } = hq
  const landed = sumOf(hq.state.setting.landings, ({ side: lander, kind, hex, cargo }) =>
    lander === side && kind !== 'loading'
      ? Math.max(0, (own.ashore.find((beach) => beach.hex === hex)?.cargo ?? 0) - cargo)
      : 0,
  )
  if (book.stake > 0 && landed === 0) {
    hq.referee.emit({ type: 'points-awarded', side, what: 'An assault left without support', points: -book.stake })
  }
  hq.list(idsOf(own.ships.filter(({ fate }) => fate === 'sunk')), 'sunk')
  const sunk = hq.book.ships.filter(({ status }) => status === 'sunk')
  const carriers = sunk.filter(isCarrier).length
  const aircraft = book.losses.aircraft + lossesOf(own).aircraft
  const losses = { carriers, 'other ships': sunk.length - carriers, aircraft }
  hq.emit({ type: 'losses-counted', losses, landed: book.landed + landed })
}

export function awardBlockade({ terms, enemy, side, referee }: Headquarters): void {
  if (terms.blockade === 0 || enemy.book.landed > 0) return
  referee.emit({ type: 'points-awarded', side, what: 'No enemy cargo landed', points: terms.blockade })
}

export function outcomeOf(state: CampaignState): Outcome {
  const { standing, books } = state.campaign
  const { shore, terms } = standing
  const scores = { japan: totalFor(standing, 'japan'), allies: totalFor(standing, 'allies') }
  const { winner, verdict } = shore
    ? { winner: shore.holder, verdict: `${terms.ground?.name} is held by ${SIDE_NAMES[shore.holder]}. Points at sea` }
    : verdictOn(state, scores)
  const losses = { japan: books.japan.losses, allies: books.allies.losses }
  return { reason: 'played', winner, summary: summaryOf(verdict, scores), scores, losses }
}

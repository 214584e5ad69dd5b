import type { Player } from '../accounts/schemas.ts'
import { Problem } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { turnKey } from '../engine/chain.ts'
import { drawsFor, rollsIn } from '../engine/derivation.ts'
import { replay } from '../engine/game.ts'
import { oddsOf } from '../engine/luck.ts'
import { revisionOf } from '../engine/redecide.ts'
import type { ScenarioCard } from '../engine/ruleset.ts'
import { type Report, reportsTo, type SetUp, type Turn } from '../engine/turn.ts'
import { chooseSeat } from '../games/choices.ts'
import { asDispute, type DisputeRow, disputeForAdmin } from './disputes.ts'
import { examine, inspect, type Transcript } from './examination.ts'
import { matchesFor } from './relevance.ts'
import type { DerivedRoll, DisputeAudit, GameAudit, TurnAudit } from './schemas.ts'

// What an admin is shown of a game, of one turn, and of a dispute.

function derivedRolls({ id, secret }: Transcript, turn: Turn): DerivedRoll[] {
  const key = turnKey(secret, id, turn)
  const draws = drawsFor(key, turn.rolls)
  return rollsIn([turn]).map((roll) => ({
    ...roll,
    odds: oddsOf(roll),
    key: key.toHex(),
    draws: draws[roll.place] ?? [],
  }))
}

/** The true position after so many turns. Turns that were tampered with may make none, and the checks say why. */
function truthAfter(transcript: Transcript, count: number, seat: string): unknown {
  const { ruleset, turns } = transcript
  if (count === 0) return null
  try {
    const { state } = replay(transcript, ruleset, turns[0]?.orders as SetUp<ScenarioCard>, turns.slice(0, count))
    return ruleset.view(state, seat, true)
  } catch {
    return null
  }
}

async function auditOfTurn(
  service: Service,
  transcript: Transcript,
  { turn: n, seat: viewer, receipt }: Pick<DisputeRow, 'turn' | 'seat' | 'receipt'>,
): Promise<TurnAudit> {
  const { findings, redecisions } = await examine(service, transcript, receipt)
  const place = transcript.turns.findIndex((each) => each.n === n)
  const turn = transcript.turns[place]
  if (!turn) return { ...findings, turn: null, rolls: [] }
  const own = transcript.turns.slice(0, place + 1).findLast(({ seat }) => seat === viewer)
  return {
    ...findings,
    turn: {
      ...turn,
      key: turnKey(transcript.secret, transcript.id, turn).toHex(),
      revision: revisionOf(turn),
      redecision: redecisions[place] ?? 'not-reached',
      viewer,
      viewersOrders: own && own !== turn ? own : null,
      before: truthAfter(transcript, place, viewer),
      after: truthAfter(transcript, place + 1, viewer),
    },
    rolls: derivedRolls(transcript, turn),
  }
}

function relevantTo(transcript: Transcript, dispute: DisputeRow): DisputeAudit['relevant'] {
  const { row, turns } = transcript
  const side = row.seats.find(({ name }) => name === dispute.seat)?.side ?? dispute.seat
  const events = turns.flatMap((turn) => turn.events)
  const report = reportsTo(side, { events }).at(dispute.report - 1)
  const words = { when: dispute.reportWhen, text: dispute.reportText, kind: String(report?.kind ?? '') }
  const shownWith = (told?: Report): readonly number[] => (Array.isArray(told?.rolls) ? told.rolls : [])
  const shown = shownWith(report)
  const shownWithAny = reportsTo(side, turns.find(({ n }) => n === dispute.turn) ?? { events: [] }).flatMap(shownWith)
  const next = report && events[events.indexOf(report) + 1]
  const matches = matchesFor({ ...words, n: dispute.turn, side, shown, shownWithAny, next }, rollsIn(turns))
  const matched = turns.filter(({ n }) => matches.some(({ roll }) => roll.turn === n))
  const derived = new Map(matched.map((turn) => [turn.n, derivedRolls(transcript, turn)]))
  return matches.map(({ roll, ...match }) => ({ ...(derived.get(roll.turn)?.[roll.place] as DerivedRoll), ...match }))
}

export async function auditGame(service: Service, admin: Player, id: string): Promise<GameAudit> {
  const transcript = await inspect(service, admin, id)
  return { ...(await examine(service, transcript)).findings, rolls: rollsIn(transcript.turns) }
}

/** Without `seat`, the positions are in the view of the seat that sent the turn. */
export async function auditTurn(
  service: Service,
  admin: Player,
  { id, n, seat }: { id: string; n: number; seat?: string | undefined },
): Promise<TurnAudit> {
  const transcript = await inspect(service, admin, id)
  const { seats, turnCount } = transcript.row
  if (n >= turnCount) throw new Problem('not-found', 'The game has not come to that turn.')
  const viewer = chooseSeat(seats, seat ?? transcript.turns[n]?.seat ?? (seats[0]?.name as string)).name
  return auditOfTurn(service, transcript, { turn: n, seat: viewer, receipt: null })
}

export async function auditDispute(service: Service, admin: Player, id: string): Promise<DisputeAudit> {
  const dispute = await disputeForAdmin(service, admin, id)
  const transcript = await inspect(service, admin, dispute.gameId)
  const audit = await auditOfTurn(service, transcript, dispute)
  return { ...audit, dispute: asDispute(dispute), relevant: relevantTo(transcript, dispute) }
}

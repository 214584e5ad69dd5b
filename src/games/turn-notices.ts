import type { Outcome } from '../engine/turn.ts'
import { notice } from '../notices/notice.ts'
import { capitalised } from '../tabletop/phrases.ts'
import { isPending, lastSentBy, loadGame, replayFor, seatNamed } from './load.ts'
import { receiptOf, sealOf } from './record.ts'
import { reportsOf } from './replies.ts'
import type { ReportEntry } from './schemas.ts'
import type { PendingDecision, SeatAddress } from './tasks.ts'
import { deadlineLine, gameLink, readerIn, titleFor } from './wording.ts'

const MAX_REPORTS = 12

/** The latest reports, except that a fight, which comes with its dice, gives way to no routine signal. */
export function chiefAmong<Report extends Pick<ReportEntry, 'id' | 'rolls'>>(news: readonly Report[]): Report[] {
  const weightOf = ({ rolls }: Report): number => (rolls?.length ? 1 : 0)
  return [...news]
    .sort((a, b) => weightOf(a) - weightOf(b))
    .slice(-MAX_REPORTS)
    .sort((a, b) => a.id - b.id)
}

export const yourMoveNotice = notice<PendingDecision>('your-move', 'turn', async (service, pending) => {
  // In live play nearly every notice is out of date, and this finds out without loading the game.
  const reader = await readerIn(service, pending, { holder: 'player', decision: pending.decision })
  if (!reader) return undefined
  const stored = await loadGame(service, pending.game)
  const seat = seatNamed(stored, pending.seat)
  if (!isPending(stored, seat, pending.decision)) return undefined

  const { game, view } = replayFor(service, stored, seat)
  const lines = game.ruleset.situation(view)
  const news = reportsOf(service, stored, seat).filter(({ isNew }) => isNew)
  const heading = news.length > MAX_REPORTS ? `${MAX_REPORTS} of ${news.length} new reports` : 'New reports'
  const sent = lastSentBy(stored, seat)
  const title = titleFor(stored.row, seat.name)
  return {
    to: reader.email,
    subject: `Your move: ${title}`,
    heading: 'Your move',
    subheading: title,
    paragraphs: [game.ruleset.prompt(view)],
    deadline: deadlineLine(stored.row, seat.name, reader),
    link: gameLink(service, stored.id, 'Give your orders'),
    facts: lines.length > 0 ? { title: 'Situation', lines } : undefined,
    reports: news.length > 0 ? { title: heading, slips: chiefAmong(news) } : undefined,
    smallPrint: sent && 'The receipt for your last turn. Keep it: it proves the game’s history up to that turn.',
    seal: sent && receiptOf(service, stored, sent),
  }
})

function verdict({ winner, reason }: Outcome, side: string): string {
  if (reason === 'voided') return 'No result'
  if (winner === null) return 'No winner'
  return winner === side ? 'You won' : 'You lost'
}

export const resultNotice = notice<SeatAddress>('result', 'result', async (service, address) => {
  const reader = await readerIn(service, address, { holder: 'player' })
  const stored = await loadGame(service, address.game)
  const { outcome } = stored.standing
  if (!reader || !outcome) return undefined
  const title = titleFor(stored.row, address.seat)
  const lines = Object.entries(outcome.scores ?? {}).map(([side, score]) => `${capitalised(side)}: ${score}`)
  return {
    to: reader.email,
    subject: `Game over: ${title}`,
    heading: verdict(outcome, seatNamed(stored, address.seat).side),
    subheading: title,
    paragraphs: [outcome.summary],
    link: gameLink(service, stored.id, 'See the game'),
    facts: lines.length > 0 ? { title: 'Score', lines } : undefined,
    smallPrint:
      'Keep this seal. Paste it into the game’s “Dice and disputes” page, or give it to “pointluck verify --receipt”, and it proves that no turn was changed afterwards.',
    seal: sealOf(service, stored),
  }
})

import { notice } from '../notices/notice.ts'
import { overdueFor } from './deadlines.ts'
import { loadRow, type SeatRow } from './load.ts'
import type { PendingDecision, SeatAddress } from './tasks.ts'
import { deadlineLine, gameLink, nameOf, readerIn, titleFor } from './wording.ts'

export const reminderNotice = notice<PendingDecision>('reminder', 'deadline', async (service, pending) => {
  const reader = await readerIn(service, pending, { holder: 'player', decision: pending.decision })
  const row = await loadRow(service, pending.game)
  const deadline = reader && deadlineLine(row, pending.seat, reader)
  if (!deadline) return undefined
  const title = titleFor(row, pending.seat)
  return {
    to: reader.email,
    subject: `Time is short: ${title}`,
    heading: 'Time is short',
    subheading: title,
    paragraphs: ['The game is waiting for your orders.'],
    deadline,
    link: gameLink(service, row.id, 'Give your orders'),
    smallPrint:
      'After that you can still move, but the game can be claimed, or your turn given to the staff. If you need longer, take some days of vacation before then.',
  }
})

export const overdueNotice = notice<SeatAddress & { late: string }>('overdue', 'deadline', async (service, address) => {
  const reader = await readerIn(service, address, { holder: 'player' })
  const row = await loadRow(service, address.game)
  const own = row.seats.find(({ name }) => name === address.seat) as SeatRow
  const late = overdueFor(row, own, service.now()).find(({ name }) => name === address.late)
  if (!reader || !late) return undefined
  const title = titleFor(row, own.name)
  const remedies =
    late.side === own.side ? 'wait or have the staff play' : 'wait, have the staff play, or claim the game'
  return {
    to: reader.email,
    subject: `Overdue: ${title}`,
    heading: `${nameOf(late)} is overdue`,
    subheading: title,
    paragraphs: [`Their time has run out. Nothing happens by itself: you can ${remedies}.`],
    link: gameLink(service, row.id, 'See the game'),
  }
})

export const relievedNotice = notice<SeatAddress>('relieved', 'result', async (service, address) => {
  const reader = await readerIn(service, address, { holder: 'staff' })
  if (!reader) return undefined
  const title = titleFor(await loadRow(service, address.game), address.seat)
  return {
    to: reader.email,
    subject: `The staff has your seat: ${title}`,
    heading: 'The staff has your seat',
    subheading: title,
    paragraphs: ['Your deadline passed, and the game goes on without you. It counts as a loss.'],
    link: { label: 'Find another game', url: `${service.settings.publicUrl}/lobby` },
  }
})

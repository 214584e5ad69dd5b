import { notice } from '../notices/notice.ts'
import { capitalised } from '../tabletop/phrases.ts'
import { findRow } from './load.ts'
import type { SeatAddress } from './tasks.ts'
import { gameLink, readerIn, titleFor } from './wording.ts'

function pace(turnDays: number | null): string {
  if (turnDays === null) return 'Turns have no deadline.'
  return `Each turn may take up to ${turnDays === 1 ? 'a day' : `${turnDays} days`}.`
}

export const invitationNotice = notice<SeatAddress>('invitation', 'invitation', async (service, invited) => {
  const row = await findRow(service, invited.game)
  const seat = row?.seats.find(({ name, holder }) => name === invited.seat && holder === 'invited')
  const to = seat?.invitedEmail ?? (await readerIn(service, invited, { holder: 'invited' }))?.email
  if (!row || !seat || !to) return undefined
  const host = row.seats.find(({ isHost }) => isHost)?.player?.nickname
  const title = titleFor(row, seat.name)
  const introduction =
    'Point Luck referees wargames that are played a turn at a time. Sign in with this address to take your seat.'
  return {
    to,
    subject: `Invitation: ${title}`,
    heading: row.rematchOf ? 'You are invited to a rematch' : 'You are invited to a game',
    subheading: title,
    paragraphs: [
      `${host} has kept a seat for you: ${capitalised(seat.name)}. ${pace(row.turnDays)}`,
      ...(seat.invitedEmail ? [introduction] : []),
    ],
    link: gameLink(service, row.id, 'Accept or decline'),
    smallPrint: 'Nothing starts unless you accept.',
  }
})

/** The game may be gone when this is sent, so the task holds what the letter needs. */
export interface Declined {
  readonly game: string
  readonly host: string
  readonly guest: string
  readonly title: string
}

export const declinedNotice = notice<Declined>('declined', 'invitation', async (service, declined) => {
  const { game, guest, title } = declined
  const host = await service.db.player.findUnique({ where: { id: declined.host } })
  if (!host) return undefined
  const stands = (await findRow(service, game)) !== null
  return {
    to: host.email,
    subject: `Invitation declined: ${title}`,
    heading: 'Your invitation was declined',
    subheading: title,
    paragraphs: [`${guest} will not play, so ${stands ? 'that seat is open to anyone' : 'the game is cancelled'}.`],
    link: stands
      ? gameLink(service, game, 'See the game')
      : { label: 'Make another game', url: `${service.settings.publicUrl}/new` },
  }
})

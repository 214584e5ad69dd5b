import { HOUR, SECOND } from '../api/time.ts'
import { loadRow } from '../games/load.ts'
import { titleFor } from '../games/wording.ts'
import { mailDuty } from '../notices/mail.ts'
import { notice } from '../notices/notice.ts'
import { type Duty, enqueue, taskFor } from '../notices/outbox.ts'
import { playedBy } from './inspection.ts'

/** `game` is what keeps the task out of the backlog of an admin who plays in it. */
interface AboutDispute {
  readonly game: string
  readonly dispute: string
}

type ForAdmin = AboutDispute & { readonly to: string }

/** It leaves out the report and the reason, since reading those is a look that must be logged. */
export const disputeMail: Duty<ForAdmin> = mailDuty<ForAdmin>('dispute', async (service, payload) => {
  const { db, settings } = service
  const { to } = payload
  const dispute = await db.dispute.findUnique({
    where: { id: payload.dispute, ruledAt: null },
    select: { player: { select: { nickname: true } }, game: { select: { scenarioTitle: true } } },
  })
  if (!dispute || !settings.adminEmails.includes(to)) return undefined
  if (await db.game.count({ where: { id: payload.game, ...playedBy({ email: to }) } })) {
    // They may be the only admin, so they are told once their game is over.
    await enqueue(service, [taskFor(service, disputeMail, payload, HOUR / SECOND)])
    return undefined
  }
  const title = dispute.game.scenarioTitle
  return {
    to,
    subject: `A dispute awaits a ruling: ${title}`,
    heading: 'A dispute',
    subheading: title,
    paragraphs: [`${dispute.player.nickname} disputes a report. Play does not wait for the ruling.`],
    link: { label: 'Audit it', url: `${settings.publicUrl}/admin/disputes/${payload.dispute}` },
    smallPrint: 'Opening it is logged, and the players see that you looked at their game.',
  }
})

/** It has no webhook: the enemy may read the same channel, and must not learn that there was a dispute. */
export const rulingMail = notice<AboutDispute>('ruling', 'result', async (service, { game, dispute: id }) => {
  const dispute = await service.db.dispute.findUnique({ where: { id }, include: { player: true } })
  if (!dispute?.note) return undefined
  const title = titleFor(await loadRow(service, game), dispute.seat)
  return {
    to: dispute.player.email,
    subject: `Ruling on your dispute: ${title}`,
    heading: dispute.verdict === 'upheld' ? 'Your dispute is upheld' : 'The report stands',
    subheading: title,
    paragraphs: [`${dispute.ruledBy} writes:`, ...dispute.note.split(/\s*\n\s*/)],
    link: { label: 'See the ruling', url: `${service.settings.publicUrl}/games/${game}/dice` },
    reports: { title: 'You disputed', slips: [{ when: dispute.reportWhen, text: dispute.reportText }] },
    smallPrint:
      'You need not take an admin’s word. Once the game is over, that page lets you check every die yourself.',
  }
}).mail

export const AUDIT_DUTIES: readonly Duty[] = [disputeMail, rulingMail]

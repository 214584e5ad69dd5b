import type { Service } from '../api/service.ts'
import { checkOrders, playTurn, type Submission } from '../engine/game.ts'
import { mailDuty } from '../notices/mail.ts'
import { type Duty, taskFor } from '../notices/outbox.ts'
import { changeGame, untilWon, withTurn } from './append.ts'
import { clockFor } from './deadlines.ts'
import { announce, commit, type HandOver, handOver } from './hand-over.ts'
import { loadGame, loadRow, replayFor, type StoredGame, seatNamed } from './load.ts'
import { gameLink } from './wording.ts'

const FIRST_RETRY_SECONDS = 2

/**
 * It leaves out the error, which may hold secrets. An admin who waits for another player gets none, since it would
 * show that orders had been sent. That player sees the pause, and can say so.
 */
export const faultMail = mailDuty<{ game: string; to: string }>('fault', async (service, { game, to }) => {
  const { held, seats, scenarioTitle } = await loadRow(service, game)
  const own = await service.db.seat.findFirst({ where: { gameId: game, player: { email: to } } })
  const isWaiting = own && !own.decision && seats.some(({ holder, decision }) => holder === 'player' && decision)
  if (!held || isWaiting) return undefined
  const remedy = own ? 'You have a seat in it, so you cannot void it.' : 'You can also void it.'
  return {
    to,
    subject: `A game is paused by a fault in the rules: ${scenarioTitle}`,
    heading: 'A game is paused',
    subheading: scenarioTitle,
    paragraphs: [
      `The rules threw an error in game ${game}. The server’s log has the error under that id.`,
      `The orders are kept and tried again from time to time, so the game goes on by itself once a mended version is running. Its players can still resign. ${remedy}`,
    ],
    link: own
      ? gameLink(service, game, 'See the game')
      : { label: 'Find the game', url: `${service.settings.publicUrl}/admin/games?search=${game}` },
  }
})

async function setHeld(service: Service, { row }: StoredGame, held: Submission | null, next: HandOver): Promise<void> {
  await service.db.$transaction(async (queries) => {
    await changeGame(queries, row, { held: held && JSON.stringify(held) })
    // Nobody can move while the game is paused, so the clocks stop, and start afresh when it goes on.
    for (const seat of row.seats) {
      const clock = clockFor(row, held ? { ...seat, decision: null } : seat, service.now())
      await queries.seat.updateMany({ where: { gameId: row.id, name: seat.name }, data: clock })
    }
    await queries.task.createMany({ data: [...next.tasks] })
  })
  announce(service, next)
}

/** Keeps orders on which the rules threw, with their nonce. If they could be sent afresh, a fault would be a re-roll. */
export async function pause(
  service: Service,
  stored: StoredGame,
  submission: Submission,
  error: unknown,
): Promise<void> {
  const game = stored.id
  const tasks = [
    taskFor(service, heldTurn, { game }, FIRST_RETRY_SECONDS),
    ...service.settings.adminEmails.map((to) => taskFor(service, faultMail, { game, to })),
  ]
  const woken = stored.standing.seats.filter(({ due }) => due).map(({ name }) => name)
  await setHeld(service, stored, submission, { game, tasks, woken })
  service.log.error({ err: error, game }, 'The rules threw, and the game is paused')
}

/** Tries the kept orders again, unchanged, until the rules are mended or the game is resigned. */
export const heldTurn: Duty<{ game: string }> = {
  lane: 'play',
  kind: 'held-turn',
  run: (service, { game: id }) =>
    untilWon(async () => {
      const stored = await loadGame(service, id)
      const { held } = stored
      if (!held) return
      const { game, view } = replayFor(service, stored, seatNamed(stored, held.seat))
      const checked = checkOrders(game.ruleset, view, held.orders)
      if ('orders' in checked)
        return commit(service, stored, withTurn(service, stored, playTurn(game, held, checked.orders)))
      // The mended rules forbid these orders, so the seat has to be asked again.
      return setHeld(service, stored, null, handOver(service, stored, { ...stored, held: undefined }))
    }),
}

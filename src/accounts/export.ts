import type { Service } from '../api/service.ts'
import { disputesBy } from '../audit/disputes.ts'
import { GAME_ROW } from '../games/load.ts'
import { NOTES_SHEET } from '../games/papers.ts'
import { entryFor } from '../games/replies.ts'
import { webhookOf } from '../notices/webhook-settings.ts'
import { accountOf } from './account.ts'
import type { Player } from './schemas.ts'
import { sessionsOf } from './sessions.ts'

/** All that a player has told the server. It holds nothing of the enemy's, so running games stay secret. */
export async function exportOf(service: Service, player: Player): Promise<Record<string, unknown>> {
  const { db } = service
  const own = { playerId: player.id }
  const seats = await db.seat.findMany({ where: own, include: { game: GAME_ROW }, orderBy: { createdAt: 'asc' } })
  const games = []
  for (const { game, gameId, name } of seats) {
    const { turns, papers, messages } = await db.game.findUniqueOrThrow({
      where: { id: gameId },
      select: {
        turns: { where: { seat: name }, select: { orders: true, nonce: true }, orderBy: { n: 'asc' } },
        papers: { where: own },
        messages: { where: own, select: { text: true, at: true }, orderBy: { at: 'asc' } },
      },
    })
    const notes = papers.find(({ sheet }) => sheet === NOTES_SHEET)?.content ?? ''
    const drafts = papers.filter(({ sheet }) => sheet !== NOTES_SHEET).map(({ content }) => JSON.parse(content))
    // What the staff ordered after taking a seat over is not its former player's to see.
    const isHeld = game.seats.some((seat) => seat.name === name && seat.holder === 'player')
    const sent = isHeld || game.status === 'finished' ? turns : []
    games.push({ ...entryFor(service, game, player), turns: sent, notes, drafts, messages })
  }
  return {
    exportedAt: service.now(),
    account: await accountOf(service, player),
    sessions: await sessionsOf(service, player),
    webhook: await webhookOf(service, player),
    scenarios: await db.upload.findMany({ where: own, select: { ruleset: true, text: true, createdAt: true } }),
    games,
    disputes: await disputesBy(service, player),
  }
}

import type { Player } from '../accounts/schemas.ts'
import { problemWith } from '../api/problem.ts'
import type { Service } from '../api/service.ts'
import { loadRow, type SeatRow, seatRowOf } from './load.ts'
import type { Notes, SavedDraft } from './schemas.ts'
import { seatTopic } from './stream.ts'

// What a player writes for themselves: notes, and a draft of their orders. Neither touches the game.

export const NOTES_SHEET = 0

interface Sheet {
  readonly gameId: string
  readonly playerId: string
  readonly sheet: number
}

function find({ db }: Service, sheet: Sheet): Promise<{ version: number; content: string } | null> {
  return db.paper.findUnique({ where: { playerId_gameId_sheet: sheet }, select: { version: true, content: true } })
}

/** Replaces the version that the writer last saw, and no other. Returns the new version. */
async function save(service: Service, seat: SeatRow, sheet: Sheet, seen: number, content: string): Promise<number> {
  const { paper } = service.db
  const next = { version: seen + 1, content }
  const { count } = await (seen === 0
    ? paper.createMany({ data: { ...sheet, ...next }, skipDuplicates: true })
    : paper.updateMany({ where: { ...sheet, version: seen }, data: next }))
  if (count > 0) {
    service.bell.ring(seatTopic(seat.gameId, seat.name, 'papers'))
    return next.version
  }
  // A save that is sent again, because its reply was lost, overwrites nothing.
  const present = await find(service, sheet)
  if (present?.content === content) return present.version
  throw problemWith('version', 'stale-version', 'This was changed on another device. Load that version first.')
}

function draftSheet({ gameId, decision }: SeatRow, player: Player, wanted = decision): Sheet {
  if (!decision || decision !== wanted) {
    throw problemWith('decision', 'stale-decision', 'That decision is not before you. Load the game again.')
  }
  return { gameId, playerId: player.id, sheet: Number(decision.split('-').at(-1)) }
}

export async function draftOf(service: Service, player: Player, id: string): Promise<SavedDraft> {
  const seat = seatRowOf(await loadRow(service, id), player)
  const paper = await find(service, draftSheet(seat, player))
  return { decision: seat.decision as string, version: paper?.version ?? 0, orders: paper && JSON.parse(paper.content) }
}

export async function saveDraft(service: Service, player: Player, id: string, draft: SavedDraft): Promise<number> {
  const seat = seatRowOf(await loadRow(service, id), player)
  const sheet = draftSheet(seat, player, draft.decision)
  // Earlier drafts are cleared away here, so that sending a turn need not do it.
  const earlier = { ...sheet, sheet: { gt: NOTES_SHEET, lt: sheet.sheet } }
  if (draft.version === 0) await service.db.paper.deleteMany({ where: earlier })
  return save(service, seat, sheet, draft.version, JSON.stringify(draft.orders))
}

export async function notesOf(service: Service, player: Player, id: string): Promise<Notes> {
  seatRowOf(await loadRow(service, id), player)
  const paper = await find(service, { gameId: id, playerId: player.id, sheet: NOTES_SHEET })
  return { version: paper?.version ?? 0, text: paper?.content ?? '' }
}

export async function saveNotes(service: Service, player: Player, id: string, notes: Notes): Promise<number> {
  const seat = seatRowOf(await loadRow(service, id), player)
  return save(service, seat, { gameId: id, playerId: player.id, sheet: NOTES_SHEET }, notes.version, notes.text)
}

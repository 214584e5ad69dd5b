import type { Service } from '../api/service.ts'
import type { Link } from '../notices/letter.ts'
import { listed } from '../tabletop/phrases.ts'
import type { GameRow, SeatRow } from './load.ts'
import type { SeatAddress } from './tasks.ts'

// What the letters about a game share.

export function gameLink({ settings }: Service, game: string, label: string): Link {
  return { label, url: `${settings.publicUrl}/games/${game}` }
}

export function nameOf({ holder, player }: SeatRow): string {
  if (holder === 'staff') return 'the staff'
  return player?.nickname ?? 'a former player'
}

export function titleFor({ seats, scenarioTitle }: GameRow, seat: string): string {
  const own = seats.find(({ name }) => name === seat)?.side
  const enemies = seats.filter(({ side, holder }) => side !== own && (holder === 'player' || holder === 'staff'))
  return enemies.length > 0 ? `${scenarioTitle} against ${listed([...new Set(enemies.map(nameOf))])}` : scenarioTitle
}

function localTime(time: Date, timeZone: string | null): string {
  const zone = { timeZone: timeZone ?? 'UTC' }
  const day = time.toLocaleDateString('en-GB', { ...zone, weekday: 'long', day: 'numeric', month: 'long' })
  const hour = time.toLocaleTimeString('en-GB', { ...zone, timeStyle: 'short' })
  return `${day}, ${hour} (${zone.timeZone.replaceAll('_', ' ')})`
}

export interface Reader {
  readonly email: string
  readonly timeZone: string | null
}

/** The seat's player, if the seat still meets the condition. */
export async function readerIn(
  { db }: Service,
  { game, seat }: SeatAddress,
  condition: Partial<Pick<SeatRow, 'holder' | 'decision'>>,
): Promise<Reader | undefined> {
  const where = { gameId_name: { gameId: game, name: seat }, ...condition }
  const found = await db.seat.findUnique({ where, select: { player: { select: { email: true, timeZone: true } } } })
  return found?.player ?? undefined
}

export function deadlineLine(row: GameRow, seat: string, reader: Reader): { label: string; time: string } | undefined {
  const deadline = row.seats.find(({ name }) => name === seat)?.deadline
  if (!deadline) return undefined
  const label = row.turnDays === null ? 'No deadline, but open to a claim from' : 'Orders are due by'
  return { label, time: localTime(deadline, reader.timeZone) }
}

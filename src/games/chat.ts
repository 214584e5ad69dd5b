import type { Player } from '../accounts/schemas.ts'
import { problemWith } from '../api/problem.ts'
import { drawOrRefuse, type Quota } from '../api/quota.ts'
import type { List } from '../api/schemas.ts'
import type { Service } from '../api/service.ts'
import { HOUR } from '../api/time.ts'
import { type GameRow, loadRow, type SeatRow, seatRowOf } from './load.ts'
import type { Channel, ChatMessage } from './schemas.ts'
import { seatTopic } from './stream.ts'

const PAGE_SIZE = 200
const MESSAGES: Quota = { name: 'messages an hour', max: 300, period: HOUR }
const EVERYONE = ''

function audienceOf(seat: SeatRow, channel: Channel): { gameId: string; side: string } {
  return { gameId: seat.gameId, side: channel === 'team' ? seat.side : EVERYONE }
}

export async function messagesOf(
  service: Service,
  player: Player,
  id: string,
  { channel, after }: { channel: Channel; after: number },
): Promise<List<ChatMessage>> {
  const seat = seatRowOf(await loadRow(service, id), player)
  const rows = await service.db.message.findMany({
    where: { ...audienceOf(seat, channel), n: { gt: after } },
    include: { player: { select: { nickname: true } } },
    orderBy: { n: 'asc' },
    take: PAGE_SIZE,
  })
  const items = rows.map(({ n, seat, player: author, text, at }) => ({
    id: n,
    seat,
    nickname: author?.nickname ?? null,
    text,
    at: at.toISOString(),
  }))
  return { items, next: items[PAGE_SIZE - 1]?.id.toString() }
}

function wakeReaders({ bell }: Service, { id, seats }: GameRow, side: string): void {
  for (const seat of seats) if (side === EVERYONE || side === seat.side) bell.ring(seatTopic(id, seat.name, 'chat'))
}

/** Each channel counts its own messages, so ids tell nothing of the other team's. */
export async function say(
  service: Service,
  player: Player,
  id: string,
  { channel, text }: { channel: Channel; text: string },
): Promise<ChatMessage> {
  const { message } = service.db
  const row = await loadRow(service, id)
  const seat = seatRowOf(row, player)
  if (channel === 'team' && row.status === 'open') {
    throw problemWith('channel', 'wrong-status', 'The team channel opens at the start, when nobody can change sides.')
  }
  await drawOrRefuse(service, MESSAGES, player.id)
  const audience = audienceOf(seat, channel)
  for (;;) {
    const last = await message.findFirst({ where: audience, select: { n: true }, orderBy: { n: 'desc' } })
    const data = { ...audience, n: (last?.n ?? 0) + 1, seat: seat.name, playerId: player.id, text, at: service.now() }
    if ((await message.createMany({ data, skipDuplicates: true })).count === 0) continue
    wakeReaders(service, row, audience.side)
    return { id: data.n, seat: seat.name, nickname: player.nickname, text, at: data.at.toISOString() }
  }
}

import { PassThrough, type Readable } from 'node:stream'
import type { Bell } from '../db/bell.ts'
import { CHANGED_EVENT, STREAM_EVENTS, type StreamEvent } from './stream-events.ts'

/** Proxies close connections that stay silent. */
const HEARTBEAT_MS = 25_000

export function seatTopic(game: string, seat: string, event: StreamEvent = CHANGED_EVENT): string {
  return `${game}/${seat}/${event}`
}

/** Server-sent events, one for each ring and one at once, since a change may have come while the page was away. */
export function changes(bell: Bell, game: string, seat: string, shutdown: AbortSignal): Readable {
  const stream = new PassThrough()
  const write = (text: string): void => {
    if (stream.writable && !stream.writableNeedDrain) stream.write(text)
  }
  const send = (event: StreamEvent): void => write(`event: ${event}\ndata: {}\n\n`)
  const end = (): void => void stream.end()

  const listeners = STREAM_EVENTS.map((event) => bell.listen(seatTopic(game, seat, event), () => send(event)))
  const heartbeat = setInterval(() => write(':\n\n'), HEARTBEAT_MS)
  shutdown.addEventListener('abort', end)
  stream.once('close', () => {
    for (const stopListening of listeners) stopListening()
    clearInterval(heartbeat)
    shutdown.removeEventListener('abort', end)
  })
  send(CHANGED_EVENT)
  return stream
}

import { EventEmitter } from 'node:events'
import type { Database } from './database.ts'

const CHANNEL = 'pointluck'
/** `NOTIFY` serialises commits, so rings are gathered for this long and sent together. */
const GATHER_MS = 25

/** Wakes listeners on every replica. A ring carries no news, and may be lost: listeners fetch what they need. */
export interface Bell {
  ring(topic: string): void
  /** Returns the function that stops listening. */
  listen(topic: string, wake: () => void): () => void
}

export async function hangBell(database: Database, onError: (error: unknown) => void): Promise<Bell> {
  const listeners = new EventEmitter().setMaxListeners(0)
  const gathered = new Set<string>()

  function send(): void {
    const topics = [...gathered]
    gathered.clear()
    database.db.$executeRaw`SELECT pg_notify(${CHANNEL}, topic) FROM unnest(${topics}::text[]) topic`.catch(onError)
  }

  function wakeAll(): void {
    for (const topic of listeners.eventNames()) listeners.emit(topic)
  }

  await database.listen(CHANNEL, (topic) => listeners.emit(topic), wakeAll)
  return {
    ring(topic) {
      if (gathered.size === 0) setTimeout(send, GATHER_MS).unref()
      gathered.add(topic)
    },
    listen(topic, wake) {
      listeners.on(topic, wake)
      return () => listeners.off(topic, wake)
    },
  }
}

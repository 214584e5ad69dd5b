import { once } from 'node:events'
import { get } from 'node:http'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { serveProcess } from '../harness/process.ts'
import { newStorage } from '../harness/storage.ts'
import { until } from '../harness/until.ts'

if (!process.env.TEST_DATABASE_URL) throw new Error('These tests need PostgreSQL: npm run test:faults')

export const SEED = Number(process.env.FAULTS_SEED ?? 1942)

/** How much of a thing to do. `FAULTS=full` asks for the larger count. */
export function scaled(short: number, full: number) {
  return process.env.FAULTS === 'full' ? full : short
}

export const DATABASES = [
  { database: 'the embedded database', embedded: true },
  { database: 'PostgreSQL', embedded: false },
]

/** A database that lasts until the test ends. */
export async function storageForTest(options = {}) {
  const storage = await newStorage(options)
  onTestFinished(storage.remove)
  return storage
}

/** A server process that lasts until the test ends. */
export async function serverForTest(storage, options = {}) {
  const server = await serveProcess(storage, options)
  onTestFinished(async () => void (await server.end()))
  return server
}

/** An open page, which counts the times that it is woken. */
export async function listenTo(url: string, game: string, { token }) {
  const page = { changes: 0 }
  const request = get(`${url}/api/v1/games/${game}/stream`, { headers: { authorization: `Bearer ${token}` } })
  onTestFinished(() => void request.destroy())
  const [reply] = await once(request, 'response')
  createInterface({ input: reply })
    .on('line', (line) => {
      if (line === 'event: changed') page.changes++
    })
    // The test's end cuts it off.
    .on('error', () => {})
  await until(() => page.changes > 0)
  return page
}

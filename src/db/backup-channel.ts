import { hash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { createServer, get, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { Connection } from './database.ts'
import { writeSnapshot } from './snapshot.ts'

// Only one process can open the embedded database, so a running server takes the snapshot for the `backup` command.
// It listens on loopback for a password that only the data folder's owner can read. A Unix socket would need no
// password, but its path has at most 104 bytes, and Windows and shared Docker folders have none.

const HOST = '127.0.0.1'

function offerFile(dataDir: string): string {
  return join(dataDir, 'backup-channel.json')
}

export function withdrawOffer(dataDir: string): Promise<void> {
  return rm(offerFile(dataDir), { force: true })
}

/** Returns the function that stops it. */
export async function offerBackups(dataDir: string, connection: Connection): Promise<() => Promise<void>> {
  const password = randomUUID()
  const server = createServer(({ headers: { authorization = '' } }, reply) => {
    // Comparing hashes tells nothing by the time that it takes.
    if (hash('sha256', authorization) !== hash('sha256', `Bearer ${password}`)) reply.writeHead(403).end()
    else writeSnapshot(connection, reply).catch(() => reply.destroy())
  })
  await once(server.listen(0, HOST).unref(), 'listening')
  const { port } = server.address() as AddressInfo
  await writeFile(offerFile(dataDir), JSON.stringify({ port, password }), { mode: 0o600, flag: 'wx' })
  return async () => {
    await withdrawOffer(dataDir)
    server.close().closeAllConnections()
  }
}

/** Has the server that is running on this data folder write a snapshot. */
export async function askForSnapshot(dataDir: string, output: Writable): Promise<void> {
  try {
    const { port, password } = JSON.parse(await readFile(offerFile(dataDir), 'utf8'))
    const request = get({ host: HOST, port, headers: { authorization: `Bearer ${password}` } })
    const [reply] = (await once(request, 'response')) as [IncomingMessage]
    if (reply.statusCode !== 200) throw new Error(`it answered ${reply.resume().statusCode}`)
    await pipeline(reply, output)
  } catch (error) {
    const advice = 'Run this as its user, on its machine or in its container, once it has started.'
    throw new Error(`The server that is using ${dataDir} gave no backup: ${(error as Error).message}\n${advice}`)
  }
}

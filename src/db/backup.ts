import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import type { Writable } from 'node:stream'
import { askForSnapshot } from './backup-channel.ts'
import { readBackup, type Summary } from './backup-file.ts'
import type { Whereabouts } from './database.ts'
import { withConnection } from './open.ts'
import { writeSnapshot } from './snapshot.ts'

async function snapshotOf(where: Whereabouts, output: Writable): Promise<void> {
  const directly = (): Promise<void> => withConnection(where, (connection) => writeSnapshot(connection, output))
  if (where.databaseUrl) return directly()

  const { hasEmbedded, InUse } = await import('./embedded.ts')
  const { dataDir } = where
  if (!hasEmbedded(dataDir)) throw new Error(`There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL.`)
  await directly().catch((error) => (error instanceof InUse ? askForSnapshot(dataDir, output) : Promise.reject(error)))
}

/** The file is written aside, synced and read back before it takes its name, so a failure spoils no earlier backup. */
export async function backUp(where: Whereabouts, file: string): Promise<Summary> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`
  const unwritable = ({ code }: NodeJS.ErrnoException): never => {
    throw new Error(`${file} cannot be written: ${code === 'ENOENT' ? 'its folder does not exist' : code}`)
  }
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true })
  await once(output, 'open').catch(unwritable)
  try {
    await snapshotOf(where, output)
    const summary = await readBackup(draft)
    await rename(draft, file).catch(unwritable)
    return summary
  } finally {
    output.destroy()
    await rm(draft, { force: true })
  }
}

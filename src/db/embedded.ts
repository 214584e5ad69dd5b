import { closeSync, existsSync, fsyncSync, openSync } from 'node:fs'
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite, type Transaction } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'
import { tryLock } from 'fs-native-extensions'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { offerBackups, withdrawOffer } from './backup-channel.ts'
import { type Connection, type Database, type RunSql, TRANSACTION_OPTIONS } from './database.ts'
import { PrismaClient } from './generated/client.ts'
import { migrate } from './migrate.ts'

const FOLDER = 'database'
const VACUUM_EVERY_MS = 3_600_000

interface EmscriptenFiles {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } }
}

/** PGlite's own file system ignores `fsync`, so a power cut would lose committed turns. */
class SyncedFiles extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args)
    const addSync = (module: unknown): void => {
      const operations = (module as EmscriptenFiles).NODEFS.stream_ops
      operations.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd)
        return 0
      }
    }
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addSync] } }
  }
}

/** Another process has the embedded database open. */
export class InUse extends Error {}

/** The system releases this lock when the process dies, so a start after a crash needs no help. */
function lock(dataDir: string): number {
  const file = openSync(join(dataDir, 'lock'), 'a')
  if (tryLock(file)) return file
  closeSync(file)
  throw new InUse(`Another Point Luck server is using ${dataDir}. Stop it, or set another DATA_DIR.`)
}

/** Built aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`
  await rm(draft, { recursive: true, force: true })
  await (await PGlite.create(draft)).close()
  for (const entry of await readdir(draft, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue
    const file = await open(join(entry.parentPath, entry.name), 'r+')
    await file.sync()
    await file.close()
  }
  await rename(draft, folder)
}

function runnerOn(session: PGlite | Transaction): RunSql {
  return async <Row>(sql: string, parameters?: string[]) => {
    const result = parameters ? await session.query(sql, parameters) : (await session.exec(sql)).at(-1)
    return (result?.rows ?? []) as Row[]
  }
}

export function hasEmbedded(dataDir: string): boolean {
  return existsSync(join(dataDir, FOLDER))
}

/** Opens the database kept under `dataDir`, for this process alone. */
export async function connectEmbedded(dataDir: string): Promise<Connection & { pglite: PGlite }> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 })
  const lockFile = lock(dataDir)
  await withdrawOffer(dataDir)
  const folder = join(dataDir, FOLDER)
  if (!hasEmbedded(dataDir)) await createCluster(folder)

  const pglite = await PGlite.create({
    fs: new SyncedFiles(folder),
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  })
  return {
    pglite,
    run: runnerOn(pglite),
    transaction: (work) => pglite.transaction((transaction) => work(runnerOn(transaction))),
    async close() {
      await pglite.close()
      closeSync(lockFile)
    },
  }
}

/** Opens the embedded database for a server, and brings its tables up to date. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const connection = await connectEmbedded(dataDir)
  const { pglite } = connection
  await connection.transaction(migrate)
  const stopOffering = await offerBackups(dataDir, connection)

  // PGlite has no autovacuum. A pass that fails is made up for by the next.
  const vacuum = setInterval(() => pglite.exec('VACUUM ANALYZE').catch(() => {}), VACUUM_EVERY_MS).unref()
  const db = new PrismaClient({ adapter: new PrismaPGlite(pglite), transactionOptions: TRANSACTION_OPTIONS })
  return {
    db,
    runSql: connection.run,
    async listen(channel, onNotice) {
      await pglite.listen(channel, onNotice)
    },
    async close() {
      clearInterval(vacuum)
      await stopOffering()
      await db.$disconnect()
      await connection.close()
    },
  }
}

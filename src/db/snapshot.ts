import { randomUUID } from 'node:crypto'
import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { BACKUP_FORMAT, type Batch, type Ending, type Heading } from './backup-file.ts'
import { type Table, tablesIn } from './catalogue.ts'
import type { Connection, RunSql } from './database.ts'
import { appliedMigrations } from './migrate.ts'

const BATCH_ROWS = 200

interface Snapshot {
  readonly heading: Heading
  readonly tables: readonly (Table & { readonly cursor: string })[]
}

/**
 * A held cursor outlives its transaction, as a temporary file. So the embedded database, which has one connection,
 * serves the players again as soon as the rows are set aside, however slowly they are then read.
 */
async function takeSnapshot(run: RunSql): Promise<Snapshot> {
  await run('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY')
  await run(`SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'iso_8601'`)
  const takenAt = new Date().toISOString()
  const all = await tablesIn(run)
  if (!all.some(({ name }) => name === 'migrations')) throw new Error('The database holds nothing of Point Luck.')

  const tables = all
    .filter(({ name }) => name !== 'migrations')
    .map((table) => ({ ...table, cursor: `"${randomUUID()}"` }))
  for (const { name, columns, cursor } of tables) {
    const values = columns.map((column) => `${column.name}::text`).join()
    await run(`DECLARE ${cursor} NO SCROLL CURSOR WITH HOLD FOR SELECT json_build_array(${values}) AS row FROM ${name}`)
  }
  return { heading: { format: BACKUP_FORMAT, takenAt, migrations: await appliedMigrations(run) }, tables }
}

async function* linesOf(run: RunSql, { heading, tables }: Snapshot): AsyncGenerator<string> {
  const line = (part: Heading | Batch | Ending): string => `${JSON.stringify(part)}\n`
  yield line(heading)
  let totalRows = 0
  for (const { name: table, columns, cursor } of tables) {
    for (;;) {
      const fetched = await run<{ row: Batch['rows'][number] }>(`FETCH ${BATCH_ROWS} FROM ${cursor}`)
      if (fetched.length === 0) break
      totalRows += fetched.length
      yield line({ table, columns: columns.map(({ name }) => name), rows: fetched.map(({ row }) => row) })
    }
  }
  yield line({ totalRows })
}

/** Writes every table, as it was at one moment, in the form of a backup file. */
export async function writeSnapshot({ run, transaction }: Connection, output: Writable): Promise<void> {
  const snapshot = await transaction(takeSnapshot)
  try {
    await pipeline(linesOf(run, snapshot), createGzip(), output)
  } finally {
    await run(snapshot.tables.map(({ cursor }) => `CLOSE ${cursor}`).join(';'))
  }
}

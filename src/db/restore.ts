import { type Batch, readBackup, type Summary } from './backup-file.ts'
import { foreignKeysIn, type Table, tablesIn } from './catalogue.ts'
import type { RunSql, Whereabouts } from './database.ts'
import { knownMigrations, lockSchema, migrate } from './migrate.ts'
import { withConnection } from './open.ts'

/** Names in the file are only looked up. All that goes into the SQL comes from the catalogue. */
async function insert(run: RunSql, tables: readonly Table[], batch: Batch): Promise<void> {
  const table = tables.find(({ name }) => name === batch.table)
  const values = batch.columns.map((wanted, position) => {
    const column = table?.columns.find(({ name }) => name === wanted)
    if (!column) throw new Error(`The backup holds ${batch.table}.${wanted}, which its migrations do not make.`)
    return `(value->>${position})::${column.type}`
  })
  await run(
    `INSERT INTO ${table?.name} (${batch.columns.join()}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join()} FROM jsonb_array_elements($1::text::jsonb)`,
    [JSON.stringify(batch.rows)],
  )
}

/** Foreign keys are set aside meanwhile, so that the order of the rows does not matter. */
async function fill(run: RunSql, file: string): Promise<void> {
  const tables = await tablesIn(run)
  const foreignKeys = await foreignKeysIn(run)
  for (const { table, name } of foreignKeys) await run(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`)
  await readBackup(file, (batch) => insert(run, tables, batch))
  for (const { table, name, definition } of foreignKeys) {
    await run(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`)
  }
  for (const table of tables) {
    for (const { name, sequence } of table.columns) {
      if (sequence) await run(`SELECT setval($1::text, max(${name})) FROM ${table.name}`, [sequence])
    }
    await run(`ANALYZE ${table.name}`)
  }
}

/** Fills an empty database from a backup and runs `finish` on it, all in one transaction. */
export async function restore(
  where: Whereabouts,
  file: string,
  finish: (run: RunSql) => Promise<void>,
): Promise<Summary> {
  // Read through first, so that a bad file does not even make a data folder.
  const summary = await readBackup(file)
  const known = await knownMigrations()
  const unknown = summary.migrations.find((name) => !known.includes(name))
  if (unknown) throw new Error(`${file} was made by a newer Point Luck, which has the migration ${unknown}.`)

  await withConnection(where, ({ transaction }) =>
    transaction(async (run) => {
      await lockSchema(run)
      if ((await tablesIn(run)).length > 0) {
        const place = where.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'
        throw new Error(`The database is not empty. Set ${place} to a new one, and restore before starting a server.`)
      }
      await migrate(run, summary.migrations)
      await fill(run, file)
      await migrate(run)
      await finish(run)
    }),
  )
  return summary
}

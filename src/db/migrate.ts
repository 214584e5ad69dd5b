import { readdir, readFile } from 'node:fs/promises'
import type { RunSql } from './database.ts'

const FOLDER = new URL('../../migrations/', import.meta.url)

export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => /^\w+\.sql$/.test(name)).sort()
}

export async function appliedMigrations(run: RunSql): Promise<string[]> {
  return (await run<{ name: string }>('SELECT name FROM migrations ORDER BY name')).map(({ name }) => name)
}

/** Until its transaction ends. It makes replicas that start together take turns. */
export async function lockSchema(run: RunSql): Promise<void> {
  await run(`SELECT pg_advisory_xact_lock(hashtext('pointluck migrations'))`)
}

/** Applies those of the migrations that are not yet applied. Call it within a transaction. */
export async function migrate(run: RunSql, wanted?: readonly string[]): Promise<void> {
  await lockSchema(run)
  await run('CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)')
  const applied = await appliedMigrations(run)
  for (const name of await knownMigrations()) {
    if (applied.includes(name) || (wanted && !wanted.includes(name))) continue
    await run(await readFile(new URL(name, FOLDER), 'utf8'))
    await run(`INSERT INTO migrations VALUES ('${name}')`)
  }
}

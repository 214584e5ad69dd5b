import { hash, randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import postgres from 'postgres'
import { migrate } from '../../src/db/migrate.ts'
import { withConnection } from '../../src/db/open.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** With this set, tests make their databases on that PostgreSQL server instead of embedding them. */
const SERVER = process.env.TEST_DATABASE_URL

/** Making an embedded database takes seconds, so tests copy one that is kept until the migrations change. */
async function image(bare: boolean) {
  const inputs = bare ? [] : readdirSync(join(ROOT, 'migrations')).map((name) => `migrations/${name}`)
  const texts = [...inputs, 'node_modules/@electric-sql/pglite/package.json'].map((file) =>
    readFileSync(join(ROOT, file)),
  )
  const folder = join(ROOT, 'node_modules/.cache/pointluck', hash('sha256', texts.join()))
  if (existsSync(folder)) return folder

  const draft = `${folder}-${randomUUID()}`
  await mkdir(draft, { recursive: true })
  if (!bare) await cp(await image(true), draft, { recursive: true })
  await withConnection(
    { databaseUrl: undefined, dataDir: draft },
    async ({ transaction }) => bare || transaction(migrate),
  )
  // Another test file may have got there first.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }))
  return folder
}

async function onServer(statement: string) {
  const sql = postgres(SERVER, { max: 1 })
  await sql.unsafe(statement).finally(() => sql.end())
}

/** An empty data folder and database. A `bare` one has no tables either, as a restore needs. */
export async function newStorage({ embedded = !SERVER, bare = false } = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'pointluck-'))
  const name = `test_${randomUUID().replaceAll('-', '')}`
  const databaseUrl = embedded ? undefined : new URL(`/${name}`, SERVER).href
  if (embedded) await cp(await image(bare), dataDir, { recursive: true })
  else await onServer(`CREATE DATABASE ${name}`)

  return {
    dataDir,
    databaseUrl,
    env: { DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '' },
    async remove() {
      await rm(dataDir, { recursive: true, force: true })
      if (!embedded) await onServer(`DROP DATABASE ${name} WITH (FORCE)`)
    },
  }
}

import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { expect, onTestFinished, test } from 'vitest'
import { migrate } from '../../src/db/migrate.ts'

/** The DDL that Prisma would write for schema.prisma, from the WebAssembly build of its schema engine. */
async function prismaDdl(pglite) {
  const wasm = readFileSync(
    createRequire(import.meta.url)
      .resolve('@prisma/schema-engine-wasm')
      .replace('.js', '_bg.wasm'),
  )
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings })
  bindings.__wbg_set_wasm(instance.exports)
  instance.exports.__wbindgen_start()

  const path = 'schema.prisma'
  const content = readFileSync(new URL(`../../prisma/${path}`, import.meta.url), 'utf8')
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite))
  const engine = await bindings.SchemaEngine.new({ datamodels: [[path, content]] }, () => {}, adapter)
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files: [{ path, content }] },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  })
  return stdout
}

const SHAPE = `
  SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, is_nullable, column_default) AS line
    FROM information_schema.columns WHERE table_schema = 'public'
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
  ORDER BY line`

test('the migrations make the columns, indexes and foreign keys that schema.prisma describes', async () => {
  const pglite = await PGlite.create()
  onTestFinished(() => pglite.close())
  const ddl = await prismaDdl(pglite)
  const shapeAfter = (build) =>
    pglite.transaction(async (transaction) => {
      await build(async (sql) => (await transaction.exec(sql)).at(-1)?.rows ?? [])
      await transaction.exec('DROP TABLE IF EXISTS migrations')
      const { rows } = await transaction.query(SHAPE)
      await transaction.rollback()
      return rows.map(({ line }) => line)
    })

  const described = await shapeAfter((run) => run(ddl))
  expect(described).toContain('turns events json NO')
  expect(await shapeAfter(migrate)).toEqual(described)
})

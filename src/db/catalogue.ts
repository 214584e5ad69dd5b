import type { RunSql } from './database.ts'

// What the database says that it holds. Every name here is quoted as SQL needs it.

export interface Column {
  readonly name: string
  readonly type: string
  /** The sequence that numbers its rows. */
  readonly sequence: string | null
}

export interface Table {
  readonly name: string
  readonly columns: readonly Column[]
}

const OWN_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())'

export function tablesIn(run: RunSql): Promise<Table[]> {
  return run(`
    SELECT quote_ident(relname) AS name, (
      SELECT json_agg(json_build_object(
        'name', quote_ident(attname),
        'type', format_type(atttypid, atttypmod),
        'sequence', pg_get_serial_sequence(quote_ident(relname), attname)
      ) ORDER BY attnum)
      FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ) AS columns
    FROM pg_class WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'r' ORDER BY relname`)
}

export function foreignKeysIn(run: RunSql): Promise<{ table: string; name: string; definition: string }[]> {
  return run(`
    SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
    FROM pg_constraint WHERE connamespace = ${OWN_SCHEMA} AND contype = 'f' ORDER BY oid`)
}

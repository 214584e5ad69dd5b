import { hash } from 'node:crypto'
import { PrismaPg } from '@prisma/adapter-pg'
import postgres from 'postgres'
import { type Connection, type Database, type RunSql, TRANSACTION_OPTIONS } from './database.ts'
import { PrismaClient } from './generated/client.ts'
import { migrate } from './migrate.ts'

function runnerOn(session: postgres.Sql | postgres.TransactionSql, options = {}): RunSql {
  return async <Row>(sql: string, parameters?: string[]) => (await session.unsafe(sql, parameters, options)) as Row[]
}

async function startWith(sql: postgres.Sql, firstWork: (run: RunSql) => Promise<unknown>): Promise<void> {
  try {
    await sql.begin((transaction) => firstWork(runnerOn(transaction)))
  } catch (cause) {
    await sql.end()
    const { message, code } = cause as NodeJS.ErrnoException
    throw new Error(`The database at DATABASE_URL cannot be used: ${message || code}`, { cause })
  }
}

export async function connectServer(url: string): Promise<Connection> {
  const sql = postgres(url, { max: 1, max_lifetime: null, onnotice: () => {} })
  await startWith(sql, (run) => run('SELECT 1'))
  return {
    run: runnerOn(sql),
    transaction: <Result>(work: (run: RunSql) => Promise<Result>) =>
      sql.begin((transaction) => work(runnerOn(transaction))) as Promise<Result>,
    close: () => sql.end({ timeout: 1 }),
  }
}

/** Connects to a PostgreSQL server and brings its tables up to date. */
export async function openServer(url: string): Promise<Database> {
  const sql = postgres(url, { max: 1, idle_timeout: 10, connect_timeout: 10, onnotice: () => {} })
  await startWith(sql, migrate)

  const adapter = new PrismaPg(
    {
      connectionString: url,
      connectionTimeoutMillis: 10_000,
      // On large tables the planner would start parallel workers, which takes longer than any of these queries.
      onConnect: (client) => client.query('SET max_parallel_workers_per_gather = 0'),
    },
    // A named statement is planned once on each connection, not at every use.
    { statementNameGenerator: ({ sql: text }) => hash('sha256', text, 'base64url') },
  )
  const db = new PrismaClient({ adapter, transactionOptions: TRANSACTION_OPTIONS })
  return {
    db,
    runSql: runnerOn(sql, { prepare: true }),
    async listen(channel, onNotice, onGap) {
      await sql.listen(channel, onNotice, onGap)
    },
    async close() {
      await Promise.all([db.$disconnect(), sql.end({ timeout: 1 })])
    },
  }
}

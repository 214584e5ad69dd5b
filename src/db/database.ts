import { Prisma, type PrismaClient } from './generated/client.ts'

export type Db = PrismaClient
/** The client, or an open transaction. The embedded database deadlocks if the client is used within a transaction. */
export type Queries = Prisma.TransactionClient

export interface Database {
  readonly db: Db
  /** For a statement with large parameters, which Prisma would copy twice over. */
  readonly runSql: RunSql
  /** Hears `NOTIFY` on a channel. `onGap` is called when notices may have been missed. */
  listen(channel: string, onNotice: (payload: string) => void, onGap: () => void): Promise<void>
  close(): Promise<void>
}

/** Runs SQL and returns the rows. Without parameters it may be several statements. */
export type RunSql = <Row = Record<string, unknown>>(sql: string, parameters?: string[]) => Promise<Row[]>

/** One session of plain SQL, on a database at whatever migration it has reached. */
export interface Connection {
  readonly run: RunSql
  transaction<Result>(work: (run: RunSql) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

/** PostgreSQL if there is an address for it, or else the embedded database in the folder. */
export interface Whereabouts {
  readonly databaseUrl: string | undefined
  readonly dataDir: string
}

/** Transactions are short, but under load each may queue for a connection. */
export const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 }

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
}

const UNREACHABLE = [
  /ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|connect ENOENT/,
  /57P0[123]|CONNECTION_CLOSED|CONNECT_TIMEOUT|Connection terminated|timeout exceeded/,
  /P1001|P1008|P1017|reach database/,
]

/** Whether a query failed because the server is down or restarting. The network, drivers and Prisma each say so. */
export function isUnreachable({ code, message }: { code?: string; message: string }): boolean {
  return UNREACHABLE.some((sign) => sign.test(`${code} ${message}`))
}

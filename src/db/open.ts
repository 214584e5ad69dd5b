import type { Connection, Database, Whereabouts } from './database.ts'

// Only the database in use is loaded.

export async function openDatabase({ databaseUrl, dataDir }: Whereabouts): Promise<Database> {
  if (databaseUrl) return (await import('./server.ts')).openServer(databaseUrl)
  return (await import('./embedded.ts')).openEmbedded(dataDir)
}

/** Works on the database as it stands, with no migration applied. */
export async function withConnection<Result>(
  { databaseUrl, dataDir }: Whereabouts,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = databaseUrl
    ? await (await import('./server.ts')).connectServer(databaseUrl)
    : await (await import('./embedded.ts')).connectEmbedded(dataDir)
  return work(connection).finally(connection.close)
}

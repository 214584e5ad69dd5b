import { Command } from 'commander'
import { readStorage } from '../api/settings.ts'
import type { RunSql } from '../db/database.ts'

/** Parts a restored database from whatever happened after its backup was taken. */
export async function startAfresh(run: RunSql): Promise<void> {
  const { yourMoveNotice } = await import('../games/turn-notices.ts')
  const { mail, webhook } = yourMoveNotice

  // Any of these may have been revoked or used since.
  await run('DELETE FROM sessions; DELETE FROM sign_ins')
  // Whoever is due may believe that they have moved, so they are told again.
  await run('DELETE FROM outbox WHERE kind = $1', [mail.kind])
  await run(
    `INSERT INTO outbox (lane, kind, payload, due_at)
     SELECT lane, $1, jsonb_build_object('game', game_id, 'seat', name, 'decision', decision), now()
     FROM seats, unnest(ARRAY[$2, $3]::text[]) lane
     WHERE holder = 'player' AND decision IS NOT NULL AND (lane = $2 OR player_id IN (SELECT player_id FROM webhooks))`,
    [mail.kind, mail.lane, webhook.lane],
  )
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>', 'the backup')
    .action(async (file) => {
      const { restore } = await import('../db/restore.ts')
      const { totalRows, takenAt } = await restore(readStorage(process.env), file, startAfresh)
      console.log(`Restored ${totalRows} rows, as they were at ${takenAt}.`)
      console.log('Everyone is signed out. Once the server starts, deadlines are extended and whoever is due is told.')
    })
}

import { Command } from 'commander'
import { readStorage } from '../api/settings.ts'

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy the database to a file, whether or not the server is running')
    .argument('<file>', 'where to write it')
    .action(async (file) => {
      const { backUp } = await import('../db/backup.ts')
      const { totalRows, takenAt } = await backUp(readStorage(process.env), file)
      console.log(`Saved ${totalRows} rows, as they were at ${takenAt}, in ${file}.`)
      console.log("It holds every game's secret and the server's keys, so keep it private.")
    })
}

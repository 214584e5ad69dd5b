import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import { readSettings } from '../api/settings.ts'
import type { LoadRulesets } from './scenario-file.ts'

/** Docker waits 10 seconds. Whatever is still in hand by now is in the outbox, and is taken up at the next start. */
const LONGEST_STOP_MS = 9000

export function serveCommand(loadRulesets: LoadRulesets): Command {
  return new Command('serve').description('run the service, with settings from the environment').action(async () => {
    const settings = readSettings(process.env)
    // On a large machine, V8 would let garbage pile up to three times what is in use before collecting it.
    setFlagsFromString('--heap-growing-percent=30')
    const { startServer } = await import('../http/server.ts')
    const stop = await startServer(settings, await loadRulesets())

    // Under npm, one Ctrl-C arrives twice: from the terminal and from npm.
    const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))

    console.log(`Point Luck is listening at ${settings.publicUrl}`)
    if (!settings.smtpUrl) {
      console.log(
        `Without SMTP_URL, mail is saved in ${join(settings.dataDir, 'mail')} and sign-in codes are printed here.`,
      )
    }
    await signalled
    await Promise.race([stop(), sleep(LONGEST_STOP_MS)])
    process.exit(0)
  })
}

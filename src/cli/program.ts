import { createRequire } from 'node:module'
import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import { backupCommand } from './backup.ts'
import { oddsCommand } from './odds.ts'
import { restoreCommand } from './restore.ts'
import { scenarioCommand } from './scenario.ts'
import type { LoadRulesets } from './scenario-file.ts'
import { serveCommand } from './serve.ts'
import { simulateCommand } from './simulate.ts'
import { verifyCommand } from './verify.ts'

const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError]

/** Runs the command line. A failure is one message and exit code 1. Only a bug, such as a TypeError, shows its stack. */
export async function run(loadRulesets: LoadRulesets): Promise<void> {
  // The rules are many small functions. With its usual budget of 920, V8 takes as long to compile them as to run them.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200')
  const { version, description } = createRequire(import.meta.url)('../../package.json')
  const program = new Command('pointluck')
    .description(description)
    .version(version)
    .addCommand(serveCommand(loadRulesets))
    .addCommand(simulateCommand(loadRulesets))
    .addCommand(verifyCommand())
    .addCommand(oddsCommand())
    .addCommand(scenarioCommand(loadRulesets))
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
  await program
    .parseAsync()
    .catch((error: Error) =>
      program.error(BUGS.some((kind) => error instanceof kind) ? String(error.stack) : error.message),
    )
}

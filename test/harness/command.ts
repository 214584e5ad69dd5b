import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

const SKIRMISH_CLI = fileURLToPath(new URL('../fixtures/skirmish-cli.ts', import.meta.url))
/** The real command line, with the real rulesets. */
export const POINTLUCK_CLI = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))

/** Starts a process with only the settings that are given. */
export function startProgram(program: string, args: string[], env = {}, cwd?: string) {
  const { PATH, SystemRoot, TEMP } = process.env
  const child = spawn(program, args, { cwd, env: { PATH, SystemRoot, TEMP, ...env } })
  const output = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text
    })
  }
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) }
}

/** Starts `pointluck` from source. */
export function startCommand(args: string[], { env = {}, cli = SKIRMISH_CLI } = {}) {
  return startProgram(process.execPath, [cli, ...args], env)
}

export function pointluck(...args: string[]) {
  return startCommand(args).ended
}

// Brings a clone up to date, running only the steps whose inputs have changed. It uses nothing but Node itself.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const ROOT = join(import.meta.dirname, '..')

const STEPS = {
  install: {
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.package-lock.json',
    // A production install leaves the build tools out.
    proof: 'node_modules/vite',
    // The flags undo what npm passes down during a global or a production install.
    commands: [
      'npm install --include=dev --global=false --dry-run=false --ignore-scripts --no-save --no-audit --no-fund',
    ],
  },
  generate: {
    inputs: ['prisma', 'package-lock.json'],
    output: 'src/db/generated',
    commands: ['prisma generate --config prisma/config.ts'],
  },
  build: {
    inputs: ['src', 'web', 'docs/rules', 'tsconfig.json'],
    output: 'dist',
    commands: ['tsc --noCheck', 'vite build web --logLevel warn'],
  },
}

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))))
}

function run(command) {
  const line = command.startsWith('npm ') ? command : `npm exec --no --global=false -- ${command}`
  // All of it goes to standard error, so that a command's own output stays clean.
  const { status } = spawnSync(line, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs the steps up to and including `last`. */
export function ready(last) {
  for (const [name, { inputs, output, stamp = `${output}/.stamp`, proof = stamp, commands }] of Object.entries(STEPS)) {
    const stampFile = join(ROOT, stamp)
    const isStale = inputs.some((input) => changedAt(join(ROOT, input)) > changedAt(stampFile))
    if (isStale || !existsSync(join(ROOT, proof))) {
      console.error(`pointluck: ${name}`)
      if (output) rmSync(join(ROOT, output), { recursive: true, force: true })
      commands.forEach(run)
      if (output) writeFileSync(stampFile, '')
    }
    if (name === last) return
  }
}

if (import.meta.main) ready(process.argv[2])

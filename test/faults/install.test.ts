import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { startProgram } from '../harness/command.ts'
import { ok, playToEnd } from '../harness/site.ts'
import { serverForTest } from './rig.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const NOT_SOURCE = ['.git', '.env', 'node_modules', 'dist', 'pointluck-data', 'src/db/generated']

/** As from a user's shell: nothing of this checkout is on the path, and no test mode is set. */
function shell(cwd: string, command: string, ...args: string[]) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_config_local_prefix)$/.test(name))
  const PATH = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules/.bin'))
  return promisify(execFile)(command, args, { cwd, env: { ...Object.fromEntries(inherited), PATH: PATH.join(':') } })
}

async function tarball(folder: string) {
  await shell(ROOT, 'npm', 'pack', '--pack-destination', folder)
  return join(folder, readdirSync(folder)[0])
}

/** A repository of the working tree as it stands, committed or not. */
async function gitUrl(folder: string) {
  const origin = join(folder, 'origin')
  cpSync(ROOT, origin, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) })
  await shell(origin, 'git', 'init')
  await shell(origin, 'git', 'add', '.')
  await shell(origin, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Test')
  return `git+${pathToFileURL(origin)}`
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s, it serves the pages, plays a game, verifies it and backs it up', async (_, source) => {
  const folder = mkdtempSync(join(tmpdir(), 'pointluck-install-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  const spec = await source(folder)
  const home = join(folder, 'my games')
  mkdirSync(home)
  writeFileSync(join(home, 'package.json'), '{}')
  await shell(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', spec)

  const pointluck = (args, { env } = {}) => startProgram(join(home, 'node_modules/.bin/pointluck'), args, env, home)
  const site = await serverForTest({ dataDir: join(home, 'pointluck-data') }, { run: pointluck })
  const page = await (await fetch(site.url)).text()
  const assets = page.match(/\/assets\/[^"]+/g)
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/))
  for (const path of [...assets, '/docs', '/openapi.json', '/healthz']) {
    expect((await fetch(site.url + path)).status, path).toBe(200)
  }

  const { id, first, second } = await site.startGame('carrier-duel')
  await playToEnd(id, [first, second])
  writeFileSync(join(home, 'record.json'), JSON.stringify(await ok(first.get(`/games/${id}/record`))))
  expect(await pointluck(['verify', 'record.json']).ended).toMatchObject({ code: 0, stderr: '' })
  expect(await pointluck(['backup', 'games.backup']).ended).toMatchObject({ code: 0, stderr: '' })
  expect(await site.end('SIGTERM')).toMatchObject({ code: 0, stderr: '' })
})

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import postgres from 'postgres'
import { ADMIN_EMAIL, freePort, siteAt } from '../harness/site.ts'
import { newStorage } from '../harness/storage.ts'

/** Runs a script of this folder as a server, on a database of its own and a free loopback port. */
export async function startServer(script: string, args: string[] = [], settings = {}) {
  const storage = await newStorage()
  const port = await freePort()
  const env = { ...storage.env, NODE_ENV: 'production', PORT: String(port), ...settings }
  const sql = postgres(storage.databaseUrl, { max: 1, onnotice: () => {} })

  async function launch() {
    const file = fileURLToPath(new URL(script, import.meta.url))
    const child = spawn(process.execPath, [file, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] })
    const [firstWords] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])
    if (!Buffer.isBuffer(firstWords)) throw new Error(`${script} stopped with exit code ${firstWords}`)
    child.stdout.resume()
    return child
  }
  async function halt() {
    running.kill('SIGKILL')
    await once(running, 'exit')
  }

  let running = await launch()
  return {
    ...siteAt(`http://127.0.0.1:${port}`, storage.dataDir),
    sql,
    env,
    megabytes: () => readFileSync(`/proc/${running.pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)[1] / 1024,
    async restart() {
      await halt()
      running = await launch()
    },
    async stop() {
      await halt()
      await sql.end()
      await storage.remove()
    },
  }
}

export type Server = Awaited<ReturnType<typeof startServer>>

/** The command line as it is installed, without the small game. */
export const INSTALLED = '../../dist/cli/main.js'

/** The built service with its default settings, but for the rate limit and a webhook on loopback. */
export function startPointLuck(script = 'cli.ts') {
  const settings = { RATE_LIMIT: '1000000000', ADMIN_EMAILS: ADMIN_EMAIL, WEBHOOK_ALLOW_PRIVATE: 'true' }
  return startServer(script, ['serve'], settings)
}

export async function withPointLuck<Result>(work: (server: Server) => Promise<Result>, script?: string) {
  const server = await startPointLuck(script)
  return work(server).finally(server.stop)
}

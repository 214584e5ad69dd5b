import { startCommand } from './command.ts'
import { freePort, siteAt } from './site.ts'
import { until } from './until.ts'

/** Runs `pointluck serve` as a process on a free loopback port. It can be ended and started again there. */
export async function serveProcess(storage, options = {}) {
  const { env: settings, cli, run = startCommand, port = await freePort() } = options
  const env = { ...storage.env, PORT: String(port), NOTIFY_DELAY: '0', RATE_LIMIT: '100000000', ...settings }
  let running: ReturnType<typeof startCommand>
  const outputs = []

  function launch() {
    running = run(['serve'], { env, cli })
    outputs.push(running.output)
  }
  function start() {
    launch()
    return until(() => {
      if (running.child.exitCode !== null) throw new Error(`The server stopped: ${running.output.stderr}`)
      return running.output.stdout.includes('is listening at')
    }, 120_000)
  }
  function end(signal: NodeJS.Signals = 'SIGKILL') {
    running.child.kill(signal)
    return running.ended
  }
  const printed = () => outputs.map(({ stdout, stderr }) => stdout + stderr).join('')

  await start().catch((error) => end().then(() => Promise.reject(error)))
  return {
    ...siteAt(`http://127.0.0.1:${port}`, storage.dataDir),
    port,
    /** Starts it again, without waiting until it listens. */
    launch,
    start,
    end,
    printed,
    /** The log's lines, over all of its starts. */
    log: () => (printed().match(/^\{.*\}\n/gm) ?? []).map((line) => JSON.parse(line)),
  }
}

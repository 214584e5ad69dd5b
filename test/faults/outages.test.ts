import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished, test } from 'vitest'
import { startProgram } from '../harness/command.ts'
import { freePort, ok } from '../harness/site.ts'
import { until } from '../harness/until.ts'
import { startLoad } from './load.ts'
import { listenTo, scaled, serverForTest, storageForTest } from './rig.ts'

const PASSWORD = 'hunter2'
const WITH_POSTGRES = fileURLToPath(new URL('../../.ci/with-postgres', import.meta.url))

/** A PostgreSQL that no other test uses, so that this one may stop it. It lasts until its input is closed. */
async function ownPostgres() {
  const script = 'echo "$TEST_DATABASE_URL" && echo "$TEST_POSTGRES_CONTROL" && cat'
  const { child, output, ended } = startProgram(WITH_POSTGRES, ['sh', '-c', script])
  onTestFinished(async () => {
    child.stdin.end()
    await ended
  })
  const [, url, control] = await until(() => output.stdout.match(/^(.+)\n(.+)\n/), 120_000)
  return { url, pgCtl: (...args: string[]) => promisify(execFile)(control, args) }
}

async function withMetrics() {
  const port = await freePort()
  const scrape = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text()
  return { env: { METRICS_PORT: String(port), LOG_LEVEL: 'info' }, scrape }
}

test('while PostgreSQL is down requests get 503 with Retry-After, and then all recovers unaided', async () => {
  const { url, pgCtl } = await ownPostgres()
  const storage = await storageForTest()
  const { env, scrape } = await withMetrics()
  const DATABASE_URL = url.replace('@', `:${PASSWORD}@`)
  const server = await serverForTest(storage, { env: { ...env, DATABASE_URL, NOTIFY_DELAY: '0.5' } })
  const load = await startLoad(server, 3)
  const quiet = await server.startGame('skirmish', { rounds: 100 })
  const page = await listenTo(server.url, quiet.id, quiet.first)

  for (let restart = 0; restart < scaled(2, 10); restart++) {
    const turn = await ok(quiet.first.get(`/games/${quiet.id}/suggestion`))
    await load.during(async () => {
      await load.turns(20)
      await pgCtl('stop', '--mode', restart % 2 ? 'immediate' : 'fast')
      try {
        const replies = [
          await fetch(`${server.url}/healthz`),
          await quiet.first.post(`/games/${quiet.id}/turns`, turn),
          await quiet.first.get('/games'),
          await server.anonymous.post('/auth/codes', { email: 'ann@example.org' }),
        ]
        for (const { status, headers } of replies) expect([status, headers.get('retry-after')]).toEqual([503, '5'])
        expect(await scrape()).toContain('pointluck_database_up 0')
        await sleep(scaled(1500, 5000))
      } finally {
        await pgCtl('start')
      }
      await load.turns(20)
    })
    await load.settle()
    await load.expectNotices()

    const heard = page.changes
    await ok(quiet.first.post(`/games/${quiet.id}/turns`, turn))
    await quiet.second.play(quiet.id)
    await until(() => page.changes > heard)
  }
  await load.expectNothingLost()
  expect(await scrape()).toContain('pointluck_database_up 1')
  expect(server.printed()).not.toContain(PASSWORD)
})

test('while the mail server is down turns go on, and the mail follows', async () => {
  const storage = await storageForTest()
  const withoutSmtp = await serverForTest(storage)
  const { id, first, second } = await withoutSmtp.startGame('skirmish', { rounds: 100 })
  const { text } = await withoutSmtp.awaitMail(first.email, /^Your move/)
  await withoutSmtp.end('SIGTERM')

  const smtpPort = await freePort()
  const { env, scrape } = await withMetrics()
  const SMTP_URL = `smtp://referee:${PASSWORD}@127.0.0.1:${smtpPort}`
  const server = await serverForTest(storage, { env: { ...env, SMTP_URL }, port: withoutSmtp.port })
  for (let round = 0; round < 5; round++) for (const player of [first, second]) await player.play(id)
  await until(async () => (await ok(first.get('/me'))).mailFailure === 'delayed')
  await expect.poll(scrape).toMatch(/pointluck_tasks\{lane="mail",state="failing"\} [1-9]/)
  await sleep(scaled(0, 20_000))

  const received = []
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username }, _, done) => done(null, { user: username }),
    async onData(stream, _, done) {
      received.push(await PostalMime.parse(Buffer.concat(await stream.toArray())))
      done()
    },
  })
  await once(smtp.listen(smtpPort, '127.0.0.1'), 'listening')
  onTestFinished(() => smtp.close())
  await until(async () => !/pointluck_tasks\{.*\} [1-9]/.test(await scrape()))

  // The notices for the rounds that were played meanwhile are dropped.
  expect(received.map(({ to }) => to[0].address).sort()).toEqual([first.email, second.email].sort())
  for (const mail of received) expect(mail.text).toContain('round 6')
  expect((await ok(first.get('/me'))).mailFailure).toBeNull()

  const token = text.match(/unsubscribe\?token=(\S+)/)[1]
  await ok(server.anonymous.post(`/unsubscribe?token=${token}`))
  await until(() => server.printed().includes('/unsubscribe'))
  expect(server.log()).toContainEqual(expect.objectContaining({ msg: 'A task failed', lane: 'mail' }))
  for (const secret of [PASSWORD, token, first.token, first.email]) expect(server.printed()).not.toContain(secret)

  const metrics = await scrape()
  expect(metrics).toContain('_count{method="POST",route="/api/v1/games/:id/turns",status="201"} 10')
  expect(metrics).not.toContain(id)
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('pointluck_')
})

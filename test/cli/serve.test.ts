import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { pointluck, startCommand } from '../harness/command.ts'
import { freePort, ok, playToEnd, siteAt } from '../harness/site.ts'
import { newStorage } from '../harness/storage.ts'

async function serve(env) {
  const server = startCommand(['serve'], { env })
  onTestFinished(async () => {
    server.child.kill('SIGKILL')
    await server.ended
  })
  await expect.poll(() => server.output.stdout + server.output.stderr, { timeout: 60_000 }).toContain('is listening at')
  return server
}

test('a server killed in the middle of play loses no acknowledged turn, and the record verifies', {
  timeout: 150_000,
}, async () => {
  const storage = await newStorage()
  onTestFinished(storage.remove)
  const port = await freePort()
  const env = { ...storage.env, PORT: String(port), NOTIFY_DELAY: '0', RATE_LIMIT: '100000' }
  const site = siteAt(`http://127.0.0.1:${port}`, storage.dataDir)

  const doomed = await serve(env)
  const { id, first, second } = await site.startGame('skirmish', { rounds: 2 })
  expect(doomed.output.stdout).toContain(`${site.url}/sign-in#`)
  const receipts = [(await first.play(id)).receipt, (await second.play(id)).receipt]

  // Both sides send turns as fast as they can, so that the kill falls among writes.
  const sendUntilKilled = async (player) => {
    for (;;) {
      receipts.push((await player.play(id, { scout: true })).receipt)
      if (receipts.length === 20) doomed.child.kill('SIGKILL')
    }
  }
  await Promise.allSettled([first, second].map(sendUntilKilled))
  expect(receipts.length).toBeGreaterThanOrEqual(20)
  await doomed.ended

  const restarted = await serve(env)
  receipts.push(...(await playToEnd(id, [first, second])))
  await site.awaitMail(first.email, /^Game over/)
  const file = join(storage.dataDir, 'record.json')
  writeFileSync(file, JSON.stringify(await ok(first.get(`/games/${id}/record`))))
  restarted.child.kill('SIGTERM')

  const verified = await pointluck('verify', file, ...receipts.flatMap((receipt) => ['--receipt', receipt]))
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining(`Receipts: ${receipts.length}`) })
  expect(await restarted.ended).toMatchObject({ code: 0, stderr: '' })
})

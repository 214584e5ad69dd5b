import { once } from 'node:events'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { openDatabase } from '../../src/db/open.ts'
import { taskFor } from '../../src/notices/outbox.ts'
import { startWorker } from '../../src/notices/worker.ts'
import { newStorage } from '../harness/storage.ts'

const storage = await newStorage()
const { db, close } = await openDatabase(storage)
afterAll(() => close().then(storage.remove))

const service = { db, log: { warn() {} }, now: () => new Date() }

function work(duty) {
  const worker = startWorker(service, duty.lane, [duty])
  onTestFinished(worker.stop)
}

test('several workers on one outbox do each task once', async () => {
  const done = []
  const duty = { lane: 'mail', kind: 'count', run: async (_, { i }) => void done.push(i) }
  const numbers = [...Array(60).keys()]
  await db.task.createMany({ data: numbers.map((i) => taskFor(service, duty, { i })) })
  for (let i = 0; i < 3; i++) work(duty)

  await expect.poll(() => db.task.count()).toBe(0)
  expect(done.sort((a, b) => a - b)).toEqual(numbers)
})

test('a slow task keeps its lease, and holds up nothing in the other lane', async () => {
  const finish = new AbortController()
  const slow = { lane: 'mail', kind: 'slow', run: () => once(finish.signal, 'abort') }
  const quick = { lane: 'play', kind: 'quick', run: async () => {} }
  await db.task.createMany({ data: [taskFor(service, slow, {}), taskFor(service, quick, {}, 0.2)] })
  for (const duty of [slow, quick]) work(duty)
  onTestFinished(() => finish.abort())

  await expect.poll(() => db.task.findMany()).toMatchObject([{ kind: 'slow', attempts: 1 }])
  const leaseEnd = async () => (await db.task.findFirstOrThrow()).dueAt.getTime()
  const first = await leaseEnd()
  await expect.poll(leaseEnd).toBeGreaterThan(first)
})

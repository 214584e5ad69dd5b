import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { batched } from '../../src/db/batch.ts'

test('what is asked while a query runs goes together in the next, even if that query fails', async () => {
  const queries = []
  let failFirst: (error: Error) => void
  const doubled = batched((items: readonly number[]) => {
    queries.push(items)
    if (queries.length > 1) return Promise.resolve(items.map((item) => item * 2))
    return new Promise<number[]>((_, reject) => {
      failFirst = reject
    })
  })

  const first = doubled(1)
  await expect.poll(() => queries).toEqual([[1]])
  const later = [doubled(2)]
  await sleep(5)
  later.push(doubled(3))
  failFirst(new Error('down'))

  await expect(first).rejects.toThrow('down')
  expect(await Promise.all(later)).toEqual([4, 6])
  expect(queries).toEqual([[1], [2, 3]])
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { verifyCommand } from '../../src/cli/verify.ts'
import { recordSchema } from '../../src/engine/record.ts'
import { skirmishRecord } from '../fixtures/skirmish-record.ts'
import { garbled, mutated } from './mutation.ts'
import { SEED, scaled, storageForTest } from './rig.ts'

test('a mutated record is refused with a cause, unless its history is untouched', async () => {
  vi.spyOn(console, 'log').mockReturnValue()
  const file = join((await storageForTest()).dataDir, 'record.json')
  const { record } = await skirmishRecord()
  const original = JSON.stringify(record)
  const historyIn = (text: string) => ({ ...recordSchema.parse(JSON.parse(text)), keys: undefined })
  const files = fc.oneof(garbled(original), {
    weight: 3,
    arbitrary: mutated(record).map((each) => JSON.stringify(each)),
  })

  const property = fc.asyncProperty(files, async (text) => {
    writeFileSync(file, text)
    const failure = await verifyCommand()
      .parseAsync([file], { from: 'user' })
      .then(
        () => undefined,
        (error) => error,
      )
    if (failure) expect(failure.message).toMatch(/^Not verified|record.json is (empty|.*game record)/)
    else expect(historyIn(text)).toEqual(historyIn(original))
  })
  await fc.assert(property, { seed: SEED, numRuns: scaled(400, 30_000), endOnFailure: true })
})

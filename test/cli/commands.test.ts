import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readScenarioFile } from '../../src/cli/scenario-file.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { skirmishRecord } from '../fixtures/skirmish-record.ts'
import { pointluck } from '../harness/command.ts'

const folder = mkdtempSync(join(tmpdir(), 'pointluck-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(name, text) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

const YAML = 'id: mine\ntitle: Sōryū at bay\nbriefing: Hold out.\nunitsASide: 2\n'
const failure = (pattern) => ({ code: 1, stdout: '', stderr: expect.stringMatching(pattern) })

test('verify exits 1 naming the first bad turn, also in a file saved with a byte order mark', async () => {
  const { record } = await skirmishRecord()
  for (const n of [3, 5]) record.turns[n].nonce = 'changed'
  expect(await pointluck('verify', saved('bad.json', `\uFEFF${JSON.stringify(record)}`))).toEqual(failure(/at turn 3:/))
})

test('verify finds a rewritten history by a receipt that the player kept', async () => {
  const [honest, rewritten] = await Promise.all([skirmishRecord(), skirmishRecord(['random', 'staff'])])
  const file = saved('rewritten.json', JSON.stringify(rewritten.record))
  expect(await pointluck('verify', file, '--receipt', honest.receipts[2])).toEqual(failure(/receipt 1 .* not hold/))
})

test('verify says why a file is no record', async () => {
  expect(await pointluck('verify', saved('problem.json', '{"status":403}'))).toEqual(
    failure(/not a game record: format/),
  )
})

test('simulate gives the same figures for the same seed, from an id or from a file', async () => {
  const flags = ['--games', '20', '--seed', '7', '--players', 'staff, Random', '--json']
  const runs = await Promise.all(
    ['skirmish', saved('same.json', JSON.stringify(skirmish.scenarios[0]))].map((name) =>
      pointluck('simulate', name, ...flags),
    ),
  )
  const [byId, byFile] = runs.map(({ stdout }) => JSON.parse(stdout))

  expect(byId).toMatchObject({ games: 20, finished: 20, medianTurns: { red: 3 } })
  expect(byId.wins.red + byId.wins.blue + byId.draws).toBe(20)
  expect(byId.wins.red).toBeGreaterThan(byId.wins.blue)
  expect(byId.meanScores.red).toBeGreaterThan(byId.meanScores.blue)
  expect(byFile).toEqual({ ...byId, msPerGame: expect.any(Number) })
})

test.concurrent.for([
  [['jutland'], /neither a file nor one of the scenarios: skirmish/],
  [['skirmish', '--games', '0'], /--games/],
  [['skirmish', '--players', 'staff'], /each seat: red, blue/],
])('simulate %j is refused with the cause', async ([args, cause]) => {
  expect(await pointluck('simulate', ...args)).toEqual(failure(cause))
})

test('scenario check accepts a file as Windows saves it, and refuses a bad one with line and cause', async () => {
  const [good, bad] = await Promise.all([
    pointluck('scenario', 'check', saved('good.yaml', `\uFEFF${YAML.replaceAll('\n', '\r\n')}`)),
    pointluck('scenario', 'check', saved('bad.yaml', YAML.replace('2', 'two'))),
  ])
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining('Sōryū at bay') })
  expect(bad).toEqual(failure(/bad\.yaml, line 4: unitsASide: .*number/))
})

test.each([
  ['an unknown field', `${YAML}weather: fine\n`, /line 5: .*weather/],
  ['a missing field', YAML.replace(/title.*\n/, ''), /line 1: title/],
  ['a field given twice', `${YAML}id: again\n`, /line 5: .*unique/],
  ['broken JSON', '{\n"id": "a",\n"title": [}', /line 3: /],
  ['an alias that leads nowhere', 'id: *missing', /faulty.yaml.*alias/],
  ['nothing in it', '', /line 1: The file is empty/],
  ['too much in it', ' '.repeat(1_000_001), /at most/],
])('a scenario file with %s is refused', async (_, text, cause) => {
  await expect(readScenarioFile(saved('faulty.yaml', text), [skirmish])).rejects.toThrow(cause)
})

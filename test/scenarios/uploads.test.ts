import { expect, test } from 'vitest'
import { z } from 'zod'
import { readScenario } from '../../src/scenarios/reader.ts'
import { skirmish } from '../fixtures/skirmish.ts'
import { startService } from '../harness/service.ts'
import { ok, playToEnd } from '../harness/site.ts'

const service = await startService()
const [author, guest, stranger] = await Promise.all([1, 2, 3].map(() => service.signIn()))

const YAML = 'id: mine\ntitle: Sōryū at bay\nbriefing: Hold out.\nunitsASide: 2\n'
const upload = (text, player = author) => player.post('/me/scenarios', { text })

test('a file as Windows saves it makes a game, which whoever joins can read, even once the upload is deleted', async () => {
  const text = `\uFEFF${YAML.replaceAll('\n', '\r\n')}`
  const made = await ok(upload(text))
  expect(made).toMatchObject({ ruleset: 'skirmish', title: 'Sōryū at bay', seats: ['red', 'blue'] })
  expect((await ok(author.get('/me/scenarios'))).items).toEqual([made])
  expect((await guest.post('/games', { scenario: made.id, seat: 'red' })).status).toBe(422)
  await ok(guest.delete(`/me/scenarios/${made.id}`))
  const fileFor = async (player) => (await player.get(`/me/scenarios/${made.id}/file`)).status
  expect([await fileFor(author), await fileFor(guest)]).toEqual([200, 404])

  const { id, scenario } = await ok(author.post('/games', { scenario: made.id, seat: 'red' }))
  expect(scenario).toEqual({ id: 'mine', title: 'Sōryū at bay', isCustom: true })
  await ok(author.delete(`/me/scenarios/${made.id}`))
  expect((await ok(author.get('/me/scenarios'))).items).toEqual([])
  expect((await guest.get(`/games/${id}/scenario`)).text).toBe(text.slice(1))
  expect((await ok(guest.post(`/games/${id}/join`))).view.units).toHaveLength(2)
  expect((await stranger.get(`/games/${id}/scenario`)).status).toBe(403)
  await playToEnd(id, [author, guest])
  const again = await ok(guest.post(`/games/${id}/rematch`))
  expect((await guest.get(`/games/${again.id}/scenario`)).text).toBe(text.slice(1))
})

test.each([
  ['old Mac line ends', YAML.replaceAll('\n', '\r')],
  ['no-break spaces', YAML.replaceAll(' ', '\u00A0')],
  ['accents apart from their letters', YAML.normalize('NFD')],
])('a file with %s reads as a clean one', (_, text) => {
  expect(readScenario(text, [skirmish]).scenario).toEqual({
    id: 'mine',
    title: 'Sōryū at bay',
    briefing: 'Hold out.',
    unitsASide: 2,
  })
})

const BOMB = [...'abcdefghi'].map(
  (name, i, names) => `${name}: &${name} [${Array(9).fill(i ? `*${names[i - 1]}` : 'x')}]`,
)

test.each([
  ['a wrong value', YAML.replace('2', 'two').replaceAll('\n', '\r\n'), 4, /unitsASide: .*number/],
  ['a wrong value and old Mac line ends', YAML.replace('2', 'two').replaceAll('\n', '\r'), 4, /unitsASide/],
  ['nothing in it', '# To do\n', 1, /is empty/],
  ['a field left out', YAML.replace('id: mine\n', ''), 1, /id: This is missing/],
  ['a field left blank', YAML.replace(' Hold out.', ''), 3, /briefing: This has no value/],
  ['a code fence', `\`\`\`yaml\n${YAML}\`\`\`\n`, 1, /code fence/],
  ['an escaped NUL', YAML.replace('Hold out.', '"\\0"'), 3, /NUL/],
  ['an endless number', YAML.replace('2', '.inf'), 4, /too large/],
  ['an alias bomb', BOMB.join('\n'), 1, /alias/],
  ['an alias within itself', `${YAML}loop: &a [*a]`, 5, /deep/],
  ['too many aliases', `a: &a 1\nb: [${Array(101).fill('*a')}]`, 2, /100 aliases/],
  ['too many values', `a: &a [${Array(500).fill(1)}]\nb: [${Array(50).fill('*a')}]`, 2, /20000 values/],
  ['endless nesting', '['.repeat(5000), 1, /deep/],
  ['a key named __proto__', `${YAML}__proto__: {}`, 1, /__proto__/],
  ['too much text', '#'.repeat(100_001), 1, /at most 100000/],
])('a file with %s is refused with line and cause', async (_, text, line, reason) => {
  const { status, body } = await upload(text)
  expect([status, body.errors[0]]).toMatchObject([422, { line, reason: expect.stringMatching(reason) }])
})

test('a player keeps at most 20 scenarios', async () => {
  const replies = await Promise.all(
    Array.from({ length: 21 }, () => upload(JSON.stringify(skirmish.files[0]), stranger)),
  )
  expect(replies.filter(({ status }) => status !== 201)).toMatchObject([{ body: { code: 'too-many' } }])
})

test('faults are those of the ruleset whose fields the file has, even when another would find fewer', () => {
  const other = { ...skirmish, schemas: { scenario: z.strictObject({ altitude: z.int() }) } }
  const { faults } = readScenario('id: 1\ntitle: 2\nbriefing: 3\nunitsASide: x', [other, skirmish])
  expect(faults.map(({ line }) => line)).toEqual([1, 2, 3, 4])
})

test('a scenario that its rules cannot set up is refused', () => {
  const stuck = { ...skirmish, due: () => [] }
  expect(readScenario(YAML, [stuck]).faults[0].cause).toMatch(/no seat due/)
})

import { SignJWT } from 'jose'
import { expect, test } from 'vitest'
import { drawsFor } from '../../src/engine/derivation.ts'
import { diceFrom } from '../../src/engine/dice.ts'
import { deviationOf, distributionOf, NO_LUCK, oddsOf, withRoll } from '../../src/engine/luck.ts'
import { parseRecord, recordSchema } from '../../src/engine/record.ts'
import { flawInRecord, receiptsIn } from '../../src/engine/verify.ts'
import { secondOpinion } from '../audit/second-verifier.ts'
import { TAMPERINGS } from '../audit/tampering.ts'
import { skirmishRecord } from '../fixtures/skirmish-record.ts'

test('an honest record agrees with its seal and every receipt', async () => {
  const { record, receipts } = await skirmishRecord()
  expect(await flawInRecord(recordSchema.parse(record), [...receipts, record.seal])).toBeUndefined()
  expect(secondOpinion(record, [...receipts, record.seal])).toBe('sound')
})

test.each(TAMPERINGS)('%s is found, at its turn', async (_, turn, tamper) => {
  const { record } = await skirmishRecord()
  tamper(record.turns)
  expect(await flawInRecord(parseRecord(JSON.stringify(record), 'a.json'))).toMatchObject({ turn })
  expect(secondOpinion(record)).toBe(record.turns.length === turn ? 'seal' : turn)
})

test('another secret, or a damaged seal, is found', async () => {
  const { record, receipts } = await skirmishRecord()
  expect((await flawInRecord({ ...record, secret: '00'.repeat(32) })).reason).toMatch(/commitment/)
  expect((await flawInRecord({ ...record, seal: `${record.seal.slice(0, -8)}AAAAAAAA` })).reason).toMatch(/seal/)
  expect((await flawInRecord({ ...record, seal: receipts[1] })).reason).toMatch(/seal/)
})

test('a history rewritten with the real secret and key is caught by a receipt or the mailed seal', async () => {
  const honest = await skirmishRecord()
  const { record: rewritten } = await skirmishRecord(['random', 'staff'])
  expect(await flawInRecord(rewritten)).toBeUndefined()
  expect((await flawInRecord(rewritten, [honest.receipts[2]])).reason).toMatch(/does not hold/)
  expect(await flawInRecord(rewritten, [honest.record.seal])).toBeDefined()
  for (const kept of [honest.receipts[2], honest.record.seal]) expect(secondOpinion(rewritten, [kept])).toBe('receipt')
})

test('a receipt from another game is named as such', async () => {
  const [one, other] = await Promise.all([skirmishRecord(), skirmishRecord(undefined, 'g2')])
  expect((await flawInRecord(one.record, [other.receipts[1]])).reason).toMatch(/another game/)
})

test('a number that JSON cannot hold is found at its turn', async () => {
  const text = JSON.stringify((await skirmishRecord()).record).replace('"fire":2', '"fire":1e999')
  expect(await flawInRecord(parseRecord(text, 'a.json'))).toEqual({
    turn: 1,
    reason: expect.stringMatching(/canonical/),
  })
})

test.each([
  ['truncated', (text) => text.slice(0, -40), /a\.json is a game record that is cut short/],
  ['empty', () => '\n', /is empty/],
  ['a web page', () => '<!doctype html>', /not a game record: it is not JSON/],
  ['other JSON', () => '[1]', /format is missing/],
  ['a later format', (text) => text.replace('record/1', 'record/2'), /format is "pointluck-record\/2"/],
  ['a saved refusal', () => '{"detail":"Sign in first."}', /the server's refusal: Sign in first/],
  ['short of a field', (text) => text.replace('"values"', '"faces"'), /damaged game record: turn 0, rolls, 0, values/],
])('a file that is %s gets a message that says so', async (_, change, message) => {
  const text = change(JSON.stringify((await skirmishRecord()).record))
  expect(() => parseRecord(text, 'a.json')).toThrow(message)
})

test('receipts are found in wrapped and quoted mail, and one that is cut short is not passed over', async () => {
  const { record, receipts } = await skirmishRecord()
  const unsubscribe = await new SignJWT().setProtectedHeader({ alg: 'HS256' }).sign(new Uint8Array(32))
  const quoted = (jws) => jws.replace(/.{60}/g, '$&\r\n> ')
  const mail = `Hey Jim.\n> ${quoted(receipts[1])}\n> Keep this seal\n${quoted(record.seal)}\nStop mail: ?token=${unsubscribe}`
  expect(receiptsIn(mail)).toEqual([receipts[1], record.seal])
  for (const text of [`${receipts[1].slice(0, -9)} ${receipts[2]}`, 'none', '']) {
    expect((await flawInRecord(record, receiptsIn(text))).reason).toMatch(/receipt 1 is damaged/)
  }
})

test('each die is traced to its word, past any that were skipped', () => {
  const key = Buffer.from('f4eb4c98ba2558c62f963f09f836caa7140595548e65cf29ab87ac265a2ee253', 'hex')
  const [small, huge] = drawsFor(
    key,
    [6, 2 ** 31 + 1].map((sides) => ({ sides, values: Array(6).fill(0) })),
  )
  expect(small.map(({ place, word }) => [place, (word % 6) + 1])).toEqual([...[4, 3, 5, 5, 5, 4].entries()])
  expect(huge.at(-1).place).toBeGreaterThan(11)
  for (const { word, face } of huge) expect(word + 1).toBe(face)
})

test('odds are exact: for successes, for sums, and far out in the tail', () => {
  const odds = (roll) => Object.values(oddsOf(roll)).slice(1)
  const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 12))
  expect(odds({ sides: 6, values: [6, 1, 2], needed: { from: 5, to: 6 } })).toEqual(
    near(1, 1, 12 / 27, 20 / 27, 19 / 27),
  )
  expect(odds({ sides: 6, values: [4, 5] })).toEqual(near(9, 7, 4 / 36, 30 / 36, 10 / 36))
  expect(odds({ sides: 100, values: [7] })).toEqual(near(7, 50.5, 0.01, 0.07, 0.94))
  expect(distributionOf({ sides: 6, values: [1, 1, 1] }).chances.slice(0, 8)).toEqual(
    near(...[1, 3, 6, 10, 15, 21, 25, 27].map((ways) => ways / 216)),
  )
  expect(oddsOf({ sides: 10, values: Array(20).fill(10) }).atLeast * 1e20).toBeCloseTo(1)
  expect(oddsOf({ sides: 2 ** 32, values: [1] })).toBeUndefined()
})

test.each([
  ['successes', { from: 1, to: 2 }],
  ['pips', undefined],
])('counted in %s, fair dice of mixed sizes end within two deviations about 19 times in 20', (_, needed) => {
  const die = diceFrom(new Uint8Array(32))
  const game = () =>
    Array.from({ length: 30 }, (_, i) => [6, 10, 100][i % 3]).map((sides) => ({
      sides,
      needed,
      values: [die(sides), die(sides)],
    }))
  const deviations = Array.from({ length: 600 }, () => deviationOf(game().reduce(withRoll, NO_LUCK)))
  const usual = deviations.filter((deviation) => Math.abs(deviation) < 2).length / deviations.length
  expect(usual).toBeGreaterThan(0.92)
  expect(usual).toBeLessThan(0.98)
})

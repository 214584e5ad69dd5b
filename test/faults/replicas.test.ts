import postgres from 'postgres'
import { expect, onTestFinished, test } from 'vitest'
import { flawInRecord } from '../../src/engine/verify.ts'
import { apiAt, ok } from '../harness/site.ts'
import { until } from '../harness/until.ts'
import { listenTo, scaled, serverForTest, storageForTest } from './rig.ts'

const GAMES = scaled(3, 10)
const ROUNDS = scaled(5, 30)

async function twoReplicas() {
  const storage = await storageForTest()
  const replicas = await Promise.all([serverForTest(storage), serverForTest(storage)])
  const onBoth = ({ token }) => replicas.map(({ url }) => apiAt(url, { authorization: `Bearer ${token}` }))
  return { storage, replicas, onBoth }
}

test('two replicas that race for the same turns give one winner and one mail, and wake pages on both', async () => {
  const { storage, replicas, onBoth } = await twoReplicas()
  const [site] = replicas

  async function race() {
    const { id, first, second } = await site.startGame('skirmish', { rounds: ROUNDS })
    const players = [first, second]
    const pages = await Promise.all(players.flatMap((player) => replicas.map(({ url }) => listenTo(url, id, player))))
    const receipts = []

    async function sendToBoth(player, round: number) {
      const { decision } = await player.game(id)
      const isRepeat = round % 2 === 0
      const replies = await Promise.all(
        onBoth(player).map((api, replica) =>
          api.post(`/games/${id}/turns`, { decision: decision.id, orders: { fire: isRepeat ? 0 : replica } }),
        ),
      )
      expect(replies.map(({ status }) => status).sort()).toEqual(isRepeat ? [200, 201] : [201, 409])
      if (isRepeat) expect(replies[0].body.receipt).toBe(replies[1].body.receipt)
      receipts.push(replies.find(({ status }) => status === 201).body.receipt)
    }

    for (let round = 1; round <= ROUNDS; round++) {
      for (const { email } of players) await site.awaitMail(email, /^Your move/, round)
      const heard = pages.map((page) => page.changes)
      await Promise.all(players.map((player) => sendToBoth(player, round)))
      await until(() => pages.every((page, position) => page.changes > heard[position]))
      // Whichever replica is asked, it knows of the turns that the other took.
      for (const api of players.flatMap(onBoth)) expect((await ok(api.get(`/games/${id}`))).view.round).toBe(round + 1)
    }
    const record = await ok(first.get(`/games/${id}/record`))
    expect(record.turns).toHaveLength(1 + 2 * ROUNDS)
    expect(await flawInRecord(record, receipts)).toBeUndefined()
    return players
  }

  const players = (await Promise.all(Array.from({ length: GAMES }, race))).flat()
  const sql = postgres(storage.databaseUrl, { max: 1 })
  onTestFinished(() => sql.end())
  await until(async () => (await sql`SELECT id FROM outbox`).length === 0)
  for (const { email } of players) {
    expect(await site.mailTo(email, /^Your move/)).toHaveLength(ROUNDS)
    expect(await site.mailTo(email, /^Game over/)).toHaveLength(1)
  }
  expect(replicas.flatMap(({ log }) => log())).toEqual([])
})

test('a resignation or a sign-out on one replica holds on the other', async () => {
  const { replicas, onBoth } = await twoReplicas()
  const { id, first, second } = await replicas[0].startGame()
  const [here, there] = onBoth(first)
  const suggestion = await ok(there.get(`/games/${id}/suggestion`))

  await ok(second.post(`/games/${id}/resign`))
  expect((await there.post(`/games/${id}/turns`, suggestion)).status).toBe(409)
  await ok(here.delete('/auth/sessions/current'))
  await expect.poll(async () => (await there.get(`/games/${id}`)).status, { timeout: 5000 }).toBe(401)
})

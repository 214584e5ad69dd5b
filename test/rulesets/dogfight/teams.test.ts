import { expect, test } from 'vitest'
import { flawInRecord } from '../../../src/engine/verify.ts'
import { dogfight } from '../../../src/rulesets/dogfight/ruleset.ts'
import { startService } from '../../harness/service.ts'
import { ok } from '../../harness/site.ts'

const service = await startService({ rulesets: [dogfight] })
const SEATS = ['japan', 'japan-2', 'japan-3', 'allies', 'allies-2', 'allies-3']

test('six players who all send at the same instant lose no turn, and the record verifies', async () => {
  const players = await Promise.all(SEATS.map(() => service.signIn()))
  const options = { teamSize: 3 }
  const { id } = await ok(players[0].post('/games', { scenario: 'midway-dogfight', seat: 'japan', options }))
  for (const place of [1, 2, 3, 4, 5]) await ok(players[place].post(`/games/${id}/join`, { seat: SEATS[place] }))

  const receipts = []
  let mostAtOnce = 0
  for (;;) {
    const games = await Promise.all(players.map((player) => player.game(id)))
    if (games[0].status === 'finished') break
    const due = players.filter((_, place) => games[place].decision)
    const plans = await Promise.all(due.map((player) => ok(player.get(`/games/${id}/suggestion`))))
    for (const plan of plans) {
      // One battle is enough. After it, nobody launches.
      if (mostAtOnce === SEATS.length) plan.orders = {}
      else if (plan.orders.runOn) plan.orders.runOn = 'round'
    }
    const replies = await Promise.all(due.map((player, place) => player.post(`/games/${id}/turns`, plans[place])))
    expect(replies.map(({ status }) => status)).toEqual(due.map(() => 201))
    receipts.push(...replies.map(({ body }) => body.receipt))
    mostAtOnce = Math.max(mostAtOnce, due.length)
  }

  const record = await ok(players[5].get(`/games/${id}/record`))
  expect(mostAtOnce).toBe(6)
  expect(record.turns).toHaveLength(receipts.length + 1)
  expect(await flawInRecord(record, receipts)).toBeUndefined()
})

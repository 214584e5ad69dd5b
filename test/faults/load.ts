import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { flawInRecord } from '../../src/engine/verify.ts'
import { ok } from '../harness/site.ts'
import { until } from '../harness/until.ts'

/** A lost connection or a 503 is put up with, and nothing else. */
const waitOnOutage = (error) => (error.name === 'AssertionError' ? Promise.reject(error) : sleep(20))

/** A player who keeps every receipt, and sends a turn again until it is answered. */
function correspondent(id: string, player) {
  const receipts: string[] = []
  let unanswered: object | undefined

  async function resend() {
    if (!unanswered) return
    const { status, body, text } = await player.post(`/games/${id}/turns`, unanswered)
    if (status === 503) throw new Error(text)
    expect([200, 201], text).toContain(status)
    receipts.push(body.receipt)
    unanswered = undefined
  }

  async function move() {
    await resend()
    const { status, body, text } = await player.get(`/games/${id}`)
    if (status === 503) throw new Error(text)
    expect(status, text).toBe(200)
    if (!body.decision) return
    const orders = { fire: randomInt(100), scout: randomInt(3) === 0 }
    unanswered = { decision: body.decision.id, orders, nonce: randomUUID() }
    await resend()
  }
  return { id, player, receipts, resend, move }
}

/** Endless games of the skirmish: `games` between two players, and one against the staff. */
export async function startLoad(site, games: number) {
  const options = { rounds: 1_000_000 }
  const pairs = await Promise.all(Array.from({ length: games }, () => site.startGame('skirmish', options)))
  const loner = await site.signIn()
  const solo = await ok(loner.post('/games', { scenario: 'skirmish', seat: 'red', opponent: 'staff', options }))
  const seats = [
    ...pairs.flatMap(({ id, first, second }) => [correspondent(id, first), correspondent(id, second)]),
    correspondent(solo.id, loner),
  ]

  /** Everyone plays flat out until `meanwhile` is over. */
  async function during(meanwhile: () => Promise<unknown>) {
    let isOver = false
    async function play(seat) {
      while (!isOver) await seat.move().catch(waitOnOutage)
    }
    const end = () => {
      isOver = true
    }
    await Promise.all([meanwhile().finally(end), ...seats.map(play)]).finally(end)
  }

  /** Sends again the turns that were left unanswered. */
  async function settle() {
    for (const seat of seats) await until(() => seat.resend().then(() => true, waitOnOutage))
  }

  /** Each seat that is due has had the mail for that very decision, which holds the receipt of its last turn. */
  async function expectNotices() {
    for (const { id, player, receipts } of seats) {
      const isTold = async () =>
        (await site.mailTo(player.email, /^Your move/)).some(({ text }) => text.includes(receipts.at(-1) ?? id))
      if (id === solo.id) await until(async () => (await player.game(id)).decision)
      if ((await player.game(id)).decision) await until(isTold)
    }
  }

  /** Ends the games. Each record must verify, and hold each acknowledged turn and no other. Returns their number. */
  async function expectNothingLost() {
    for (const { id, player } of seats) {
      if ((await player.game(id)).status === 'active') await ok(player.post(`/games/${id}/resign`))
    }
    for (const { id, player, receipts } of seats) {
      const record = await ok(player.get(`/games/${id}/record`))
      expect(await flawInRecord(record, receipts)).toBeUndefined()
      const { seat } = await player.game(id)
      expect(record.turns.filter((turn) => turn.seat === seat && !turn.orders.resign)).toHaveLength(receipts.length)
      await site.awaitMail(player.email, /^Game over/)
    }
    return acknowledged()
  }

  const acknowledged = () => seats.reduce((sum, { receipts }) => sum + receipts.length, 0)
  /** Waits until that many more turns have been acknowledged. */
  function turns(more: number) {
    const wanted = acknowledged() + more
    return until(() => acknowledged() >= wanted)
  }
  return { seats, during, settle, turns, expectNotices, expectNothingLost }
}

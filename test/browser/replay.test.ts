import { expect, test } from 'vitest'
import { ok } from '../harness/site.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, startSite } from './site.ts'

const site = await startSite()
const MOST_SCRIPT_BYTES = 250_000

const { id, first: japan, second: allies } = await site.startGame('midway')
// Ten short turns make a long history cheaply.
const start = (await japan.game(id)).view.now
const { orders: opening } = await ok(japan.get(`/games/${id}/suggestion`))
await japan.play(id, { ...opening, until: start + 1 })
for (let until = start + 1; until <= start + 10; until++) {
  for (const player of [japan, allies]) if ((await player.game(id)).decision) await player.play(id, { until })
}

test('opening a long game fetches only its last few positions, and under 250 KB of script', async () => {
  const { page, chart } = await site.visit('/', { player: allies })
  const replies = []
  page.on('response', (reply) => replies.push(reply))
  await page.goto(`/games/${id}`)
  await chart.waitFor()
  const fetched = (pattern) => replies.filter((reply) => pattern.test(reply.url()))
  await expect.poll(() => fetched(/positions\/\d/).length).toBe(6)
  expect((await ok(allies.get(`/games/${id}/positions`))).items.length).toBeGreaterThan(10)
  const sizes = await page.evaluate(
    'performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")).map((script) => script.encodedBodySize)',
  )
  expect(Math.min(...sizes)).toBeGreaterThan(0)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(MOST_SCRIPT_BYTES)
})

test('a running game steps back through what my side knew, and a finished one through all', async () => {
  const player = await site.visit(`/games/${id}`, { player: allies, device: PHONE })
  const { page, chart } = player
  const pieces = (kind) => chart.locator(`[data-piece^="${kind} "]`)
  await player.tab('Brief')
  await page.getByRole('link', { name: 'Replay so far' }).click()
  await player.sees('Give your opening orders')
  await pieces('force').first().waitFor()
  expect(await chart.locator('.counter.theirs').count()).toBe(0)
  expect(await page.getByRole('checkbox').or(page.getByRole('radio')).count()).toBe(0)
  await player.slide('Time', 6)
  await player.sees((await ok(allies.get(`/games/${id}/positions`))).items[6].title)

  await ok(japan.post(`/games/${id}/resign`))
  await player.tick('Show the truth')
  await pieces('enemy-force').first().waitFor()
  await player.tick('Show the truth', false)
  await player.choose('Japan')
  await pieces('force').filter({ hasText: '1st Carrier Division' }).waitFor()
  await chart.locator('.track.ours').first().waitFor({ state: 'attached' })
  expect(await pieces('enemy-force').count()).toBe(0)
  await expectAccessible(player)
})

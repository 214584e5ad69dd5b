import { expect, test } from 'vitest'
import { startSite } from './site.ts'

const site = await startSite()

/** The Allied player at the first turn of Midway, with one order drafted. */
async function drafting() {
  const game = await site.startGame('midway')
  const allies = await site.visit(`/games/${game.id}`, { player: game.second })
  await allies.order('Forces', 'Task Force 16', 'Course')
  await allies.tapHex(2417)
  await allies.sees('Task Force 16 steers to 2417')
  return { ...game, allies, sent: allies.page.getByText('Sent.', { exact: true }) }
}

test('a draft survives a reload, and a change can be undone', async () => {
  const { allies } = await drafting()
  await allies.page.reload()
  await allies.press('Remove order 1')
  await allies.sees('No new orders')
  await allies.press('Undo')
  expect((await allies.send()).commands).toEqual([{ type: 'course', force: 'TF1', waypoints: [2417] }])
})

test('a failure keeps the draft, and “Sent” waits for the server’s reply', async () => {
  const { id, allies, sent } = await drafting()
  const { page } = allies
  await page.route(/turns$/, (route) => route.abort(), { times: 1 })
  await allies.press('Send orders')
  await allies.sees('The server cannot be reached')
  await page.route(/turns$/, (route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }), { times: 1 })
  await Promise.all([page.waitForResponse(/turns$/), allies.press('Send orders')])
  await allies.sees('Your draft is kept')
  expect(await allies.draft.count()).toBe(1)
  expect(await sent.count()).toBe(0)

  const held = new Promise((resolve) => page.route(/turns$/, resolve, { times: 1 }))
  await allies.press('Send orders')
  await allies.sees('Sending…')
  expect(await sent.count()).toBe(0)
  expect(await site.turnsOf(id)).toHaveLength(1)

  await (await held).continue()
  await sent.waitFor()
  const [, turn] = await site.turnsOf(id)
  expect(turn.nonce.length).toBeGreaterThan(16)
  await allies.sees('steers to 2417', page.getByRole('region', { name: 'Orders sent' }))
  await expect.poll(() => page.title()).not.toContain('Your move')
  expect(await page.evaluate('Object.keys(localStorage)')).toEqual(['receipts'])
})

test('offline, the page says so and keeps the draft, which goes once the line is back', async () => {
  const { allies } = await drafting()
  await allies.page.context().setOffline(true)
  await allies.sees('You are offline')
  await allies.press('Send orders')
  await allies.sees('Your draft is kept')
  await allies.page.context().setOffline(false)
  await allies.page.getByText('You are offline').waitFor({ state: 'detached' })
  expect((await allies.send()).commands).toHaveLength(1)
})

test('a stale tab changes nothing, says why and loads the present position', async () => {
  const { id, first, second, allies, sent } = await drafting()
  await allies.page.route(/stream$/, (route) => route.abort())
  await allies.page.reload()
  await allies.sees('steers to 2417')
  await second.play(id, { until: 1 })
  await first.play(id, { until: 1 })
  const before = await site.turnsOf(id)

  await allies.press('Send orders')
  await allies.sees('Orders for that turn were already in')
  await allies.sees('00:20', allies.page.locator('.clock'))
  expect(await allies.draft.count()).toBe(0)
  expect(await sent.count()).toBe(0)
  expect(await site.turnsOf(id)).toEqual(before)
})

test('a tab with a draft says why it is gone when another device sends first, and wakes for the next move', async () => {
  const { id, first, second, allies } = await drafting()
  await second.play(id, { until: 1 })
  await allies.sees('Orders for that turn were already in')
  await allies.sees('Run on for one phase')

  await first.play(id, { until: 1 })
  await expect.poll(() => allies.page.title()).toContain('Your move')
  await allies.loadStaffPlan()
  expect(await allies.page.getByText('already in').count()).toBe(0)
})

test('a refusal points at the order that caused it, whether the page or the server finds it', async () => {
  const { allies } = await drafting()
  await allies.order('Forces', 'Task Force 17', 'Course')
  await allies.tapHex(2121)
  await allies.sees('Hex 2121 is coastal, and closed to carriers.', allies.draft.nth(1))
  expect(await allies.button('Send orders').isDisabled()).toBe(true)
  await allies.press('Remove waypoint 2121')

  await allies.page.route(/turns$/, (route) => {
    const turn = route.request().postDataJSON()
    turn.orders.commands[0].waypoints = [2121]
    return route.continue({ postData: turn })
  })
  await allies.press('Send orders')
  await allies.sees('closed to carriers', allies.draft.nth(0))
  await allies.sees('Order 1 needs a change')
})

test('a waiting page still wakes after the server has restarted', async () => {
  const { id, first, allies } = await drafting()
  await allies.choose('One phase')
  await allies.send()
  await site.restart()
  await first.play(id, { until: 1 })
  await allies.sees('00:20', allies.page.locator('.clock'))
  expect(await allies.page.title()).toContain('Your move')
})

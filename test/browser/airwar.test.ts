import { expect, test } from 'vitest'
import { airwar } from '../../src/rulesets/airwar/ruleset.ts'
import { PHONE } from './chromium.ts'
import { pinchOut } from './pinch.ts'
import { expectAccessible, startSite } from './site.ts'

const site = await startSite([airwar])

async function send({ page, press }) {
  const [reply] = await Promise.all([page.waitForResponse(/turns$/), press('Send orders')])
  expect(reply.status()).toBe(201)
  return reply.request().postDataJSON().orders
}

test('a raid is dragged onto its target at a desk, met from a phone, and reported with its dice', async () => {
  const { id, first, second } = await site.startGame('bomber-offensive')
  const [allies, axis] = await Promise.all([
    site.visit(`/games/${id}`, { player: first }),
    site.visit(`/games/${id}`, { player: second, device: PHONE, colorScheme: 'dark' }),
  ])

  await allies.button('12 bombers').dragTo(allies.button('Berlin'))
  await allies.press('Fewer: Bombers')
  await allies.sees('Too far for')
  await allies.slide('Suppose', 0)
  expect(await allies.page.getByRole('region', { name: 'Odds' }).textContent()).toMatch(/Firestorm9\d%/)
  await expectAccessible(allies)
  await allies.press('Done')
  await allies.sees(/Expect: points.\d/)
  await allies.choose('Production, 40 left')
  await allies.press('More: Air range')
  await allies.press('More: Bombers')
  await allies.press('Undo')
  expect(await send(allies)).toEqual({
    missions: [{ type: 'raid', at: 'Berlin', air: { bombers: 11 } }],
    research: { range: 1 },
  })

  await axis.sees('Your move', axis.page.locator('.situation'))
  expect(await pinchOut(axis, axis.button('Berlin'), axis.button('Hamburg'))).toBeCloseTo(2, 1)
  await axis.press('Fit the battle')
  await axis.tab('Orders')
  await axis.sees('No fighters go up over Berlin.')
  await axis.press('8 interceptors')
  await axis.button('Berlin').tap()
  await axis.sees('Raid of 11 · 8 interceptors')
  await expectAccessible(axis)
  await send(axis)

  const slip = allies.page.locator('[data-kind=raid]')
  await allies.sees('8 interceptors', allies.card('Our raid on Berlin'))
  await slip.getByText(/\d rolls$/).click()
  await allies.sees('our raid of 11 bombers was met by 8 interceptors')
  await allies.sees('Axis air combat', slip)
  await allies.press('Watch what happened')
  await allies.press('Pause')
  await allies.slide('Time', 0)
  await allies.sees('Spring 1943', allies.page.locator('.situation'))
  await allies.page.locator('.aw-map .burst').waitFor()
  const theirs = allies.card('Our raid on Berlin').locator('summary', { hasText: 'Their air combat' })
  expect(await theirs.textContent()).toMatch(/shot down3\.\d{2}$/)
  await expectAccessible(allies)

  await allies.tab('Odds')
  await allies.sees('Summer 1943', allies.page.locator('.situation'))
  await allies.page.getByLabel('Factors').fill('1')
  expect(await allies.page.getByRole('table', { name: 'Chances' }).getByRole('row').nth(1).textContent()).toBe('008.3%')
  await expectAccessible(allies)
})

import { expect, test } from 'vitest'
import { DESK, PHONE } from './chromium.ts'
import { expectAccessible, startSite } from './site.ts'

const site = await startSite()

/** Presses the control that the lesson names, which must be the one that the board points at. */
async function follow({ page, sees }, name) {
  await sees(`Next, press ${name}`)
  const control = page.locator(`[data-control=${await page.getByRole('main').getAttribute('data-pointing')}]`)
  expect(await control.textContent()).toContain(name)
  await control.click()
}

test.each([
  ['desk', DESK],
  ['phone', PHONE],
])('at a %s, pressing what the lessons point at plays Pearl Harbor, which leads to Force Z', async (_, device) => {
  const player = await site.visit('/tutorial', { player: await site.signIn(), device })
  await player.press('Take command')
  await player.sees('Send the first wave')
  await expectAccessible(player)
  await follow(player, 'Use the staff’s plan')
  await follow(player, 'Send orders')

  await follow(player, 'Watch what happened')
  await player.card(/^Our strike on contact/).waitFor()
  await player.page.getByRole('slider', { name: 'Time' }).press('End')
  if (device === PHONE) await follow(player, 'Orders')
  await follow(player, 'Use the staff’s plan')
  await follow(player, 'Send orders')

  await player.sees('Lesson 1 of 3 done')
  await expectAccessible(player)
  await player.press('Play Force Z')
  await player.sees('Search before you strike')
})

/** The staff leaves the fleet where it is in one game of three, and those are passed over. */
async function alliesAtMidway(device) {
  const { id, second } = await site.startGame('midway')
  const { deploy } = (await second.get(`/games/${id}/suggestion`)).body.orders
  if (!deploy) return alliesAtMidway(device)
  const allies = await site.visit(`/games/${id}`, { player: second, device })
  await allies.chart.locator('.zone').first().waitFor()
  return { allies, own: (await second.game(id)).view.own, deploy }
}

test('forces deploy by drag, by key and from a list, only within their zones, and can be retired', async () => {
  const { allies, own } = await alliesAtMidway(DESK)
  await allies.drag(own.forces.find(({ id }) => id === 'TF3').hex, 3112)
  await allies.sees('Task Force 17 starts in 3112.')

  await allies.order('Forces', 'Task Force 16', 'Deploy')
  await allies.tapHex(2417)
  expect(await allies.page.getByText('starts in 2417').count()).toBe(0)
  await allies.tapHex(2816)
  for (const key of ['ArrowUp', 'Enter']) await allies.chart.press(key)
  await allies.order('Forces', 'Hornet Group', 'Deploy')
  await allies.select('Starting hex', '2914')
  await expectAccessible(allies)

  await allies.order('Forces', 'Hornet Group', 'Retire')
  await allies.sees('0 orders, 3 forces deployed, 1 force retiring.')
  expect(await allies.send()).toEqual({
    deploy: [
      { force: 'TF3', hex: 3112 },
      { force: 'TF1', hex: 2815 },
      { force: 'TF2', hex: 2914 },
    ],
    retire: ['TF2'],
  })
})

test('an edited draft keeps the staff’s deployment, and a refused retreat says why', async () => {
  const { allies, deploy } = await alliesAtMidway(PHONE)
  await allies.loadStaffPlan()
  await allies.press('Remove order 1')
  await allies.order('Forces', 'Hornet Group', 'Merge')
  await allies.order('Forces', 'Hornet Group', 'Retire')
  await allies.sees('Hornet Group is merged into another force by these orders.')
  expect(await allies.button('Send orders').isDisabled()).toBe(true)
  await allies.press('Undo')
  await allies.press('Undo')
  expect((await allies.send()).deploy).toEqual(deploy)
})

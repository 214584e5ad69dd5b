import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { ok, playToEnd } from '../harness/site.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, expectAccessibleAnywhere, startSite } from './site.ts'

const site = await startSite()

/** The Solomons as downloaded, cut to battles of one round, with a fight ashore and submarines that never miss. */
async function startCampaign(japan, allies) {
  const file = parse((await site.anonymous.get('/scenarios/solomons-campaign/file')).text)
  file.end = '01:20'
  file.campaign.ground = { name: 'Guadalcanal', base: 'Henderson Field', troops: { japan: 0, allies: 9 } }
  file.campaign.japan.events = [{ event: 'sinking', on: [1, 2, 3, 4, 5, 6], ships: ['Wasp', 'Saratoga'] }]
  const upload = await ok(japan.post('/me/scenarios', { text: JSON.stringify(file) }))
  const { id } = await ok(japan.post('/games', { scenario: upload.id, seat: 'japan' }))
  await ok(allies.post(`/games/${id}/join`))
  return id
}

test('a campaign is mustered by hand on a phone, carried from battle to battle, and watched afterwards', async () => {
  const [japan, allies] = await Promise.all([site.signIn(), site.signIn()])
  const id = await startCampaign(japan, allies)
  const player = await site.visit(`/games/${id}`, { player: allies, device: PHONE })
  const { page, press, sees, tick, tab } = player
  await sees('South Dakota may sail from battle 3')

  await player.toOrders()
  await press('Edit Task Force 16')
  await tick('Enterprise')
  await page.getByText('Other battleships').click()
  await tick('Washington')
  await expectAccessible(player)
  await press('Edit the aircraft of Henderson Field')
  await press('All: Wildcat')
  await sees('2 ships, 20 of 80 points')
  const tooMany = ['Task Force 11', 'Task Force 18', 'Task Force 44']
  for (const force of tooMany) {
    await press(`Edit ${force}`)
    await press('Add its usual ships')
  }
  await sees('This costs 89 points, and you have 80')
  expect(await player.button('Send orders').isDisabled()).toBe(true)
  for (const force of tooMany) await press(`Remove ${force}`)
  expect((await player.send()).muster).toEqual({
    forces: [{ name: 'Task Force 16', ships: ['enterprise', 'washington'] }],
    air: [{ deck: 'henderson-field', aircraft: 'Wildcat', units: 4 }],
  })
  await sees('Task Force 16: Enterprise and Washington.')

  await japan.play(id, {})
  await sees('Est. score')
  await player.send()
  await japan.play(id, {})
  await sees('The October Convoy')
  await press('Watch what happened')
  await press('Pause')
  await player.slide('Time', 0)
  await player.chart.locator('.caption', { hasText: 'Task Force 16' }).waitFor()
  await sees('Est. score')
  await tab('Campaign')
  await sees('The attack failed')
  await expectAccessible(player)
  await tab('Fleet')
  await sees('May not sail again')
  await player.toOrders()
  await press('Keep everything in port')
  await sees('Say which: Saratoga, Wasp.')
  await tick('Wasp')
  expect((await player.send()).muster).toEqual({ forces: [], air: [], giveUp: ['wasp'] })

  await playToEnd(id, [japan, allies])
  await sees('The November Convoy', page.getByRole('region', { name: 'Result' }))
  await expectAccessible(player)

  for (const each of [japan, allies]) await ok(each.patch(`/games/${id}`, { shares: true }))
  const watcher = await site.visit(`/watch/${id}`)
  await watcher.choose('Allies')
  await watcher.sees('Task Force 16: Enterprise and Washington.')
  await expectAccessibleAnywhere(watcher)
  await watcher.slide('Time', 1)
  await watcher.page.getByRole('heading', { name: 'The muster' }).waitFor({ state: 'detached' })
  await watcher.chart.locator('.caption', { hasText: 'Task Force 16' }).waitFor()
})

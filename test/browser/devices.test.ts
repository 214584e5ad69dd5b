import { expect, test } from 'vitest'
import { DAY } from '../../src/api/time.ts'
import { ok } from '../harness/site.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, expectAccessibleAnywhere, startSite } from './site.ts'

const site = await startSite()

async function steer(player, force, hex) {
  await player.order('Forces', force, 'Course')
  await player.tapHex(hex)
  await player.sees(`${force} steers to ${hex}`)
}

test('a turn begun at a desk is sent from a phone, and neither device overwrites the other unasked', async () => {
  const { id, second: player } = await site.startGame('midway')
  const saved = async () => (await ok(player.get(`/games/${id}/draft`))).orders.commands
  const desk = await site.visit(`/games/${id}`, { player })
  await steer(desk, 'Task Force 16', 2417)
  await desk.sees('Draft saved')

  const phone = await site.visit(`/games/${id}`, { player, device: PHONE })
  await phone.toOrders()
  await phone.sees('Task Force 16 steers to 2417')
  await phone.page.context().setOffline(true)
  await phone.press('Remove order 1')
  await phone.sees('Draft on this device only')

  await steer(desk, 'Task Force 17', 2416)
  await expect.poll(saved).toMatchObject([{ waypoints: [2417] }, { waypoints: [2416] }])
  await phone.page.context().setOffline(false)
  await phone.sees('Another device has saved a different draft')
  await phone.page.reload()
  await phone.sees('Another device has saved a different draft')
  await phone.toOrders()
  await expectAccessible(phone)
  expect(await saved()).toHaveLength(2)

  await phone.press('Keep this device’s')
  await desk.sees('No new orders')
  await phone.press('Undo')
  await desk.sees('Task Force 17 steers to 2416')
  expect((await phone.send()).commands).toMatchObject([{ waypoints: [2417] }, { waypoints: [2416] }])
  await desk.sees('Orders for that turn were already in')

  await phone.press('Details')
  const receipt = await phone.page.getByRole('dialog').locator('code').textContent()
  expect(JSON.parse(Buffer.from(receipt.split('.')[1], 'base64url')).hash).toBe((await site.turnsOf(id)).at(-1).hash)
  await expectAccessible(phone)
})

test('a save whose reply is lost is no conflict, and notes changed on two devices are shown side by side', async () => {
  const { id, first: player } = await site.startGame('quick-strike')
  const path = `/games/${id}/notes`
  const saved = async () => (await ok(player.get(path))).text
  const desk = await site.visit(`/games/${id}`, { player })
  await desk.page.route(/stream$/, (route) => route.abort())
  await desk.page.reload()
  await desk.press('Notes')
  const notes = desk.page.getByLabel('Only you can read these')
  await notes.waitFor()
  await desk.page.route(/notes$/, (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await notes.fill('North')
  await desk.sees('Notes on this device only')
  await notes.fill('North, at dawn')
  await expect.poll(saved).toBe('North, at dawn')
  await desk.sees('Notes saved')

  await ok(player.put(path, { version: 2, text: 'South' }))
  await notes.fill('North, at dusk')
  expect(await desk.page.getByLabel('On the other device').inputValue()).toBe('South')
  await expectAccessibleAnywhere(desk)
  await desk.press('Take the other device’s')
  expect(await notes.inputValue()).toBe('South')
})

test('chat marks what is unread, shows text as text, and has a channel for the team', async () => {
  const { id, first, second } = await site.startGame('midway-dogfight', { teamSize: 2 })
  await ok(first.post(`/games/${id}/staff`))
  const { seats } = await first.game(id)
  expect(new Set(seats.filter(({ holder }) => holder === 'player').map(({ side }) => side)).size).toBe(1)
  const desk = await site.visit(`/games/${id}`, { player: first })
  await desk.button('Chat').waitFor()
  await ok(second.post(`/games/${id}/chat`, { text: '<b>Good hunting</b>' }))
  await ok(second.post(`/games/${id}/chat`, { text: 'Escort me', channel: 'team' }))
  await desk.press('Chat 2 unread')
  await desk.sees('<b>Good hunting</b>')
  await desk.page.getByRole('radio', { name: 'My team (1)' }).click()
  await desk.fill('Message to my team', 'On your wing')
  await desk.page.keyboard.press('Enter')
  await desk.sees('On your wing', desk.page.getByRole('log'))
  await expectAccessibleAnywhere(desk)
  expect((await ok(second.get(`/games/${id}/chat`))).items).toHaveLength(1)
  await desk.page.keyboard.press('Escape')
  await desk.page.getByRole('dialog').waitFor({ state: 'hidden' })
  await desk.button('Chat').waitFor()
})

test('a message that comes while the chat is first being fetched is not missed', async () => {
  const { id, first, second } = await site.startGame('carrier-duel')
  const desk = await site.visit('/', { player: first })
  const held = new Promise((resolve) => desk.page.route(/\/chat(\?|$)/, resolve, { times: 1 }))
  await desk.page.goto(`/games/${id}`)
  const route = await held
  const response = await route.fetch()
  await ok(second.post(`/games/${id}/chat`, { text: 'Good hunting' }))
  // Time for the stream to tell of it.
  await desk.page.waitForTimeout(1500)
  await route.fulfill({ response })
  await desk.button('Chat 1 unread').waitFor()
})

test('a deadline is in the account’s time zone, and whoever waits past it may wait or call the staff', async () => {
  const { id, first, second } = await site.startGame('midway', {}, { turnDays: 2 })
  const desk = await site.visit(`/games/${id}`, { player: first, timezoneId: 'Pacific/Honolulu', locale: 'en-US' })
  const due = new Date((await first.game(id)).deadline)
  await desk.sees(
    due.toLocaleTimeString('en-US', { timeZone: 'Pacific/Honolulu', timeStyle: 'short' }),
    desk.page.locator('.deadline'),
  )
  expect((await ok(first.get('/me'))).timeZone).toBe('Pacific/Honolulu')

  await first.play(id, { until: 1 })
  await site.pass(3 * DAY)
  await desk.sees(`${second.nickname} is overdue`)
  await expectAccessibleAnywhere(desk)
  await desk.press('Wait')
  expect(await desk.button('Claim the game').count()).toBe(0)

  await ok(first.post('/games', { scenario: 'pearl-harbor', seat: 'japan' }))
  await ok(second.post('/games', { scenario: 'divine-wind', seat: 'axis', opponent: first.nickname }))
  await desk.follow('My games')
  await desk.sees('You are invited')
  await expectAccessibleAnywhere(desk)
  await desk.press('Staff plays this turn')
  await desk.press('Play it')
  await desk.page.locator('.deadline').waitFor()
})

test('a game is claimed from an opponent who has vanished', async () => {
  const { id, first } = await site.startGame('midway')
  await first.play(id)
  await site.pass(4 * DAY)
  const desk = await site.visit(`/games/${id}`, { player: first })
  await desk.press('Claim the game')
  await desk.press('Claim it')
  await desk.sees('You won', desk.page.getByRole('region', { name: 'Result' }))
})

import { expect, test } from 'vitest'
import { DESK, PHONE } from './chromium.ts'
import { expectAccessible, startSite } from './site.ts'

const site = await startSite()
const MOST_TURNS = 40

async function newcomer(nickname, device) {
  const player = await site.visit('/', { device })
  const { code, email } = await site.askForCode(player)
  await player.page.getByLabel('8-digit code').fill(code)
  await player.press('Sign in')
  await player.page.getByLabel('Nickname').fill(nickname)
  await player.press('Continue')
  return { ...player, email }
}

async function expectPanelsAccessible(player) {
  for (const tab of await player.page.getByRole('tab').all()) {
    await tab.click()
    await expectAccessible(player)
  }
}

test('two players go from sign-in to a strike’s result, one at a desk and one on a phone', async () => {
  const japan = await newcomer('Chūichi', DESK)
  await japan.page.getByRole('link', { name: 'Start a game' }).click()
  await japan.choose('The Battle of Midway')
  await japan.choose('Japan')
  await japan.press('Make the game')
  await japan.sees('Waiting for a player')

  const allies = await newcomer('Frank Jack', PHONE)
  await allies.page.getByRole('link', { name: 'Lobby' }).click()
  await allies.press('Join as Allies')
  await japan.sees('strike it at dawn with 27 units')
  await site.awaitMail(japan.email, /^Your move/)

  const isDue = async ({ page }) => (await page.title()).includes('Your move')
  const id = japan.page.url().split('/').at(-1)
  async function strikeResult({ page }) {
    const { items } = await (await page.request.get(`/api/v1/games/${id}/reports`)).json()
    return items.find(({ kind, rolls, isNew }) => isNew && kind === 'strike-result' && rolls?.length > 0)
  }

  // Whatever the dice, Japan raids Midway at dawn unless an Allied strike stops her.
  async function playToStrike() {
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      await expect.poll(async () => (await isDue(japan)) || isDue(allies)).toBe(true)
      const player = (await isDue(japan)) ? japan : allies
      const result = await strikeResult(player)
      if (result) return { player, result }
      await player.loadStaffPlan()
      await player.send()
    }
    throw new Error(`No strike went in within ${MOST_TURNS} turns`)
  }

  const { player, result } = await playToStrike()
  await player.tab('Signals')
  await player.press('Watch what happened')
  await player.page.getByRole('slider', { name: 'Time' }).press('End')
  const card = player.card(`Our strike on ${result.data.target}`)
  for (let scene = 0; (await card.locator('.dice-table').count()) === 0; scene++) await player.slide('Time', scene)
  await player.sees(result.when, player.page.locator('.situation'))
  await player.chart.locator('.burst').waitFor()
  const ours = card.locator('details').filter({ hasText: 'Our air combat' })
  await ours.locator('summary').click()
  const dice = result.rolls.filter(({ side }) => side === (player === japan ? 'japan' : 'allies'))
  await ours.locator('.roll').first().waitFor()
  expect(await ours.locator('.dice').allTextContents()).toEqual(dice.map(({ values }) => values.join('')))
  await player.sees(/air value/, ours)
  const [, thrown, expected, hits] = await ours.locator('summary > *').allTextContents()
  expect(Number(thrown)).toBe(dice.length)
  expect(Number(expected)).toBeGreaterThan(0)
  expect(Number(hits)).toBe(dice.filter((roll) => roll.result.includes('hit')).length)
  await expectAccessible(player)

  await japan.page.emulateMedia({ colorScheme: 'dark' })
  for (const each of [japan, allies]) await expectPanelsAccessible(each)
})

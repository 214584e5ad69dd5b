import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { ADMIN_EMAIL, ok } from '../harness/site.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, startSite } from './site.ts'

const site = await startSite()
const admin = await site.signIn('Umpire', ADMIN_EMAIL)

test('a player disputes a report, an admin audits and rules, and the player then checks the dice', async () => {
  const { id, first: japan, second: allies } = await site.startGame('midway')
  await allies.play(id)
  const player = await site.visit(`/games/${id}`, { player: japan })
  await player.loadStaffPlan()
  await player.send()
  const hasFought = async () => (await japan.reports(id)).findLast(({ rolls }) => rolls?.some(({ needed }) => needed))
  while (!(await hasFought())) {
    for (const each of [japan, allies]) if ((await each.game(id)).decision) await each.play(id)
  }
  const report = await hasFought()

  await player.page.reload()
  await player.tab('Signals')
  await player.page
    .getByRole('link', { name: /^Dispute report/ })
    .first()
    .waitFor()
  const link = player.page.getByRole('link', { name: `Dispute report ${report.id}`, exact: true })
  if (!report.isNew) await player.page.getByText(/earlier signal/).click()
  await link.click()
  await player.page.getByLabel('What looks wrong?').fill('<b>Nobody</b> is that lucky.')
  await expectAccessible(player)
  await player.press('Send to the admins')
  await player.sees('Your dispute is with the admins')

  const { text } = await site.awaitMail(ADMIN_EMAIL, /dispute awaits/)
  const desk = await site.visit(text.match(/^http\S+/m)[0], { player: admin })
  await desk.sees('<b>Nobody</b> is that lucky.')
  await desk.page.getByRole('heading', { name: 'Verified', exact: true }).waitFor()
  await player.sees('looked into the game')
  await desk.sees('agrees with the receipt that the player kept')
  await desk.chart.locator('[data-piece^="enemy-force "]').first().waitFor()
  await desk.choose('Before the turn')
  const behind = desk.page.getByRole('region', { name: 'Rolls behind the report' })
  await behind.locator('summary').first().click()
  await desk.sees(/^Key of turn/, behind)
  await desk.sees('reveal nothing hidden')
  await expectAccessible(desk)
  await desk.press('Use a safe note')
  await desk.press('Send the ruling')
  await desk.sees('rejected', desk.page.getByRole('listitem'))
  await player.sees('I have audited this report.')

  const enemy = await site.visit(`/games/${id}`, { player: allies, device: PHONE })
  await enemy.press('Details 1 unread')
  await enemy.sees('looked into the game')
  await enemy.button('Details').waitFor()
  expect(await enemy.card('Dispute').count()).toBe(0)
  await enemy.follow('Dice and disputes', enemy.page.getByRole('dialog'))
  await enemy.sees('No report has been disputed by you.')
  await ok(allies.post(`/games/${id}/resign`))
  await enemy.sees('<b>Nobody</b> is that lucky.')
  await enemy.page.getByRole('img', { name: /^Allies: \d+ success(es)?, [\d.]+ expected/ }).waitFor()
  await enemy.page.getByLabel('Find by purpose').fill(report.rolls[0].purpose)
  await enemy.page.locator('.explained-roll').first().waitFor()
  await expectAccessible(enemy)
  await player.sees('agree with 1 receipt of yours')

  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.page.getByText('Download the record').click(),
  ])
  const record = await readFile(await download.path(), 'utf8')
  const stranger = await site.visit('/verify')
  const choose = (content) =>
    stranger.page
      .getByLabel('The record')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(content) })
  await choose(record.slice(0, 5000))
  await stranger.sees('cut short')
  await choose(record.replace('"nonce":"firstsecond"', '"nonce":"other"'))
  await stranger.sees('Not verified at turn 0')
  await choose(`\uFEFF${record}`)
  await stranger.page.getByLabel('Receipts or seal').fill((await site.awaitMail(japan.email, /^Game over/)).text)
  await stranger.sees('agree with 1 receipt of yours')
  await stranger.sees('sealed with this server’s key')
  await expectAccessible(stranger)
})

test.each(['quick-strike', 'midway-dogfight', 'bomber-offensive'])(
  'a report of %s is disputed from the board, and the ruling comes to the open game page',
  async (scenario) => {
    const { id, first, second } = await site.startGame(scenario)
    const hasNews = async () => (await first.reports(id)).some(({ isNew }) => isNew)
    while (!(await hasNews())) await ((await first.game(id)).decision ? first : second).play(id)
    const player = await site.visit(`/games/${id}`, { player: first, device: PHONE })
    await player.tab('Signals')
    await player.follow(/^Dispute report/)
    await player.fill('What looks wrong?', 'Odd.')
    await player.press('Send to the admins')
    await player.sees('Your dispute is with the admins')
    await player.follow('Back to the game')
    await player.button('Details').waitFor()

    const [filed] = (await ok(first.get(`/games/${id}/disputes`))).items
    await ok(admin.post(`/admin/disputes/${filed.id}/ruling`, { verdict: 'rejected', note: 'All is in order.' }))
    await player.press('Details 1 unread')
    await player.sees('All is in order.', player.card('Dispute'))
  },
)

test('on a phone, an admin finds a game, extends and voids it, suspends a player and reads the backlog', async () => {
  const { id, first } = await site.startGame('quick-strike')
  const desk = await site.visit('/admin/players', { player: admin, device: PHONE })
  const follow = (name) => desk.page.getByRole('link', { name }).first().click()
  await desk.page.getByLabel('Find players').fill(first.email)
  await desk.press('Find')
  await expect.poll(() => desk.page.getByText('Suspend…').count()).toBe(1)
  await desk.page.getByText('Suspend…').click()
  await desk.page.getByLabel('Reason').fill('Abuse.')
  await desk.press('Suspend the account')
  await desk.button('Restore the account').waitFor()
  expect((await first.get('/me')).status).toBe(401)
  await expectAccessible(desk)

  await follow('their games')
  await desk.page.locator(`a[href="/admin/games/${id}"]`).click()
  await follow('true position of turn 0')
  await desk.page.getByRole('region', { name: 'Forces' }).waitFor()
  await desk.press('Extend')
  await desk.sees('Extended by 3 days.')
  await expectAccessible(desk)
  await desk.press('Void the game')
  await desk.press('Void it')
  await desk.sees('The game is void')

  await follow('All disputes')
  await follow('Mail')
  await desk.sees('No mail has failed.')
  await expectAccessible(desk)
})

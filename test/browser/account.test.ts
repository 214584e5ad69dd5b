import { expect, test } from 'vitest'
import { mockReceiver } from '../harness/receiver.ts'
import { apiAt, ok } from '../harness/site.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, expectAccessibleAnywhere, startSite } from './site.ts'

const site = await startSite(undefined, { WEBHOOK_ALLOW_PRIVATE: 'true' })

async function atAccount() {
  const player = await site.signIn()
  const desk = await site.visit('/account', { player })
  return { player, desk, form: (name) => desk.page.getByRole('form', { name }), me: () => ok(player.get('/me')) }
}

test('a player changes nickname, time zone and mail, and takes a vacation', async () => {
  const { desk, form, me } = await atAccount()
  await desk.fill('Nickname', 'Marc')
  await desk.select('Time zone', 'Asia/Tokyo')
  await desk.press('Save', form('Name and time'))
  await desk.sees('Marc', desk.page.getByRole('banner'))
  await desk.tick('Results', false)
  await desk.press('Save', form('Mail'))
  await desk.sees('Saved.', form('Mail'))
  expect(await me()).toMatchObject({ nickname: 'Marc', timeZone: 'Asia/Tokyo', mail: { turn: true, result: false } })

  await desk.fill('Days', '5')
  await desk.press('Start now')
  await desk.sees('You have 25 days left')
  await desk.press('I am back')
  await desk.sees('You have 29 days left')
})

test('a token plays until it is revoked, and a webhook is tried as it is saved', async () => {
  const { desk, form } = await atAccount()
  await desk.fill('What it is for', 'Night bot')
  await desk.press('Make a token')
  const bot = apiAt(site.url, { authorization: `Bearer ${await form('API tokens').locator('code').textContent()}` })
  await ok(bot.get('/games'))
  const receiver = await mockReceiver()
  await desk.fill('Webhook address', receiver.url)
  await desk.press('Save and try it')
  await desk.sees('A trial message was delivered')
  expect(receiver.requests).toHaveLength(1)
  await expectAccessibleAnywhere(desk)

  await desk.press('Revoke', form('API tokens'))
  await desk.press('Revoke it')
  await expect.poll(async () => (await bot.get('/games')).status).toBe(401)
  await desk.press('Remove it')
  await desk.button('Remove it').waitFor({ state: 'detached' })
})

test('when mail fails the site says so, until the address is changed; then the data is taken and the account deleted', async () => {
  const { player, desk } = await atAccount()
  await site.db.player.updateMany({ where: { id: player.id }, data: { mailFailure: 'refused' } })
  await desk.page.goto('/')
  await desk.follow('Change your address')
  await desk.fill('New address', 'moved@example.org')
  await desk.press('Mail it a code')
  await desk.fill('8-digit code', (await site.awaitMail('moved@example.org', /\d{8}/)).subject.match(/\d{8}/)[0])
  await desk.press('Change my address')
  await desk.sees('You sign in as moved@example.org')
  expect(await desk.page.getByText('is being refused').count()).toBe(0)

  expect(await desk.download('Download my data')).toContain('moved@example.org')
  await desk.fill('Type your address to confirm', player.email)
  await desk.press('Delete it for good')
  await desk.sees('To confirm, give the address of this account.')
  await desk.fill('Type your address to confirm', 'moved@example.org')
  await desk.press('Delete it for good')
  await desk.sees('Sign in or join')
  expect((await player.get('/me')).status).toBe(401)
})

test('a mail’s unsubscribe link works signed out, and only once its button is pressed', async () => {
  const { first } = await site.startGame('midway')
  const { headers } = await site.awaitMail(first.email, /^Your move/)
  const phone = await site.visit(headers.find(({ key }) => key === 'list-unsubscribe').value.match(/<(.+?)>/)[1], {
    device: PHONE,
  })
  await phone.sees('Stop this kind of mail?')
  await expectAccessible(phone)
  expect((await ok(first.get('/me'))).mail.turn).toBe(true)
  await phone.press('Stop it')
  await phone.sees('no more mail about turns')
  expect((await ok(first.get('/me'))).mail.turn).toBe(false)
})

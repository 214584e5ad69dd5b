import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PHONE } from './chromium.ts'
import { expectAccessible, startSite } from './site.ts'

const site = await startSite()

async function typeCode({ page, press }, code) {
  await page.getByLabel('8-digit code').fill(code)
  await press('Sign in')
}

test('a mail scanner that opens the link and runs its scripts uses up neither the link nor the code', async () => {
  const laptop = await site.visit('/')
  const { code, link } = await site.askForCode(laptop)
  const scanner = await site.visit(link)
  await scanner.sees('Your sign-in link')
  await scanner.page.waitForLoadState('networkidle')
  expect(await scanner.page.context().cookies()).toEqual([])

  await typeCode(laptop, code)
  await laptop.sees('Welcome aboard')
  const reader = await site.visit(link)
  await reader.press('Sign in on this device')
  await reader.sees('You have no games yet')
})

test('mail read on the phone signs in the phone by its link, and the laptop by its code', async () => {
  const laptop = await site.visit('/lobby')
  await laptop.sees('Sign in or join')
  await expectAccessible(laptop)
  const { code, link } = await site.askForCode(laptop)
  await laptop.sees('Check your mail')
  await expectAccessible(laptop)

  const phone = await site.visit(link, { device: PHONE })
  await phone.sees('Your sign-in link')
  await expectAccessible(phone)
  await phone.press('Sign in on this device')
  await phone.page.getByLabel('Nickname').fill('Raymond')
  expect(phone.page.url()).not.toContain('#')
  await expectAccessible(phone)
  await phone.press('Continue')
  await phone.sees('You have no games yet')

  await typeCode(laptop, ` ${code.slice(0, 4)} ${code.slice(4)} `)
  await laptop.sees('Raymond')
  expect(laptop.page.url()).toBe(`${site.url}/lobby`)
})

test('a link opened in another tab goes on to the page first asked for', async () => {
  const { id, first } = await site.startGame('carrier-duel')
  const asking = await site.visit(`/games/${id}`)
  await asking.sees('Sign in or join')
  const other = await asking.page.context().newPage()
  await other.goto((await site.askToSignIn(first.email)).link)
  await other.getByRole('button', { name: 'Sign in on this device' }).click()
  await other.getByRole('heading', { name: 'Carrier Duel' }).waitFor()
  expect(other.url()).toBe(`${site.url}/games/${id}`)
})

test('a wrong code and a taken nickname are named and can be put right, and signing out ends the session', async () => {
  await site.signIn('Chester')
  const visitor = await site.visit('/')
  const { code } = await site.askForCode(visitor)
  await typeCode(visitor, '123')
  await visitor.sees('The code has 8 digits.')
  await typeCode(visitor, code === '00000000' ? '11111111' : '00000000')
  await visitor.sees('That code is wrong')
  await typeCode(visitor, code)

  await visitor.page.getByLabel('Nickname').fill('chester')
  await visitor.press('Continue')
  await visitor.sees(/nickname/i, visitor.page.getByRole('alert'))
  await visitor.page.getByLabel('Nickname').fill('Frank')
  await visitor.press('Continue')

  await visitor.press('Sign out')
  await visitor.sees('Sign in or join')
  expect((await visitor.page.request.get('/api/v1/me')).status()).toBe(401)
})

test('a visitor goes from the landing page to the rule book, which has every page of docs/rules', async () => {
  const visitor = await site.visit('/', { device: PHONE })
  const { page, follow } = visitor
  await visitor.sees('Play the tutorial')
  await expectAccessible(visitor)
  await follow('Read the rules')
  await visitor.sees('Time and turns', page.getByRole('navigation', { name: 'Rule book' }))
  const files = readdirSync('docs/rules', { recursive: true }).filter((file) => file.endsWith('.md'))
  expect(await page.getByRole('navigation', { name: 'Rule book' }).getByRole('link').count()).toBe(files.length)

  await follow('Strikes')
  await page.getByRole('heading', { name: 'Ordering a strike' }).waitFor()
  await expectAccessible(visitor)
  const link = page.locator('article a[href^="/rules/"][href*="#"]').first()
  const [, anchor] = (await link.getAttribute('href')).split('#')
  await link.click()
  await expect.poll(async () => (await page.locator(`#${anchor}`).boundingBox()).y).toBeLessThan(PHONE.viewport.height)
})

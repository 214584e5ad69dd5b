import { randomUUID } from 'node:crypto'

import axe from 'axe-core'
import { afterAll, afterEach, expect } from 'vitest'
import { RULESETS } from '../../src/rulesets/registry.ts'
import { startService } from '../harness/service.ts'
import { DESK, launchChromium, PHONE } from './chromium.ts'
import { controlsOf } from './controls.ts'

/**
 * The service with its built client, and a browser, until the test file ends. Any test fails if one of its pages
 * throws, breaks the content security policy or asks another site for anything.
 */
export async function startSite(rulesets = RULESETS, env = {}) {
  const [service, browser] = await Promise.all([startService({ rulesets, env }), launchChromium()])
  const offences = []
  afterAll(() => browser.close())
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(offences.splice(0)).toEqual([])
  })

  /** A browser of its own, signed in as `player` if one is given. */
  async function visit(path, { player = undefined, device = DESK, ...settings } = {}) {
    const context = await browser.newContext({ ...device, ...settings, baseURL: service.url })
    context.setDefaultTimeout(20_000)
    context.on('weberror', (failure) => offences.push(failure.error().stack))
    context.on('console', (message) => {
      if (message.type() === 'error' && !/^Failed to load resource/.test(message.text())) offences.push(message.text())
    })
    context.on('request', (request) => request.url().startsWith(service.url) || offences.push(request.url()))
    if (player) {
      const { code } = await service.askToSignIn(player.email)
      await context.request.post('/api/v1/auth/sessions', { data: { email: player.email, code } })
    }
    const page = await context.newPage()
    await page.goto(path)
    return controlsOf(page)
  }

  /** Types a new address into the sign-in page, and returns what the mail to it holds. */
  async function askForCode({ page, press }, email = `${randomUUID()}@example.org`) {
    await page.getByLabel('Email').fill(email)
    await press('Mail me a code')
    const mail = await service.awaitMail(email, /sign-in/)
    return { email, code: mail.subject.match(/\d{8}/)[0], link: mail.text.match(/^http\S+/m)[0] }
  }

  return { ...service, visit, askForCode }
}

/** No serious or critical axe finding, and nothing wider than the window. */
export async function expectAccessible({ page }) {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source)
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })')
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize().width)
}

/** The same by day at a desk and by night on a phone, for a page that is open at a desk. */
export async function expectAccessibleAnywhere({ page }) {
  for (const [{ viewport }, colorScheme] of [
    [PHONE, 'dark'],
    [DESK, 'light'],
  ]) {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    await expectAccessible({ page })
  }
}

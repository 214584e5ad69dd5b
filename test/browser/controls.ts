import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright-core'
import { centreOf } from '../../src/tabletop/hex.ts'

/** What a player does on a page, by the names that the page shows. */
export function controlsOf(page: Page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const press = (name, within = page) => button(name, within).first().click()
  const card = (name) => page.getByRole('article', { name, exact: typeof name === 'string' })
  const sees = (text, within = page) => within.getByText(text).first().waitFor()
  const tab = (name) => page.getByRole('tab', { name }).click()
  const chart = page.getByRole('application')

  /** Where the middle of a hex is in the window. */
  function pixelOf(hex) {
    return chart.evaluate((svg, centre) => {
      const { x, y } = new DOMPoint(centre.x, centre.y).matrixTransform(svg.firstElementChild.getScreenCTM())
      return [x, y]
    }, centreOf(hex))
  }

  /** On a phone the orders are one of the tabs. */
  async function toOrders() {
    await chart.waitFor()
    if (await page.getByRole('tab', { name: 'Orders' }).count()) await tab('Orders')
  }

  return {
    page,
    button,
    press,
    card,
    sees,
    tab,
    chart,
    toOrders,
    draft: page.getByRole('group', { name: 'Draft' }).getByRole('listitem'),
    fill: (label, text) => page.getByLabel(label, { exact: true }).fill(text),
    follow: (name, within = page) => within.getByRole('link', { name, exact: true }).first().click(),
    tick: (name, checked = true) => page.getByRole('checkbox', { name }).setChecked(checked),
    choose: (name) => page.getByRole('radio', { name, exact: true }).check(),
    slide: (name, value) => page.getByRole('slider', { name }).fill(String(value)),

    /** Presses Enter on a button. Unlike a click, a key does not wait for it to be enabled. */
    enter: (name) => page.getByRole('button', { name, disabled: false }).press('Enter'),
    focused: (name) => button(name).and(page.locator(':focus')).waitFor(),

    async select(name, text) {
      const list = page.getByRole('combobox', { name })
      await list.selectOption(await list.getByRole('option', { name: text }).first().getAttribute('value'))
    },

    /** Begins an order from a card in one of the panels. */
    async order(panel, subject, kind) {
      await tab(panel)
      await press(kind, card(subject).first())
    },

    pixelOf,

    /** Follows a link to a file, and returns the file's text. */
    async download(name, within = page) {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        within.getByRole('link', { name, exact: true }).click(),
      ])
      return readFile(await file.path(), 'utf8')
    },

    tapHex: async (hex) => page.mouse.click(...(await pixelOf(hex))),

    async drag(from, to) {
      await page.mouse.move(...(await pixelOf(from)))
      await page.mouse.down()
      await page.mouse.move(...(await pixelOf(to)), { steps: 5 })
      await page.mouse.up()
    },

    async loadStaffPlan() {
      await toOrders()
      await press('Use the staff’s plan')
      await sees('This is the staff’s plan')
    },

    /** Sends the draft, and returns the orders that went. */
    async send() {
      await toOrders()
      const [reply] = await Promise.all([page.waitForResponse(/turns$/), press('Send orders')])
      if (!reply.ok()) throw new Error(await reply.text())
      await page
        .getByText('Sent.', { exact: true })
        .or(page.getByRole('region', { name: 'Result' }))
        .waitFor()
      return reply.request().postDataJSON().orders
    },
  }
}

import { expect, test } from 'vitest'
import { PHONE } from './chromium.ts'
import { startSite } from './site.ts'

const site = await startSite()

async function alliesAtMidway(settings = {}) {
  const { id, second } = await site.startGame('midway')
  const allies = await site.visit(`/games/${id}`, { player: second, ...settings })
  const { own } = (await second.game(id)).view
  await allies.chart.waitFor()
  return { allies, hexOf: (name) => own.forces.find((force) => force.name === name).hex }
}

test('dragging a force steers it, and dragging the sea pans the chart', async () => {
  const { allies, hexOf } = await alliesAtMidway()
  const before = await allies.pixelOf(2417)
  await allies.drag(hexOf('Task Force 17'), 2417)
  await allies.drag(hexOf('Task Force 17'), 2418)
  await allies.sees('Task Force 17 steers to 2418.')
  expect(await allies.pixelOf(2417)).toEqual(before)

  await allies.drag(2010, 2012)
  expect((await allies.pixelOf(2417))[1]).toBeGreaterThan(before[1])
  expect(await allies.draft.count()).toBe(1)
})

test('dragging a handle sweeps a search wider as one change, and its chances on the chart fall', async () => {
  const { allies } = await alliesAtMidway()
  const { page, chart } = allies
  await allies.press('+ Search')
  const arc = async () => Number(await page.getByRole('slider', { name: 'Arc' }).inputValue())
  const farthest = async () => Number.parseInt(await chart.locator('.chance').last().textContent(), 10)
  await allies.slide('Bearing', 270)
  await allies.slide('Arc', 60)
  const before = await farthest()

  await chart.locator('.handle').last().hover()
  const { x, y } = await chart.locator('.handle').last().boundingBox()
  await page.mouse.down()
  await page.mouse.move(x + 200, y, { steps: 4 })
  await page.mouse.up()
  expect(await arc()).toBeGreaterThan(70)
  expect(await farthest()).toBeLessThan(before)
  await allies.sees(/^Search 2(39|40|41)° to/)
  await allies.press('Undo')
  expect(await arc()).toBe(60)
})

test('in greyscale the sides differ in shape and shade, by day and in the dark scheme', async () => {
  const { id, first } = await site.startGame('midway')
  const { page, chart } = await site.visit(`/games/${id}`, { player: first })
  const faceOf = (side) =>
    chart
      .locator(`.counter.${side} > rect`)
      .first()
      .evaluate((rect) => {
        const [red, green, blue] = getComputedStyle(rect).fill.match(/\d+/g).map(Number)
        return {
          grey: 0.3 * red + 0.59 * green + 0.11 * blue,
          round: rect.rx.baseVal.value * 2 >= rect.width.baseVal.value,
        }
      })
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    const [ours, theirs] = [await faceOf('ours'), await faceOf('theirs')]
    expect(Math.abs(ours.grey - theirs.grey)).toBeGreaterThan(128)
    expect([ours.round, theirs.round]).toEqual([false, true])
  }
})

test('each of the things in one hex can be selected, and hex numbers show on zooming in', async () => {
  const { allies, hexOf } = await alliesAtMidway({ device: PHONE })
  const { page } = allies
  await page.touchscreen.tap(...(await allies.pixelOf(hexOf('Task Force 16'))))
  for (const name of ['Hornet Group', 'Task Force 16']) {
    await allies.press(name, page.getByRole('region', { name: 'Chart' }))
    await allies.sees(name, page.locator('.card[data-selected=true]'))
  }
  await allies.sees('Dauntless', allies.chart)

  expect(await page.locator('.hex-numbers').count()).toBe(0)
  for (let step = 0; step < 4; step++) await allies.press('Zoom in')
  await allies.sees(/^\d{4}$/, page.locator('.hex-numbers'))
})

import { expect, test } from 'vitest'
import { dogfight } from '../../src/rulesets/dogfight/ruleset.ts'
import { centreOf } from '../../src/tabletop/hex.ts'
import { DESK, PHONE } from './chromium.ts'
import { pinchOut } from './pinch.ts'
import { expectAccessible, startSite } from './site.ts'

// The scouts may miss. With twelve rounds to try in, they are all but sure to find the carrier.
const [midway] = dogfight.scenarios
const patient = (force) => ({ ...force, reserve: { ...force.reserve, byRound: Array(12).fill(0) } })
const scenario = { ...midway, rounds: 12, japan: patient(midway.japan), allies: patient(midway.allies) }
const site = await startSite([{ ...dogfight, scenarios: [scenario] }])

async function pixelOf({ page }, hex) {
  const map = page.getByRole('group', { name: /^The map over/ })
  return map.evaluate((svg, centre) => {
    const { x, y } = new DOMPoint(100 * centre.x, 100 * centre.y).matrixTransform(svg.firstElementChild.getScreenCTM())
    return [x, y]
  }, centreOf(hex))
}

test('Japan drags a bomber to its entry hex at a desk, and plots it by tapping the map on a phone', async () => {
  const { id, first: japan, second: allies } = await site.startGame('midway-dogfight')
  const desk = await site.visit(`/games/${id}`, { player: japan, device: DESK })
  const assign = (plane, duty) =>
    desk.page
      .getByRole('group', { name: `Duty of ${plane}` })
      .getByRole('radio', { name: duty })
      .check()

  for (let round = 1; (await japan.game(id)).view.stage === 'sorties'; round++) {
    await desk.sees(`Round ${round} of 12. Write`)
    await assign('Z1', 'Mission')
    await desk.sees('Zeke Z1 has no dive bomber to escort.')
    expect(await desk.button('Send orders').isDisabled()).toBe(true)
    await desk.press('Undo')
    await assign('V1', 'Mission')
    await desk.sees('No CAP is planned.')
    await desk.page.getByRole('button', { name: /^Val V1: hex/ }).hover()
    await desk.page.mouse.down()
    await desk.page.mouse.move(...(await pixelOf(desk, 701)), { steps: 3 })
    await desk.page.mouse.up()
    if (round === 1) await expectAccessible(desk)
    await allies.play(id, {})
    await Promise.all([desk.page.waitForResponse(/turns$/), desk.press('Send orders')])
    if ((await allies.game(id)).view.stage === 'stations') await allies.play(id, {})
  }

  const phone = await site.visit(`/games/${id}`, { player: japan, device: PHONE, colorScheme: 'dark' })
  await phone.page.getByRole('button', { name: 'Val V1: hex 0701, facing S, altitude 4, with bomb' }).tap()
  await phone.page.getByRole('radio', { name: 'Dive' }).waitFor()
  await phone.sees('0 by hand')
  await phone.choose('Dive')
  await phone.page.touchscreen.tap(...(await pixelOf(phone, 803)))
  await phone.choose('Every move')
  await phone.sees('By hand: to 0803 SE, altitude 3')
  await expectAccessible(phone)
  await phone.press('Send orders')
  await phone.page.getByRole('button', { name: 'Val V1: hex 0803, facing SE, altitude 3, with bomb' }).waitFor()
  expect(await pinchOut(phone, phone.page.locator('.island'), phone.page.locator('.wake'))).toBeCloseTo(2, 1)

  await phone.choose('Next round')
  await phone.press('Send orders')
  await phone.sees('Write your order of battle', phone.page.getByRole('tabpanel'))
  await phone.tab('Signals')
  await phone.press('Watch what happened')
  await phone.press('Pause')
  await phone.slide('Time', 0)
  await phone.sees('move 2', phone.page.locator('.situation'))
  await phone.page.locator('.sky-map text', { hasText: 'V1' }).waitFor()
  await expectAccessible(phone)
  await phone.page.getByRole('slider', { name: 'Time' }).press('End')
  await phone.press('Give your orders')
  await phone.button('Send orders').waitFor()
})

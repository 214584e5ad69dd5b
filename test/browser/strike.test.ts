import { expect, test } from 'vitest'
import { strike } from '../../src/rulesets/strike/ruleset.ts'
import { PHONE } from './chromium.ts'
import { pinchOut } from './pinch.ts'
import { expectAccessible, startSite } from './site.ts'

/** The fleets start two zones apart under a clear sky, each with its first force alone. */
const [quick] = strike.scenarios
const alone = (navy, zone) => ({ ...navy, forces: navy.forces.slice(0, 1), stations: [zone] })
const close = { ...quick, storms: [], japan: alone(quick.japan, 'E4'), allies: alone(quick.allies, 'G4') }
const site = await startSite([{ ...strike, scenarios: [close] }])

const piece = ({ page }, name) => page.getByRole('button', { name })

test('orders are given by dragging and by keyboard at a desk, and by tapping on a phone', async () => {
  const { id, first, second } = await site.startGame('quick-strike')
  const hasSent = (await second.game(id)).yourMove
  if (hasSent) await second.play(id, {})
  const japan = await site.visit(`/games/${id}`, { player: first })
  const allies = await site.visit(`/games/${id}`, { player: second, device: PHONE, colorScheme: 'dark' })
  await allies.sees('This is your last position')
  expect(await allies.page.getByText('Your last orders').count()).toBe(hasSent ? 1 : 0)

  await piece(japan, /^Striking Force, ours/).dragTo(piece(japan, /Milne Bay, enemy/))
  await japan.sees('Attack Milne Bay with')
  await japan.press('More: Zero escort, Shōkaku')
  await japan.sees('Shōkaku can launch 6 at a time, not 7.')
  expect(await japan.button('Send orders').isDisabled()).toBe(true)
  await japan.press('Undo')
  expect(await japan.page.getByRole('region', { name: 'Odds' }).textContent()).toContain('100%')
  await expectAccessible(japan)

  await japan.enter(/^Striking Force, ours/)
  await japan.enter('Move Striking Force to E3')
  await japan.press('+ Flying boat (2 left)')
  await japan.press('Patrol D2')
  await japan.tab('Doctrine')
  await japan.page.getByRole('group', { name: 'Scramble' }).getByRole('checkbox').check()
  expect(await japan.send()).toEqual({
    operation: { type: 'move', courses: [{ force: 'Striking Force', to: 'E3' }] },
    plot: ['D2'],
    doctrine: { ask: ['scramble'] },
  })

  await japan.sees('Your last orders')
  await allies.sees('Your move', allies.page.locator('.situation'))
  expect(await pinchOut(allies, piece(allies, /^Task Force 11, ours/), piece(allies, /^Buin/))).toBeCloseTo(2, 1)
  await allies.press('Fit the battle')
  await piece(allies, /^Task Force 11, ours/).tap()
  await piece(allies, /^Strike Contact 1/).tap()
  await allies.tick('Scout only')
  await expectAccessible(allies)
  expect((await allies.send()).operation).toMatchObject({ type: 'strike', target: 1, scout: true })

  await japan.sees(/The enemy launches \d planes from Task Force 11/)
  await japan.enter('Watch what happened')
  await japan.focused('Pause')
  await japan.page.keyboard.press('Enter')
  await japan.slide('Time', 0)
  await japan.sees('Our flying boats go out to D2.')
  await piece(japan, /^Striking Force, ours, in E4/).waitFor()
  await piece(japan, /^Contact 1, enemy/).waitFor()
  await japan.press('Next')
  await piece(japan, /^Striking Force, ours, in E3/).waitFor()
  await japan.press('Next')
  await japan.sees(/The enemy launches/)
  await japan.chart.locator('.duel-track[data-whose=enemy][data-air=true]').waitFor()
  const decks = japan.page.getByRole('list', { name: 'Our decks' })
  expect(await decks.isVisible()).toBe(false)
  await expectAccessible(japan)
  await japan.page.keyboard.press('Escape')
  await decks.waitFor()
  await japan.focused('Watch what happened')

  await japan.tab('Enemy')
  await japan.sees('Lexington', japan.card('Task Force 11'))
  await expectAccessible(japan)
})

import { expect, test } from 'vitest'
import { idsOf } from '../../src/rulesets/fleet/model/side.ts'
import { commandSchema } from '../../src/rulesets/fleet/orders/schema.ts'
import { RULESETS } from '../../src/rulesets/registry.ts'
import { PHONE } from './chromium.ts'
import { expectAccessible, startSite } from './site.ts'

const KURE = 1921
const DAWN = 18

/** Midway, with an American seaplane tender lying at Kure. */
function withTender(fleet) {
  const midway = structuredClone(fleet.scenarios.find(({ id }) => id === 'midway'))
  const { forces } = midway.sides.allies
  const tender = { ...forces[0].ships.at(-1), id: 'thornton', name: 'Thornton', class: 'AV', hangar: 1, handling: 1 }
  forces.push({ name: 'Tender Group', hex: KURE, waypoints: [], ships: [tender] })
  return { ...fleet, scenarios: [midway] }
}

const site = await startSite([withTender(RULESETS.find(({ id }) => id === 'fleet'))])

const units = (count) => Array(count).fill(expect.any(String))
const given = new Set()

async function send(player) {
  const orders = await player.send()
  for (const { type } of orders.commands ?? []) given.add(type)
  return orders
}

/** Both sides pass until `player` is due with the clock at `phase` or later. */
async function runOnTo(phase, id, player, enemy) {
  for (;;) {
    const { decision, view } = await player.game(id)
    if (decision && view.now >= phase) return
    if (decision) await player.play(id, { until: phase, alerts: [] })
    else await enemy.play(id, { alerts: [] })
  }
}

test('ships, bases and submarines take their orders from the page, by tap or by key', async () => {
  const { id, second } = await site.startGame('midway', { submarines: true, seaplanes: true })
  const allies = await site.visit(`/games/${id}`, { player: second })

  await allies.order('Forces', 'Task Force 17', 'Course')
  await allies.tapHex(2517)
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowDown', 'Enter']) await allies.chart.press(key)
  await expectAccessible(allies)

  await allies.order('Forces', 'Task Force 17', 'Standing orders')
  await allies.select('Accept a surface battle', 'never')
  await allies.choose('2')
  await allies.tick('Scramble on warning', false)
  await allies.tick('Economical speed')
  await allies.tick('Floatplanes search')
  await allies.slide('Bearing', 300)
  await allies.slide('Arc', 120)
  await expectAccessible(allies)

  await allies.order('Forces', 'Task Force 16', 'Detach')
  await allies.sees('Choose at least one ship.')
  for (const ship of ['New Orleans', 'Minneapolis', 'Vincennes', 'Phelps', 'Worden', 'Monaghan'])
    await allies.tick(ship)
  await allies.tapHex(2318)
  await allies.order('Forces', 'Hornet Group', 'Merge')
  await allies.select('Join', 'Task Force 16')
  await allies.order('Forces', 'Tender Group', 'Open seaplane base')
  await allies.order('Forces', 'Midway', 'Standing orders')
  await allies.tick('Scramble on warning', false)
  await allies.order('Forces', 'Nautilus', 'Submarine patrol')
  await allies.choose('Reconnaissance')
  await allies.tapHex(1817)

  await allies.choose('To a time')
  await allies.select('stop at', '4 June 05:00')
  await allies.page.getByText('Alerts that stop the clock').click()
  for (const alert of await allies.page.locator('.run-on').getByRole('checkbox').all()) await alert.uncheck()
  await allies.tick('Every air battle')

  const doctrine = { engagement: 'never', hunters: 2, scramble: false, economical: true }
  expect(await send(allies)).toEqual({
    commands: [
      { type: 'course', force: 'TF3', waypoints: [2517, 2419] },
      { type: 'doctrine', force: 'TF3', ...doctrine, floatplanes: { bearing: 300, arc: 120 } },
      { type: 'detach', force: 'TF1', ships: units(6), waypoints: [2318] },
      { type: 'merge', force: 'TF2', into: 'TF1' },
      { type: 'seaplane-base', force: 'TF4' },
      { type: 'base-doctrine', base: 'midway', scramble: false },
      { type: 'patrol', submarine: 'S1', hex: 1817, mission: 'reconnaissance' },
    ],
    until: 15,
    alerts: ['air-battle'],
  })
})

test('air units take every mission from the page, on a phone', async () => {
  const { id, second } = await site.startGame('midway', { submarines: true })
  const allies = await site.visit(`/games/${id}`, { player: second, device: PHONE })
  await allies.toOrders()
  await allies.sees(/No search is planned|Only seaplanes will search/)

  await allies.order('Air', 'Enterprise', 'CAP')
  await allies.press('More: Wildcat of Enterprise, Free')
  await allies.select('Cover', 'Task Force 17')
  await allies.tick('Go first on a busy deck')

  await allies.order('Air', 'Enterprise', 'Search')
  await allies.slide('Bearing', 270)
  await allies.slide('Arc', 60)
  await allies.slide('Radius', 7)
  await allies.sees('The chance that one look finds')
  await expectAccessible(allies)

  await allies.order('Air', 'Enterprise', 'Anti-submarine')
  await allies.tick('Repeat after landing', false)

  await allies.order('Air', 'Hornet', 'Strike')
  await allies.select('Target', 'Wait on deck')
  await allies.select('Launch at the first contact', 'of any kind')
  await allies.slide('Within', 1)
  await allies.press('None: Wildcat of Hornet, Free')
  await allies.select('Dauntless payload', 'Light bombs')
  await allies.choose('Transports')
  await allies.choose('As each deckload is ready')
  await expectAccessible(allies)

  await allies.order('Air', 'Yorktown', 'Reserve')
  await allies.select('Dauntless payload', 'Light bombs')
  await allies.order('Air', 'Yorktown', 'Transfer')
  await allies.select('To', 'Midway')
  await allies.choose('One phase')

  const strike = { payloads: { Dauntless: 'light-bombs' }, aim: 'transports', waves: 'as-ready' }
  expect(await send(allies)).toEqual({
    commands: [
      { type: 'cap', units: units(3), cover: 'TF3', priority: true },
      { type: 'search', units: units(2), bearing: 270, arc: 60, radius: 7, repeat: true },
      { type: 'asw', units: units(2), repeat: false },
      { type: 'strike', units: units(11), target: { kind: 'first-contact', of: 'anything', within: 1 }, ...strike },
      { type: 'reserve', units: units(2), payloads: { Dauntless: 'light-bombs' } },
      { type: 'transfer', units: units(2), to: 'midway' },
    ],
    until: 1,
  })
})

test('missions under way are given priority, stood down and sent to cover another force', async () => {
  const { id, first, second } = await site.startGame('midway')
  const { own } = (await second.game(id)).view
  const aboard = (deck, type) => idsOf(own.units.filter((unit) => unit.deck === deck && unit.aircraft === type))
  const [fighters, bombers] = [aboard('enterprise', 'Wildcat').slice(-3), aboard('hornet', 'Dauntless')]
  const commands = [
    { type: 'cap', units: fighters, cover: 'TF3', repeat: true },
    { type: 'reserve', units: [...bombers, ...aboard('hornet', 'Devastator')] },
  ]
  await second.play(id, { commands, until: DAWN + 2, alerts: [] })
  await runOnTo(DAWN + 2, id, second, first)

  const allies = await site.visit(`/games/${id}`, { player: second, device: PHONE })
  const reserve = allies.card('Hornet').getByRole('listitem').filter({ hasText: 'Reserve' })

  for (const kind of ['Priority', 'Stand down']) {
    await allies.tab('Air')
    await allies.press(kind, reserve)
  }
  await allies.press('None: Devastator of Hornet, Reserve on deck')
  await allies.tab('Air')
  await allies.page.getByText(/on patrol or coming home/).click()
  await allies.press('Long-range CAP', allies.card(/^Flight/).filter({ hasText: 'CAP over Task Force 17' }))
  await allies.select('Cover', 'Task Force 16')
  expect((await send(allies)).commands).toEqual([
    { type: 'priority', mission: expect.any(String), priority: true },
    { type: 'stand-down', units: bombers },
    { type: 'long-range-cap', units: fighters, cover: 'TF1' },
  ])
})

test('a strike is aimed from the chart, and in the air it can be given a new target or recalled', async () => {
  const { id, first, second } = await site.startGame('midway')
  await runOnTo(DAWN + 3, id, first, second)
  const japan = await site.visit(`/games/${id}`, { player: first })
  const midway = { kind: 'base', id: 'midway' }

  await japan.order('Air', 'Kaga', 'Strike')
  await japan.tapHex(2121)
  await japan.choose('One phase')
  expect((await send(japan)).commands).toMatchObject([{ type: 'strike', target: midway }])

  async function nextPhase() {
    const { view } = await first.game(id)
    await runOnTo(view.now + 1, id, first, second)
    return (await first.game(id)).view.own.flights.find(({ task }) => task.kind === 'strike' && !task.forced)
  }
  let flight = await nextPhase()
  for (let waited = 0; !flight && waited < 6; waited++) flight = await nextPhase()

  await japan.page.reload()
  await japan.order('Air', `Flight ${flight.id}`, 'Recall')
  await japan.order('Air', `Flight ${flight.id}`, 'New target')
  await japan.select('Target', 'Midway')
  await japan.choose('One phase')
  expect((await send(japan)).commands).toEqual([{ type: 'retarget', flight: flight.id, target: midway }])

  await runOnTo(0, id, first, second)
  await japan.page.reload()
  await japan.order('Air', `Flight ${flight.id}`, 'Recall')
  expect((await send(japan)).commands).toEqual([{ type: 'recall', flight: flight.id }])
})

test('the tests above gave every kind of command', () => {
  expect(given).toEqual(new Set(commandSchema.options.map(({ shape }) => shape.type.value)))
})

import { keyedHash } from '../../src/engine/chain.ts'
import { playTurn, setUpOf, startGame } from '../../src/engine/game.ts'
import type { FleetEvent } from '../../src/rulesets/fleet/model/events.ts'
import type { Scenario } from '../../src/rulesets/fleet/model/scenario.ts'
import type { State } from '../../src/rulesets/fleet/model/state.ts'
import type { SideName } from '../../src/rulesets/fleet/model/values.ts'
import type { Command } from '../../src/rulesets/fleet/orders/schema.ts'
import { fleet } from '../../src/rulesets/fleet/ruleset.ts'

const TARGET = 1812
const SIGHTING = {
  ...{ id: 'C1', hex: TARGET, error: 0, heading: null, level: 2, size: 'large', carriers: true },
  ...{ classes: null, ships: null },
} as const

/** Akagi and her Midway screen with 12 Zeros, and these aircraft on an airfield 4 hexes off, in clear weather. */
export function attackOnAkagi(air: Record<string, number>): Scenario {
  const screen = ['Kirishima', 'Tone', 'Nagara', 'Nowaki', 'Arashi', 'Hagikaze', 'Maikaze', 'Kazagumo', 'Yūgumo']
  return fleet.schemas.scenario.parse({
    ...{ title: 'Attack on Akagi', date: '1942-06-04', start: '08:00', end: '12:00', chart: 'open-ocean' },
    japan: { forces: [{ name: 'Target', at: TARGET, ships: [{ name: 'Akagi', air: { Zero: 12 } }, ...screen] }] },
    allies: { bases: [{ name: 'Field', at: 1816, kind: 'bomber-field', runways: 3, air }] },
  })
}

/** Flies every Allied unit against the force, with the Zeros on CAP, and stops in the phase of the attack. */
export function flyAttack(scenario: Scenario, seed: string) {
  const keys = { id: seed, secret: keyedHash(new Uint8Array(), { seed }) }
  const { game } = startGame(keys, fleet, setUpOf(fleet, scenario, fleet.schemas.options.parse({})), '')
  const state = game.state as State
  const contact = { ...SIGHTING, seenAt: state.now, heldUntil: state.now }
  fleet.evolve(state, { type: 'contact-made', side: 'allies', contact, force: 'TF1' })

  const raiders = state.sides.allies.units.map(({ id }) => id)
  const zeros = state.sides.japan.units.filter(({ aircraft }) => aircraft === 'Zero').map(({ id }) => id)
  const opening: Record<SideName, Command[]> = {
    japan: [{ type: 'cap', units: zeros }],
    allies: [{ type: 'strike', units: raiders, target: { kind: 'contact', id: contact.id } }],
  }
  const events: (FleetEvent | { type: 'report'; kind: string; data: { hits: number } })[] = []
  const raid = () => events.find((event) => event.type === 'report' && event.kind === 'air-raid')
  while (!raid()) {
    if (state.outcome) throw new Error(`Run ${seed}: the strike never attacked`)
    const seat = fleet.due(state)[0] as SideName
    const orders = { commands: opening[seat].splice(0), until: state.now + 1 }
    events.push(...(playTurn(game, { seat, orders, nonce: '' }, orders).events as typeof events))
  }

  const knocksDeckOut = (event: (typeof events)[number]) =>
    'ship' in event &&
    event.ship === 'akagi' &&
    (event.type === 'ship-sunk' || (event.type === 'ship-damaged' && (event.change.flightDeck ?? 'clear') !== 'clear'))
  const casualties = state.sides.allies.units.filter((unit) => unit.place === 'lost' || unit.state === 'damaged')
  return {
    hits: (raid() as { data: { hits: number } }).data.hits,
    deckOut: events.some(knocksDeckOut),
    shareLostOrDamaged: casualties.length / raiders.length,
  }
}

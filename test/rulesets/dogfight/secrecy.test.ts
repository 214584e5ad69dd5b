import { expect, test } from 'vitest'
import { dogfight } from '../../../src/rulesets/dogfight/ruleset.ts'
import { randomFor } from '../../harness/dice.ts'
import { cap, mission, sitDown, straight } from './table.ts'

// Each test plays two games that differ only in what one seat does not know. All that it is given must be the same.

function givenTo({ view, reports, refusals, state }, seat) {
  const seen = view(seat)
  const probes = ['Z1', 'A2', 'V1', 'V5', 'M1', 'D1', 'D5'].flatMap((id) => [
    refusals(seat, { sorties: [cap(id)] }),
    refusals(seat, { flights: seen.briefs.map((brief) => ({ ...brief, target: id })) }),
  ])
  const suggestion = dogfight.suggest(seen, randomFor('secrecy'))
  const words = [dogfight.prompt(seen), dogfight.situation(seen)]
  return JSON.stringify([seen, reports(seen.side), probes, suggestion, words, state.due], null, 1)
}

test.each([
  ['allies', 'japan', 'D1', [mission('V1'), mission('A1', 6), mission('V2', 2, { hex: 701 })], [6, 1]],
  ['japan', 'allies', 'V1', [mission('D1'), mission('B1', 6), mission('D2', 2, { hex: 701 })], [1, 6]],
])('%s learns nothing of a mission that finds nothing, or of who is aboard', (seat, enemy, bomber, secret, search) => {
  const [idle, busy] = [[], secret].map((sorties) => {
    const table = sitDown({ options: { teamSize: 2 } })
    const given = []
    const patrol = cap(enemy === 'japan' ? 'Z1' : 'M1', 6)
    // With one of them rearming, a hit throws dice for each aircraft aboard, and the two games have different numbers.
    table.plane(enemy === 'japan' ? 'V5' : 'D5').status = 'rearming'
    table.send(enemy, { sorties: [...sorties, patrol] })
    given.push(givenTo(table, seat))
    table.play({ [seat]: { sorties: [mission(bomber)] } }, { search, bomb: [6], 'blast on deck': [6] })
    while (table.state.round === 1) {
      given.push(givenTo(table, seat))
      table.play({ [seat]: { runOn: 'move' } })
    }
    const blasts = table.turns.flatMap(({ rolls }) => rolls).filter(({ purpose }) => purpose === 'blast on deck')
    return { given: [...given, givenTo(table, seat)], blasts: blasts.length }
  })
  expect(idle.blasts).toBeGreaterThan(busy.blasts)
  expect(busy.given).toEqual(idle.given)
})

test('the hand-over is the same whether or not a leader has a CAP, or anything left to fly', () => {
  const dueAfter = (sorties, lost) => {
    const { play, state } = sitDown()
    for (const plane of state.planes) if (lost && plane.side === 'japan') plane.status = 'lost'
    play()
    const asked = [state.due]
    play({ allies: { sorties: [mission('D1')] }, japan: { sorties } }, { search: [6, 6] })
    return [...asked, state.due]
  }
  expect(dueAfter([], true)).toEqual(dueAfter([cap('Z1')], false))
})

test('a purchase, a CAP’s stations, a plot and a task stay sealed from enemy and team-mate alike', () => {
  const table = sitDown({ options: { teamSize: 2, boughtFleets: true } })
  function expectSealed(sender, orders) {
    const others = table.state.due.filter((seat) => seat !== sender)
    const given = () => others.map((seat) => givenTo({ ...table, state: { due: others } }, seat))
    const before = given()
    table.send(sender, orders)
    expect(given()).toEqual(before)
    return others
  }
  expectSealed('japan', { buy: [...'ZZ'] })
  table.play()
  const orders = { japan: { sorties: [mission('V1'), cap('Z1')] }, allies: { sorties: [mission('D1'), cap('M1')] } }
  table.play(orders, { search: [6, 6] })
  expectSealed('japan', { stations: [{ plane: 'Z1', hex: 709, facing: 'S' }] })
  table.play()
  const flights = [{ plane: 'V1', task: 'home', plot: straight(1) }]
  expect(expectSealed('japan', { flights, runOn: 'round' })).toEqual(['japan-2', 'allies', 'allies-2'])
})

test('only an unveiled view holds the enemy’s order of battle', () => {
  const { raid, state, view } = sitDown()
  raid([mission('D1')], [mission('V1', 2)])
  expect(view('allies')).not.toHaveProperty('unveiled')
  expect(dogfight.view(state, 'allies', true).unveiled.sorties).toEqual([mission('V1', 2)])
})

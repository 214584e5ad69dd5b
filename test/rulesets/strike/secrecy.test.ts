import { describe, expect, test } from 'vitest'
import { playTurn, setUpOf, startGame } from '../../../src/engine/game.ts'
import { reportsFor } from '../../../src/engine/reports.ts'
import { decisionId } from '../../../src/engine/standing.ts'
import { CHOICES } from '../../../src/rulesets/strike/model/choices.ts'
import { strike } from '../../../src/rulesets/strike/ruleset.ts'
import { enemyOf, SIDES } from '../../../src/tabletop/sides.ts'
import { diceBySubject, randomFor } from '../../harness/dice.ts'
import { carrier, duel, QUICK_STRIKE, ship } from './duel.ts'

// Each test plays two games that differ only in what one side, the observer, does not know, with dice fixed by purpose
// and subject. All that the observer is given in the one must be, byte for byte, what it is given in the other.

const SHORT = {
  ...QUICK_STRIKE,
  periods: QUICK_STRIKE.periods.slice(1).map((period, i) => ({ ...period, operations: [4, 1, 1][i] })),
}

/** Strikes at every target, so that their refusals would show whatever they depend on. */
function probes(view) {
  const bombers = view.own.planes.slice(4, 6).map(({ id }) => id)
  return ['base', 1, 2, 3, 4].map((target) => strike.check(view, { operation: { type: 'strike', target, bombers } }))
}

/** Plays the staff's game for the observer, and returns all that it was given at each of its turns. */
function observe(observer, dice, enemyPlays) {
  const keys = { id: 'secrecy', secret: new Uint8Array(32) }
  const { game, turn } = startGame(keys, strike, setUpOf(strike, SHORT, {}), '', () => dice)
  const turns = [turn]
  const given = []
  while (!game.standing.outcome) {
    const seat = game.standing.seats.find(({ due }) => due)
    const view = strike.view(game.state, seat.name)
    const orders = seat.name === observer ? strike.suggest(view, randomFor(view.now)) : enemyPlays(view)
    if (seat.name === observer)
      given.push(
        JSON.stringify([decisionId(seat), strike.prompt(view), strike.situation(view), view, orders, probes(view)]),
      )
    turns.push(playTurn(game, { seat: seat.name, orders, nonce: '' }, orders, () => dice))
  }
  const reports = reportsFor(strike, SHORT, turns, observer).map(({ n: _, ...report }) => JSON.stringify(report))
  return { given: [...given, ...reports], turns, state: game.state }
}

describe.each(SIDES)('to %s', (observer) => {
  const enemy = enemyOf(observer)

  test('a contact that is never spotted could be any of the enemy’s forces', () => {
    // The forces are listed in their own order, which is not that of their markers.
    const steam = ({ own, now }) => ({
      operation: {
        type: 'move',
        courses:
          now < 6
            ? own.forces.map(({ name, zone }) => ({
                force: name,
                to: `${String.fromCharCode(zone.charCodeAt(0) + (enemy === 'japan' ? 1 : -1))}${zone[1]}`,
              }))
            : [],
      },
    })
    const [one, other] = [() => 1, (sides) => sides].map((deal) => {
      const fixed = diceBySubject('unseen')
      const dice = (sides, request) => {
        if (
          request.purpose === 'dealing markers' &&
          request.side === enemy &&
          request.subject.startsWith('operation 1,')
        )
          return deal(sides)
        return request.purpose.startsWith('spotting') ? 1 : fixed(sides, request)
      }
      return observe(observer, dice, steam)
    })
    const zones = ({ state }) => state.sides[enemy].forces.map(({ zone }) => zone)
    expect(zones(one)).not.toEqual(zones(other))
    expect(one.given.join()).toContain('fails to find contact')
    expect(one.given).toEqual(other.given)
  })

  test('all through a battle, nothing shows whether the enemy made its choices by hand or by doctrine', () => {
    const [standing, byHand] = [[], CHOICES].map((ask) =>
      observe(observer, diceBySubject('battle'), (view) => ({
        ...strike.suggest(view, randomFor(view.now)),
        doctrine: { ask },
      })),
    )
    expect(byHand.turns.length).toBeGreaterThan(standing.turns.length)
    expect(byHand.given).toEqual(standing.given)
  })
})

test('until it has scrambled, the defender knows a strike’s size but not its make-up', () => {
  const [one, other] = [
    [{ Kate: 4 }, {}],
    [{ Val: 2 }, { Zero: 2 }],
  ].map(([bombers, escorts]) => {
    const game = duel({
      first: 'japan',
      japan: { ships: [carrier('Shōkaku', { Kate: 4, Val: 2, Zero: 2 })] },
      allies: { ships: [carrier('Wasp', { Wildcat: 3 })] },
    })
    game.instruct('allies', { ask: ['scramble'] })
    game.play(game.raid(bombers, escorts))
    return {
      view: game.view('allies'),
      reports: game.reports('allies'),
      advice: strike.suggest(game.view('allies'), () => 1),
    }
  })
  expect(one.view).toMatchObject({ raid: { size: 4 }, question: { choice: 'scramble' } })
  expect(one).toEqual(other)
})

test('a concealed carrier that could take in stranded planes does not change how the turn is handed over', () => {
  const [carrierNear, cruiserNear] = [1, 2].map((face) => {
    const others = [[carrier('Sōryū')], [ship('Tone')]]
    const game = duel({
      japan: { ships: [carrier('Hiryū', { Zero: 3 }, { structure: 4 })], others, stations: ['B2', 'B2', 'A5'] },
      allies: { ships: [carrier('Lexington', { Dauntless: 2 })] },
    })
    const [, first, second] = game.state.sides.japan.forces
    if (face === 2)
      for (const [force, marker, zone] of [
        [first, 3, 'A5'],
        [second, 2, 'B2'],
      ])
        Object.assign(force, { marker, zone })
    game.instruct('japan', { ask: ['land'], land: 'ditch' })
    game.play(game.raid({ Dauntless: 2 }), { 'dogfight by Zero': [3, 1, 1], 'attack run': [4] })
    const due = game.due()
    let turns = 0
    for (; game.due() === 'japan'; turns++) game.play()
    return { turns, seen: { due, view: game.view('allies'), reports: game.reports('allies') } }
  })
  expect([carrierNear.turns, cruiserNear.turns]).toEqual([2, 1])
  expect(carrierNear.seen).toEqual(cruiserNear.seen)
})

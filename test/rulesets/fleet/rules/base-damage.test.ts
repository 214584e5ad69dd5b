import { describe, expect, test } from 'vitest'
import { deckOf, paceOf, workingRunways } from '../../../../src/rulesets/fleet/odds/decks.ts'
import { atSea, chances, force, hits, ROUND } from '../at-sea.ts'
import type { Battle } from '../battle.ts'

describe('bases', () => {
  function raided(runwayHits: number, base = {}) {
    const japan = { bases: [{ name: 'Field', at: 1011, air: { Val: 48 } }] }
    const allies = { bases: [{ name: 'Atoll', at: 1010, runways: 2, coastalGuns: 6, ...base }] }
    const game = atSea(japan, allies, {}, { seaplanes: true })
    game.dice({ runways: hits(runwayHits), 'heavy AA': 'fail', 'light AA': 'fail', 'base repair': 'fail' })
    game.order('japan', { type: 'strike', units: game.ids('japan', 'Val'), target: { kind: 'base', id: 'atoll' } })
    game.runUntil(() => game.told('japan', 'strike-result').length > 0)
    return game
  }
  const atoll = (game: Battle) => game.view('allies').own.bases[0]

  test.each([
    [4, 6, 2, 2],
    [5, 5, 1, 1],
    [11, -1, 0, 0],
  ])('%i hits leave %i life of 10, %i runways of 2 and %i coastal guns of 6', (count, life, runways, guns) => {
    const base = atoll(raided(count))
    expect([base.life, workingRunways(base), base.coastalGuns]).toEqual([life, runways, guns])
  })

  test('a base regains a life point on 2 or less, each phase', () => {
    const game = raided(4)
    game.dice({ 'base repair': [2, 3, 2] })
    game.run(3)
    expect(atoll(game).life).toBe(8)
  })

  test('a base counts as destroyed once a round ends with no life left, even if it is then repaired', () => {
    const game = raided(10)
    game.run(ROUND)
    game.dice({ 'base repair': 'succeed' })
    game.run(ROUND)
    expect(atoll(game)).toMatchObject({ destroyed: true, life: 4 })
    expect(game.told('allies', 'base-destroyed')).toEqual([{ base: 'Atoll' }])
  })

  test('a seaplane base’s maintenance falls no lower than zero, and is repaired one time in five', () => {
    const game = raided(9, { kind: 'seaplane-base', runways: undefined, life: 3 })
    expect([atoll(game).life, chances(game, 'base repair')[0]]).toEqual([0, 2])
  })
})

describe('seaplane bases', () => {
  const TENDER = { name: 'Chitose', air: { Jake: 8 } }
  const pace = (game: Battle, id: string) => paceOf(game.view('japan'), deckOf(game.view('japan'), id), 'launch')

  function anchored(allied = []) {
    const game = atSea([force('Rekata Bay', [TENDER, 'Nowaki'])], allied, { chart: 'solomons' }, { seaplanes: true })
    game.order('japan', { type: 'seaplane-base', force: 'TF1' })
    game.run()
    return game
  }

  test('the enemy knows of one, and its aircraft take orders, only with the option', () => {
    const bases = [{ name: 'Ramp', at: 1010, kind: 'seaplane-base', air: { Mavis: 4 } }]
    const [without, withOption] = [false, true].map((seaplanes) => {
      const game = atSea({ bases }, [], {}, { seaplanes })
      const search = { type: 'search', units: game.ids('japan', 'Mavis'), bearing: 0, arc: 60 } as const
      return [game.view('allies').own.enemyBases.length, game.refusals('japan', search).length]
    })
    expect([without, withOption]).toEqual([
      [0, 1],
      [1, 0],
    ])
  })

  test('small seaplanes fly CAP and transfer to a tender, and flying boats only to another base', () => {
    const bases = [
      { name: 'Ramp', at: 1010, kind: 'seaplane-base', air: { Rufe: 4, Jake: 4, Mavis: 4 } },
      { name: 'Lagoon', at: 1012, kind: 'seaplane-base' },
    ]
    const game = atSea({ forces: [force(1011, ['Chitose'])], bases }, [], {}, { seaplanes: true })
    const transfer = (type: string, to: string) => ({ type: 'transfer', units: game.ids('japan', type), to }) as const
    expect(game.refusals('japan', transfer('Mavis', 'chitose'))).toEqual(['Chitose cannot operate the Mavis.'])
    const cap = { type: 'cap', units: game.ids('japan', 'Rufe') } as const
    game.order('japan', cap, transfer('Jake', 'chitose'), transfer('Mavis', 'lagoon'))
    game.run(6)
    expect(game.state.sides.japan.units).toMatchObject([{ place: 'air' }, { home: 'chitose' }, { home: 'lagoon' }])
  })

  test('each tender in the hex adds 1 to its maintenance', () => {
    const bases = [{ name: 'Ramp', at: 1010, kind: 'seaplane-base', life: 2 }]
    const game = atSea({ forces: [force(1010, ['Chitose', 'Kamikawa Maru'])], bases }, [], {}, { seaplanes: true })
    expect(pace(game, 'ramp')).toBe(2 + 2)
  })

  test('a temporary base takes its tenders’ aircraft, and works only while they stay', () => {
    const game = anchored()
    const [base] = game.view('japan').own.bases
    expect(game.units('japan', 'Jake').map(({ deck }) => deck)).toEqual([base.id, base.id])
    expect([base.life, pace(game, base.id)]).toEqual([0, 1])
    game.order('japan', { type: 'course', force: 'TF1', waypoints: [3612] })
    game.run(ROUND)
    expect(pace(game, base.id)).toBe(0)
  })

  test('it is hidden until its tenders are found', () => {
    const game = anchored([force(3614, ['Morris'])])
    expect(game.view('allies').own.enemyBases).toEqual([])
    game.dice({ lookout: 'succeed' })
    game.run()
    expect(game.told('allies', 'base-found')).toMatchObject([{ hex: 3615 }])
  })
})

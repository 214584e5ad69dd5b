import { describe, expect, test } from 'vitest'
import { reckonedPoints, totalOf } from '../../../../src/rulesets/fleet/odds/score.ts'
import { atSea, chances, force, hits, ROUND, STOUT, setShip, setSky, strikeNextDoor } from '../at-sea.ts'
import type { Battle } from '../battle.ts'

const FALSE = { 'true report': 'fail' } as const

function raid(dice: object, { ship = 'Akagi' as unknown, falseReports = true, prepare = (_: Battle) => {} } = {}) {
  const allies = { bases: [{ name: 'Field', at: 1011, air: { Dauntless: 8 } }] }
  const game = atSea([force(1010, [ship, 'Nowaki'])], allies, { end: '12:00' }, { falseReports })
  prepare(game)
  strikeNextDoor(game, 'allies', 'Dauntless', { ...STOUT, bombs: 'fail', intelligence: 'fail', ...dice })
  return game
}

const claimed = (game: Battle) => game.told('allies', 'strike-result')[0].ships[0]
const score = (game: Battle) => totalOf(reckonedPoints(game.view('allies')).ours)

describe('false reports', () => {
  test('without the option every claim is true, and nothing is rolled for it', () => {
    const game = raid({ bombs: hits(1) }, { falseReports: false })
    expect([claimed(game).hits, game.rolls('true report')]).toEqual([1, []])
  })

  test.each([
    [1, { hits: 2, damage: 'significant', burning: false, listing: false }],
    [2, { hits: 3, damage: 'significant', burning: true, listing: false }],
    [3, { hits: 4, damage: 'significant', burning: true, listing: true }],
  ])('a false claim adds %i to one hit, and a step to minor damage', (overclaim, claim) => {
    const game = raid({ ...FALSE, overclaim, bombs: hits(1), 'damage control: structure': 'fail' })
    expect(claimed(game)).toMatchObject(claim)
  })

  test('a ship that can have no minor damage is never claimed to have it', () => {
    const prepare = (game: Battle) =>
      setShip(game, 'Nagara', { life: 2, full: { ...game.ship('Nagara').full, life: 2 } })
    expect(claimed(raid(FALSE, { ship: 'Nagara', prepare })).damage).toBe('significant')
  })

  test('a crippled ship may be claimed sunk, until she is seen again', () => {
    const prepare = (game: Battle) => setShip(game, 'Akagi', { crippled: true })
    const game = raid(FALSE, { prepare })
    expect([claimed(game).damage, score(game)]).toEqual(['sunk', 10])
    game.run()
    expect(score(game)).toBe(7)
  })

  test('with no new sighting a claim stands, and only the final score is true', () => {
    const game = raid(FALSE)
    game.dice({ lookout: 'fail' })
    game.runUntil(() => game.state.outcome)
    expect([score(game), game.state.outcome.scores.allies]).toEqual([2, 0])
  })

  test('a true claim and a false one of the same thing cannot be told apart, by dice or otherwise', () => {
    const [real, imagined] = [
      raid({ 'true report': 'succeed', bombs: hits(1), 'damage control: structure': 'fail' }),
      raid({ ...FALSE, overclaim: 1, 'ship misreported': 1 }),
    ].map((game) => [game.reports('allies').find(({ kind }) => kind === 'strike-result'), game.view('allies').own])
    expect(imagined).toEqual(real)
  })

  test('no side claims more aircraft than it met', () => {
    const game = raid({ ...FALSE, overclaim: 3 })
    expect([game.told('japan', 'air-raid')[0].kills, game.view('japan').own.airClaims]).toEqual([2, 2])
  })

  test('bad weather makes a report less likely to be true', () => {
    const [clear, cloudy] = (['clear', 'overcast'] as const).map((sky) =>
      chances(raid({}, { prepare: (game) => setSky(game, sky, 1010) }), 'true report').at(-1),
    )
    expect(cloudy).toBeLessThan(clear)
  })

  test('lookouts may take an oiler for a carrier', () => {
    const game = atSea([force(1011, ['Nowaki'])], [force(1010, ['Neosho'])], {}, { falseReports: true })
    game.dice({ ...FALSE, lookout: 'succeed', intelligence: 'succeed' })
    game.run(3)
    expect(game.view('japan').own.contacts).toMatchObject([{ carriers: true, classes: [{ class: 'CV', count: 1 }] }])
  })

  test('a bombardment may be overclaimed, and the base thought destroyed', () => {
    const game = atSea([force(1010, ['Nagato'])], { bases: [{ name: 'Field', at: 1010 }] }, {}, { falseReports: true })
    game.dice({ ...FALSE, overclaim: 3, 'bombardment by battleships': hits(2) })
    game.run(ROUND)
    expect(game.view('japan').own.enemyBases).toMatchObject([{ hits: 5, destroyed: true }])
    expect(game.view('allies').own.bases).toMatchObject([{ life: 3, destroyed: false }])
  })

  test('aircraft that the enemy loses out of battle are not claimed', () => {
    const game = raid({ 'true report': 'succeed' })
    const before = game.view('japan').own.airClaims
    game.given({ type: 'units-lost', side: 'allies', units: game.ids('allies', 'Dauntless'), cause: 'ditched' })
    game.run()
    expect(game.view('japan').own.airClaims).toBe(before)
  })
})

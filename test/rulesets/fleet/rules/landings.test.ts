import { describe, expect, test } from 'vitest'
import {
  atSea,
  chances,
  disorderOf,
  force,
  hits,
  kindsTold,
  namesIn,
  ROUND,
  STOUT,
  setForce,
  setShip,
  setSky,
} from '../at-sea.ts'
import type { Battle } from '../battle.ts'

const SOLOMONS = { chart: 'solomons' }

describe('landings', () => {
  const transports = (count: number, cargo = 4) =>
    Array.from({ length: count }, (_, place) => ({ name: `Transport ${place + 1}`, like: 'McCawley', cargo }))
  const beach = (kind: string, side = 'allies', more = {}) => ({
    ...SOLOMONS,
    landings: [{ name: 'Tulagi', side, at: 'Tulagi', kind, ...more }],
  })
  const ashore = (game: Battle) => game.view('allies').own.ashore[0].cargo

  test('a force unloads once it has spent a whole round there, 2 points a ship', () => {
    const game = atSea([], [force(3916, transports(1), 'Tulagi')], beach('reinforcement'))
    const counts = [1, 2, 3].map(() => {
      game.run(ROUND)
      return ashore(game)
    })
    expect(counts).toEqual([0, 2, 4])
    expect(game.told('allies', 'cargo')).toMatchObject([{ cargo: 2, ashore: 2 }, { ashore: 4 }])
  })

  test.each([
    ['invasion', 'clear', 6],
    ['reinforcement', 'clear', 12],
    ['invasion', 'storm', 3],
    ['reinforcement', 'storm', 6],
  ] as const)('%s under a %s sky lands %i points a round, however many forces there are', (kind, sky, points) => {
    const ships = transports(8)
    const game = atSea([], [force('Tulagi', ships.slice(0, 2)), force('Tulagi', ships.slice(2))], beach(kind))
    setSky(game, sky, 3917)
    game.run(ROUND)
    expect(ashore(game)).toBe(points)
    expect(game.told('japan', 'enemy-landing')).toHaveLength(kind === 'invasion' ? 1 : 0)
  })

  test('a ship with damaged gear unloads 1 point', () => {
    const game = atSea([], [force('Tulagi', transports(1))], beach('reinforcement'))
    setShip(game, 'Transport 1', { slowToUnload: true })
    game.run(ROUND)
    expect(ashore(game)).toBe(1)
  })

  test('ships load at the same pace, until the beach is empty', () => {
    const game = atSea([], [force('Tulagi', transports(1, 0))], beach('loading', 'allies', { cargo: 3 }))
    game.run(ROUND)
    expect([game.ship('Transport 1').cargo, ashore(game)]).toEqual([2, 1])
    game.run(2 * ROUND)
    expect([game.ship('Transport 1').cargo, ashore(game)]).toEqual([3, 0])
  })

  test('each point landed gives an airfield 6 fuel', () => {
    const bases = [{ name: 'Strip', at: 'Tulagi', fuel: 5 }]
    const game = atSea([], { forces: [force('Tulagi', transports(1))], bases }, beach('reinforcement'))
    game.run(ROUND)
    expect(game.view('allies').own.bases[0].fuel).toBe(5 + 2 * 6)
  })

  test.each([
    ['08:00', 1],
    ['00:00', 0],
  ])('unloading from %s gives the enemy %i contacts', (start, contacts) => {
    const game = atSea([], [force('Tulagi', transports(1))], { ...beach('reinforcement'), start })
    game.run(ROUND)
    expect(game.view('japan').own.contacts).toHaveLength(contacts)
  })

  test('empty Allied transports retire with half as many escorts, destroyers first', () => {
    const ships = [...transports(3, 2), 'Houston', 'Helena', 'Morris']
    const game = atSea([], [force('Tulagi', ships)], beach('reinforcement'))
    game.run(ROUND)
    expect([namesIn(game, 'allies', 'TF1'), game.force('allies', 'TF2').retiring]).toEqual([['Houston'], true])
  })

  test('Japanese destroyers carry troops, and their whole force retires once they are ashore', () => {
    const game = atSea([force('Tulagi', [{ name: 'Nowaki', cargo: 1 }, 'Tone'])], [], beach('reinforcement', 'japan'))
    game.run(ROUND)
    expect(game.view('japan').own).toMatchObject({ ashore: [{ cargo: 1 }], forces: [{ retiring: true }] })
  })
})

describe('bombardment', () => {
  function offshore(ships: string[], field = {}, { allied = [], bases = [], options = {} } = {}) {
    const allies = { forces: allied, bases: [...bases, { name: 'Field', at: 1010, runways: 3, ...field }] }
    const game = atSea([force(1010, ships)], allies, {}, options)
    for (const name of ships) setShip(game, name, { guns: 10 })
    game.dice({ bombardment: 'fail', 'bombardment by battleships': 'fail', 'base repair': 'fail' })
    game.dice({ 'coastal guns': 'fail' })
    return game
  }
  const dice = (game: Battle, purpose: string) => game.rolls(purpose).map(({ values }) => values.length)

  test.each([
    ['Nagato', 'bombardment by battleships', 10],
    ['Tone', 'bombardment', 8],
    ['Nagara', 'bombardment', 6],
    ['Nowaki', 'bombardment', 4],
  ])('with 10 guns, %s’s %s has a strength of %i, at 25 in 100', (name, purpose, strength) => {
    const game = offshore([name])
    game.run(ROUND)
    expect([dice(game, purpose), chances(game, purpose)]).toEqual([[strength], [25]])
  })

  test.each([
    ['rain', 28, 20],
    ['storm', 0, 15],
    ['clear', 32, 30],
    ['clear', 64, 35],
  ] as const)('under a %s sky, with %i aircraft on the ground, the chance is %i', (sky, Wildcat, chance) => {
    const game = offshore(['Tone'], Wildcat > 0 ? { air: { Wildcat } } : {})
    setSky(game, sky, 1010)
    game.run(ROUND)
    expect(chances(game, 'bombardment')).toEqual([chance])
  })

  test('a battleship’s hit, or two others, cost a life point and a coastal gun; every hit strikes a parked unit', () => {
    const game = offshore(['Nagato', 'Tone'], { coastalGuns: 5, air: { Wildcat: 28 } })
    game.dice({ 'bombardment by battleships': hits(2), bombardment: hits(3), 'air unit damage': 'highest' })
    game.run(ROUND)
    expect(game.view('allies').own.bases).toMatchObject([{ life: 15 - 3, coastalGuns: 5 - 3 }])
    expect(game.units('allies', 'Wildcat').filter(({ place }) => place === 'lost')).toHaveLength(5)
    expect(game.told('japan', 'bombardment')).toMatchObject([{ place: 'Field', hits: 5 }])
    expect(kindsTold(game, 'allies', 'bombarded', 'base-hit')).toEqual(['bombarded', 'base-hit'])
  })

  test('a parked unit that a hit aborts spends one more phase in the hangar', () => {
    const [spared, aborted] = [0, 1].map((count) => {
      const game = offshore(['Tone'], { air: { Wildcat: 4 } })
      game.dice({ bombardment: hits(count), 'air unit damage': 1 })
      game.run(ROUND)
      game.order('allies', { type: 'cap', units: ['A1'] })
      game.runUntil(() => game.units('allies', 'Wildcat')[0].place === 'air')
      return game.state.now
    })
    expect(aborted).toBe(spared + 1)
  })

  test('it brings 4 disorder and gives the force away, and each ship bombards once', () => {
    const game = offshore(['Tone'])
    game.run(ROUND)
    expect([disorderOf(game, 'japan'), game.view('allies').own.contacts.length]).toEqual([4, 1])
    game.run(5 * ROUND)
    expect(game.told('japan', 'bombardment')).toHaveLength(1)
  })

  test('a force does not bombard in disorder, with enemy ships in the hex, or in the round of its coming', () => {
    const [disordered, opposed] = [offshore(['Tone']), offshore(['Tone'], {}, { allied: [force(1010, ['Morris'])] })]
    const arriving = atSea([force(1009, ['Tone'], 1010)], { bases: [{ name: 'Field', at: 1010 }] })
    setForce(disordered, 'japan', { disorder: 1 })
    for (const game of [disordered, opposed, arriving]) {
      game.run(ROUND)
      expect(game.told('japan', 'bombardment')).toEqual([])
    }
  })

  test('of two bases in a hex it shells the airfield; once that is destroyed, the seaplane base if it is in play', () => {
    const bases = [{ name: 'Ramp', at: 1010, kind: 'seaplane-base' }]
    const shelled = [true, false].map((seaplanes) => {
      const game = offshore(['Nagato'], { runways: 1 }, { bases, options: { seaplanes } })
      game.dice({ 'bombardment by battleships': 'succeed' })
      game.run(ROUND)
      setShip(game, 'Nagato', { hasBombarded: false })
      game.runUntil(() => game.told('japan', 'bombardment').length === 2)
      const lives = game.view('allies').own.bases.map(({ life }) => life)
      return [game.told('japan', 'bombardment').map(({ place }) => place), lives]
    })
    expect(shelled).toEqual([
      [
        ['Field', 'Ramp'],
        [0, -5],
      ],
      [
        ['Field', 'Field'],
        [4, -15],
      ],
    ])
  })

  test('each hit on a beachhead destroys a cargo point', () => {
    const landings = [{ name: 'Tulagi', side: 'allies', at: 'Tulagi', kind: 'invasion', cargo: 5 }]
    const game = atSea([force('Tulagi', ['Tone'])], [], { ...SOLOMONS, landings })
    setShip(game, 'Tone', { guns: 10 })
    game.dice({ bombardment: hits(3) })
    game.run(ROUND)
    expect(game.view('allies').own.ashore).toMatchObject([{ cargo: 2 }])
  })
})

describe('coastal guns', () => {
  function underFire(ship: string, face: number) {
    const game = atSea([force(1009, [ship], 1010)], { bases: [{ name: 'Fort', at: 1010, coastalGuns: 4 }] })
    game.dice({ ...STOUT, 'coastal guns': hits(2), 'drive off': face })
    game.run(ROUND)
    return game
  }

  test.each([
    ['Nagara', 20],
    ['Tone', 15],
    ['Nagato', 10],
  ])('fire like a destroyer: at %s, %i in 100', (ship, chance) => {
    expect(underFire(ship, 10).rolls('coastal guns')).toMatchObject([{ values: { length: 4 }, needed: { to: chance } }])
  })

  test.each([
    ['Nagara', 3, true],
    ['Nagara', 4, false],
    ['Tone', 1, false],
  ])('two hits on %s and a die of %i drive her off: %s', (ship, face, drivenOff) => {
    const game = underFire(ship, face)
    expect(game.told('japan', 'coastal-guns')).toMatchObject([{ hits: 2, drivenOff }])
    expect(game.force('japan').hex !== 1010).toBe(drivenOff)
    expect(game.view('japan').own.raised.includes('surface-action')).toBe(drivenOff)
  })
})

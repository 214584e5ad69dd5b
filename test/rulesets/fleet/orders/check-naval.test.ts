import { describe, expect, test } from 'vitest'
import { atSea, force, ROUND, setForce, setShip } from '../at-sea.ts'

const destroyers = (count: number, name: string) =>
  Array.from({ length: count }, (_, place) => ({ name: `${name}${place + 1}`, like: 'Nowaki' }))

function fleet(file = {}, options = {}) {
  const forces = [
    force(4010, ['Akagi', 'Nowaki', 'Arashi', 'Tone']),
    force(4010, destroyers(8, 'a')),
    force(4010, ['Nagato']),
    force('Rekata Bay', ['Chitose', ...destroyers(3, 'b')]),
    force('Rekata Bay', ['Nagara']),
  ]
  const japan = { forces, submarines: [{ name: 'I-19', at: 4220 }] }
  return atSea(japan, [force(3614, ['Morris'])], { chart: 'solomons', ...file }, options)
}

const course = (id: string, ...waypoints: number[]) => ({ type: 'course', force: id, waypoints }) as const
const detach = (id: string, ...ships: string[]) => ({ type: 'detach', force: id, ships }) as const
const merge = (id: string, into: string) => ({ type: 'merge', force: id, into }) as const
const OPEN_BASE = { type: 'seaplane-base', force: 'TF4' } as const

describe('naval orders', () => {
  const game = fleet()

  test.each([
    [[course('TF9', 4011)], 'You have no force TF9.'],
    [[course('TF1', 6310)], 'Hex 6310 is off the map.'],
    [[course('TF2', 410)], 'Hex 0410 is land.'],
    [[course('TF1', 3917)], 'Hex 3917 is coastal, and closed to carriers.'],
    [[{ type: 'base-doctrine', base: 'rabaul', scramble: false }], 'You have no base rabaul.'],
    [[detach('TF1', 'nagato')], 'Red 1 has no ship nagato.'],
    [[detach('TF1', 'tone'), detach('TF1', 'arashi')], 'A force needs 4 ships to split.'],
    [[detach('TF1', 'akagi', 'nowaki', 'arashi', 'tone')], 'At least one ship must stay in Red 1.'],
    [[detach('TF1', 'akagi')], 'That would leave a carrier with no escort.'],
    [[{ ...detach('TF1', 'akagi', 'tone'), waypoints: [3917] }], 'Hex 3917 is coastal, and closed to carriers.'],
    [[merge('TF1', 'TF1')], 'A force cannot merge with itself.'],
    [[merge('TF1', 'TF5')], 'Red 1 and Red 5 are in different hexes.'],
    [[merge('TF1', 'TF2'), merge('TF3', 'TF2')], 'A force holds at most 12 ships.'],
    [[course('TF1', 4011), merge('TF1', 'TF2')], 'Red 1 is merged into another force by these orders.'],
    [
      [merge('TF3', 'TF1'), detach('TF1', 'nagato'), course('TF3')],
      'Red 3 is merged into another force by these orders.',
    ],
    [[OPEN_BASE], 'This game is played without the seaplanes option.'],
    [[{ type: 'patrol', submarine: 'S1', hex: 4220, mission: 'attack' }], 'You have no submarine S1.'],
  ])('%j is refused: %s', (commands, reason) => {
    expect(game.refusals('japan', ...commands)).toEqual([reason])
  })

  test('a course into an enemy force that has not been found is like any other', () => {
    expect(game.refusals('japan', course('TF5', 3614))).toEqual([])
  })

  test('a side may have 20 forces, not counting those that are retiring', () => {
    const singles = destroyers(19, 'c').map((ship) => force(1010, [ship]))
    const full = atSea([force(1010, destroyers(4, 'd')), ...singles], [])
    expect(full.refusals('japan', detach('TF1', 'd1'))).toEqual(['You may have at most 20 forces.'])
    setForce(full, 'japan', { retiring: true }, 'TF2')
    expect(full.refusals('japan', detach('TF1', 'd1'))).toEqual([])
  })

  test('a retiring force takes standing orders and no others, and one in disorder cannot merge', () => {
    const beaten = fleet()
    setForce(beaten, 'japan', { retiring: true })
    setForce(beaten, 'japan', { disorder: 1 }, 'TF2')
    const doctrine = { type: 'doctrine', force: 'TF1', hunters: 0 } as const
    expect(beaten.refusals('japan', merge('TF3', 'TF1'), merge('TF3', 'TF2'), course('TF1'), doctrine)).toEqual([
      'Red 1 is retiring, and steers for home by itself.',
      'A force in disorder cannot merge.',
      'Red 1 is retiring, and steers for home by itself.',
    ])
  })

  test('with limited fuel, forces merge only in port, and keep the smaller supply', () => {
    const ports = [{ name: 'Rekata Bay', side: 'japan', at: 'Rekata Bay' }]
    const thirsty = fleet({ ports, rules: [{ rule: 'limited-fuel', side: 'japan', fuel: 30 }] })
    expect(thirsty.refusals('japan', merge('TF3', 'TF1'))).toEqual(['With limited fuel, forces merge only in port.'])
    setForce(thirsty, 'japan', { fuel: 7 }, 'TF5')
    thirsty.order('japan', merge('TF5', 'TF4'))
    thirsty.run()
    expect(thirsty.force('japan', 'TF4').fuel).toBe(7)
  })

  test('a patrol is set at sea, in the first turn', () => {
    const prowling = fleet({}, { submarines: true })
    const patrol = (hex: number) =>
      prowling.refusals('japan', { type: 'patrol', submarine: 'S1', hex, mission: 'attack' })
    expect([patrol(4010), patrol(410)]).toEqual([[], ['Hex 0410 is not at sea on this map.']])
    prowling.run()
    expect(patrol(4010)).toEqual(['Submarines take orders only in the first turn.'])
  })
})

describe('a temporary seaplane base', () => {
  const anchored = () => fleet({}, { seaplanes: true })

  test.each([
    [[{ ...OPEN_BASE, force: 'TF1' }], 'Red 1 is not at an anchorage.'],
    [[{ ...OPEN_BASE, force: 'TF5' }, OPEN_BASE], 'Red 5 has no working tender.'],
    [[OPEN_BASE, detach('TF4', 'chitose')], 'Red 4 has no working tender.'],
    [[OPEN_BASE, OPEN_BASE], 'These orders open a base there already.'],
  ])('%j is refused: %s', (commands, reason) => {
    expect(anchored().refusals('japan', ...commands)).toEqual([reason])
  })

  test('needs a tender that works', () => {
    const game = anchored()
    setShip(game, 'Chitose', { crippled: true })
    expect(game.refusals('japan', OPEN_BASE)).toEqual(['Red 4 has no working tender.'])
  })

  test('needs a whole round at anchor, and opens once', () => {
    const game = atSea([force(3614, ['Chitose'], 'Rekata Bay')], [], { chart: 'solomons' }, { seaplanes: true })
    const open = { ...OPEN_BASE, force: 'TF1' }
    game.run(2 * ROUND - 1)
    expect(game.refusals('japan', open)).toEqual(['Red 1 must first lie there for a whole round.'])
    game.run()
    game.order('japan', open)
    game.run()
    expect(game.refusals('japan', open)).toEqual(['There is a seaplane base there already.'])
  })

  test('is refused for an enemy in the hex only once he has been seen', () => {
    const game = anchored()
    setForce(game, 'allies', { hex: 3615 })
    expect(game.refusals('japan', OPEN_BASE)).toEqual([])
    game.dice({ lookout: 'succeed' })
    game.run()
    expect(game.refusals('japan', OPEN_BASE)).toEqual(['The enemy is in that hex.'])
  })
})

import { describe, expect, test } from 'vitest'
import { skyAt } from '../../../../src/rulesets/fleet/conditions/weather.ts'
import { distance } from '../../../../src/tabletop/hex.ts'
import { atSea, force, namesIn, ROUND, setForce, setShip, setSky } from '../at-sea.ts'
import type { Battle } from '../battle.ts'

const SOLOMONS = { chart: 'solomons' }

/** The hexes that Red 1 sails in each of so many rounds. */
function log(game: Battle, rounds: number) {
  return Array.from({ length: rounds }, () => {
    const from = game.force('japan').hex
    game.run(ROUND)
    return distance(from, game.force('japan').hex)
  })
}

function sailingSouth(speed, file = {}) {
  const game = atSea([force(1001, ['Nowaki'], 1023)], [], file)
  setShip(game, 'Nowaki', { speed })
  return game
}

const track = (game: Battle, side: string) =>
  game.events().flatMap((event) => (event.type === 'force-moved' && event.side === side ? [event.to] : []))

describe('speed', () => {
  test.each([
    ['very-slow', [0, 0, 1]],
    ['slow', [1, 1, 0]],
    ['normal', [1, 1, 1]],
    ['fast', [1, 1, 2]],
    ['very-fast', [2, 2, 1]],
  ])('a %s force sails %j hexes in the rounds of 08:00, 09:20 and 10:40', (speed, hexes) => {
    expect(log(sailingSouth(speed), 3)).toEqual(hexes)
  })

  test('a crippled ship is towed one hex in six rounds', () => {
    const game = sailingSouth('fast', { rules: [{ rule: 'movement-limit', side: 'japan', forbidden: ['N'] }] })
    setShip(game, 'Nowaki', { crippled: true })
    expect(log(game, 6).filter(Boolean)).toEqual([1])
  })

  test('a force sails at the speed of its slowest ship, and each engine hit takes a step off hers', () => {
    const game = atSea([force(1001, ['Nowaki', 'Arashi'], 1023)], [])
    setShip(game, 'Arashi', { speed: 'normal', slowed: 1 })
    game.dice({ 'damage control: engine repair': 'fail' })
    expect(log(game, 3)).toEqual([1, 1, 0])
  })

  test.each([
    ['rain', 1],
    ['storm', 0],
  ] as const)('in %s a slow force sails %i in the first round', (sky, hexes) => {
    const game = sailingSouth('slow')
    setSky(game, sky, 1001)
    expect(log(game, 1)).toEqual([hexes])
  })

  test('ships move only when the round ends', () => {
    const game = sailingSouth('normal')
    game.run(ROUND - 1)
    expect(game.force('japan').hex).toBe(1001)
  })
})

describe('courses', () => {
  test('a force follows its waypoints in turn, and stops at the last', () => {
    const game = atSea([force(1010, ['Nowaki'])], [])
    setShip(game, 'Nowaki', { speed: 'very-fast' })
    game.order('japan', { type: 'course', force: 'TF1', waypoints: [1010, 1011, 1111, 1110] })
    game.run(3 * ROUND)
    expect(track(game, 'japan')).toEqual([1011, 1111, 1110])
    expect(game.told('japan', 'force')).toEqual([{ force: 'Red 1', hex: 1110, news: 'arrived' }])
  })

  test('no ship crosses a reef', () => {
    const game = atSea([force(3515, ['Nowaki'], 3615)], [], SOLOMONS)
    game.runUntil(() => game.force('japan').hex === 3615)
    expect(track(game, 'japan').length).toBeGreaterThan(1)
  })

  test('a carrier goes round coastal waters', () => {
    const game = atSea([force(3920, ['Akagi', 'Nowaki'], 3915)], [], SOLOMONS)
    game.runUntil(() => game.force('japan').hex === 3915)
    expect(track(game, 'japan').filter((hex) => game.state.setting.chart.coastal.includes(hex))).toEqual([])
  })

  test('a course that a carrier’s joining makes impossible is given up', () => {
    const game = atSea([force(3920, ['Nowaki'], 3919), force(3920, ['Akagi', 'Arashi'])], [], SOLOMONS)
    game.order('japan', { type: 'merge', force: 'TF2', into: 'TF1' })
    game.run(2 * ROUND)
    expect(game.told('japan', 'force')).toEqual([{ force: 'Red 1', hex: 3920, news: 'blocked' }])
  })

  test('a contact comes off the plot when a force passes through its hex and finds nothing', () => {
    const game = atSea([force(1010, ['Nowaki'], 1015)], [force(1011, ['Morris'], 1511)])
    setShip(game, 'Nowaki', { speed: 'very-fast' })
    game.dice({ lookout: 'succeed' })
    game.run(ROUND)
    expect(game.told('japan', 'contact-lost')).toEqual([{ contact: 'C1', hex: 1011, why: 'not there' }])
  })

  test('a force in disorder waits rather than enter a contact’s hex', () => {
    const game = atSea([force(1010, ['Nowaki'], 1011)], [force(1011, ['Morris'])])
    setForce(game, 'japan', { disorder: 1 })
    game.dice({ lookout: 'succeed' })
    game.run(ROUND)
    expect([game.force('japan').hex, game.force('japan').waypoints]).toEqual([1010, [1011]])
  })

  test.each([{ disorder: 8 }, { retiring: true }])('a force with %j steers round a contact in its way', (state) => {
    const game = atSea([force(1010, ['Nowaki'], 1020)], [force(1011, ['Morris'])])
    setForce(game, 'japan', state)
    game.dice({ lookout: 'succeed' })
    game.runUntil(() => distance(game.force('japan').hex, 1020) <= 5)
    expect(track(game, 'japan')).not.toContain(1011)
  })
})

describe('fuel and ports', () => {
  const limited = (fuel: number) => ({ rules: [{ rule: 'limited-fuel', side: 'japan', fuel }] })
  const rabaul = { ...SOLOMONS, ports: [{ name: 'Rabaul', side: 'japan', at: 'Rabaul' }] }

  test('two hexes in a round burn 4 points, and one burns 1', () => {
    const game = sailingSouth('very-fast', limited(20))
    game.run(3 * ROUND)
    expect(game.force('japan').fuel).toBe(20 - 4 - 4 - 1)
  })

  test('an economical force sails one hex a round', () => {
    const game = sailingSouth('very-fast', limited(20))
    game.order('japan', { type: 'doctrine', force: 'TF1', economical: true })
    expect(log(game, 2)).toEqual([1, 1])
  })

  test('out of fuel, a force is slow', () => {
    const game = sailingSouth('very-fast', limited(4))
    expect(log(game, 3)).toEqual([2, 1, 0])
    expect(game.told('japan', 'force')).toMatchObject([{ news: 'out of fuel' }])
  })

  test('a round in port gives 20 fuel up to 60, and new torpedoes and shells', () => {
    const game = atSea([force('Rabaul', ['Nowaki'])], [], { ...rabaul, ...limited(30) })
    setShip(game, 'Nowaki', { torpedoes: 0, hasBombarded: true })
    game.run(ROUND)
    expect(game.force('japan').fuel).toBe(50)
    expect(game.ship('Nowaki')).toMatchObject({ torpedoes: game.ship('Nowaki').full.torpedoes, hasBombarded: false })
    game.run(ROUND)
    expect(game.force('japan').fuel).toBe(60)
  })

  test('only a force with carriers uses a port from the next hex', () => {
    const ports = [{ name: 'Truk', side: 'japan', at: 1010 }]
    const game = atSea([force(1011, ['Akagi', 'Nowaki']), force(1011, ['Arashi'])], [], { ports, ...limited(10) })
    game.run(ROUND)
    expect(game.view('japan').own.forces.map(({ fuel }) => fuel)).toEqual([30, 10])
  })
})

describe('detaching and merging', () => {
  test('detached ships sail their own course, with their parent’s standing orders', () => {
    const game = atSea([force(1010, ['Nagato', 'Nowaki', 'Arashi', 'Maikaze'])], [])
    setForce(game, 'japan', { engagement: 'never' })
    game.order('japan', { type: 'detach', force: 'TF1', ships: ['nowaki', 'nagato'], waypoints: [1011] })
    game.run(ROUND)
    expect(game.force('japan', 'TF2')).toMatchObject({ name: 'Nagato group', hex: 1011, engagement: 'never' })
    expect(namesIn(game, 'japan', 'TF1')).toEqual(['Arashi', 'Maikaze'])
  })

  test('a detachment never takes the name of another force', () => {
    const game = atSea([{ ...force(1010, ['Nagato', 'Nowaki', 'Arashi', 'Maikaze']), name: 'Nagato Group' }], [])
    game.order('japan', { type: 'detach', force: 'TF1', ships: ['nagato'] })
    game.run()
    expect(game.force('japan', 'TF2').name).toBe('Nagato group (TF2)')
  })

  test('a merged force does not move in that round', () => {
    const game = atSea([force(1010, ['Nagato'], 1020), force(1010, ['Nowaki'])], [])
    game.order('japan', { type: 'merge', force: 'TF2', into: 'TF1' })
    expect(log(game, 2).map(Boolean)).toEqual([false, true])
    expect(namesIn(game, 'japan', 'TF1')).toEqual(['Nagato', 'Nowaki'])
  })
})

describe('retirement', () => {
  const fleet = (ships: string[], file = {}) => atSea({ forces: [force(1003, ships)], retireTo: 1001 }, [], file)

  test('a heavily damaged cruiser goes home with one destroyer, and leaves the game there', () => {
    const game = fleet(['Nagato', 'Tone', 'Nowaki', 'Arashi'])
    setShip(game, 'Tone', { heavilyDamaged: true })
    game.run(ROUND)
    expect(namesIn(game, 'japan', 'TF2')).toEqual(['Tone', 'Arashi'])
    game.runUntil(() => game.ship('Tone').fate === 'withdrawn')
    expect(game.told('japan', 'force').map(({ news, hex }) => [news, hex])).toEqual([
      ['retiring', 1003],
      ['left', 1001],
    ])
  })

  test('she stays while she burns', () => {
    const game = fleet(['Tone', 'Nowaki'])
    setShip(game, 'Tone', { heavilyDamaged: true, fire: 'major' })
    game.dice({ 'damage control: major fire': [1, 10], 'damage control: critical hit': 'succeed' })
    game.run(ROUND)
    expect(game.force('japan').retiring).toBe(false)
  })

  test.each([
    [{ heavilyDamaged: true }, false],
    [{ crippled: true }, true],
    [{ flightDeck: 'destroyed' }, true],
  ] as const)('a carrier with %j retires: %s', (damage, retires) => {
    const game = fleet(['Akagi', 'Nowaki'])
    setShip(game, 'Akagi', damage)
    game.run(ROUND)
    expect(game.force('japan').retiring).toBe(retires)
  })

  test('a carrier left without an escort withdraws', () => {
    const game = fleet(['Akagi', 'Nowaki'])
    game.given({ type: 'ship-sunk', side: 'japan', ship: 'nowaki' })
    game.run(ROUND)
    expect(game.force('japan').retiring).toBe(true)
  })

  test('nothing retires while the scenario limits the side’s headings', () => {
    const game = fleet(['Tone', 'Nowaki'], { rules: [{ rule: 'movement-limit', side: 'japan', forbidden: ['N'] }] })
    setShip(game, 'Tone', { heavilyDamaged: true })
    game.run(2 * ROUND)
    expect(game.force('japan').retiring).toBe(false)
  })
})

describe('weather', () => {
  function cloudy(clouds: number[]) {
    const game = atSea([], [], {}, { weather: true })
    game.given({ type: 'weather-changed', weather: { wind: 'N', clouds } })
    return game
  }

  test('only a game with the option has clouds: three for each hundred hexes', () => {
    const counts = [false, true].map((weather) => atSea([], [], {}, { weather }).state.weather.clouds.length)
    expect(counts).toEqual([0, Math.round(35 * 23 * 0.03)])
  })

  test('clouds that stack make rain, and then a storm', () => {
    const weather = { wind: 'N', clouds: [1010, 1011, 1012] } as const
    expect([1008, 1009, 1010, 1011].map((hex) => skyAt(weather, hex))).toEqual(['clear', 'overcast', 'rain', 'storm'])
  })

  test('every second round a cloud moves a hex: with the wind on 75% of faces, and otherwise any way', () => {
    const game = cloudy([1010, 2010])
    game.dice({ 'cloud drift': [18, 22] })
    game.run(ROUND)
    expect(game.state.weather.clouds).toEqual([1010, 2010])
    game.run(ROUND)
    expect(game.state.weather.clouds).toEqual([1009, 2011])
    expect(game.rolls('cloud drift')).toMatchObject([{ sides: 18 / 0.75 }])
  })

  test('a cloud that leaves the map is replaced on the windward edge', () => {
    const game = cloudy([1001])
    game.dice({ 'cloud drift': 1, 'new clouds': 5 })
    game.run(2 * ROUND)
    expect(game.state.weather.clouds).toEqual([523])
  })

  test('the wind shifts every twelve hours, and both sides are told', () => {
    const game = cloudy([])
    game.dice({ 'wind shift': 2 })
    game.run(16 * 3)
    for (const side of ['japan', 'allies'] as const) {
      const shifts = game.reports(side).filter(({ kind }) => kind === 'wind')
      expect(shifts.map(({ when }) => when)).toEqual(['24 August 11:40', '24 August 23:40'])
    }
    expect(game.state.weather.wind).toBe('SE')
  })
})

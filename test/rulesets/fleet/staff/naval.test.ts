import { describe, expect, test } from 'vitest'
import { isDaylight } from '../../../../src/rulesets/fleet/conditions/clock.ts'
import { skyAt } from '../../../../src/rulesets/fleet/conditions/weather.ts'
import { routeOf } from '../../../../src/rulesets/fleet/staff/passage.ts'
import { distance } from '../../../../src/tabletop/hex.ts'
import { duel, ENTERPRISE, force, position, SHOKAKU } from './position.ts'

const FAR_OFF = { forces: [force(202, 'Arashi')] }
const CRUISERS = ['Astoria', 'Portland', 'Vincennes']
const goalOf = (game: ReturnType<typeof position>, place = 0) =>
  game.commands('course')[place]?.waypoints.at(-1) as number

describe('carriers', () => {
  test('close to just inside their range, and look again after each round', () => {
    const game = duel(10)
    game.sight('TF1')
    expect(distance(goalOf(game), 2002)).toBe(5)
    expect(game.suggest().until).toBe(game.state.now + 4)
  })

  test('hold their station once they are in range', () => {
    const game = duel(6)
    game.sight('TF1')
    expect(game.commands('course')).toEqual([])
  })

  test('steer for one hex, so as to share their CAP', () => {
    const hornet = force(2314, { ...ENTERPRISE, name: 'Hornet' }, 'Balch')
    const game = duel(10, { allies: { forces: [force(2012, ENTERPRISE, 'Phelps'), hornet] } })
    game.sight('TF1')
    expect(game.commands('course').map(({ waypoints }) => waypoints)).toEqual([[goalOf(game)], [goalOf(game)]])
  })

  test('pull away when their bombers are gone', () => {
    const game = duel(5)
    game.sight('TF1')
    game.given({ type: 'units-lost', side: 'allies', units: game.ids('allies', 'Dauntless'), cause: 'shot down' })
    expect(distance(goalOf(game), 2007)).toBeGreaterThan(10)
  })

  test('refuse surface battle', () => {
    expect(duel(9).commands('doctrine')).toEqual([{ type: 'doctrine', force: 'TF1', engagement: 'never' }])
  })
})

describe('a surface force', () => {
  const meeting = (...enemy: string[]) =>
    position({ japan: { forces: [force(2010, ...enemy)] }, allies: { forces: [force(2012, ...CRUISERS)] } })

  test('runs down a weaker one and fights it', () => {
    const game = meeting('Arashi', 'Nowaki')
    game.sight('TF1', { level: 3, size: 'small', carriers: false, classes: [{ class: 'DD', count: 2 }] })
    game.dice({ escape: 1 })
    game.play(() => game.told('allies', 'surface-battle').length)
    expect(game.told('allies', 'surface-battle')).toHaveLength(1)
  })

  test('keeps clear of a stronger one', () => {
    const game = meeting('Kirishima', 'Haruna')
    game.sight('TF1', { level: 3, size: 'small', carriers: false, classes: [{ class: 'BB', count: 2 }] })
    expect(distance(goalOf(game), 2010)).toBeGreaterThan(4)
  })

  test('waits for dark to shell an airfield, and then goes to port for more shells', () => {
    const game = position({
      japan: { bases: [{ name: 'Wake', at: 2004, runways: 3 }] },
      allies: { forces: [force(2014, ...CRUISERS)] },
      ports: [{ name: 'Harbour', side: 'allies', at: 2016 }],
    })
    game.play(() => game.told('allies', 'bombardment').length)
    expect(game.told('allies', 'bombardment')).toMatchObject([{ place: 'Wake' }])
    expect(isDaylight(game.state.setting, game.state.now - 1)).toBe(false)
    expect(goalOf(game)).toBe(2016)
  })

  test('shells an enemy beachhead', () => {
    const game = position({
      japan: FAR_OFF,
      allies: { forces: [force(2012, ...CRUISERS)] },
      landings: [{ name: 'Red Beach', side: 'japan', at: 2008, kind: 'invasion', cargo: 6, points: 1 }],
    })
    game.play()
    expect(game.told('allies', 'bombardment')).toMatchObject([{ place: 'Red Beach' }])
  })

  test('steers round a storm', () => {
    const game = position({ japan: FAR_OFF, allies: { forces: [{ ...force(2012, 'Phelps'), waypoints: [2005] }] } })
    game.clouds(2009, 2009, 2009)
    const route = routeOf(game.view('allies'), game.force('allies'), game.commands('course')[0]?.waypoints ?? [])
    expect(route?.at(-1)).toBe(2005)
    expect(route?.filter((hex) => skyAt(game.state.weather, hex) === 'storm')).toEqual([])
  })

  test('that is low on fuel slows down, makes for port and fills up', () => {
    const game = position({
      japan: FAR_OFF,
      allies: { forces: [{ ...force(2012, ...CRUISERS), waypoints: [2002] }] },
      ports: [{ name: 'Harbour', side: 'allies', at: 2016 }],
      rules: [{ rule: 'limited-fuel', side: 'allies', fuel: 16 }],
    })
    expect(game.commands('doctrine')).toMatchObject([{ economical: true }])
    game.play()
    expect(game.told('allies', 'force').map(({ news }) => news)).not.toContain('out of fuel')
    expect(game.force('allies').fuel).toBe(60)
  })
})

describe('transports', () => {
  const beach = { name: 'Red Beach', side: 'allies', at: 2008, kind: 'invasion', points: 1 }

  test('load at one landing and unload at the other', () => {
    const game = position({
      japan: FAR_OFF,
      allies: { forces: [force(2012, 'McCawley', 'Phelps')] },
      landings: [{ name: 'Quay', side: 'allies', at: 2013, kind: 'loading', cargo: 4 }, beach],
    })
    game.play()
    expect(game.state.sides.allies.ashore).toEqual([
      { hex: 2013, cargo: 0 },
      { hex: 2008, cargo: 4 },
    ])
  })

  test('are covered by the carriers and their fighters, and their escort fights only at 2:1', () => {
    const convoy = { ...force(2013, { name: 'McCawley', cargo: 4 }, 'Balch'), waypoints: [2008] }
    const game = position({
      japan: { forces: [force(202, SHOKAKU, 'Arashi')] },
      allies: { forces: [force(2015, ENTERPRISE, 'Phelps'), convoy] },
      landings: [beach],
    })
    expect(game.commands('cap').map(({ cover }) => cover)).toEqual(['TF2', undefined])
    expect(distance(goalOf(game), 2008)).toBeLessThanOrEqual(2)
    expect(game.commands('doctrine')).toMatchObject([{ engagement: 'never' }, { engagement: '2:1' }])
  })
})

describe('with seaplanes', () => {
  const solomons = (allies: object) =>
    position({ chart: 'solomons', japan: { forces: [force('4°S 162°E', 'Arashi')] }, allies }, { seaplanes: true })

  test('a seaplane base searches with all its flying boats', () => {
    const game = solomons({ bases: [{ name: 'Tulagi', at: 'Tulagi', kind: 'seaplane-base', air: { Catalina: 12 } }] })
    expect(game.commands('search')).toMatchObject([{ units: game.ids('allies', 'Catalina'), radius: 16 }])
  })

  test('a tender goes to an anchorage, opens a base, and searches from it', () => {
    const game = solomons({ forces: [force('12S 163E', { name: 'Curtiss', air: { Seagull: 4 } }, 'Phelps')] })
    game.play()
    const [base] = game.state.sides.allies.bases
    expect(game.state.setting.chart.anchorages).toContain(base?.hex)
    expect(game.force('allies').hex).toBe(base?.hex)
    expect(game.told('allies', 'search-back').at(-1)?.from).toBe(base?.name)
  })
})

describe('with submarines', () => {
  const screen = ['Phelps', 'Balch', 'Aylwin', 'Monaghan', 'Worden', 'Benham']
  const boats = [2005, 3020, 2104].map((at) => ({ name: `Boat ${at}`, at }))
  const patrolling = (...ships: unknown[]) =>
    duel(
      9,
      { allies: { enemyExpected: 2004, forces: [force(2012, ...ships)], submarines: boats } },
      { submarines: true },
    )

  test('on the first turn a boat far from the enemy’s track is moved onto it, and the third is sent to scout', () => {
    const game = patrolling(ENTERPRISE, ...screen)
    expect(game.commands('patrol')).toMatchObject([
      { submarine: 'S2', hex: 2004, mission: 'attack' },
      { submarine: 'S3', hex: 2104, mission: 'reconnaissance' },
    ])
    game.run()
    expect(game.commands('patrol')).toEqual([])
  })

  test('a carrier flies one bomber against submarines, and only in games that have them', () => {
    expect(patrolling(ENTERPRISE, ...screen).commands('asw')).toMatchObject([{ units: [expect.any(String)] }])
    expect(duel(9).commands('asw')).toEqual([])
  })

  test('a strong screen hunts with two destroyers, and a lone destroyer stays with her carrier', () => {
    expect(patrolling(ENTERPRISE, ...screen).commands('doctrine')).toMatchObject([{ hunters: 2 }])
    expect(patrolling(ENTERPRISE, 'Phelps').commands('doctrine')).toMatchObject([{ hunters: 0 }])
  })
})

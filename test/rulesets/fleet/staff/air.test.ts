import { describe, expect, test } from 'vitest'
import { inSector } from '../../../../src/tabletop/hex.ts'
import { duel, ENTERPRISE, force, position, SHOKAKU } from './position.ts'

const count = (types: string[], type: string) => types.filter((each) => each === type).length
const TWO_CARRIERS = { forces: [force(2007, SHOKAKU, 'Arashi'), force(2008, 'Zuikaku', 'Nowaki')] }
const CRUISERS = { level: 3, size: 'small', carriers: false, classes: [{ class: 'CA', count: 2 }] } as const

describe('with nothing in sight', () => {
  test('it searches toward the expected enemy, beyond its own strike range, all day', () => {
    const [search] = duel(9).commands('search')
    expect(search).toMatchObject({ bearing: 0, arc: 120, radius: 8, repeat: true })
  })

  test('half the fighters fly CAP, and the rest wait on deck with the bombers for the first carriers in range', () => {
    const game = duel(9)
    const [strike] = game.commands('strike')
    expect(game.typesOf(game.commands('cap')[0]?.units)).toEqual(['Wildcat', 'Wildcat', 'Wildcat'])
    expect(strike?.target).toEqual({ kind: 'first-contact', within: 6, of: 'carriers' })
    expect(count(game.typesOf(strike?.units), 'Wildcat')).toBe(3)
  })

  test('once its orders are in force it gives no more, and it leaves the alerts alone', () => {
    const game = duel(11)
    game.order('allies', ...(game.suggest().commands ?? []))
    game.run(2)
    expect(game.suggest()).toEqual({ commands: [], until: game.state.now + 12 })
  })

  test('it sends more scouts where the enemy is under cloud', () => {
    const game = duel(9)
    const inClear = game.commands('search')[0]?.units.length ?? 0
    game.clouds(2004)
    expect(game.commands('search')[0]?.units.length).toBeGreaterThan(inClear)
  })

  test('a base short of fuel keeps its fighters ready on the ground', () => {
    const game = duel(9, { allies: { bases: [{ name: 'Field', at: 2012, fuel: 30, air: { Wildcat: 16 } }] } })
    expect(game.commands('cap')).toEqual([])
    expect(game.commands('reserve')).toMatchObject([{ payloads: { Wildcat: 'cap' } }])
  })
})

describe('against carriers', () => {
  test('it turns the search toward a contact outside its arc', () => {
    const game = duel(-10)
    game.order('allies', ...game.commands('search'))
    game.run()
    game.sight('TF1')
    expect(game.commands('search').map((sector) => inSector(2012, sector, 2022))).toEqual([true])
  })

  test('it strikes with an escort, and does not order the same strike again', () => {
    const game = duel(5)
    game.sight('TF1')
    const [strike] = game.commands('strike')
    expect(strike).toMatchObject({ target: { kind: 'contact', id: 'C1' }, priority: true })
    expect(new Set(game.typesOf(strike?.units))).toEqual(new Set(['Wildcat', 'Dauntless']))
    game.order('allies', ...(game.suggest().commands ?? []))
    game.run()
    expect(game.commands('strike')).toEqual([])
  })

  test('it divides a large strike between two carrier groups', () => {
    const game = duel(5, { japan: TWO_CARRIERS })
    game.sight('TF1')
    game.sight('TF2')
    expect(game.commands('strike').map(({ target }) => target)).toMatchObject([{ id: 'C1' }, { id: 'C2' }])
  })

  test('bombers that one carrier does not call for stay armed as a reserve', () => {
    const second = force(2012, { ...ENTERPRISE, name: 'Hornet' }, 'Balch')
    const game = duel(5, { allies: { forces: [force(2012, ENTERPRISE, 'Phelps'), { ...second, name: 'Second' }] } })
    game.sight('TF1')
    expect(count(game.typesOf(game.commands('strike')[0]?.units), 'Dauntless')).toBe(10)
    expect(count(game.typesOf(game.commands('reserve')[0]?.units), 'Dauntless')).toBeGreaterThan(10)
  })

  test('it risks heavy bombs at 7 hexes on a carrier that is closing, and holds its hand at 9', () => {
    const [near, far] = [duel(7), duel(9)]
    near.sight('TF1', { heading: 'S' })
    far.sight('TF1')
    expect(near.commands('strike')[0]?.payloads).toEqual({ Dauntless: 'bombs' })
    expect(far.commands('strike').map(({ target }) => target.kind)).toEqual(['first-contact'])
  })

  test('a strike on cruisers is turned onto carriers that turn up within its reach', () => {
    const japan = { forces: [force(2006, 'Tone', 'Chikuma'), force(2107, SHOKAKU, 'Arashi')] }
    const game = duel(0, { japan })
    game.dice({ 'strike sights ships': 'fail' })
    game.sight('TF1', CRUISERS)
    const units = game.ids('allies', 'Dauntless').slice(0, 4)
    game.order('allies', { type: 'strike', units, target: { kind: 'contact', id: 'C1' } })
    game.run(2)
    game.sight('TF2')
    expect(game.commands('retarget')).toMatchObject([{ target: { id: 'C2' } }])
  })
})

describe('against other targets', () => {
  test('of two like forces it strikes first at the one in clear weather', () => {
    const game = duel(0, { japan: { forces: [force(2008, 'Tone', 'Chikuma'), force(1612, 'Mogami', 'Mikuma')] } })
    game.sight('TF1', CRUISERS)
    game.sight('TF2', CRUISERS)
    game.clouds(2008, 2008, 2008)
    expect(game.commands('strike')[0]).toMatchObject({ target: { id: 'C2' }, aim: 'warships' })
  })

  test('it sends nothing at cruisers that could not be home by dusk', () => {
    const game = duel(0, { start: '16:20', japan: { forces: [force(2007, 'Tone', 'Chikuma')] } })
    game.sight('TF1', CRUISERS)
    expect(game.commands('strike').filter(({ target }) => target.kind === 'contact')).toEqual([])
  })

  test('a convoy bound for a beach is attacked with everything, though the enemy’s carriers are unfound', () => {
    const game = duel(0, {
      japan: {
        forces: [force(2007, { name: 'Kinryū Maru', cargo: 4 }, 'Nowaki'), force(202, SHOKAKU, 'Arashi')],
      },
      landings: [{ name: 'Red Beach', side: 'japan', at: 2010, kind: 'invasion', points: 1 }],
    })
    game.sight('TF1', { ...CRUISERS, classes: [{ class: 'TRS', count: 2 }] })
    const [strike] = game.commands('strike')
    expect(strike?.aim).toBe('transports')
    expect(count(game.typesOf(strike?.units), 'Dauntless')).toBeGreaterThan(12)
  })

  const raid = (japan: object) =>
    duel(0, {
      japan: { ...japan, bases: [{ name: 'Wake', at: 2007, runways: 3 }] },
      rules: [{ rule: 'objective', side: 'allies', base: 'Wake', points: 10 }],
    })

  test('it strikes an objective again and again until it is destroyed', () => {
    const game = raid({})
    game.play(() => game.state.sides.japan.bases[0]?.destroyed)
    expect(game.state.sides.japan.bases[0]?.destroyed).toBe(true)
    expect(game.told('allies', 'strike-result').length).toBeGreaterThan(1)
  })

  test('while the enemy’s carriers are unfound, half the bombers are kept in hand for them', () => {
    const game = raid({ forces: [force(202, SHOKAKU, 'Arashi')] })
    const [onBase, inHand] = game.commands('strike')
    expect([onBase?.target.kind, inHand?.target.kind]).toEqual(['base', 'first-contact'])
    expect(count(game.typesOf(inHand?.units), 'Dauntless')).toBe(8)
  })
})

test('at night, aircraft with radar search, find the enemy and attack without their escort', () => {
  const formidable = { name: 'Formidable', air: { Martlet: 8, Albacore: 24 } }
  const game = position({
    start: '20:00',
    end: 'day 2 05:00',
    japan: { forces: [force(2007, SHOKAKU, 'Arashi')] },
    allies: { enemyExpected: 2006, forces: [force(2012, formidable, 'Paladin')] },
  })
  game.dice({ 'air search': 'succeed' })
  game.play()
  expect(game.told('allies', 'contact')[0]?.by).toBe('scout')
  expect(game.told('allies', 'strike-result')[0]?.raiders).toMatchObject([{ aircraft: 'Albacore' }])
})

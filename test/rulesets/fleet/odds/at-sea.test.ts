import { describe, expect, test } from 'vitest'
import { accuracy } from '../../../../src/rulesets/fleet/odds/accuracy.ts'
import { flightDeckTable } from '../../../../src/rulesets/fleet/odds/damage.ts'
import {
  boatSalvoChance,
  boatSightingChance,
  boatSurpriseBonus,
  depthChargeChance,
  encounterFor,
  escortSurpriseBonus,
  interceptChance,
  sonarChance,
} from '../../../../src/rulesets/fleet/odds/submarines.ts'
import {
  disorderFrom,
  escapeBonus,
  gunChance,
  salvoChance,
  surpriseBonus,
  targetWeight,
} from '../../../../src/rulesets/fleet/odds/surface.ts'

const CRUISER = { class: 'CA', speed: 'normal', slowed: 0, crippled: false, fire: 'none', fireControl: false }
const ship = (change = {}) => ({ ...CRUISER, ...change })
const DAY = { night: false, evading: false, disordered: false, sky: 'clear' }

describe('surface battles', () => {
  test.each([
    [{ speed: 'fast' }, +3],
    [{ speed: 'slow' }, -3],
    [{ speed: 'crippled' }, -3 - 5],
    [{ enemyDetected: true }, +1],
  ])('escape with %j is at %i', (change, total) => {
    expect(escapeBonus({ speed: 'normal', enemySpeed: 'normal', enemyDetected: false, ...change }).total).toBe(total)
  })

  test.each([
    [{ side: 'japan' }, 2],
    [{ side: 'japan', night: true }, 3],
    [{ side: 'japan', from1943: true }, 2],
    [{ night: true }, 0],
    [{ from1943: true }, 1],
    [{ radar: true }, 1],
    [{ enemyDetected: true }, 1],
    [{ disordered: true }, -1],
  ])('surprise with %j is at %i', (change, total) => {
    const plain = {
      side: 'allies',
      night: false,
      from1943: false,
      radar: false,
      enemyDetected: false,
      disordered: false,
    }
    expect(surpriseBonus({ ...plain, ...change }).total).toBe(total)
  })

  test.each([
    [{}, 'british', {}, 25],
    [{}, 'japanese', { speed: 'slow' }, 35],
    [{}, 'japanese', { crippled: true }, 45],
    [{}, 'japanese', { speed: 'very-fast' }, 20],
    [{}, 'japanese', { class: 'DD' }, 20],
    [{ night: true }, 'japanese', {}, 35],
    [{ evading: true }, 'japanese', {}, 15],
    [{}, 'american', {}, 5],
    [{ disordered: true }, 'japanese', {}, 20],
  ])('with %j, a %s salvo hits %j on %i', (action, navy, target, total) => {
    expect(salvoChance({ ...DAY, ...action }, navy, ship(target)).total).toBe(total)
  })

  test.each([
    [{}, { fireControl: true }, {}, 35],
    [{}, {}, { crippled: true }, 35],
    [{ night: true }, {}, { fire: 'major' }, 35],
    [{}, {}, { fire: 'major' }, 25],
    [{}, { class: 'DD' }, { class: 'CL' }, 20],
    [{}, { class: 'CL' }, { class: 'CA' }, 20],
    [{}, { class: 'CA' }, { class: 'BB' }, 20],
    [{}, { class: 'DD' }, { class: 'CA' }, 15],
    [{}, { class: 'CL' }, { class: 'BB' }, 15],
    [{}, { class: 'DD' }, { class: 'BB' }, 10],
    [{}, { class: 'DD' }, { class: 'CV' }, 25],
    [{}, { class: 'BB' }, { class: 'DD' }, 25],
    [{ evading: true }, {}, {}, 15],
    [{ sky: 'overcast' }, {}, {}, 25],
    [{ sky: 'rain' }, {}, {}, 20],
    [{ sky: 'storm' }, {}, {}, 15],
    [{ disordered: true }, {}, {}, 20],
  ])('with %j, a gun of %j hits %j on %i', (action, firer, target, total) => {
    expect(gunChance({ ...DAY, ...action }, ship(firer), ship(target)).total).toBe(total)
  })

  test.each([
    ['BB', [7, 7, 1, 1, 3, 3]],
    ['CA', [3, 3, 3, 3, 1, 1]],
    ['CL', [3, 3, 7, 7, 1, 1]],
    ['DD', [3, 3, 7, 7, 1, 1]],
  ])('a %s chooses among BB, CA, CL, DD, TRS and CV as %j', (firer, weights) => {
    const targets = ['BB', 'CA', 'CL', 'DD', 'TRS', 'CV']
    expect(targets.map((target) => targetWeight({ class: firer }, { class: target }))).toEqual(weights)
  })

  test.each([
    [{}, 1],
    [{ ships: 3 }, 2],
    [{ surprised: true }, 3],
    [{ beaten: true }, 3],
    [{ beaten: true, evaded: true }, 1],
    [{ enemyAllSunk: true }, 0],
  ])('a battle with %j brings %i disorder', (change, points) => {
    const plain = { ships: 4, enemyShips: 2, surprised: false, beaten: false, evaded: false, enemyAllSunk: false }
    expect(disorderFrom({ ...plain, ...change })).toBe(points)
  })
})

test('a bomb puts a Japanese flight deck out 75 times in 100, 10 of them for good', () => {
  expect(Object.fromEntries(flightDeckTable(ship({ navy: 'japanese' })))).toEqual({
    destroyed: 10,
    damaged: 65,
    clear: 25,
  })
})

describe('submarines', () => {
  const FORCE = { speed: 'normal', coastal: false, handlingCargo: false }
  const SCREEN = { side: 'allies', force: FORCE, aswShips: 0, aswAircraft: false, radar: false, sky: 'overcast' }

  test('a boat closes with a force of its own speed 70, 50, 30 or 10 times in 100, by the weather', () => {
    const skies = ['clear', 'overcast', 'rain', 'storm']
    expect(skies.map((sky) => interceptChance(sky, 'slow').total)).toEqual([70, 50, 30, 10])
  })

  test('a search finds a boat half as often as a lone ship in clear weather, and an eighth otherwise', () => {
    // By the search formula, two scouts over 120° at 9 hexes find a lone ship with a chance of 320 / 750.
    const sweep = { scouts: 2, arc: 120, distance: 9, date: '1942-08-24' }
    const [clear, rain] = ['clear', 'rain'].map((sky) => boatSightingChance({ ...sweep, sky }).total)
    expect(Math.abs(clear - 32000 / 750 / 2)).toBeLessThan(1)
    expect(Math.abs(rain - 32000 / 750 / 8)).toBeLessThan(1)
  })

  test.each([
    [{ coastal: true }, 2],
    [{ speed: 'crippled' }, 2],
    [{ handlingCargo: true }, 2],
    [{ speed: 'slow' }, 1],
    [{ speed: 'fast' }, -1],
  ])('against an escorted force with %j, a boat’s surprise is at %i', (change, total) => {
    expect(boatSurpriseBonus({ ...SCREEN, aswShips: 1, force: { ...FORCE, ...change } }).total).toBe(total)
  })

  test.each([
    [{ from1943: true }, 1],
    [{ radar: true, night: true }, 1],
    [{ radar: true, night: false }, 0],
    [{ side: 'japan', aswShips: 2 }, 0],
    [{ side: 'japan', aswShips: 6 }, 1],
    [{ aswShips: 2 }, 1],
    [{ aswShips: 3 }, 2],
    [{ aswShips: 6 }, 3],
    [{ aswAircraft: true }, 1],
    [{ aswAircraft: true, sky: 'clear' }, 2],
  ])('with %j the escort’s surprise is at %i', (change, total) => {
    expect(escortSurpriseBonus({ ...SCREEN, night: false, from1943: false, ...change }).total).toBe(total)
  })

  test.each([
    [0, 'reconnaissance', {}, { salvos: 0, detected: false, report: 'exact' }],
    [2, 'reconnaissance', {}, { salvos: 1, shortRange: true, detected: true }],
    [4, 'reconnaissance', {}, { salvos: 1, shortRange: false, detected: false }],
    [6, 'attack', { night: true }, { salvos: 2, shortRange: true, detected: false, report: 'exact' }],
    [2, 'attack', { sky: 'storm' }, { salvos: 2, shortRange: false, detected: false }],
    [-2, 'attack', {}, { salvos: 0, attackedFirst: false, detected: true, report: 'approximate' }],
    [-3, 'attack', {}, { detected: true, report: 'none' }],
    [-4, 'attack', {}, { salvos: 0, attackedFirst: true, detected: true }],
    [-4, 'reconnaissance', {}, { attackedFirst: false, detected: true, report: 'approximate' }],
  ])('leading by %i, a boat on %s with %j has %j', (lead, mission, change, encounter) => {
    expect(encounterFor(lead, mission, { sky: 'clear', night: false, ...change })).toMatchObject(encounter)
  })

  test.each([
    [{}, {}, 35],
    [{ shortRange: true }, {}, 55],
    [{ side: 'allies', shortRange: true }, {}, 25],
    [{}, { crippled: true }, 55],
    [{}, { speed: 'slow' }, 45],
    [{}, { speed: 'very-fast' }, 30],
    [{ night: true }, {}, 45],
    [{}, { class: 'DD' }, 25],
    [{ sky: 'rain' }, {}, 30],
    [{ sky: 'storm' }, {}, 25],
    [{ side: 'allies' }, { class: 'DD' }, 5],
  ])('a Japanese boat’s salvo, but for %j, hits %j on %i', (shot, target, total) => {
    expect(boatSalvoChance({ ...DAY, side: 'japan', shortRange: false, ...shot }, ship(target)).total).toBe(total)
  })

  test('Japanese depth charges hit on 5, or 10 in shallow water, and hold contact on 30; the Allies’ of 1943 on 60', () => {
    const charges = [false, true].map((shallow) => depthChargeChance('japan', shallow).total)
    const sonar = ['japan', 'allies'].map((side) => sonarChance(side, 1, true).total)
    expect([...charges, ...sonar]).toEqual([5, 10, 30, 60])
  })
})

describe('the accuracy of a report', () => {
  const changeBy = (change) => {
    const plain = { side: 'allies', sky: 'clear' }
    return accuracy({ ...plain, ...change }).total - accuracy(plain).total
  }

  test.each([{ cap: true }, { flak: 10 }, { sky: 'rain' }, { confused: true }, { side: 'japan' }])(
    '%j lowers it',
    (change) => {
      expect(changeBy(change)).toBeLessThan(0)
    },
  )

  test.each([{ shadowed: true }, { seenBefore: true }, { bombers: 0 }])('%j raises it', (change) => {
    expect(changeBy(change)).toBeGreaterThan(0)
  })

  test('so does each bomber that survives', () => {
    expect(changeBy({ bombers: 5 })).toBeGreaterThan(changeBy({ bombers: 4 }))
  })
})

import { readFileSync } from 'node:fs'
import { geoAzimuthalEquidistant } from 'd3-geo'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CHARTS } from '../../../../src/rulesets/fleet/data/charts.ts'
import { type Chart, isNavigable, seaRoute } from '../../../../src/rulesets/fleet/model/chart.ts'
import { MILES_PER_RADIAN, pointAt } from '../../../../src/tabletop/globe.ts'
import { centreOf, distance } from '../../../../src/tabletop/hex.ts'

const chartOf = (id: string) => CHARTS.find((chart) => chart.id === id) as Chart
const placeOn = (chart: Chart, name: string) => chart.places.find((place) => place.name === name)?.hex as number

describe.each(CHARTS)('$id', (chart) => {
  test('places, anchorages and coastwatchers are by the water, and reefs lie between neighbours', () => {
    const marked = [...chart.places, ...chart.coastwatchers].map(({ hex }) => hex)
    expect(marked.filter((hex) => !isNavigable(chart, hex, { carriers: false }))).toEqual([])
    expect(chart.coastal).toEqual(expect.arrayContaining([...chart.anchorages]))
    expect(chart.reefs.filter(([a, b]) => distance(a, b) !== 1)).toEqual([])
  })

  test('the client has a coastline for it', () => {
    const { land } = JSON.parse(readFileSync(`web/fleet/coasts/${chart.id}.json`, 'utf8'))
    expect(land).toMatch(chart.coastal.length === 0 ? /^$/ : /^M[-.\d Mlz]+z$/)
  })

  test('a place falls where d3’s azimuthal equidistant projection puts it', async () => {
    const map = { ...chart.centre, milesPerHex: 30 }
    const origin = centreOf(map.hex)
    const project = geoAzimuthalEquidistant()
      .rotate([-map.lon, -map.lat])
      .scale(MILES_PER_RADIAN / map.milesPerHex)
      .translate([origin.x, origin.y])
    const degrees = fc.double({ min: -20, max: 20, noNaN: true })
    const property = fc.property(degrees, degrees, (east, north) => {
      const place = { lat: map.lat + north, lon: map.lon + east }
      const [x, y] = project([place.lon, place.lat])
      expect(pointAt(map, place)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) })
    })
    await fc.assert(property, { seed: 1942 })
  })
})

test('Midway is an atoll that carriers cannot enter, with Point Luck to its north-east', () => {
  const chart = chartOf('midway')
  const [atoll, luck] = [placeOn(chart, 'Midway'), placeOn(chart, 'Point Luck')]
  expect(isNavigable(chart, atoll, { carriers: true })).toBe(false)
  expect(centreOf(luck).x - centreOf(atoll).x).toBeCloseTo(7.5, -0.3)
  expect(centreOf(atoll).y - centreOf(luck).y).toBeCloseTo(7.5, -0.3)
})

describe('the Solomons and the Coral Sea', () => {
  const chart = chartOf('solomons')
  const at = (name: string) => placeOn(chart, name)
  const route = (from: string, to: string) => seaRoute(chart, at(from), at(to), { carriers: false, forbidden: [] })

  test.each([
    ['Rabaul', 'Henderson Field', 19],
    ['Buka', 'Henderson Field', 13],
    ['Rabaul', 'Port Moresby', 14],
    ['Lae', 'Port Moresby', 5],
    ['Henderson Field', 'Espiritu Santo', 19],
  ])('%s to %s is within a hex of %i in a straight line', (from, to, hexes) => {
    const [a, b] = [centreOf(at(from)), centreOf(at(to))]
    expect(Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - hexes)).toBeLessThanOrEqual(1)
  })

  test('ships run straight down the Slot', () => {
    expect(route('Shortland', 'Henderson Field')).toHaveLength(distance(at('Shortland'), at('Henderson Field')))
  })

  test('the way from Rabaul to Port Moresby is through the Jomard Passage, which carriers may use', () => {
    expect(route('Rabaul', 'Port Moresby')).toContain(at('Jomard Passage'))
    expect(isNavigable(chart, at('Jomard Passage'), { carriers: true })).toBe(true)
  })

  test('no ship crosses New Guinea', () => {
    expect(route('Lae', 'Port Moresby')).toContain(at('Jomard Passage'))
    expect(route('Buna', 'Port Moresby')).toContain(at('Jomard Passage'))
  })

  test('every place can be reached by sea', () => {
    expect(chart.places.filter(({ name }) => route('Rabaul', name) === null)).toEqual([])
  })
})

// `node test/rulesets/airwar/cut-coasts.ts`: cuts the two maps that the client draws from Natural Earth.
import { writeFileSync } from 'node:fs'
import { geoAzimuthalEquidistant, geoGraticule, geoPath } from 'd3-geo'
import { feature } from 'topojson-client'
import atlas from 'world-atlas/land-50m.json' with { type: 'json' }
import { MILES_PER_RADIAN } from '../../../src/tabletop/globe.ts'

/** In nautical miles about the centre: the part that is always shown. */
const FRAMES = {
  europe: { centre: { lat: 47.8, lon: 9.3 }, width: 940, height: 940 },
  pacific: { centre: { lat: 31.4, lon: 135.3 }, width: 960, height: 1040 },
}
/** Land is drawn this far from the centre, to fill a window of another shape. */
const MARGIN = { x: 1100, y: 800 }
const DETAIL = 3

/** An SVG path in whole miles and relative steps. */
function pathOf(projection, shape, detail) {
  const lines = []
  const context = {
    moveTo: (x, y) => lines.push({ points: [[Math.round(x), Math.round(y)]], end: '' }),
    lineTo(x, y) {
      const { points } = lines.at(-1)
      const [lastX, lastY] = points.at(-1)
      if (Math.hypot(x - lastX, y - lastY) >= detail) points.push([Math.round(x), Math.round(y)])
    },
    closePath: () => Object.assign(lines.at(-1), { end: 'z' }),
  }
  geoPath(projection, context)(shape)
  const steps = (points) => points.slice(1).map(([x, y], last) => `${x - points[last][0]} ${y - points[last][1]}`)
  return lines
    .filter(({ points }) => points.length > 2)
    .map(({ points, end }) => `M${points[0].join(' ')}l${steps(points).join(' ')}${end}`)
    .join('')
    .replaceAll(' -', '-')
}

for (const [theatre, frame] of Object.entries(FRAMES)) {
  const projection = geoAzimuthalEquidistant()
    .rotate([-frame.centre.lon, -frame.centre.lat])
    .scale(MILES_PER_RADIAN)
    .translate([0, 0])
    .clipAngle(40)
    .clipExtent([
      [-MARGIN.x, -MARGIN.y],
      [MARGIN.x, MARGIN.y],
    ])
  const land = pathOf(projection, feature(atlas, atlas.objects.land), DETAIL)
  const graticule = pathOf(projection, geoGraticule().step([5, 5]).precision(1)(), 0)
  writeFileSync(`web/airwar/coasts/${theatre}.json`, `${JSON.stringify({ ...frame, land, graticule }, null, 2)}\n`)
}

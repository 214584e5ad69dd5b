import { geoArea, geoAzimuthalEquidistant, geoStream } from 'd3-geo'
import type { FeatureCollection, MultiPolygon } from 'geojson'
import { feature } from 'topojson-client'
import atlas from 'world-atlas/land-10m.json' with { type: 'json' }
import { MILES_PER_HEX } from '../../src/rulesets/fleet/model/chart.ts'
import { MILES_PER_RADIAN } from '../../src/tabletop/globe.ts'
import { centreOf, hexAt, type Point } from '../../src/tabletop/hex.ts'
import type { Theatre } from './theatres.ts'

export type Ring = readonly Point[]

/** In hex widths: the least gap between points drawn, and the least radius of an islet. */
const DETAIL = 0.05
const ISLET = 0.07

const world = feature(atlas, atlas.objects.land) as unknown as FeatureCollection<MultiPolygon>
/** A few specks in the atlas are wound backwards, and would stand for the whole globe but themselves. */
const LAND: MultiPolygon = {
  type: 'MultiPolygon',
  coordinates: world.features
    .flatMap((land) => land.geometry.coordinates)
    .filter((coordinates) => geoArea({ type: 'Polygon', coordinates }) < 2 * Math.PI),
}

/** The corner opposite the origin of a frame that holds every hex of the chart. */
export function farCorner(theatre: Theatre): Point {
  return centreOf(hexAt(theatre.columns + 1, theatre.rows + 2))
}

/** The shores within the chart's frame, in the coordinates of `centreOf`. */
export function shoresOf(theatre: Theatre): Ring[] {
  const [origin, corner] = [centreOf(theatre.centre.hex), farCorner(theatre)]
  const projection = geoAzimuthalEquidistant()
    .rotate([-theatre.centre.lon, -theatre.centre.lat])
    .scale(MILES_PER_RADIAN / MILES_PER_HEX)
    .translate([origin.x, origin.y])
    .clipAngle(60)
    .clipExtent([
      [0, 0],
      [corner.x, corner.y],
    ])
  const rings: Point[][] = []
  const ignore = (): void => {}
  const collector = {
    lineStart: () => void rings.push([]),
    point: (x: number, y: number) => void rings.at(-1)?.push({ x, y }),
    lineEnd: ignore,
    polygonStart: ignore,
    polygonEnd: ignore,
  }
  geoStream(LAND, projection.stream(collector))
  return rings
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

function outline(ring: Ring): Ring {
  const mean = (axis: 'x' | 'y'): number => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length
  const middle = { x: mean('x'), y: mean('y') }
  const kept: Point[] = []
  for (const point of ring) if (kept.length === 0 || gap(point, kept.at(-1) as Point) >= DETAIL) kept.push(point)
  if (kept.length > 3 && ring.some((point) => gap(point, middle) > ISLET)) return kept
  return [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({
    x: middle.x + ISLET * Math.cos((eighth * Math.PI) / 4),
    y: middle.y + ISLET * Math.sin((eighth * Math.PI) / 4),
  }))
}

/** An SVG path in relative steps, rounded before they are taken so that errors do not add up. */
export function pathOf(shores: readonly Ring[]): string {
  const step = (to: number, from = 0): number => (Math.round(to * 100) - Math.round(from * 100)) / 100
  return shores
    .map(outline)
    .map((ring) => ring.map(({ x, y }, i) => `${step(x, ring[i - 1]?.x)} ${step(y, ring[i - 1]?.y)}`))
    .map(([first, ...steps]) => `M${first}l${steps.join(' ')}z`)
    .join('')
    .replaceAll(' -', '-')
    .replace(/\b0\./g, '.')
}

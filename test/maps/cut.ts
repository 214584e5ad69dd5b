// `npm run maps`: cuts each theatre's chart, and the coastline that the client draws, from Natural Earth.
import { writeFileSync } from 'node:fs'
import { type Chart, MILES_PER_HEX } from '../../src/rulesets/fleet/model/chart.ts'
import { SIDES } from '../../src/rulesets/fleet/model/values.ts'
import { pointAt } from '../../src/tabletop/globe.ts'
import { centreOf, type Hex, hexesOn, hexUnder, leastBy, neighbours, type Point } from '../../src/tabletop/hex.ts'
import { farCorner, gap, pathOf, type Ring, shoresOf } from './coast.ts'
import { type Spot, THEATRES, type Theatre } from './theatres.ts'
import { watersOf } from './waters.ts'

/** A hex with less water than this is land. */
const LEAST_WATER = 0.15

function crosses(line: readonly Point[], from: Point, to: Point): boolean {
  const isLeft = (a: Point, b: Point, c: Point): boolean => (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)
  return line.slice(1).some((end, i) => {
    const start = line[i] as Point
    return isLeft(start, end, from) !== isLeft(start, end, to) && isLeft(from, to, start) !== isLeft(from, to, end)
  })
}

function chartOf(theatre: Theatre, shores: readonly Ring[]): Chart {
  const { id, name, columns, rows, centre } = theatre
  const pointOf = ([lat, lon]: Spot): Point => pointAt({ ...centre, milesPerHex: MILES_PER_HEX }, { lat, lon })
  const hexes = hexesOn(theatre)
  const waters = watersOf(shores, farCorner(theatre))
  const sea = new Set(hexes.filter((hex) => waters.share(hex) >= LEAST_WATER))
  // A harbour whose own hex is land goes to the nearest water.
  const hexOf = (spot: Spot): Hex => leastBy([...sea], (hex) => gap(centreOf(hex), pointOf(spot))) as Hex
  const anchorages = Object.values(theatre.anchorages ?? {}).map(hexOf)
  const inshore = new Set([...shores.flat().map(hexUnder), ...anchorages])
  const reefs = Object.values(theatre.reefs ?? {}).map((line) => line.map(pointOf))
  const isBarred = (a: Hex, b: Hex): boolean =>
    !waters.meet(a, b) || reefs.some((line) => crosses(line, centreOf(a), centreOf(b)))
  return {
    id,
    name,
    columns,
    rows,
    centre,
    land: hexes.filter((hex) => !sea.has(hex)),
    coastal: [...sea].filter((hex) => inshore.has(hex)),
    reefs: [...sea].flatMap((hex) =>
      neighbours(hex)
        .filter((next) => next > hex && sea.has(next) && isBarred(hex, next))
        .map((next) => [hex, next] as const),
    ),
    coastwatchers: SIDES.flatMap((side) =>
      Object.values(theatre.coastwatchers?.[side] ?? {}).map((spot) => ({ side, hex: hexOf(spot) })),
    ),
    anchorages,
    places: Object.entries(theatre.places ?? {}).map(([place, spot]) => ({ name: place, hex: hexOf(spot) })),
  }
}

for (const theatre of THEATRES) {
  const shores = shoresOf(theatre)
  writeFileSync(`src/rulesets/fleet/data/charts/${theatre.id}.json`, JSON.stringify(chartOf(theatre, shores)))
  writeFileSync(`web/fleet/coasts/${theatre.id}.json`, JSON.stringify({ land: pathOf(shores) }))
}

import { DIRECTIONS, type Direction, type Hex, hexesOn, neighbour, turned } from '../../../tabletop/hex.ts'
import { rollDie } from '../../../tabletop/throws.ts'
import { PHASES_PER_DAY, roundOf } from '../conditions/clock.ts'
import { onChart } from '../model/chart.ts'
import type { Table } from '../table.ts'

const ROUNDS_PER_DRIFT = 2
const PHASES_PER_WIND = PHASES_PER_DAY / 2
/** Of a die's 24 faces, 18 follow the wind and the other 6 name a direction each. */
const WINDWARD_FACES = 18

function scatter(table: Table, count: number, hexes: readonly Hex[]): Hex[] {
  if (count === 0) return []
  const { values } = table.roll({ purpose: 'new clouds', subject: 'weather', sides: hexes.length, count })
  return values.map((face) => hexes[face - 1] as Hex)
}

export function gatherClouds(table: Table): void {
  const { setting, weather, options } = table.state
  if (!options.weather) return
  const hexes = hexesOn(setting.chart)
  const clouds = scatter(table, Math.round((hexes.length * setting.climate.clouds) / 100), hexes)
  table.emit({ type: 'weather-changed', weather: { ...weather, clouds } })
}

function drift(table: Table, wind: Direction): Hex[] {
  const { setting, weather } = table.state
  const count = weather.clouds.length
  const { values } = table.roll({ purpose: 'cloud drift', subject: 'weather', sides: WINDWARD_FACES + 6, count })
  const stayed = weather.clouds
    .map((cloud, place) => neighbour(cloud, DIRECTIONS[(values[place] as number) - WINDWARD_FACES - 1] ?? wind))
    .filter((cloud) => onChart(setting.chart, cloud))
  const upwindEdge = hexesOn(setting.chart).filter((hex) => !onChart(setting.chart, neighbour(hex, turned(wind, 3))))
  return [...stayed, ...scatter(table, count - stayed.length, upwindEdge)]
}

/** At the end of a round. Every twelve hours the wind backs or veers by one hexside. */
export function blowWeather(table: Table): void {
  const { now, weather, options } = table.state
  const shifts = (now + 1) % PHASES_PER_WIND === 0
  const drifts = (roundOf(now) + 1) % ROUNDS_PER_DRIFT === 0 && weather.clouds.length > 0
  if (!options.weather || !(shifts || drifts)) return
  const veers = (): boolean => rollDie(table.roll, { purpose: 'wind shift', subject: 'weather' }, 2) === 2
  const wind = shifts ? turned(weather.wind, veers() ? 1 : -1) : weather.wind
  table.emit({ type: 'weather-changed', weather: { wind, clouds: drifts ? drift(table, wind) : weather.clouds } })
  if (shifts) for (const camp of table.camps) camp.tell({ kind: 'wind', data: { wind } })
}

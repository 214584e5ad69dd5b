import type { z } from 'zod'
import { SIDES, type SideName } from '../../tabletop/sides.ts'
import { sumOf } from '../../tabletop/tally.ts'
import { type Scenario, settingSchema } from './model/scenario.ts'
import { isOnChart, type Zone } from './model/zones.ts'

type Path = (string | number)[]
type Fault = (path: Path, message: string) => void
type Platform = Scenario[SideName]['base'] | Scenario[SideName]['forces'][number]['ships'][number]

function checkAir({ aircraft }: Scenario, platform: Platform, path: Path, fault: Fault): void {
  const { name, kind, air, capacity, traffic } = platform
  const hasDeck = kind === 'carrier' || 'zone' in platform
  if (!hasDeck && (air.length > 0 || capacity + traffic > 0)) fault([...path, 'kind'], `A ${kind} carries no planes.`)
  else if (hasDeck && traffic === 0) fault([...path, 'traffic'], `${name} needs a traffic value.`)
  else if (sumOf(air, ({ count }) => count) > capacity)
    fault([...path, 'air'], `${name} has room for ${capacity} planes.`)
  for (const [i, group] of air.entries()) {
    const type = aircraft.find((each) => each.name === group.aircraft)
    const at = [...path, 'air', i, 'aircraft']
    if (!type)
      fault(at, `"${group.aircraft}" is not among the aircraft: ${aircraft.map((each) => each.name).join(', ')}.`)
    else if (kind === 'carrier' && !type.carrier) fault(at, `A ${type.name} cannot fly from a carrier.`)
  }
}

function checkScenario(scenario: Scenario, fault: Fault): void {
  const taken = new Set<string>()
  function claim({ name }: { name: string }, path: Path): void {
    if (taken.has(name)) fault([...path, 'name'], `The name "${name}" is used twice.`)
    taken.add(name)
  }
  function place(zone: Zone, path: Path): void {
    if (!isOnChart(scenario.chart, zone)) fault(path, `Zone ${zone} is off the chart.`)
  }

  for (const [i, type] of scenario.aircraft.entries()) claim(type, ['aircraft', i])
  taken.clear()
  for (const [i, zone] of scenario.storms.entries()) place(zone, ['storms', i])
  for (const side of SIDES) {
    const { base, stations, forces } = scenario[side]
    claim(base, [side, 'base'])
    place(base.zone, [side, 'base', 'zone'])
    checkAir(scenario, base, [side, 'base'], fault)
    if (stations.length !== forces.length)
      fault([side, 'stations'], `Give one station for each of the ${forces.length} forces.`)
    for (const [i, zone] of stations.entries()) place(zone, [side, 'stations', i])
    for (const [i, force] of forces.entries()) {
      claim(force, [side, 'forces', i])
      for (const [j, ship] of force.ships.entries()) {
        claim(ship, [side, 'forces', i, 'ships', j])
        checkAir(scenario, ship, [side, 'forces', i, 'ships', j], fault)
      }
    }
  }
}

/** Reads a scenario file, parsed from JSON or YAML, and checks that its parts agree. */
export const scenarioSchema: z.ZodType<Scenario> = settingSchema.superRefine(
  (scenario, context) =>
    checkScenario(scenario, (path, message) => context.addIssue({ code: 'custom', path, message })),
  { when: ({ issues }) => issues.length === 0 },
)

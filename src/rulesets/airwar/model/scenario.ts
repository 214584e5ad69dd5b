import { z } from 'zod'
import { hexesBetween, KAMIKAZE_RANGE } from '../odds/theatres.ts'
import { ARMS, countSchema, nameSchema, PROJECTS, SEASONS, SHIP_CLASSES, SIDES, timeOf } from './values.ts'

const MOST_SEASONS = 24

const upTo = (most: number): z.ZodInt => z.int().min(0).max(most)
const date = z.strictObject({ season: z.enum(SEASONS), year: z.int().min(1939).max(1946) })
const place = z.strictObject({ name: nameSchema, lat: z.number().min(-90).max(90), lon: z.number().min(-180).max(180) })

const power = z.strictObject({
  name: nameSchema,
  /** Resource points each season. */
  income: upTo(500),
  air: z.partialRecord(z.enum(ARMS).exclude(['kamikazes']), z.strictObject({ built: countSchema, pool: countSchema })),
  /** The projects that the side may work on, and how far each has come. */
  research: z.partialRecord(z.enum(PROJECTS), z.strictObject({ level: upTo(4).default(0), carry: upTo(7).default(0) })),
})

const target = place.extend({
  /** The most that it can lose in a season. */
  value: upTo(50),
  /** Its own guns, before any flak is built. */
  defence: upTo(10),
  city: z.boolean().default(false),
  oil: z.boolean().default(false),
})

const sector = z.strictObject({
  name: nameSchema,
  from: date.optional(),
  /** Ground factors. A seaborne attack adds those of the fleet. */
  assault: upTo(30),
  seaborne: z.boolean().default(false),
  objectives: z
    .array(place.extend({ defence: upTo(20).min(1), base: z.boolean().default(false) }))
    .min(1)
    .max(6),
})

const group = z.strictObject({
  name: nameSchema,
  ships: z
    .array(z.strictObject({ name: nameSchema, class: z.enum(SHIP_CLASSES) }))
    .min(1)
    .max(12),
})

const fields = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]{1,40}$/, 'Use up to 40 lower-case letters, digits and hyphens'),
  title: z.string().trim().min(1).max(80),
  briefing: z.string().max(4000),
  theatre: z.enum(['europe', 'pacific']),
  start: date,
  end: date,
  resistance: upTo(99).min(1),
  allies: power,
  axis: power,
  /** With a naval air training rate, the Axis may form kamikazes. */
  navalTraining: upTo(12).default(0),
  bases: z
    .array(place.extend({ from: date.optional() }))
    .min(1)
    .max(8),
  targets: z.array(target).min(1).max(20),
  /** `share` is the airfield's part of the Axis army air at the start. */
  airfields: z
    .array(place.extend({ share: countSchema }))
    .min(1)
    .max(8),
  sectors: z.array(sector).max(4).default([]),
  groups: z.array(group).max(4).default([]),
  stations: z.array(place).max(4).default([]),
})

export type Scenario = z.infer<typeof fields>
export type Place = z.infer<typeof place>
export type Target = Scenario['targets'][number]
export type Sector = Scenario['sectors'][number]
export type Objective = Sector['objectives'][number]
export type Ship = Scenario['groups'][number]['ships'][number]

function* faultsIn(scenario: Scenario): Generator<[path: (string | number)[], message: string]> {
  const seasons = timeOf(scenario.end) - timeOf(scenario.start) + 1
  if (seasons < 1 || seasons > MOST_SEASONS) yield [['end'], `A game lasts from 1 to ${MOST_SEASONS} seasons`]
  for (const list of ['bases', 'targets', 'airfields', 'sectors', 'groups', 'stations'] as const) {
    const names = scenario[list].map(({ name }) => name.toLowerCase())
    const twice = names.findIndex((name, place) => names.indexOf(name) < place)
    if (twice >= 0) yield [[list, twice, 'name'], 'This name is used twice']
  }
  for (const side of SIDES) {
    for (const arm of ARMS) {
      const force = arm === 'kamikazes' ? undefined : scenario[side].air[arm]
      if (force && force.built > force.pool) yield [[side, 'air', arm], 'More are built than the pool holds']
    }
  }
  if (scenario.stations.length !== scenario.groups.length) yield [['stations'], 'Give one station for each group']
  for (const [place, station] of scenario.stations.entries()) {
    if (scenario.targets.every((target) => hexesBetween(scenario.theatre, target, station) > KAMIKAZE_RANGE)) {
      yield [['stations', place], `A station must be within ${KAMIKAZE_RANGE} hexes of a target`]
    }
  }
}

export const scenarioSchema = fields.superRefine((scenario, context) => {
  for (const [path, message] of faultsIn(scenario)) context.addIssue({ code: 'custom', path, message })
})

import { z } from 'zod'
import { DIRECTIONS } from '../../../../tabletop/hex.ts'
import { landingSchema, lessonSchema } from '../../model/scenario.ts'
import { MAX_FORCES, MAX_SHIPS_IN_FORCE } from '../../model/ships.ts'
import { baseKindSchema, SHIP_CLASSES, sectorSchema } from '../../model/values.ts'
import { MAX_WAYPOINTS } from '../../orders/schema.ts'
import { date, fields, list, moment, name, points, position, prose, side, timeOfDay, upTo, word } from './fields.ts'
import { rule } from './rule-format.ts'

const MAX_TYPES_ON_DECK = 12

/** One type too many is enough to refuse a list by, however long it is. */
function firstTypes(groups: unknown): unknown {
  const isRecord = typeof groups === 'object' && groups !== null && !Array.isArray(groups)
  return isRecord ? Object.fromEntries(Object.entries(groups).slice(0, MAX_TYPES_ON_DECK + 1)) : groups
}

const airGroups = z
  .record(name, z.int().min(2, 'Count aircraft, not units: two are the fewest that make a unit.').max(400))
  .refine(
    (groups) => Object.keys(groups).length <= MAX_TYPES_ON_DECK,
    `There may be at most ${MAX_TYPES_ON_DECK} types of aircraft here.`,
  )
  .describe('Aircraft by type, each rounded to the nearest unit of four')

const air = z.preprocess(firstTypes, airGroups)

const aviation = {
  alternateAir: air.optional().describe('What it has instead with the alternate order of battle'),
  arrivals: list(fields({ at: moment, air }), 6, 'arrivals on a deck').default([]),
}

const ship = z
  .preprocess(
    (entry) => (typeof entry === 'string' ? { name: entry } : entry),
    fields({
      name,
      like: name.optional().describe('For a ship of your own: the known ship whose values she takes'),
      air: air.optional(),
      ...aviation,
      cargo: upTo(99).default(0),
      damage: word(['minor', 'significant', 'critical']).optional().describe('The damage that she starts with'),
    }),
  )
  .meta({ type: ['string', 'object'], description: 'A name alone, or a name and what she carries' })

const start = { at: position, waypoints: list(position, MAX_WAYPOINTS, 'waypoints').default([]) }

const force = fields({
  name,
  ...start,
  zone: list(fields({ from: position, to: position.optional() }), 12, 'parts of a zone')
    .default([])
    .describe('Where it may deploy: single hexes, or boxes given by opposite corners'),
  historical: fields(start).optional().describe('Where it is with the historical start'),
  reinforcement: z.boolean().default(false).describe('It takes part only with the reinforcements option'),
  ships: list(ship, MAX_SHIPS_IN_FORCE, 'ships in a force').min(1, 'A force needs a ship.'),
})

const base = fields({
  name,
  at: position,
  kind: word(baseKindSchema.options).default('airfield'),
  runways: z.int().min(1).max(6).optional(),
  life: z.int().min(1).max(60).optional(),
  capacity: z.int().min(4).max(400).optional().describe('Aircraft'),
  heavyAA: upTo(50).default(2),
  lightAA: upTo(50).default(2),
  radar: z.boolean().default(false),
  coastalGuns: upTo(20).default(0),
  fuel: upTo(9999).optional().describe('Fuel points; unlimited if left out'),
  patrol: fields({ ...sectorSchema.shape, radius: z.int().min(1).max(48) }).optional(),
  air: air.default({}),
  ...aviation,
})

const orderOfBattle = fields({
  task: prose(1000).default('Do the enemy more harm than he does you.'),
  enemyExpected: position.optional(),
  retireTo: position.optional(),
  lessons: list(fields({ when: word(lessonSchema.shape.when.options), text: prose(400) }), 10, 'lessons').default([]),
  forces: list(force, MAX_FORCES, 'forces on a side').default([]),
  bases: list(base, 12, 'bases on a side').default([]),
  submarines: list(fields({ name, at: position, shallow: z.boolean().default(false) }), 20, 'submarines').default([]),
})

const landing = fields({
  name,
  side,
  at: position,
  kind: word(landingSchema.shape.kind.options),
  cargo: upTo(999).default(0),
  points: points.default(0),
})

const classPoints = fields({ sunk: points, critical: points, significant: points, minor: points }).partial()

const victory = fields({
  points: fields(Object.fromEntries(SHIP_CLASSES.map((each) => [each, classPoints.optional()]))).default({}),
  levels: list(fields({ lead: points.positive(), name }), 10, 'levels')
    .min(1)
    .default([{ lead: 1, name: 'Victory' }]),
})

/** The shape of a scenario file and its limits. Names are looked up only once these hold. */
export const fileSchema = fields({
  $schema: prose(200).optional(),
  id: name.optional(),
  title: name,
  briefing: prose(4000).default(''),
  date,
  start: moment.prefault('00:00'),
  end: moment,
  dawn: timeOfDay.prefault('06:00'),
  dusk: timeOfDay.prefault('18:00'),
  chart: name,
  climate: fields({ clouds: z.number().min(0).max(20).default(3), wind: word(DIRECTIONS).default('NW') }).prefault({}),
  japan: orderOfBattle,
  allies: orderOfBattle,
  rules: list(rule, 30, 'rules').default([]),
  landings: list(landing, 12, 'landings').default([]),
  ports: list(fields({ name, side, at: position }), 12, 'ports').default([]),
  victory: victory.prefault({}),
})

export type ScenarioFile = z.output<typeof fileSchema>
export type SideEntry = z.output<typeof orderOfBattle>
export type ForceEntry = z.output<typeof force>
export type ShipEntry = z.output<typeof ship>
export type BaseEntry = z.output<typeof base>

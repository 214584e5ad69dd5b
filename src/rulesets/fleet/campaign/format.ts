import { z } from 'zod'
import { SHIP_CLASSES } from '../model/values.ts'
import { date, fields, list, name, points, prose, side, upTo, word } from '../scenario/file/fields.ts'
import { REPLACEMENTS } from './terms.ts'

const MAX_BATTLES = 5

const ships = list(name, 40, 'ships here').min(1)
const price = z.number().min(0).max(100).multipleOf(0.25)

const event = fields({
  event: word(['reconnaissance', 'sinking', 'assault'] as const),
  on: list(z.int().min(1).max(6), 6, 'faces').min(1).describe('The faces of a d6 that bring it'),
  ships: ships.optional().describe('For a sinking: the enemy ships at risk'),
  count: z.int().min(1).max(12).default(1).describe('For a sinking: how many of them are lost'),
  cost: points.default(0).describe('For an assault: the points that the enemy loses'),
  failure: points.default(0).describe('For an assault: what he loses besides, if he then lands nothing'),
})

const restriction = fields({
  ships,
  from: z.int().min(1).max(MAX_BATTLES).default(1).describe('The first battle that they may join'),
  roll: z.int().min(2).max(12).optional().describe('They take part only if two dice reach this'),
  once: z.boolean().default(false).describe('Once any of them has sailed, none sails in a later battle'),
  forfeit: points.default(0).describe('Points to the enemy in a battle that any of them joins'),
})

const sideTerms = fields({
  points: list(points.multipleOf(0.25), MAX_BATTLES, 'grants of points')
    .optional()
    .describe('To spend, given before each battle'),
  carriers: z.number().min(0).max(100).multipleOf(0.5).optional().describe('In all the battles together'),
  sailOnce: z.boolean().default(false).describe('Each ship sails in one battle only'),
  restrictions: list(restriction, 20, 'restrictions').default([]),
  ownAir: list(name, 40, 'names here').default([]).describe('Carriers and bases that keep their own aircraft'),
  repairs: z.boolean().default(false),
  replacements: word(REPLACEMENTS).default('none'),
  convoy: fields({ force: name, least: upTo(12).default(0) }).optional(),
  blockade: points.default(0).describe('Points if the enemy lands no cargo in the whole campaign'),
  events: list(event, 6, 'events').default([]),
}).prefault({})

export const campaignFormat = fields({
  battles: list(fields({ title: name, date, briefing: prose(2000).default('') }), MAX_BATTLES, 'battles').min(
    2,
    'A campaign has at least two battles.',
  ),
  prices: fields({
    ships: fields(Object.fromEntries(SHIP_CLASSES.map((each) => [each, price.optional()]))).default({}),
    air: price.default(0).describe('For a unit of four aircraft'),
  }).prefault({}),
  ground: fields({
    name,
    base: name,
    troops: fields({ japan: upTo(9), allies: upTo(9) }),
    supplied: side.optional(),
    guns: z.int().min(1).max(200).default(24),
  }).optional(),
  japan: sideTerms,
  allies: sideTerms,
}).describe('Makes the scenario a campaign. Its forces are then the pool from which each battle is mustered')

export type CampaignEntry = z.output<typeof campaignFormat>

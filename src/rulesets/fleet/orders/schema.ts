import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { aimSchema, objectiveSchema, targetSchema, wavesSchema } from '../model/air.ts'
import { ALERTS, alertSchema } from '../model/intelligence.ts'
import { doctrineSchema, MAX_FORCES, MAX_SHIPS_IN_FORCE, submarineMissionSchema } from '../model/ships.ts'
import { hexSchema, payloadSchema, sectorSchema } from '../model/values.ts'

export const MAX_COMMANDS = 200
export const MAX_WAYPOINTS = 12

const id = z.string().max(80)
const units = z.array(id).min(1).max(200).describe('Ids of air units')
const waypoints = z.array(hexSchema).max(MAX_WAYPOINTS)
const priority = z.boolean().optional().describe('Goes first on a busy deck')
const repeat = z.boolean().optional().describe('Flown again after each landing, and again from each dawn')
const payloads = z
  .record(id, payloadSchema)
  .optional()
  .describe('Payloads by aircraft name. Other types take the best one for the target and the distance')

function command<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Name> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(name), ...shape }).describe(description)
}

export const commandSchema = z.discriminatedUnion('type', [
  command('course', 'Steers a force through these hexes. An empty list stops it.', { force: id, waypoints }),
  command('doctrine', 'Changes a force’s standing orders.', { force: id, ...doctrineSchema.partial().shape }),
  command('base-doctrine', 'Changes a base’s standing orders.', { base: id, scramble: z.boolean() }),
  command('detach', 'Makes a new force of some ships.', {
    force: id,
    ships: z.array(id).min(1).max(MAX_SHIPS_IN_FORCE),
    waypoints: waypoints.optional(),
  }),
  command('merge', 'Joins a force to another in its hex. They do not move this round.', { force: id, into: id }),
  command('seaplane-base', 'Has a force’s tenders open a seaplane base at their anchorage.', { force: id }),
  command('patrol', 'Sets a submarine’s area and mission. First turn only.', {
    submarine: id,
    hex: hexSchema,
    mission: submarineMissionSchema,
  }),

  command('cap', 'Puts units on combat air patrol, over their own deck or over `cover`.', {
    units,
    cover: id.optional().describe('A friendly force or base'),
    repeat,
    priority,
  }),
  command('long-range-cap', 'Sends units that are on CAP now to cover another force or base, once.', {
    units,
    cover: id,
  }),
  command('asw', 'Puts bombers on anti-submarine patrol over their own force.', { units, repeat, priority }),
  command('search', 'Sends units to search an arc.', {
    units,
    ...sectorSchema.shape,
    radius: z.int().min(1).max(48).optional().describe('Hexes; as far as they can if left out'),
    repeat,
    priority,
  }),
  command('strike', 'Sends units from one hex against a target, or holds them on deck until one is found.', {
    units,
    target: objectiveSchema,
    payloads,
    aim: aimSchema.optional(),
    waves: wavesSchema.optional(),
    priority,
  }),
  command('transfer', 'Rebases units to a friendly carrier or base.', { units, to: id, priority }),
  command('reserve', 'Keeps units armed on deck.', { units, payloads }),
  command('stand-down', 'Takes units off their mission. Those on patrol land.', { units }),
  command('priority', 'Gives a mission priority on its decks, or takes it away.', {
    mission: id,
    priority: z.boolean(),
  }),
  command('recall', 'Calls a flight home. A strike must hear the signal.', { flight: id }),
  command('retarget', 'Signals a new target to a strike in the air.', { flight: id, target: targetSchema }),
])
export type Command = Frozen<z.infer<typeof commandSchema>>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

export const ordersSchema = z.strictObject({
  deploy: z
    .array(z.strictObject({ force: id, hex: hexSchema }))
    .max(MAX_FORCES)
    .optional()
    .describe('First turn only: where forces start, each within its zone. It comes before the commands'),
  retire: z
    .array(id)
    .max(MAX_FORCES)
    .optional()
    .describe('Where the scenario allows retreat: forces that turn for home for good. It comes after the commands'),
  commands: z.array(commandSchema).max(MAX_COMMANDS).optional(),
  until: z
    .int()
    .optional()
    .describe('The phase to run on to, unless an alert comes first. Left out, the game runs until an alert'),
  alerts: z
    .array(alertSchema)
    .max(Object.keys(ALERTS).length)
    .optional()
    .describe('What stops the clock from now on. Left out, the list stays as it is'),
})
export type Orders = Frozen<z.infer<typeof ordersSchema>>

import { z } from 'zod'
import { ARMS, countSchema, nameSchema, PROJECTS, ROLES } from '../model/values.ts'
import { COLUMNS } from '../odds/ground.ts'

export const MISSION_TYPES = ['raid', 'counterair', 'attack', 'patrol', 'intercept', 'support', 'strike'] as const
export type MissionType = (typeof MISSION_TYPES)[number]

const mission = z.strictObject({
  type: z.enum(MISSION_TYPES).describe('The first four are Allied, the rest Axis.'),
  at: nameSchema.describe('The target, airfield, sector, group or station, by name.'),
  air: z.partialRecord(z.enum(ROLES), countSchema),
  leastOdds: z.enum(COLUMNS).optional().describe('An attack is called off at worse odds. The default is 1:1.'),
})

export const ordersSchema = z.strictObject({
  missions: z.array(mission).max(40).optional(),
  research: z.partialRecord(z.enum(PROJECTS), countSchema).optional(),
  build: z.partialRecord(z.enum(ARMS), countSchema).optional(),
  stations: z
    .array(nameSchema)
    .max(4)
    .optional()
    .describe('Allies: the group at each station, in the order of the stations.'),
  flak: z.array(nameSchema).max(20).optional().describe('Axis: a target for each flak factor built.'),
  repair: z.array(nameSchema).max(20).optional().describe('Axis: the oil plants to repair.'),
  payForOil: z.boolean().optional().describe('Axis: pay for light damage to keep an oil plant whole. On by default.'),
  basing: z
    .array(z.strictObject({ airfield: nameSchema, share: countSchema }))
    .max(8)
    .optional()
    .describe('Axis: how army air is shared among the airfields for next season.'),
  convert: z
    .strictObject({ army: countSchema, naval: countSchema, unbuilt: countSchema })
    .partial()
    .optional()
    .describe('Axis: army air, naval air and unbuilt army air to turn into kamikazes.'),
})

export type Orders = z.infer<typeof ordersSchema>
export type Mission = z.infer<typeof mission>

export function isNamed(name: string, typed: string): boolean {
  return name.toLowerCase() === typed.toLowerCase()
}

/** Where a name stands in one of the scenario's lists, however it was capitalised, or −1. */
export function placeOf(list: readonly { readonly name: string }[], typed: string): number {
  return list.findIndex(({ name }) => isNamed(name, typed))
}

export function missionAt({ missions = [] }: Orders, type: MissionType, name: string): Mission | undefined {
  return missions.find((mission) => mission.type === type && isNamed(name, mission.at))
}

/** The station of a group. Without orders, the groups take the stations in the scenario's order. */
export function stationOf({ stations }: Orders, groups: readonly { readonly name: string }[], group: number): number {
  return stations ? stations.findIndex((name) => placeOf(groups, name) === group) : group
}

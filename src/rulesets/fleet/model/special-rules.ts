import { z } from 'zod'
import { directionSchema, hexSchema, sideSchema } from './values.ts'

/** The rules that a scenario may add. `base` is a base's id, `aircraft` an aircraft's name, and times are phases. */
export const specialRuleSchema = z.discriminatedUnion('rule', [
  /** The side's ships may not steer these ways, nor retire; until aircraft attack one, or until any battle. */
  z.object({
    rule: z.literal('movement-limit'),
    side: sideSchema,
    forbidden: z.array(directionSchema),
    untilAttacked: z.boolean(),
    untilBattle: z.boolean(),
  }),
  /** These forces, by name, hold their course until then, or until the side sights the enemy. */
  z.object({ rule: z.literal('fixed-course'), side: sideSchema, forces: z.array(z.string()), until: z.int() }),
  /** A player may order a force to retire. */
  z.object({ rule: z.literal('retreat') }),
  /** The side's carriers close to `within` hexes of an enemy base and strike it at dawn with so many units. */
  z.object({ rule: z.literal('forced-raid'), side: sideSchema, base: z.string(), units: z.int(), within: z.int() }),
  /** In each round of the night, up to `until`, flying boats may find each enemy force near one of the side's bases. */
  z.object({
    rule: z.literal('night-search'),
    side: sideSchema,
    base: z.string(),
    radius: z.int(),
    chance: z.int(),
    until: z.int(),
  }),
  /** These aircraft bomb from above all flak, and leave the game after one attack. */
  z.object({ rule: z.literal('high-altitude-raid'), aircraft: z.string() }),
  /** One strike in six of this side loses a third of its units on the way in: always, or only at night. */
  z.object({ rule: z.literal('green-crews'), side: sideSchema, nightOnly: z.boolean() }),
  /** Aircraft on these bases, by id, fly no searches and attack no ships. */
  z.object({ rule: z.literal('distant-bases'), side: sideSchema, bases: z.array(z.string()) }),
  /** The game ends at dusk if either side has no carrier left in action. */
  z.object({ rule: z.literal('early-end') }),
  /** Points to the side for destroying an enemy base. */
  z.object({ rule: z.literal('objective'), side: sideSchema, base: z.string(), points: z.number() }),
  z.object({ rule: z.literal('no-surface-battle') }),
  /** Each of the side's forces starts with this much fuel. */
  z.object({ rule: z.literal('limited-fuel'), side: sideSchema, fuel: z.int() }),
  /** Aircraft on these ships and bases, by id, carry no torpedoes. With none listed, none of the side's do. */
  z.object({ rule: z.literal('no-torpedoes'), side: sideSchema, decks: z.array(z.string()) }),

  /** Only this side has a player. The other gives no orders, and wins unless the player earns a level of victory. */
  z.object({ rule: z.literal('solo'), side: sideSchema }),
  /** The side's ships sail a hex a round on a heading drawn from these. At `breakOff` they steer away from the enemy. */
  z.object({
    rule: z.literal('scripted-course'),
    side: sideSchema,
    headings: z.array(directionSchema),
    breakOff: z.int().nullable(),
  }),
  /** The side's ships never move, and the enemy knows them by name. No torpedo reaches the `sheltered`, by name. */
  z.object({ rule: z.literal('at-anchor'), side: sideSchema, sheltered: z.array(z.string()) }),
  /** No AA fires at the first so many bombers of the side's first attack on ships. */
  z.object({ rule: z.literal('surprise'), side: sideSchema, units: z.int() }),
  /** Aircraft hit the side's ships more easily, by so many percent, and their damage control is no better than this. */
  z.object({ rule: z.literal('unready'), side: sideSchema, hitBonus: z.int(), damageControl: z.int() }),
  /** Each of the side's bombers attacks once. The game ends with the round in which the last has done so. */
  z.object({ rule: z.literal('one-attack'), side: sideSchema }),

  /**
   * The enemy has the points for a place unless, at the end, the side has so many transports `within` so many hexes
   * of it by sea, `fighters` units can cover them, and no enemy carrier in action is within `guard` hexes of `passage`.
   */
  z.object({
    rule: z.literal('control'),
    side: sideSchema,
    name: z.string(),
    hex: hexSchema,
    points: z.number(),
    transports: z.int(),
    within: z.int(),
    fighters: z.int(),
    passage: hexSchema,
    guard: z.int(),
  }),
  /** Points for bringing a transport to an enemy base once it is destroyed, before `losses` transports are sunk. */
  z.object({ rule: z.literal('invasion'), side: sideSchema, base: z.string(), points: z.number(), losses: z.int() }),
  /** Points to the side if the enemy ends with no carrier in action. */
  z.object({ rule: z.literal('carrier-objective'), side: sideSchema, points: z.number() }),
  /** Further points to the side for sinking an enemy ship, by name. */
  z.object({ rule: z.literal('prize'), side: sideSchema, ship: z.string(), points: z.number() }),
])

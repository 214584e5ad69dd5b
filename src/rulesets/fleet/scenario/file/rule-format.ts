import { z } from 'zod'
import { DIRECTIONS } from '../../../../tabletop/hex.ts'
import { MAX_FORCES } from '../../model/ships.ts'
import { fields, list, moment, name, points, position, side, upTo, word } from './fields.ts'
import { matching, unknownName } from './names.ts'

const names = list(name, 40, 'names here').default([])

const RULES = [
  fields({
    rule: z.literal('movement-limit'),
    side,
    forbidden: list(word(DIRECTIONS), 5, 'forbidden directions'),
    untilAttacked: z.boolean().default(false),
    untilBattle: z.boolean().default(false),
  }),
  fields({ rule: z.literal('fixed-course'), side, forces: list(name, MAX_FORCES, 'forces').min(1), until: moment }),
  fields({ rule: z.literal('retreat') }),
  fields({ rule: z.literal('forced-raid'), side, base: name, units: z.int().min(1), within: z.int().min(1).max(24) }),
  fields({
    rule: z.literal('night-search'),
    side,
    base: name,
    radius: z.int().min(1).max(48),
    chance: z.int().min(1).max(100),
    until: moment.optional(),
  }),
  fields({ rule: z.literal('high-altitude-raid'), aircraft: name }),
  fields({ rule: z.literal('green-crews'), side, nightOnly: z.boolean().default(false) }),
  fields({ rule: z.literal('early-end') }),
  fields({ rule: z.literal('objective'), side, base: name, points }),
  fields({ rule: z.literal('no-surface-battle') }),
  fields({ rule: z.literal('limited-fuel'), side, fuel: upTo(60) }),
  fields({ rule: z.literal('no-torpedoes'), side, decks: names }),
  fields({ rule: z.literal('distant-bases'), side, bases: names }),
  fields({ rule: z.literal('solo'), side }),
  fields({
    rule: z.literal('scripted-course'),
    side,
    headings: list(word(DIRECTIONS), 12, 'headings').min(1),
    breakOff: moment.optional(),
  }),
  fields({ rule: z.literal('at-anchor'), side, sheltered: names }),
  fields({ rule: z.literal('surprise'), side, units: upTo(300) }),
  fields({
    rule: z.literal('unready'),
    side,
    hitBonus: upTo(60).default(0),
    damageControl: z.int().min(1).max(10).default(10),
  }),
  fields({ rule: z.literal('one-attack'), side }),
  fields({
    rule: z.literal('control'),
    side,
    name,
    at: position,
    points,
    transports: z.int().min(1).max(99),
    within: upTo(99),
    fighters: upTo(99),
    passage: position,
    guard: upTo(48),
  }),
  fields({ rule: z.literal('invasion'), side, base: name, points, losses: z.int().min(1).max(99) }),
  fields({ rule: z.literal('carrier-objective'), side, points }),
  fields({ rule: z.literal('prize'), side, ship: name, points }),
] as const

const RULE_NAMES = RULES.map((each) => each.shape.rule.value)
const namedRule = z.looseObject({ rule: z.string() })

export const rule = z.preprocess(
  (entry) => {
    const { data } = namedRule.safeParse(entry)
    return data ? { ...data, rule: matching(data.rule, RULE_NAMES) ?? data.rule } : entry
  },
  z.discriminatedUnion('rule', RULES, {
    error: ({ input }) => {
      const { data } = namedRule.safeParse(input)
      return data ? unknownName('rule', data.rule, RULE_NAMES) : 'A rule starts with its name, as "rule: early-end".'
    },
  }),
)

export type RuleEntry = z.output<typeof rule>

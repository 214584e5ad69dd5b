import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { sumOf } from '../../../tabletop/tally.ts'
import { SIDES } from './sides.ts'

export const MOST_FIGHTERS = 8
const MOST_ROUNDS = 12

export const letterSchema = z.string().regex(/^[A-Z]$/, 'Expected one capital letter, which names a type of aircraft.')
const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most)
const words = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .regex(/^[^\0\p{Cs}]*$/u, 'This text holds a character that cannot be stored.')

const aircraftSchema = z.strictObject({
  /** Begins the id of each aircraft of this type: Z1, Z2. */
  letter: letterSchema,
  name: words(20),
  model: words(40),
  role: z.enum(['fighter', 'bomber']),
  pilot: z.enum(['rookie', 'regular', 'veteran', 'ace']),
  cost: whole(1, 200),
  speed: whole(2, 4),
  /** Attack dice at ranges 1, 2 and 3. */
  guns: z.array(whole(0, 10)).length(3),
  armour: whole(1, 10),
  vital: whole(1, 10),
  turn: whole(0, 4),
  roll: whole(0, 4),
  climb: whole(0, 4),
  dive: whole(0, 4),
})
export type Aircraft = Frozen<z.infer<typeof aircraftSchema>>

const forceSchema = z.strictObject({
  carrier: words(30),
  budget: whole(1, 1600),
  forSale: z.array(letterSchema).min(1).max(8),
  /** The recommended fleet. */
  fighters: z.array(letterSchema).min(1).max(MOST_FIGHTERS),
  bombers: z.array(letterSchema).min(1).max(8),
  reserve: z.strictObject({ type: letterSchema, byRound: z.array(whole(0, 4)).max(MOST_ROUNDS) }),
})

export const scenarioShape = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]{1,60}$/, 'An id is up to 60 small letters, digits and hyphens.'),
  title: words(80),
  briefing: words(2000),
  rounds: whole(1, MOST_ROUNDS),
  map: z.strictObject({ columns: whole(9, 17), rows: whole(9, 17) }),
  aircraft: z.array(aircraftSchema).min(1).max(26),
  japan: forceSchema,
  allies: forceSchema,
})
export type Scenario = Frozen<z.infer<typeof scenarioShape>>

/** The type that a letter, or an aircraft's id, stands for. */
export function typeOf({ aircraft }: Scenario, id: string): Aircraft {
  return aircraft.find(({ letter }) => letter === id[0]) as Aircraft
}

export function isBomber(scenario: Scenario, id: string): boolean {
  return typeOf(scenario, id).role === 'bomber'
}

export function costOf(scenario: Scenario, ids: readonly string[]): number {
  return sumOf(ids, (id) => typeOf(scenario, id).cost)
}

export function nameOf(scenario: Scenario, id: string): string {
  return `${typeOf(scenario, id).name} ${id}`
}

export const scenarioSchema: z.ZodType<Scenario> = scenarioShape.superRefine((scenario, context) => {
  const fault = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path })

  for (const [place, type] of scenario.aircraft.entries()) {
    if (typeOf(scenario, type.letter) !== type) fault('Another type has this letter.', 'aircraft', place, 'letter')
    if (type.vital < type.armour) fault('Vital armour cannot be less than armour.', 'aircraft', place, 'vital')
  }
  for (const side of SIDES) {
    const { forSale, fighters, bombers, reserve, budget } = scenario[side]
    const expect = (role: Aircraft['role'], letter: string, ...path: (string | number)[]): boolean => {
      const fits = scenario.aircraft.some((type) => type.letter === letter && type.role === role)
      if (!fits) fault(`No ${role} in the list of aircraft has the letter ${letter}.`, side, ...path)
      return fits
    }
    for (const [place, letter] of forSale.entries()) expect('fighter', letter, 'forSale', place)
    for (const [place, letter] of bombers.entries()) expect('bomber', letter, 'bombers', place)
    expect('fighter', reserve.type, 'reserve', 'type')
    if (reserve.byRound.length !== scenario.rounds) {
      fault(`Give one number for each of the ${scenario.rounds} rounds.`, side, 'reserve', 'byRound')
    }
    const unsold = fighters.findIndex((letter) => !forSale.includes(letter))
    if (unsold >= 0) fault('A recommended fighter must be one that is for sale.', side, 'fighters', unsold)
    else if (fighters.every((letter) => typeOf(scenario, letter)) && costOf(scenario, fighters) > budget) {
      fault(`These cost ${costOf(scenario, fighters)} points, and the budget is ${budget}.`, side, 'fighters')
    }
  }
})

import { z } from 'zod'
import { PHASES_PER_DAY, PHASES_PER_HOUR, type Phase } from '../../conditions/clock.ts'
import { SIDES } from '../../model/values.ts'
import { keyOf, matching, unknownName } from './names.ts'

const MISSING = 'This is missing.'

/** An object that refuses a field it does not know, and names the nearest that it does. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code === 'unrecognized_keys') return unknownName('field', issue.keys[0] ?? '', Object.keys(shape))
      return issue.input === undefined ? MISSING : `This must be a set of fields: ${Object.keys(shape).join(', ')}.`
    },
  })
}

/** One of a few words, in any case. */
export function word<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess((text) => (typeof text === 'string' ? (matching(text, words) ?? text) : text), z.enum(words))
}

export function list<Item extends z.ZodType>(item: Item, most: number, things: string): z.ZodArray<Item> {
  return z.array(item).max(most, `There may be at most ${most} ${things}.`)
}

export function prose(most: number): z.ZodString {
  return z
    .string({
      error: ({ input }) => (input === undefined ? MISSING : 'This must be text: put it in quotes.'),
    })
    .trim()
    .normalize()
    .max(most, { error: `This may be at most ${most} characters long.`, abort: true })
    .refine((text) => !/(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(text), 'This holds a character that cannot be printed.')
}

export const name = prose(60).refine(
  (text) => keyOf(text) !== '' && !/[\r\n]/.test(text),
  'A name is one line, with a letter or digit in it.',
)

export const position = z
  .union([z.int(), prose(60), fields({ lat: z.number(), lon: z.number() })], {
    error: 'Give a position: a hex as 1014, a latitude and longitude as "32N 173W", or a place on the chart.',
  })
  .describe('A hex (1014), a latitude and longitude ("28°12′N 177°21′W"), or a place on the chart ("Midway")')

const CLOCK = String.raw`(?:([01]?\d|2[0-3]):?([0-5]\d)|(24):?00)`

/** Rounded up to a phase. */
function phaseAt(text: string): Phase {
  const [, hours, minutes = 0, midnight] = new RegExp(`${CLOCK}$`).exec(text) ?? []
  return Number(hours ?? midnight) * PHASES_PER_HOUR + Math.ceil((Number(minutes) * PHASES_PER_HOUR) / 60)
}

function written(pattern: string, error: string): z.ZodString {
  return z
    .string({ error })
    .trim()
    .regex(new RegExp(`^${pattern}$`), { error })
}

export const timeOfDay = written(CLOCK, 'Write a time of day as "06:00".').transform(phaseAt)

export const moment = written(
  String.raw`(?:[Dd][Aa][Yy] *[1-9]\d?,? +)?${CLOCK}`,
  'Write a time as "day 2 18:00", or as "18:00" on the first day.',
).transform((text) => (Number(/^day *(\d+)/i.exec(text)?.[1] ?? 1) - 1) * PHASES_PER_DAY + phaseAt(text))

export const date = z.iso
  .date('Write the date as 1942-06-04.')
  .startsWith('19', 'The date must be in the twentieth century.')
export const side = word(SIDES)
export const upTo = (most: number): z.ZodInt => z.int().min(0).max(most)
export const points = z.number().min(0).max(1000)

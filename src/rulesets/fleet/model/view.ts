import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { weatherSchema } from '../conditions/weather.ts'
import { indexOf } from './roster.ts'
import { optionsSchema, settingSchema } from './scenario.ts'
import { ownSchema } from './side.ts'
import { type Aircraft, sideSchema } from './values.ts'

export const viewSchema = z.object({
  setting: settingSchema,
  options: optionsSchema,
  /** The phase about to be played. */
  now: z.int(),
  weather: weatherSchema,
  own: ownSchema,
  /** Once the game is over: the enemy's side as it truly stood, and the points that each side earned. */
  aftermath: z
    .object({
      enemy: ownSchema,
      points: z.record(sideSchema, z.array(z.object({ what: z.string(), points: z.number() }))),
    })
    .nullable(),
})

/** All that a side knows. Legality, the staff and the web client work from this alone. */
export type View = Frozen<z.infer<typeof viewSchema>>

export function aircraftOf(view: Pick<View, 'setting'>, unit: { readonly aircraft: string }): Aircraft {
  const aircraft = indexOf(view.setting.aircraft, 'name').get(unit.aircraft)
  if (!aircraft) throw new Error(`The scenario has no ${unit.aircraft}`)
  return aircraft
}

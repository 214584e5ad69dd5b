import { z } from 'zod'
import type { Frozen } from '../../../engine/ruleset.ts'
import { distance, type Hex } from '../../../tabletop/hex.ts'
import { directionSchema, hexSchema } from '../model/values.ts'

export const SKIES = ['clear', 'overcast', 'rain', 'storm'] as const
export type Sky = (typeof SKIES)[number]

/** A value for each sky, as the rules list them. */
export type BySky = Readonly<Record<Sky, number>>

/** Both sides see the weather. `wind` is the direction in which the clouds drift. */
export const weatherSchema = z.object({ wind: directionSchema, clouds: z.array(hexSchema) })
export type Weather = Frozen<z.infer<typeof weatherSchema>>

/** A cloud covers its hex and the six around it. One makes overcast, two rain, and more a storm. */
export function skyAt(weather: Weather, hex: Hex): Sky {
  let layers = 0
  for (const cloud of weather.clouds) if (distance(cloud, hex) <= 1) layers++
  return SKIES[layers] ?? 'storm'
}

/** The sky as aircraft with radar meet it at night: one step clearer. */
export function throughRadar(sky: Sky): Sky {
  return SKIES[SKIES.indexOf(sky) - 1] ?? 'clear'
}

/** What is left of a lookout's chance to see something. */
export const VISIBILITY: BySky = { clear: 1, overcast: 0.5, rain: 0.35, storm: 0.2 }

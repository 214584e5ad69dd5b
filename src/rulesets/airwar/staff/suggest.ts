import type { Random } from '../../../engine/dice.ts'
import type { View } from '../model/view.ts'
import type { Orders } from '../orders/schema.ts'
import { conversionFor, planDefence } from './defence.ts'
import { planOffensive } from './offensive.ts'
import { padFor, shuffledStations } from './pad.ts'

export function suggest(view: View, random: Random): Orders {
  const isAllied = view.own.side === 'allies'
  const pad = padFor(view, isAllied ? shuffledStations(view, random) : conversionFor(view))
  if (isAllied) planOffensive(pad, random)
  else planDefence(pad, random)
  return pad.orders
}

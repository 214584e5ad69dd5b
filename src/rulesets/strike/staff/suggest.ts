import type { Random } from '../../../engine/dice.ts'
import { leastBy } from '../../../tabletop/hex.ts'
import { endOf } from '../model/clock.ts'
import { type Plane, platformsOf, typeOf } from '../model/pieces.ts'
import type { View } from '../model/view.ts'
import { answerByDoctrine } from '../orders/doctrine.ts'
import { ableToReady, withPatrols } from '../orders/reach.ts'
import type { Operation, Orders } from '../orders/schema.ts'
import { planMove, planPatrols } from './navigation.ts'
import { bestStrike } from './strikes.ts'

// What an operation is worth in points, to weigh it against a strike.
const A_PLANE_READIED = 0.4
const A_ZONE_GAINED = 1.5

/** As many planes as each platform can ready: two fighters first, then the strike planes. */
export function planReadying(view: View): number[] {
  const isFighter = (plane: Plane): boolean => typeOf(view.setting, plane).fighter
  return platformsOf(view.own).flatMap((deck) => {
    const planes = ableToReady(view, deck)
    const fighters = planes.filter(isFighter)
    const queue = [...fighters.slice(0, 2), ...planes.filter((plane) => !isFighter(plane)), ...fighters.slice(2)]
    return queue.slice(0, deck.traffic).map(({ id }) => id)
  })
}

function planOperation(view: View, random: Random): Operation | undefined {
  const isLast = view.now >= endOf(view.setting) - 2
  const strike = bestStrike(view)
  const planes = planReadying(view)
  const { courses, gain } = planMove(view, random)
  const choices: { operation: Operation; worth: number }[] = [
    ...(strike ? [{ operation: strike.strike, worth: strike.worth }] : []),
    { operation: { type: 'ready', planes }, worth: planes.length * (isLast ? 0.01 : A_PLANE_READIED) },
    { operation: { type: 'move', courses }, worth: isLast ? 0 : A_ZONE_GAINED * gain + 0.1 * courses.length },
  ]
  return leastBy(
    choices.filter(({ worth }) => worth > 0),
    ({ worth }) => -worth,
  )?.operation
}

export function suggest(view: View, random: Random): Orders {
  if (view.question) return { answer: answerByDoctrine(view, view.question) }
  const plot = planPatrols(view)
  const operation = planOperation(withPatrols(view, plot), random)
  return { ...(operation && { operation }), ...(plot.length > 0 && { plot }) }
}

import { z } from 'zod'
import type { Seat } from '../../../engine/turn.ts'
import { SIDES, type SideName } from '../../../tabletop/sides.ts'

export { bySide, enemyOf, SIDES, type SideName as Side, sideSchema } from '../../../tabletop/sides.ts'

export const optionsSchema = z.strictObject({
  teamSize: z.int().min(1).max(3).default(1).meta({
    title: 'Players a side',
    description: 'The first of each team writes its order of battle. Each player flies their own aircraft.',
  }),
  boughtFleets: z.boolean().default(false).meta({
    title: 'Bought fleets',
    description: 'Each side buys its fighters from a budget, in place of the recommended ones.',
  }),
})
export type Options = z.infer<typeof optionsSchema>

/** The leader's seat is named for the side. */
export function teamOf(side: SideName, { teamSize }: Options): string[] {
  return Array.from({ length: teamSize }, (_, place) => (place === 0 ? side : `${side}-${place + 1}`))
}

export function seatsOf(options: Options): Seat[] {
  return SIDES.flatMap((side) => teamOf(side, options).map((name) => ({ name, side })))
}

export function sideOf(seat: string): SideName {
  return seat.startsWith('japan') ? 'japan' : 'allies'
}

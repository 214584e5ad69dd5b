import type { Roll } from '../../../engine/turn.ts'
import { tryFrom } from '../../../tabletop/d6.ts'
import { hexName } from '../../../tabletop/hex.ts'
import { sumOf, tally } from '../../../tabletop/tally.ts'
import type { Flyer } from '../model/pieces.ts'
import { type Effect, FLAK_HITS_ON, flakAt, flakDice } from '../odds/fire.ts'
import { CHECK, type Course, checkBonus, fly } from '../odds/flight.ts'
import type { Manoeuvre, Plot } from '../orders/schema.ts'
import { announce, occasion, planeNamed, type Table, takeHits } from './table.ts'

export interface Moved extends Course {
  /** It failed a manoeuvre, and neither fires nor bombs. */
  readonly fumbled: boolean
}

function attempt(table: Table, flyer: Flyer, manoeuvre: Manoeuvre): boolean {
  const { total, modifiers } = checkBonus(table.state.scenario, flyer, manoeuvre)
  const totalOf = (values: readonly number[]): number => sumOf(values, Number) + total
  const roll = table.roll(
    { ...occasion(table, 'manoeuvre', flyer.side, flyer.id), sides: 6, count: 2, modifiers: [...modifiers] },
    (values) => `total ${totalOf(values)}, needing ${CHECK}`,
  )
  const made = totalOf(roll.values) >= CHECK
  announce(table, { kind: 'manoeuvre', data: { plane: flyer.id, manoeuvre, made } }, [roll])
  return made
}

/** The carrier fires in each hex of its flak that the aircraft enters. Returns the hexes that it lived to reach. */
function runFlak(table: Table, course: Course): Course['path'] {
  const { id: plane, over: carrier, altitude } = course
  const rolls: Roll[] = []
  const hits: number[] = []
  const reached: number[] = []
  let effect: Effect = 'unharmed'
  for (const hex of course.path) {
    if (effect === 'destroyed') break
    reached.push(hex)
    const modifier = flakAt(table.state.scenario, course, hex)
    if (!modifier) continue
    const about = `${plane} in ${hexName(hex)}`
    const diceOf = (values: readonly number[]): number => flakDice(values[0] as number, modifier)
    const weight = table.roll(
      { ...occasion(table, 'weight of flak', carrier, about), sides: 6, count: 1, modifiers: [...modifier.modifiers] },
      (values) => (diceOf(values) === 1 ? '1 die' : `${diceOf(values)} dice`),
    )
    const why = occasion(table, 'flak', carrier, about)
    const burst = tryFrom(table.roll, why, tally(FLAK_HITS_ON), diceOf(weight.values))
    rolls.push(weight, burst.roll)
    hits.push(burst.successes)
    const harm = takeHits(table, plane, burst.successes)
    if (harm !== 'unharmed') effect = harm
  }
  if (hits.length > 0) announce(table, { kind: 'flak', data: { carrier, plane, altitude, hits, effect } }, rolls)
  return reached
}

export function move(table: Table, flyer: Flyer, plot: Plot): Moved {
  const { id: plane, over: carrier } = flyer
  const fumbled = plot.manoeuvre !== undefined && !attempt(table, flyer, plot.manoeuvre)
  const course = fly(table.state.scenario, flyer, fumbled ? { steps: plot.steps, pitch: plot.pitch } : plot)
  const { facing, altitude, pitch, rolled } = course
  const path = runFlak(table, course)
  table.emit({ type: 'flew', plane, path, facing, altitude, pitch })

  const survived = planeNamed(table, plane).status !== 'lost'
  if (survived && course.fate === 'gone') table.emit({ type: 'left', plane, rearms: true })
  if (course.fate === 'down') {
    table.emit({ type: 'destroyed', plane })
    announce(table, { kind: 'crash', data: { carrier, plane } })
  }
  return { ...(table.state.sky.find(({ id }) => id === plane) as Flyer), path, rolled, fumbled }
}

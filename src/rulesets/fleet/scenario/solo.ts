import { directionOf, distance, type Hex, leastBy, neighbour } from '../../../tabletop/hex.ts'
import { draw } from '../../../tabletop/throws.ts'
import { roundOf } from '../conditions/clock.ts'
import { exitsFrom } from '../model/chart.ts'
import { ruleFor, seatedSides } from '../model/scenario.ts'
import { shipsOf } from '../model/side.ts'
import { draughtOf } from '../odds/sailing.ts'
import { type Camp, occasion } from '../table.ts'

export function hasPlayer({ state, side }: Camp): boolean {
  return seatedSides(state.setting).includes(side)
}

/**
 * `scripted-course`, before a round. One heading is drawn for the whole side, so that its forces keep company. They turn
 * to it at once, so a fresh contact shows where they will go.
 */
export function steerByScript(camp: Camp): void {
  const { own, view } = camp
  const rule = ruleFor(view.setting, 'scripted-course', camp.side)
  if (!rule) return
  const [heading = 'N'] = draw(camp.roll, occasion(camp, 'scripted course'), rule.headings, 1)
  const breaksOff = rule.breakOff !== null && roundOf(rule.breakOff) === roundOf(view.now + 1)
  const danger = (hex: Hex): number => (breaksOff ? own.contacts.filter((it) => distance(it.hex, hex) <= 1).length : 0)
  for (const force of own.forces.filter(({ retiring }) => !retiring)) {
    const ahead = neighbour(force.hex, heading)
    const exits = exitsFrom(view.setting.chart, force.hex, draughtOf(view, shipsOf(own, force)))
    const to = leastBy(exits, (hex) => 10 * danger(hex) + distance(hex, ahead))
    if (to === undefined) continue
    const change = {
      waypoints: [to],
      heading: directionOf(force.hex, to),
      engagement: breaksOff ? 'never' : 'always',
    } as const
    camp.emit({ type: 'force-ordered', force: force.id, change })
  }
}

/** When the side's clock stops, gives it the first lesson whose moment has come. */
export function teach(camp: Camp): void {
  const { own, state } = camp
  const lesson = own.lessons.find(({ when }) =>
    when === 'start' ? state.now === state.setting.start : own.raised.includes(when),
  )
  if (lesson) camp.emit({ type: 'lesson-given', text: lesson.text })
}

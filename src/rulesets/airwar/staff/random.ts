import { anyOf, type Random } from '../../../engine/dice.ts'
import { ARMS, PROJECTS } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { COLUMNS } from '../odds/ground.ts'
import { check } from '../orders/check.ts'
import type { Orders } from '../orders/schema.ts'
import { padFor, shuffled, shuffledStations } from './pad.ts'

export function randomOrders(view: View, random: Random): Orders {
  const { setting, own } = view
  const upTo = (most: number): number => random(most + 1) - 1
  const anyTarget = (): string[] =>
    shuffled(random, setting.targets)
      .slice(0, upTo(1))
      .map(({ name }) => name)
  const works: Orders[] = [
    { convert: { army: upTo(3), naval: upTo(3), unbuilt: upTo(1) } },
    { flak: anyTarget() },
    { repair: anyTarget() },
    { payForOil: random(2) === 1 },
    { basing: setting.airfields.map(({ name }) => ({ airfield: name, share: upTo(5) })) },
  ]
  let opening: Orders = own.side === 'allies' ? shuffledStations(view, random) : {}
  for (const work of works) if (check(view, { ...opening, ...work }).length === 0) opening = { ...opening, ...work }

  const pad = padFor(view, opening)
  for (const mission of shuffled(random, pad.openings())) {
    if (random(2) === 1) continue
    if (mission.type === 'attack') pad.mission(mission).leastOdds = anyOf(random, COLUMNS)
    for (const role of mission.roles) pad.send(mission, role, upTo(pad.spare(mission, role)))
  }
  const purchases = [
    ...ARMS.map((arm) => () => pad.build(arm, upTo(5))),
    ...PROJECTS.map((project) => () => pad.research(project, upTo(2))),
  ]
  for (const purchase of shuffled(random, purchases)) purchase()
  return pad.orders
}

import type { z } from 'zod'
import {
  type ListedDeck,
  type ListedForce,
  type Options,
  type OrderOfBattle,
  optionsSchema,
  type Scenario,
  seatedSides,
} from '../model/scenario.ts'

export function listedDecks(order: Pick<OrderOfBattle, 'forces' | 'bases'>): ListedDeck[] {
  return [...order.forces.flatMap((force) => force.ships), ...order.bases]
}

/** The options that would change something in this scenario. A solo one is a lesson, and is played plain. */
export function optionsFor(scenario: Scenario): z.ZodType<Partial<Options>> {
  const sides = Object.values(scenario.sides)
  const forces = sides.flatMap((side) => side.forces)
  const bases = sides.flatMap((side) => side.bases)
  const twoPlayers = seatedSides(scenario).length === 2
  const hasTender = forces.some(({ ships }) => ships.some((ship) => ship.class === 'AV'))
  const offered: Record<keyof Options, boolean> = {
    weather: scenario.climate.clouds > 0,
    seaplanes: twoPlayers && (hasTender || bases.some(({ kind }) => kind === 'seaplane-base')),
    falseReports: twoPlayers,
    submarines: twoPlayers,
    japanFirst: twoPlayers,
    alternateAir: sides.flatMap(listedDecks).some(({ alternateAir }) => alternateAir),
    historicalStart: forces.some(({ historical }) => historical),
    reinforcements: forces.some(({ reinforcement }) => reinforcement),
    separateCap: twoPlayers && bases.some(({ kind }) => kind !== 'seaplane-base'),
  }
  const mask = Object.entries(offered).filter(([, isOffered]) => isOffered)
  return optionsSchema.pick(Object.fromEntries(mask) as { [Name in keyof Options]?: true })
}

/** A side's order of battle as the options make it. */
export function underOptions(order: OrderOfBattle, options: Options): OrderOfBattle {
  const armed = <Deck extends ListedDeck>(deck: Deck): Deck =>
    options.alternateAir && deck.alternateAir ? { ...deck, air: deck.alternateAir } : deck
  const placed = (force: ListedForce): ListedForce =>
    options.historicalStart ? { ...force, ...force.historical, zone: [] } : force
  const present = order.forces.filter((force) => options.reinforcements || !force.reinforcement)
  return {
    ...order,
    forces: present.map((force) => ({ ...placed(force), ships: force.ships.map(armed) })),
    bases: order.bases.map(armed),
  }
}

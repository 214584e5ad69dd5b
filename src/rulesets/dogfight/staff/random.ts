import { anyOf, type Random } from '../../../engine/dice.ts'
import { DIRECTIONS } from '../../../tabletop/hex.ts'
import { type Flyer, foesOf } from '../model/pieces.ts'
import { costOf, isBomber, MOST_FIGHTERS } from '../model/scenario.ts'
import { flownBy, type View } from '../model/view.ts'
import { MISSION_BOMBERS } from '../odds/carriers.ts'
import { plotsFor } from '../odds/flight.ts'
import { entryHexes, stationHexes } from '../odds/map.ts'
import { tasksFor } from '../orders/check.ts'
import { type Flight, MANOEUVRES, type Orders, runOnSchema, type Sortie } from '../orders/schema.ts'

function pick<T>(random: Random, items: readonly T[]): T {
  return anyOf(random, items) as T
}

function purchase({ scenario, side }: View, random: Random): Orders {
  const { forSale, budget } = scenario[side]
  const buy: string[] = []
  while (buy.length < MOST_FIGHTERS) {
    const affordable = forSale.filter((letter) => costOf(scenario, [...buy, letter]) <= budget)
    if (affordable.length === 0) break
    buy.push(pick(random, affordable))
  }
  return { buy }
}

function sorties({ scenario, own, team }: View, random: Random): Sortie[] {
  const flying = own.planes.filter(({ status }) => status === 'ready' && random(4) > 1).map(({ id }) => id)
  const bombers = flying.filter((id) => isBomber(scenario, id)).slice(0, MISSION_BOMBERS)
  return [...bombers, ...flying.filter((id) => !isBomber(scenario, id))].map((plane) => {
    const sortie = { plane, altitude: random(6), ...(random(2) === 1 && { seat: pick(random, team) }) }
    const strikes = bombers.includes(plane) || (bombers.length > 0 && random(2) === 1)
    if (!strikes) return { ...sortie, duty: 'cap' }
    const facing = random(4) === 1 && { facing: pick(random, DIRECTIONS) }
    return { ...sortie, duty: 'mission', hex: pick(random, entryHexes(scenario)), ...facing }
  })
}

function flight({ scenario, sky }: View, flyer: Flyer, random: Random): Flight {
  const task = pick(random, tasksFor(scenario, flyer))
  const target = random(3) === 1 && anyOf(random, foesOf(sky, flyer))?.id
  const manoeuvre = random(2) === 1 ? pick(random, MANOEUVRES) : undefined
  const plot = random(2) === 1 && anyOf(random, plotsFor(scenario, flyer, manoeuvre))
  return {
    plane: flyer.id,
    task,
    ...(task === 'bomb' && { bombFrom: pick(random, [2, 3, 4] as const) }),
    ...(target && { target }),
    ...(plot && { plot }),
  }
}

export function randomOrders(view: View, random: Random): Orders {
  switch (view.stage) {
    case 'purchase':
      return purchase(view, random)
    case 'sorties':
      return { sorties: sorties(view, random) }
    case 'stations':
      return {
        stations: view.own.sorties
          .filter(({ duty }) => duty === 'cap')
          .map(({ plane, altitude }) => ({
            plane,
            hex: pick(random, stationHexes(view.scenario, altitude)),
            facing: pick(random, DIRECTIONS),
          })),
      }
    default:
      return {
        flights: flownBy(view).map((flyer) => flight(view, flyer, random)),
        runOn: pick(random, runOnSchema.options),
      }
  }
}

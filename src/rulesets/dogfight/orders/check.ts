import type { Refusal } from '../../../engine/ruleset.ts'
import { hexName } from '../../../tabletop/hex.ts'
import { type Flyer, foesOf } from '../model/pieces.ts'
import { costOf, isBomber, nameOf, type Scenario } from '../model/scenario.ts'
import { flownBy, type Stage, type View } from '../model/view.ts'
import { MISSION_BOMBERS } from '../odds/carriers.ts'
import { flawIn } from '../odds/flight.ts'
import { offEdge, stationHexes } from '../odds/map.ts'
import type { Flight, Orders, Sortie, Station, Task } from './schema.ts'

type Fault = readonly [field: string, reason: string] | undefined

const STAGE_OF: readonly (readonly [field: keyof Orders, stage: Stage, reason: string])[] = [
  ['buy', 'purchase', 'Fighters are bought before the first round, in a game with bought fleets.'],
  ['sorties', 'sorties', 'The order of battle is written at the start of a round.'],
  ['stations', 'stations', 'The CAP is placed when an enemy strike arrives.'],
  ['flights', 'flight', 'No move is being plotted now.'],
  ['runOn', 'flight', 'Only an air battle can run on.'],
]

export function tasksFor(scenario: Scenario, { id, side, over }: Flyer): Task[] {
  if (isBomber(scenario, id)) return ['bomb', 'home']
  return side === over ? ['intercept', 'home'] : ['escort', 'intercept', 'home']
}

function checkPurchase({ scenario, side }: View, buy: readonly string[]): Refusal[] {
  const { forSale, budget } = scenario[side]
  const unsold = buy.findIndex((letter) => !forSale.includes(letter))
  if (unsold >= 0) return [{ path: ['buy', unsold], reason: `You can buy only these types: ${forSale.join(', ')}.` }]
  const cost = costOf(scenario, buy)
  return cost > budget ? [{ path: ['buy'], reason: `These cost ${cost} points, and you have ${budget}.` }] : []
}

function sortieFault({ scenario, own, team }: View, sortie: Sortie, all: readonly Sortie[]): Fault {
  const plane = own.planes.find(({ id }) => id === sortie.plane)
  if (!plane) return ['plane', `You have no aircraft ${sortie.plane}.`]
  const name = nameOf(scenario, plane.id)
  if (plane.status === 'lost') return ['plane', `${name} has been destroyed.`]
  if (plane.status !== 'ready') return ['plane', `${name} is rearming this round.`]
  if (sortie.seat !== undefined && !team.includes(sortie.seat)) return ['seat', `Your team is: ${team.join(', ')}.`]

  if (sortie.duty === 'cap') {
    if (isBomber(scenario, plane.id)) return ['duty', 'Only fighters fly CAP.']
    const placed = sortie.hex !== undefined || sortie.facing !== undefined
    return placed ? ['duty', 'The CAP is placed later, once you have seen the enemy’s strike.'] : undefined
  }
  const bombers = all.filter(
    (other) => other.duty === 'mission' && own.planes.some(({ id }) => id === other.plane && isBomber(scenario, id)),
  )
  if (bombers.length === 0) return ['duty', `${name} has no dive bomber to escort.`]
  if (bombers.indexOf(sortie) >= MISSION_BOMBERS) {
    return ['duty', `At most ${MISSION_BOMBERS} dive bombers fly a mission.`]
  }
  if (sortie.hex === undefined || offEdge(scenario, sortie.hex) === 0) return undefined
  return ['hex', `A mission enters on the edge of the map, and ${hexName(sortie.hex)} is not there.`]
}

function stationFault({ scenario, own }: View, { plane, hex }: Station): Fault {
  const sortie = own.sorties.find((candidate) => candidate.plane === plane && candidate.duty === 'cap')
  if (!sortie) return ['plane', `${plane} is not in your CAP.`]
  if (stationHexes(scenario, sortie.altitude).includes(hex)) return undefined
  return ['hex', 'The CAP starts within one hex of its carrier, and at altitude 1 not on it.']
}

function flightFault(view: View, { plane, task, bombFrom, target, plot }: Flight): Fault {
  const { scenario, sky } = view
  const flyer = flownBy(view).find(({ id }) => id === plane)
  if (!flyer) return ['plane', `You are not flying ${plane}.`]
  const name = nameOf(scenario, plane)
  const tasks = tasksFor(scenario, flyer)
  if (!tasks.includes(task)) return ['task', `The tasks that ${name} can take are: ${tasks.join(', ')}.`]
  if (bombFrom && task !== 'bomb') return ['bombFrom', 'Only the task of bombing has an altitude.']
  if (target && !foesOf(sky, flyer).some(({ id }) => id === target)) {
    return ['target', `No enemy ${target} is flying on the same map as ${name}.`]
  }
  const flaw = plot && flawIn(scenario, flyer, plot)
  return flaw ? ['plot', `${name} ${flaw}.`] : undefined
}

function checkEach<Line extends { readonly plane: string }>(
  list: keyof Orders,
  lines: readonly Line[],
  faultIn: (line: Line) => Fault,
): Refusal[] {
  return lines.flatMap((line, place) => {
    const isRepeat = lines.findIndex(({ plane }) => plane === line.plane) < place
    const fault: Fault = isRepeat ? ['plane', `${line.plane} already has an order.`] : faultIn(line)
    return fault ? [{ path: [list, place, fault[0]], reason: fault[1] }] : []
  })
}

export function check(view: View, orders: Orders): Refusal[] {
  const untimely = STAGE_OF.filter(([field, stage]) => orders[field] !== undefined && stage !== view.stage)
  if (untimely.length > 0) return untimely.map(([field, , reason]) => ({ path: [field], reason }))
  const { buy = [], sorties = [], stations = [], flights = [] } = orders
  return [
    ...checkPurchase(view, buy),
    ...checkEach('sorties', sorties, (sortie) => sortieFault(view, sortie, sorties)),
    ...checkEach('stations', stations, (station) => stationFault(view, station)),
    ...checkEach('flights', flights, (flight) => flightFault(view, flight)),
  ]
}

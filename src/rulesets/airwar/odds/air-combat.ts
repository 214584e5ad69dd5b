import { type Tally, type Term, tally } from '../../../tabletop/tally.ts'
import {
  enemyOf,
  type Flight,
  flightOf,
  type Levels,
  type Side,
  SQUADRONS_TO_A_FACTOR,
  sizeOf,
} from '../model/values.ts'
import { type Toll, tollOn } from './losses.ts'
import { AIR_COMBAT, resultOn } from './tables.ts'

export type Both<T> = Readonly<Record<Side, T>>

/** One round of air combat, ready for the dice. */
export interface Engagement {
  readonly flights: Both<Flight>
  readonly strengths: Both<number>
  /** What the Allies add to their roll, and the Axis takes from its own. */
  readonly edge: Tally
  readonly isInSquadrons: boolean
}

const JET_STRENGTH = 3

/** A modifier that favours the Allies, as one side's roll takes it. */
export function edgeFor(side: Side, edge: Tally): Tally {
  if (side === 'allies') return edge
  return tally(
    0,
    edge.modifiers.map(({ reason, value }) => [reason, -value]),
  )
}

function edgeOf(levels: Both<Levels>, terms: readonly Term[]): Tally {
  return tally(0, [['air nationality', levels.allies.nationality - levels.axis.nationality], ...terms])
}

/** The defender sets the size of the fight: the raid answers with no more factors than came up. */
export function overTarget(raid: Flight, defenders: Flight, levels: Both<Levels>): Engagement {
  const engaged = Math.min(sizeOf(raid), sizeOf(defenders))
  const jets = { allies: Math.min(raid.jets ?? 0, engaged), axis: defenders.jets ?? 0 }
  return {
    flights: { allies: raid, axis: defenders },
    strengths: {
      allies: engaged + (JET_STRENGTH - 1) * jets.allies,
      axis: sizeOf(defenders) + (JET_STRENGTH - 1) * jets.axis,
    },
    edge: edgeOf(levels, [
      ['Allied jets', jets.allies],
      ['Axis jets', -jets.axis],
      ['radar', -levels.axis.radar],
    ]),
    isInSquadrons: false,
  }
}

function inSquadrons(flight: Flight): Flight {
  return { ...flight, army: (flight.army ?? 0) * SQUADRONS_TO_A_FACTOR }
}

/** Counterair, interception over the front, or a fight over the fleet. Kamikazes do not fight back. */
export function inTheOpen(allies: Flight, axis: Flight, levels: Both<Levels>, isCap = false): Engagement {
  const isInSquadrons = [allies, axis].some(({ naval, kamikazes }) => naval || kamikazes)
  const strengthOf = (flight: Flight): number =>
    sizeOf(isInSquadrons ? inSquadrons(flight) : flight) - (flight.kamikazes ?? 0)
  return {
    flights: { allies, axis },
    strengths: { allies: strengthOf(allies), axis: strengthOf(axis) },
    edge: edgeOf(levels, [['combat air patrol', 1, isCap]]),
    isInSquadrons,
  }
}

/** What a side suffers when its enemy's two dice show `dice`. Army squadrons go back to the nearest whole factor. */
export function tollOf({ flights, strengths, edge, isInSquadrons }: Engagement, side: Side, dice: number): Toll {
  const result = resultOn(AIR_COMBAT, strengths[enemyOf(side)], side === 'axis' ? dice + edge.total : dice - edge.total)
  if (!isInSquadrons) return tollOn(flights[side], result)
  const toll = tollOn(inSquadrons(flights[side]), result)
  const factors = ({ army = 0 }: Flight): number => Math.round(army / SQUADRONS_TO_A_FACTOR)
  const withArmy = (flight: Flight, army: number): Flight =>
    flightOf((role) => (role === 'army' ? army : (flight[role] ?? 0)))
  const [lost, left] = [factors(toll.lost), factors(toll.left)]
  const aborted = (flights[side].army ?? 0) - lost - left
  return { lost: withArmy(toll.lost, lost), aborted: withArmy(toll.aborted, aborted), left: withArmy(toll.left, left) }
}

import { anyOf, type Random } from '../../../engine/dice.ts'
import { distance, type Hex } from '../../../tabletop/hex.ts'
import { type Flyer, foesOf, type Plane } from '../model/pieces.ts'
import { isBomber, typeOf } from '../model/scenario.ts'
import { enemyOf } from '../model/sides.ts'
import { flownBy, type View } from '../model/view.ts'
import { MISSION_BOMBERS } from '../odds/carriers.ts'
import { entryHexes, offDeck } from '../odds/map.ts'
import { stationsOf } from '../orders/placing.ts'
import type { Flight, Orders, Sortie } from '../orders/schema.ts'

/** How many dive bombers the enemy can send: those not lost, less those that were seen to fly last round. */
function bombersExpected({ scenario, enemyFleet, carriers, side, sky }: View): number {
  const { lost } = carriers[enemyOf(side)]
  const ready = enemyFleet.filter((id) => !lost.includes(id) && !sky.some((flyer) => flyer.id === id))
  return Math.min(MISSION_BOMBERS, ready.filter((id) => isBomber(scenario, id)).length)
}

/** Edge hexes side by side, from one of those nearest the carrier. */
function approach({ scenario }: View, random: Random): Hex[] {
  const edge = entryHexes(scenario)
  const nearest = Math.min(...edge.map((hex) => offDeck(scenario, hex)))
  const lead = anyOf(
    random,
    edge.filter((hex) => offDeck(scenario, hex) <= nearest + 1),
  ) as Hex
  return edge.sort((a, b) => distance(a, lead) - distance(b, lead))
}

function orderOfBattle(view: View, random: Random): Sortie[] {
  const { scenario, own, round } = view
  const isLast = round === scenario.rounds
  const fit = own.planes.filter(({ status, damage }) => status === 'ready' && (damage === 0 || isLast))
  const bombers = fit.filter(({ id }) => isBomber(scenario, id)).slice(0, MISSION_BOMBERS)
  // An escort sits out the next round, which costs nothing if it is a reserve.
  const value = ({ id, reserve }: Plane): number => (reserve ? 0 : typeOf(scenario, id).cost)
  const fighters = fit.filter(({ id }) => !isBomber(scenario, id)).sort((a, b) => value(a) - value(b))
  const threat = bombersExpected(view)
  const wanted = threat === 0 ? 0 : threat + random(3) - 1
  const escorts = bombers.length === 0 ? [] : fighters.slice(0, Math.max(0, fighters.length - wanted))

  const hexes = approach(view, random)
  const altitude = 2 + random(3)
  return [
    ...[...bombers, ...escorts].map(
      ({ id }, place): Sortie => ({ plane: id, duty: 'mission', altitude, hex: hexes[place] as Hex }),
    ),
    ...fighters.slice(escorts.length).map(({ id }): Sortie => ({ plane: id, duty: 'cap', altitude: 3 + random(2) })),
  ]
}

function flightOf({ scenario, sky, briefs }: View, flyer: Flyer, random: Random): Flight {
  const { id: plane, laden, damage, altitude, side, over } = flyer
  if (laden) {
    // Varying the altitude keeps the enemy's fighters guessing.
    const settled = briefs.find((brief) => brief.plane === plane)?.bombFrom
    const choices = ([2, 3, 4] as const).filter((from) => Math.abs(from + 1 - altitude) <= 1)
    return { plane, task: 'bomb', bombFrom: settled ?? anyOf(random, choices) ?? (altitude < 3 ? 2 : 4) }
  }
  const foes = foesOf(sky, flyer)
  const isNeeded = side === over ? damage === 0 || foes.some((foe) => foe.laden) : damage === 0 && foes.length > 0
  if (isBomber(scenario, plane) || !isNeeded) return { plane, task: 'home' }
  return { plane, task: side === over ? 'intercept' : 'escort' }
}

export function suggest(view: View, random: Random): Orders {
  switch (view.stage) {
    case 'purchase':
      return { buy: view.scenario[view.side].fighters }
    case 'sorties':
      return { sorties: orderOfBattle(view, random) }
    case 'stations':
      return { stations: stationsOf(view) }
    default:
      return { flights: flownBy(view).map((flyer) => flightOf(view, flyer, random)), runOn: 'change' }
  }
}

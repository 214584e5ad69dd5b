import { tryFrom } from '../../../tabletop/d6.ts'
import { sumOf, tally } from '../../../tabletop/tally.ts'
import { hangarOf } from '../knowledge/view.ts'
import type { Plane } from '../model/pieces.ts'
import { bySide, enemyOf, SIDES, type Side } from '../model/sides.ts'
import { aboard } from '../odds/carriers.ts'
import { FATAL_DAMAGE } from '../odds/fire.ts'
import { announce, occasion, type Table, tell } from './table.ts'

const idsOf = (planes: readonly Plane[]): string[] => planes.map(({ id }) => id)

/** Adds aircraft to a roster, numbered on from the last of their type. `retired` counts those no longer on any. */
function enrol(table: Table, side: Side, letters: readonly string[], reserve: boolean, retired = 0): string[] {
  const planes: string[] = []
  for (const letter of letters) {
    const before = [...idsOf(table.state.planes), ...planes].filter((id) => id[0] === letter).length
    planes.push(`${letter}${retired + before + 1}`)
  }
  table.emit({ type: 'joined', side, planes, reserve })
  return planes
}

export function embark(table: Table, side: Side, fighters: readonly string[]): void {
  const planes = enrol(table, side, [...fighters.toSorted(), ...table.state.scenario[side].bombers], false)
  announce(table, { kind: 'fleet', data: { side, planes } })
}

/** Repairs what stayed aboard, takes in what flew home, and changes the reserves. */
export function nextRound(table: Table): void {
  const { scenario, planes, round } = table.state
  const mended = bySide((side) =>
    aboard(hangarOf(table.state, side)).filter((p) => p.damage > 0 || p.status !== 'ready'),
  )
  const returned = planes.filter(({ status, reserve }) => status === 'returned' && !reserve)
  table.emit({
    type: 'round-ended',
    repaired: idsOf([...mended.japan, ...mended.allies]),
    rearming: idsOf(returned),
    released: idsOf(planes.filter(({ reserve }) => reserve)),
  })
  table.emit({ type: 'round-began', round: round + 1 })

  for (const side of SIDES) {
    const { type, byRound } = scenario[side].reserve
    const retired = sumOf(
      SIDES.filter((each) => scenario[each].reserve.type === type),
      (each) => sumOf(scenario[each].reserve.byRound.slice(0, round), Number),
    )
    const reserves = enrol(table, side, Array(byRound[round]).fill(type), true, retired)
    const rearming = idsOf(returned.filter((plane) => plane.side === side))
    const repaired = idsOf(mended[side])
    if (reserves.length + rearming.length + repaired.length === 0) continue
    tell(table, side, { kind: 'readiness', data: { reserves, rearming, repaired } })
  }
}

/** A bomb has hit. If anything aboard is being rearmed or repaired, everything aboard is at risk. */
export function blastDeck(table: Table, carrier: Side): void {
  const planes = aboard(hangarOf(table.state, carrier))
  if (!planes.some(({ status, damage }) => status === 'rearming' || damage > 0)) return
  const [damaged, destroyed]: [string[], string[]] = [[], []]
  const rolls = planes.map(({ id: plane, damage }) => {
    const why = occasion(table, 'blast on deck', enemyOf(carrier), plane)
    const { successes: hits, roll } = tryFrom(table.roll, why, tally(6), 2)
    if (damage + hits >= FATAL_DAMAGE) {
      table.emit({ type: 'destroyed', plane })
      destroyed.push(plane)
    } else if (hits > 0) {
      table.emit({ type: 'damaged', plane, points: hits })
      damaged.push(plane)
    }
    return roll
  })
  // The dice would count the aircraft aboard, so the attacker learns only of the kills that he scores for.
  tell(table, carrier, { kind: 'deck', data: { damaged, destroyed } }, rolls)
  if (destroyed.length > 0) tell(table, enemyOf(carrier), { kind: 'deck-kills', data: { carrier, destroyed } })
}

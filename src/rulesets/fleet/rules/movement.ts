import type { Hex } from '../../../tabletop/hex.ts'
import { contactOn, loseContact } from '../knowledge/contacts.ts'
import { seaRoute } from '../model/chart.ts'
import { rulesOf } from '../model/scenario.ts'
import type { Force } from '../model/ships.ts'
import { shipsOf } from '../model/side.ts'
import { allowanceOf, draughtOf, FUEL, isInPort } from '../odds/sailing.ts'
import type { Camp, Table } from '../table.ts'
import { enemiesAt, sailTo } from './forces.ts'

const MOST_HEXES = 2

/** A force under way in this round. */
export interface Passage {
  readonly camp: Camp
  readonly force: Force
  /** The hex that it last left. */
  from: Hex
  sailed: number
  allowance: number
  blocked: boolean
}

/** A retiring or disordered force steers round its side's contacts. With no way round, a disordered one waits. */
function warily(camp: Camp, force: Force, goal: Hex, direct: Hex): Hex | undefined {
  const shunned = camp.own.contacts.map(({ hex }) => hex)
  const draught = { ...draughtOf(camp.view, shipsOf(camp.own, force)), shunned }
  const detour = seaRoute(camp.state.setting.chart, force.hex, goal, draught)?.[0]
  return detour ?? (force.disorder > 0 && shunned.includes(direct) ? undefined : direct)
}

/** The next hex on a force's course. A course that can no longer be sailed is given up. */
function nextOnCourse(passage: Passage): Hex | undefined {
  const { camp, force } = passage
  const steer = (waypoints: readonly Hex[]): void =>
    camp.emit({ type: 'force-ordered', force: force.id, change: { waypoints } })
  while (force.waypoints[0] === force.hex) steer(force.waypoints.slice(1))
  const [goal] = force.waypoints
  if (goal === undefined) return undefined
  const next = seaRoute(camp.state.setting.chart, force.hex, goal, draughtOf(camp.view, shipsOf(camp.own, force)))?.[0]
  if (next !== undefined) return force.retiring || force.disorder > 0 ? warily(camp, force, goal, next) : next
  steer([])
  passage.blocked = true
  camp.tell({ kind: 'force', data: { force: force.name, hex: force.hex, news: 'blocked' } })
  return undefined
}

/** A contact comes off the plot when a force enters its hex and does not find it. */
function lookRound({ camp, force }: Passage): void {
  for (const contact of camp.own.contacts) {
    if (contact.hex !== force.hex) continue
    const there = enemiesAt(camp, force.hex).some((enemy) => contactOn(camp, enemy) === contact)
    if (!there) loseContact(camp, contact, 'not there')
  }
}

function finish({ camp, force, sailed, blocked }: Passage): void {
  const news = { force: force.name, hex: force.hex }
  const arrived = force.waypoints.length === 0 && !force.retiring && !blocked
  if (arrived) camp.tell({ kind: 'force', data: { ...news, news: 'arrived' } })
  if (force.fuel !== null && force.fuel > 0) {
    const fuel = Math.max(0, force.fuel - (FUEL.byHexesSailed[sailed] ?? 0))
    camp.emit({ type: 'force-fuelled', force: force.id, change: { fuel } })
    if (fuel === 0) camp.tell({ kind: 'force', data: { ...news, news: 'out of fuel' } })
  }
}

/** Moves every force, a hex at a time and all at once, until it has sailed its allowance or meets the enemy. */
export function moveShips(table: Table): Passage[] {
  const fights = rulesOf(table.state.setting, 'no-surface-battle').length === 0
  const passages = table.camps.flatMap((camp) =>
    camp.own.forces.map((force): Passage => {
      const hunting = camp.own.hunts.some((hunt) => hunt.force === force.id)
      const allowance = hunting ? 0 : allowanceOf(camp.view, force)
      return { camp, force, from: force.hex, sailed: 0, allowance, blocked: false }
    }),
  )
  for (let step = 0; step < MOST_HEXES; step++) {
    const moves = passages.flatMap((passage) => {
      const to = passage.allowance > step ? nextOnCourse(passage) : undefined
      return to === undefined ? [] : [{ passage, from: passage.force.hex, to }]
    })
    for (const { passage, from, to } of moves) {
      // Two forces that sail at each other meet in the Allied one's hex.
      const met = moves.some((other) => other.from === to && other.to === from && other.passage.camp !== passage.camp)
      if (fights && met && passage.camp.side === 'allies') continue
      sailTo(passage.camp, passage.force, to)
      Object.assign(passage, { from, sailed: passage.sailed + 1 })
    }
    for (const { passage, to } of moves) if (passage.force.hex === to) lookRound(passage)
    for (const passage of passages) {
      if (fights && enemiesAt(passage.camp, passage.force.hex).length > 0) passage.allowance = 0
    }
  }
  const made = passages.filter(({ sailed }) => sailed > 0)
  for (const passage of made) finish(passage)
  return fights ? made : []
}

/** A force that has spent the round in its own port takes on fuel, torpedoes and shells. */
export function replenish(camp: Camp): void {
  for (const force of camp.own.forces) {
    if (!isInPort(camp.view, force) || force.movedAt === camp.state.now) continue
    if (force.fuel !== null && force.fuel < FUEL.most) {
      const fuel = Math.min(FUEL.most, force.fuel + FUEL.perRoundInPort)
      camp.emit({ type: 'force-fuelled', force: force.id, change: { fuel } })
    }
    for (const ship of shipsOf(camp.own, force)) {
      const torpedoes = ship.torpedoesLost ? 0 : ship.full.torpedoes
      if (ship.torpedoes === torpedoes && !ship.hasBombarded) continue
      camp.emit({ type: 'ship-supplied', ship: ship.id, change: { torpedoes, hasBombarded: false } })
    }
  }
}

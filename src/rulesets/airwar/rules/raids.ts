import type { Roll } from '../../../engine/turn.ts'
import type { Bombing } from '../knowledge/messages.ts'
import type { Target } from '../model/scenario.ts'
import { type Flight, sizeOf } from '../model/values.ts'
import type { War } from '../model/view.ts'
import { edgeFor, overTarget } from '../odds/air-combat.ts'
import { bombersIn, bombingEdge, canBeBoughtOff, damageOf, FIRESTORM, plantAfter } from '../odds/bombing.ts'
import { tollOn } from '../odds/losses.ts'
import { alliedRoute } from '../odds/reach.ts'
import { WARFARE } from '../odds/tables.ts'
import { committed } from '../orders/means.ts'
import { missionAt, type Orders } from '../orders/schema.ts'
import { fire, lose, occasion, reveal, type Table, tellBoth, trueLevels } from '../table.ts'
import { fight } from './air-combat.ts'

function harm(
  { state, emit }: Table,
  target: number,
  damage: number,
  pays: boolean,
): Pick<Bombing, 'cost' | 'firestorm' | 'plant' | 'paid'> {
  const { value, city } = state.setting.targets[target] as Target
  const before = { ...(state.war.targets[target] as War['targets'][number]) }
  const cost = Math.min(value, damage)
  const firestorm = city && !before.firestorm && damage >= FIRESTORM
  const after = before.plant && plantAfter(before.plant, damage, pays)
  const plant = after === before.plant ? null : after
  const paid = after && after !== 'destroyed' && pays && canBeBoughtOff(damage) ? damage : 0
  if (cost > 0) emit({ type: 'bombed', target, lost: cost })
  if (firestorm) emit({ type: 'firestorm', target })
  if (plant) emit({ type: 'plant-changed', target, plant })
  if (paid > 0) emit({ type: 'paid', side: 'axis', amount: paid })
  return { cost, firestorm, plant, paid }
}

/** The guns fire on the bombers that got past the fighters, and what is left of those bombs. */
function bomb(
  table: Table,
  target: number,
  raid: Flight,
  bombers: Flight,
  pays: boolean,
): { bombing: Bombing; rolls: Roll[] } {
  const { state, emit } = table
  const place = state.setting.targets[target] as Target
  const built = state.sides.axis.flak[target] ?? 0
  const guns = place.defence + built
  const edge = bombingEdge(state.setting.theatre, alliedRoute(state, place).hexes, raid, trueLevels(table))

  const flak = fire(table, occasion(table, 'axis', 'flak', place.name), WARFARE, guns, edgeFor('axis', edge))
  const { lost, aborted, left } = tollOn(bombers, flak.result)
  lose(table, 'allies', lost)
  const reached = sizeOf(left)
  const bombs = fire(table, occasion(table, 'allies', 'bombing', place.name), WARFARE, reached, edge)
  const damage = damageOf(bombs.result, edge.total, reached)

  emit({
    type: 'learned',
    side: 'allies',
    intelligence: { flak: state.sides.allies.intelligence.flak.with(target, built) },
  })
  reveal(table, 'allies', ['airDefence'])
  if (raid.bombers) reveal(table, 'axis', ['bombers', 'range'])
  return {
    bombing: { guns, flak: { lost, aborted }, reached, damage, ...harm(table, target, damage, pays) },
    rolls: [...flak.rolls, ...bombs.rolls],
  }
}

export function flyRaids(table: Table, plan: Orders, answer: Orders): void {
  for (const [target, { name }] of table.state.setting.targets.entries()) {
    const air = missionAt(plan, 'raid', name)?.air
    if (!air) continue
    const defenders = missionAt(answer, 'intercept', name)?.air ?? {}
    const { battle, left, rolls } = fight(table, overTarget(air, defenders, trueLevels(table)), `over ${name}`)
    if (battle) reveal(table, 'allies', ['radar'])
    const bombers = bombersIn(left.allies)
    const run = sizeOf(bombers) > 0 ? bomb(table, target, air, bombers, answer.payForOil ?? true) : null
    const data = { target: name, air, battle, bombing: run?.bombing ?? null }
    tellBoth(table, { kind: 'raid', data }, [...rolls, ...(run?.rolls ?? [])])
  }
  const interceptors = committed(answer, 'interceptors')
  if (interceptors > 0) table.emit({ type: 'learned', side: 'allies', intelligence: { interceptors } })
}

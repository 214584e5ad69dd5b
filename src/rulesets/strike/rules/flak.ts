import type { PlanePick } from '../model/choices.ts'
import { afloat, numbered } from '../model/pieces.ts'
import { attacking, idsOf } from '../model/raid.ts'
import { flakEffect, flakOf } from '../odds/tables.ts'
import type { Action } from './action.ts'

export function fireFlak({ table, raid, defender, force }: Action): void {
  const planes = idsOf(attacking(raid))
  if (planes.length === 0) return
  const { side, own } = defender
  const effect = flakEffect(force ?? own.base)
  const needed = { from: effect === 'none' ? 6 : 5, to: force ? 6 : 5 }
  const row = force ? `flak of ${flakOf(force)}` : own.base.kind
  const roll = table.roll(
    { purpose: 'flak', subject: (force ?? own.base).name, side, sides: 6, count: planes.length, needed },
    () =>
      `${row}; a 5 is ${effect === 'none' ? 'no effect' : effect}${force ? ', a 6 lets the defender allocate' : ''}`,
  )
  const showing = (face: number): number => roll.values.filter((value) => value === face).length
  const fives = effect === 'none' ? 0 : showing(5)
  const sixes = force ? showing(6) : 0
  table.emit({ type: 'flak-fired', sixes })
  table.announce({ kind: 'flak', data: { by: side, effect, fives, sixes } }, [roll])
  defender.ask({ choice: 'flak', planes, most: fives })
}

export function applyFlak({ table, attacker, defender, force }: Action, planes: number[]): void {
  const effect = flakEffect(force ?? defender.own.base)
  if (effect === 'kill') attacker.emit({ type: 'planes-lost', planes })
  else table.emit({ type: effect === 'abort' ? 'driven-off' : 'distracted', planes })
  table.announce({ kind: 'flak-effect', data: { by: defender.side, effect, planes: attacker.types(planes) } })
}

function targetsOf({ force, defender }: Action): string[] {
  return (force ? afloat(force) : [defender.own.base]).map(({ name }) => name)
}

export function offerMisdirection(action: Action): void {
  const { raid, defender } = action
  const places = targetsOf(action)
  if (places.length > 1)
    defender.ask({ choice: 'misdirect', planes: idsOf(attacking(raid)), least: 0, most: raid.sixes, places })
}

export function misdirect({ table, attacker, defender }: Action, picks: PlanePick[]): void {
  if (picks.length === 0) return
  table.emit({ type: 'allocated', picks })
  const told = picks.map(({ plane, to }) => ({
    aircraft: numbered(attacker.own.planes, plane).aircraft,
    to: to as string,
  }))
  table.announce({ kind: 'misdirected', data: { by: defender.side, picks: told } })
}

export function offerAllocation(action: Action): void {
  const { table, raid, attacker, defender, force } = action
  const planes = idsOf(attacking(raid).filter(({ target }) => target === null))
  if (force) attacker.ask({ choice: 'allocate', planes, most: planes.length, places: targetsOf(action) })
  else table.emit({ type: 'allocated', picks: planes.map((plane) => ({ plane, to: defender.own.base.name })) })
}

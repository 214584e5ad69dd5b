import type { PlanePick } from '../model/choices.ts'
import { aboard, carriersOf, isCrippled, isShip, numbered, type Plane, platformsOf, typeOf } from '../model/pieces.ts'
import { idsOf } from '../model/raid.ts'
import type { Camp } from '../table.ts'
import type { Action } from './action.ts'
import { reveal } from './concealment.ts'

function airborne({ own }: Camp): Plane[] {
  return own.planes.filter(({ status }) => status === 'airborne')
}

/** Lands each plane whose own platform can take it, and says how many each took. */
function landAtHome(camp: Camp): Map<string, number> {
  const landed = new Map<string, number>()
  for (const platform of platformsOf(camp.own)) {
    const planes = airborne(camp).flatMap(({ id, at }) => (at === platform.name ? [id] : []))
    if (planes.length === 0 || isCrippled(platform)) continue
    camp.emit({ type: 'landed', planes, at: platform.name })
    landed.set(platform.name, planes.length)
  }
  return landed
}

export function land(action: Action): void {
  const { table, attacker, defender, force } = action
  landAtHome(attacker)
  const landed = landAtHome(defender)
  const stranded = airborne(defender)
  if (stranded.length === 0) return

  const { forces, base, planes } = defender.own
  const { zone } = force ?? base
  const canUseCarriers = (plane: Plane): boolean => typeOf(table.state.setting, plane).carrier
  const limits = [
    ...forces.filter((each) => each.zone === zone).flatMap(carriersOf),
    ...(base.zone === zone ? [base] : []),
  ]
    .filter((platform) => !isCrippled(platform) && (!isShip(platform) || stranded.some(canUseCarriers)))
    .map((platform) => {
      const { name, capacity, traffic } = platform
      return {
        platform: name,
        most: Math.min(capacity - aboard(planes, platform).length, traffic - (landed.get(name) ?? 0)),
      }
    })
    .filter(({ most }) => most > 0)
  if (limits.length === 0) divert(action, [])
  else {
    const places = limits.map(({ platform }) => platform)
    defender.ask({
      choice: 'land',
      planes: stranded.map(({ id }) => id),
      least: 0,
      most: stranded.length,
      places,
      limits,
    })
  }
}

/** Makes the emergency landings. Every plane that is given none ditches. */
export function divert({ table, defender }: Action, picks: PlanePick[]): void {
  const { forces, planes } = defender.own
  const ditched = airborne(defender).flatMap(({ id }) => (idsOf(picks).includes(id) ? [] : [id]))
  const landed = picks.map(({ plane, to }) => ({ aircraft: numbered(planes, plane).aircraft, to: to as string }))
  for (const { plane, to } of picks) defender.emit({ type: 'landed', planes: [plane], at: to as string })
  if (ditched.length > 0) defender.emit({ type: 'planes-lost', planes: ditched })
  table.announce({ kind: 'diverted', data: { by: defender.side, landed, ditched: defender.types(ditched) } })
  for (const force of forces) {
    if (force.ships.some(({ name }) => landed.some(({ to }) => to === name))) reveal(defender, force)
  }
}

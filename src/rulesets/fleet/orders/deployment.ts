import type { Refusal } from '../../../engine/ruleset.ts'
import { type Hex, hexName } from '../../../tabletop/hex.ts'
import { byId } from '../model/side.ts'
import type { View } from '../model/view.ts'
import type { Orders } from './schema.ts'

type Deployment = NonNullable<Orders['deploy']>

/** The hexes in which a force may deploy now: none after the first turn. */
export function zoneOf(view: View, force: string): readonly Hex[] {
  return view.own.zones.find((zone) => zone.force === force)?.hexes ?? []
}

/** The view with the forces where a deployment puts them. A turn's commands are checked against this. */
export function deployed(view: View, deployment: Deployment = []): View {
  if (deployment.length === 0) return view
  const forces = view.own.forces.map((force) => {
    const hex = deployment.find((place) => place.force === force.id)?.hex
    return hex !== undefined && zoneOf(view, force.id).includes(hex) ? { ...force, hex } : force
  })
  return { ...view, own: { ...view.own, forces } }
}

export function checkDeployment(view: View, deployment: Deployment = []): Refusal[] {
  return deployment.flatMap(({ force: id, hex }, place) => {
    const refuse = (field: string, reason: string): Refusal => ({ path: ['deploy', place, field], reason })
    const force = byId(view.own.forces, id)
    const zone = zoneOf(view, id)
    if (!force) return refuse('force', `You have no force ${id}.`)
    if (view.now !== view.setting.start) return refuse('force', 'Forces deploy only in the first turn.')
    if (zone.length === 0) return refuse('force', `${force.name} has no choice of where it starts.`)
    if (deployment.findIndex((other) => other.force === id) < place)
      return refuse('force', `${force.name} is deployed twice.`)
    return zone.includes(hex) ? [] : refuse('hex', `Hex ${hexName(hex)} is outside the zone of ${force.name}.`)
  })
}

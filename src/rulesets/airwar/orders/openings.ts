import type { Place } from '../model/scenario.ts'
import { armOf, type Role } from '../model/values.ts'
import type { View } from '../model/view.ts'
import { assaultIn, SUPPORT_RATIO } from '../odds/ground.ts'
import { afloat, KAMIKAZES_TO_A_GROUP } from '../odds/naval.ts'
import { alliedRoute, axisRoute, type LandBased, objectiveOf, type Route, rangeOf } from '../odds/reach.ts'
import { levelsOf } from '../odds/research.ts'
import { isNamed, type Mission, type MissionType, type Orders, placeOf, stationOf } from './schema.ts'

/** A mission that the side could fly this season. */
export interface Opening {
  readonly type: MissionType
  readonly at: string
  /** Where `at` stands in its list in the scenario. */
  readonly index: number
  readonly place: Place
  readonly route: Route & { readonly airfield?: number }
  readonly roles: readonly Role[]
  /** Roles that the mission has, but which cannot fly this far. */
  readonly outOfRange: readonly Role[]
  readonly limit?: { readonly role: Role; readonly most: number; readonly why: string }
}

const ROLES_IN: Record<MissionType, readonly Role[]> = {
  raid: ['bombers', 'armyBombers', 'interceptors', 'army', 'jets'],
  counterair: ['army', 'naval'],
  attack: ['army', 'reserve'],
  patrol: ['naval', 'army'],
  intercept: ['interceptors', 'army', 'jets'],
  support: ['army'],
  strike: ['kamikazes', 'naval'],
}

function supportLimit(ground: number): Opening['limit'] {
  const most = SUPPORT_RATIO * ground
  return { role: 'army', most, why: `${ground} ground factors can take at most ${most} of air support.` }
}

/** The groups' stations come from the orders, since cover from the land depends on them. */
export function openingsFor(view: View, orders: Orders = {}): Opening[] {
  const { setting, own } = view
  const levels = levelsOf(own)

  function opening(type: MissionType, at: string, index: number, place: Place, limit?: Opening['limit']): Opening {
    const route = own.side === 'allies' ? alliedRoute(view, place) : axisRoute(view, place)
    const reaches = (role: Role): boolean =>
      role === 'naval' ||
      role === 'kamikazes' ||
      (role === 'interceptors' && own.side === 'axis') ||
      route.hexes <= rangeOf(setting.theatre, armOf(role) as LandBased, levels)
    const roles = ROLES_IN[type].filter(reaches)
    return { type, at, index, place, route, roles, outOfRange: ROLES_IN[type].filter((role) => !reaches(role)), limit }
  }

  const front = setting.sectors.flatMap(({ name }, index) => {
    const objective = objectiveOf(view, index)
    if (!objective) return []
    return own.side === 'allies'
      ? opening('attack', name, index, objective, supportLimit(assaultIn(view, index)))
      : opening('support', name, index, objective, supportLimit(objective.defence))
  })

  if (own.side === 'allies') {
    return [
      ...setting.targets.map((target, index) => opening('raid', target.name, index, target)),
      ...setting.airfields.map((airfield, index) => opening('counterair', airfield.name, index, airfield)),
      ...front,
      ...setting.groups.flatMap(({ name }, index) => {
        const station = setting.stations[stationOf(orders, setting.groups, index)]
        return station && afloat(view, index).length > 0 ? opening('patrol', name, index, station) : []
      }),
    ]
  }
  const why = `At most ${KAMIKAZES_TO_A_GROUP} kamikazes can attack one group.`
  return [
    ...view.raids.map(({ target }) => {
      const index = placeOf(setting.targets, target)
      return opening('intercept', target, index, setting.targets[index] as Place)
    }),
    ...front,
    ...setting.stations.map((station, index) =>
      opening('strike', station.name, index, station, { role: 'kamikazes', most: KAMIKAZES_TO_A_GROUP, why }),
    ),
  ]
}

export function openingOf(
  openings: readonly Opening[],
  { type, at }: Pick<Mission, 'type' | 'at'>,
): Opening | undefined {
  return openings.find((opening) => opening.type === type && isNamed(opening.at, at))
}

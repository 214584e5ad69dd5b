import type { Place } from '../model/scenario.ts'
import { type Side, sizeOf } from '../model/values.ts'
import type { View, War } from '../model/view.ts'
import { shipsOf } from '../odds/naval.ts'
import type { Orders } from '../orders/schema.ts'
import type { AirwarMessage } from './messages.ts'
import { seasonOf } from './names.ts'

// What happened between two of a side's positions, told again by booking its reports on the earlier one.

type Signal = AirwarMessage & { readonly when: string }

/** Where something happened, and how many aircraft each side flew there. */
export interface Incident {
  readonly place: Place
  readonly flown: Partial<Record<Side, number>>
  readonly isFight: boolean
}

export interface Scene<Report> {
  readonly reports: readonly Report[]
  /** The map as it stood then. The side's own air force and funds are not kept up. */
  readonly view: View
  /** Where the side had put its fleet. */
  readonly orders: Orders
  readonly incident: Incident | undefined
}

function indexOf(places: readonly Place[], name: string): number {
  return places.findIndex((place) => place.name === name)
}

function incidentOf({ setting }: View, { kind, data }: AirwarMessage): Incident | undefined {
  const at = (places: readonly Place[], name: string, flown?: Incident['flown']): Incident => ({
    place: places[indexOf(places, name)] as Place,
    flown: flown ?? {},
    isFight: Boolean(flown),
  })
  const objectives = setting.sectors.flatMap((sector) => sector.objectives)
  switch (kind) {
    case 'counterair':
      return at(setting.airfields, data.airfield, { allies: sizeOf(data.air) })
    case 'raid':
      return at(setting.targets, data.target, {
        allies: sizeOf(data.air),
        axis: sizeOf(data.battle?.axis.flight ?? {}),
      })
    case 'strike':
      return at(setting.stations, data.station, { axis: sizeOf(data.air) })
    case 'attack':
      return at(objectives, data.objective, { axis: data.support })
    case 'quiet':
      return at(objectives, data.objective)
    case 'repair':
      return at(setting.targets, data.target)
    default:
      return undefined
  }
}

function book(view: View, after: View, { kind, data }: Signal): void {
  const { setting, war, own } = view
  const target = (name: string): War['targets'][number] =>
    war.targets[indexOf(setting.targets, name)] as War['targets'][number]
  switch (kind) {
    case 'counterair': {
      const airfield = indexOf(setting.airfields, data.airfield)
      const left = sizeOf(data.battle?.axis.flight ?? {}) - sizeOf(data.battle?.axis.lost ?? {})
      if (own.side === 'allies') own.intelligence.airfields[airfield] = left
      else own.airfields = after.own.airfields
      return
    }
    case 'raid': {
      const hit = target(data.target)
      hit.lost += data.bombing?.cost ?? 0
      hit.firestorm ||= Boolean(data.bombing?.firestorm)
      hit.plant = data.bombing?.plant ?? hit.plant
      return
    }
    case 'repair':
      target(data.target).plant = 'working'
      return
    case 'strike':
      for (const { name, group, place } of shipsOf(view)) {
        const attack = data.attacks.find(({ ship }) => ship === name)
        if (attack) war.ships[group]?.splice(place, 1, attack.condition)
      }
      return
    case 'attack': {
      const sector = setting.sectors.findIndex(({ objectives }) => indexOf(objectives, data.objective) >= 0)
      war.advances[sector] = (war.advances[sector] ?? 0) + Number(data.assault.isWon)
      return
    }
    case 'diplomacy':
      war.diplomacy += data.points
      return
  }
}

/** Whatever happens at a place is a scene, and the business of the season's end is one together. */
export function scenesOf<Report extends Signal>(
  last: { view: View; orders: Orders | null },
  after: View,
  news: readonly Report[],
): Scene<Report>[] {
  const cuts: [Report, ...Report[]][] = []
  for (const report of news) {
    const open = cuts.at(-1)
    const follows = open && !incidentOf(after, report) && (report.kind === 'generation' || !incidentOf(after, open[0]))
    if (follows) open.push(report)
    else cuts.push([report])
  }

  const orders = { stations: last.orders?.stations }
  const { setting } = after
  const view: View = { ...structuredClone(last.view), setting, raids: [] }
  return cuts.map((reports) => {
    if (reports[0].when !== seasonOf(view.now)) view.now = after.now
    for (const report of reports) book(view, after, report)
    return { reports, orders, view: { ...structuredClone(view), setting }, incident: incidentOf(after, reports[0]) }
  })
}

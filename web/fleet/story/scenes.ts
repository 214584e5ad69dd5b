import type { PositionReply } from '@src/games/schemas'
import { type FleetView, isMustering } from '@src/rulesets/fleet/campaign/book'
import { momentOf, type Phase } from '@src/rulesets/fleet/conditions/clock'
import type { Force } from '@src/rulesets/fleet/model/ships'
import { byId, hexOf } from '@src/rulesets/fleet/model/side'
import type { View } from '@src/rulesets/fleet/model/view'
import { distance, type Hex } from '@src/tabletop/hex'
import type { Story } from '../../board/story'
import { routeOf } from '../orders/forecast'
import { type FleetReport, isFight } from './reports'

// What happened between two positions, told again from the side's own reports.

/** Where something happened. A strike also has the hex that it left. */
export interface Incident {
  readonly kind: 'fight' | 'past-fight' | 'sighting' | 'strike'
  readonly hex: Hex
  readonly from?: Hex | undefined
}

export interface Scene {
  readonly reports: readonly FleetReport[]
  /** The plot as it stood then. */
  readonly view: View
  readonly incidents: readonly Incident[]
}

export type FleetStory = Story<FleetReport, Scene>

interface Fix {
  readonly at: Phase
  readonly hex: Hex
}

function phaseOf({ when }: FleetReport, before: View, after: View): Phase {
  for (let phase = before.now; phase < after.now; phase++) if (momentOf(after.setting, phase) === when) return phase
  return after.now
}

function hexNamed({ own, setting }: View, name: string): Hex | undefined {
  const contacts = own.contacts.map(({ id, hex }) => ({ name: `contact ${id}`, hex }))
  const places = [...own.forces, ...own.bases, ...own.enemyBases, ...contacts, ...setting.landings]
  return places.find((place) => place.name === name)?.hex
}

/** A report does not name the deck that a strike left, but its aircraft and its distance nearly always do. */
function strikeIncident(view: View, { data }: Extract<FleetReport, { kind: 'strike-away' }>): Incident[] {
  const hex = hexNamed(view, data.target)
  if (hex === undefined) return []
  const decks = view.own.units.filter(({ aircraft }) => aircraft === data.groups[0]?.aircraft)
  const origins = [...new Set(decks.flatMap(({ deck }) => hexOf(view.own, deck) ?? []))]
  const likely = origins.length > 1 ? origins.filter((from) => distance(from, hex) === data.hexes) : origins
  return [{ kind: 'strike', hex, from: likely.length === 1 ? likely[0] : undefined }]
}

export function incidentsIn(view: View, reports: readonly FleetReport[]): Incident[] {
  return reports.flatMap((report): Incident[] => {
    if (report.kind === 'strike-away') return strikeIncident(view, report)
    const { data } = report
    if (!data || report.kind === 'force') return []
    const hex =
      ('hex' in data && data.hex) ||
      (report.kind === 'contact' && report.data.contact.hex) ||
      ('raid' in data && data.raid.hex) ||
      ('place' in data && hexNamed(view, data.place)) ||
      ('force' in data && hexNamed(view, data.force))
    return hex ? [{ kind: isFight(report) ? 'fight' : 'sighting', hex }] : []
  })
}

/** Between the hexes that a force is known to have been in, it is taken to have sailed evenly by the shortest way. */
function hexAt(phase: Phase, force: Force, before: View, after: View, reports: readonly FleetReport[]): Hex {
  const reported = reports.flatMap((report): Fix[] => {
    const { data } = report
    if (!data || !('hex' in data)) return []
    const about = 'force' in data ? data.force : 'target' in data && data.target
    return about === force.name ? [{ at: phaseOf(report, before, after), hex: data.hex }] : []
  })
  const from = reported.findLast(({ at }) => at <= phase) ?? { at: before.now, hex: force.hex }
  const last = { at: after.now, hex: byId(after.own.forces, force.id)?.hex ?? from.hex }
  const to = reported.find(({ at }) => at > phase) ?? last
  const route = routeOf(before, { ...force, hex: from.hex }, [to.hex])
  return route[Math.floor((route.length * (phase - from.at)) / Math.max(1, to.at - from.at)) - 1] ?? from.hex
}

function plotted(own: View['own'], report: FleetReport): View['own'] {
  const others = (id: string): View['own']['contacts'] => own.contacts.filter((contact) => contact.id !== id)
  switch (report.kind) {
    case 'contact':
      return { ...own, contacts: [...others(report.data.contact.id), report.data.contact] }
    case 'contact-lost':
      return { ...own, contacts: others(report.data.contact) }
    case 'raid':
      return { ...own, raids: [...own.raids, report.data.raid] }
    default:
      return own
  }
}

/** Each moment is a scene, and each further fight within a moment begins another. */
function cut(reports: readonly FleetReport[]): [FleetReport, ...FleetReport[]][] {
  const cuts: [FleetReport, ...FleetReport[]][] = []
  for (const report of reports) {
    const open = cuts.at(-1)
    if (open?.[0].when === report.when && !isFight(report)) open.push(report)
    else cuts.push([report])
  }
  return cuts
}

/** The scenes from one position up to the next. A battle's first position has none. */
export function scenesOf({ view: before }: PositionReply<View>, after: View, reports: readonly FleetReport[]): Scene[] {
  if (after.now === after.setting.start) return []
  let own: View['own'] = { ...before.own, flights: [], missions: [] }
  return cut(reports).map((group): Scene => {
    const now = phaseOf(group[0], before, after)
    const forces = before.own.forces.map((force) => ({
      ...force,
      waypoints: [],
      hex: hexAt(now, force, before, after, reports),
    }))
    own = group.reduce(plotted, { ...own, forces, raids: [] })
    const weather = now - before.now < after.now - now ? before.weather : after.weather
    const view = { ...before, now, weather, own }
    return { reports: group, view, incidents: incidentsIn(view, group) }
  })
}

/** A muster has the chart of the coming battle, so the end of the last one is told from where that then stood. */
export function scenesToMuster(last: PositionReply<FleetView>, _: View, reports: readonly FleetReport[]): Scene[] {
  const { view } = last
  return isMustering(last.view) ? [] : scenesOf(last, { ...view, now: view.setting.end }, reports)
}

import type { ReportEntry } from '@src/games/schemas'
import type { FleetMessage, HitClaim } from '@src/rulesets/fleet/knowledge/messages'
import { sumOf } from '@src/tabletop/tally'
import type { Told } from '../../board/story'

export type FleetReport = Told<FleetMessage>

const FIGHTS = [
  'strike-result',
  'air-raid',
  'surface-battle',
  'bombardment',
  'bombarded',
  'coastal-guns',
  'submarine-attack',
  'submarine-report',
] as const

export type Fight = Extract<FleetReport, { kind: (typeof FIGHTS)[number] }>

export function isFight(report: ReportEntry): report is Fight {
  return FIGHTS.some((kind) => kind === report.kind)
}

export function hitsOn(ships: readonly HitClaim[]): number {
  return sumOf(ships, ({ hits }) => hits)
}

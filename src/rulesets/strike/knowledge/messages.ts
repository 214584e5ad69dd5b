import type { SideName } from '../../../tabletop/sides.ts'
import type { Zone } from '../model/zones.ts'
import type { Critical, FlakEffect } from '../odds/tables.ts'

/** One type's name for each plane. */
type Planes = string[]

export interface Hit {
  readonly weapon: 'bomb' | 'torpedo'
  readonly structure: number
  readonly flooding: number
  readonly critical: Critical
}

/** What each kind of report holds. `by` is the side that acted. */
interface Contents {
  period: { night: boolean; storms: Zone[]; first: SideName }
  waited: { by: SideName }
  moved: { by: SideName; courses: { force: string; from: Zone; to: Zone; anchor: boolean }[] }
  readied: { by: SideName; planes: Planes | null }
  plotted: { by: SideName; zones: Zone[] }
  launched: {
    by: SideName
    from: string
    origin: Zone
    target: string
    zone: Zone
    size: number
    planes: Planes | null
  }
  unseen: { by: SideName; searcher: 'strike' | 'flying boat'; target: string }
  spotted: { by: SideName; searcher: 'strike' | 'flying boat'; target: string }
  revealed: { by: SideName; marker: number; force: string; zone: Zone; ships: string[] }
  aborted: { by: SideName }
  alarm: { by: SideName; platforms: { name: string; most: number | null }[] }
  scrambled: { by: SideName; planes: Planes; bombers: Planes; escorts: Planes }
  dogfight: { by: SideName; interceptors: Planes; raiders: Planes; defence: number; attack: number }
  'shot-down': { by: SideName; planes: Planes }
  flak: { by: SideName; effect: FlakEffect; fives: number; sixes: number }
  'flak-effect': { by: SideName; effect: FlakEffect; planes: Planes }
  misdirected: { by: SideName; picks: { aircraft: string; to: string }[] }
  attack: { by: SideName; aircraft: string; target: string; distracted: boolean; shotDown: boolean; hits: Hit[] }
  crippled: { by: SideName; platform: string }
  destroyed: { by: SideName; platform: string; isShip: boolean; planes: Planes }
  wrecked: { by: SideName; platform: string; planes: Planes }
  diverted: { by: SideName; landed: { aircraft: string; to: string }[]; ditched: Planes }
  repaired: { by: SideName; ships: string[] }
}

export type StrikeMessage = { [Kind in keyof Contents]: { kind: Kind; data: Contents[Kind] } }[keyof Contents]
export type ContentsOf<Kind extends keyof Contents> = Contents[Kind]

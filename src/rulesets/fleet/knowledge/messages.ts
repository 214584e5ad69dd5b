import type { Direction, Hex } from '../../../tabletop/hex.ts'
import type { ReturnReason } from '../model/air.ts'
import type { AirLoss } from '../model/events.ts'
import type { Alert, Contact, Raid, ShipClaim } from '../model/intelligence.ts'
import type { AirGroup } from '../model/scenario.ts'
import type { AirHarm } from '../odds/air-combat.ts'
import type { Weapon } from '../odds/damage.ts'
import type { Interception, Observer } from '../odds/search.ts'

// What a side can be told. Own pieces appear by name, and the enemy only as claims.

type Told<Kind extends string, Data = null> = { readonly kind: Kind; readonly data: Readonly<Data> }

export type AirHarms = Readonly<Record<AirHarm, number>>
export type Groups = readonly AirGroup[]

/** Hits claimed on an enemy ship, and how she looked afterwards. */
export type HitClaim = ShipClaim & { readonly hits: number }

export interface AirBattle {
  readonly hex: Hex
  readonly target: string
  readonly raiders: Groups
  readonly cap: Groups
  readonly ownLosses: AirHarms
  /** Enemy units claimed destroyed. */
  readonly kills: number
}

export type SightingNews = 'new' | 'identified' | 'closer look' | 'moved'

export type FleetMessage =
  | Told<'briefing', { task: string }>
  | Told<'dawn' | 'dusk'>
  | Told<'wind', { wind: Direction }>
  | Told<'contact', { contact: Contact; by: Observer; news: SightingNews }>
  | Told<'contact-lost', { contact: string; hex: Hex; why: 'stale' | 'not there' }>
  | Told<'in-range', { contact: string; hexes: number; from: string }>
  | Told<'base-found', { name: string; hex: Hex }>
  | Told<'search-back', { from: string; bearing: number; arc: number; reach: number; contacts: readonly string[] }>
  | Told<'scout-intercepted', { aircraft: string; from: string; fate: Interception['fate'] }>
  | Told<'snooper', { force: string; aircraft: string; fate: Interception['fate'] | 'shadowing' | 'unchallenged' }>
  | Told<'raid', { raid: Raid }>
  | Told<'scramble', { deck: string; units: number }>
  | Told<'strike-triggered' | 'strike-cancelled', { mission: string; target: string }>
  | Told<'strike-held', { target: string; hexes: number }>
  | Told<'strike-away', { flight: string; groups: Groups; target: string; hexes: number }>
  | Told<'strike-turned-back', { flight: string; reason: ReturnReason }>
  | Told<'signal', { flight: string; order: string; heard: boolean }>
  | Told<'strike-back', { targets: readonly string[] }>
  | Told<'arrival', { groups: Groups; decks: readonly string[] }>
  | Told<'strike-result', AirBattle & { astray: number; ships: readonly HitClaim[]; base: BaseHits | null }>
  | Told<'air-raid', AirBattle & { hits: number }>
  | Told<'aircraft-lost', { groups: Groups; cause: AirLoss; where: string }>
  | Told<'diverted', { groups: Groups; to: string }>
  | Told<'ship-hit', { ship: string; weapon: Weapon; hits: number; effects: readonly string[] }>
  | Told<'damage-control', { ship: string; effects: readonly string[] }>
  | Told<'carrier-out', { ship: string; why: string }>
  | Told<'base-hit', BaseHits & { base: string; life: number; runways: number }>
  | Told<'base-destroyed', { base: string }>
  | Told<'force', { force: string; hex: Hex; news: 'arrived' | 'blocked' | 'retiring' | 'left' | 'out of fuel' }>
  | Told<'encounter', { force: string; hex: Hex; escaped: 'we' | 'they' | 'both' }>
  | Told<'surface-battle', SurfaceBattle>
  | Told<'cargo', { force: string; place: string; cargo: number; ashore: number; loading: boolean }>
  | Told<'enemy-landing' | 'invasion', { place: string }>
  | Told<'bombardment', { force: string; place: string; hits: number }>
  | Told<'bombarded', { place: string; hits: number }>
  | Told<'coastal-guns', { force: string; place: string; ours: boolean; hits: number; drivenOff: boolean }>
  | Told<'submarine-attack', { force: string; hits: number }>
  | Told<'submarine-seen', { by: string; hex: Hex; sunk: boolean }>
  | Told<'depth-charges', { force: string; result: 'sunk' | 'lost' | 'held' }>
  | Told<'submarine-report', { ships: readonly HitClaim[] }>
  | Told<'submarines-lost', { boats: readonly string[] }>

export interface BaseHits {
  readonly runwayHits: number
  /** Parked air units hit. */
  readonly aircraft: number
}

export interface SurfaceBattle {
  readonly force: string
  readonly hex: Hex
  readonly surprise: 'ours' | 'theirs' | null
  readonly longRange: boolean
  readonly hitsTaken: number
  readonly ships: readonly HitClaim[]
  readonly beaten: boolean
}

/** The alert that a message raises, if the side has it on its list. Nothing else stops the clock early. */
export function alertFor(message: FleetMessage): Alert | null {
  switch (message.kind) {
    case 'dawn':
    case 'dusk':
    case 'in-range':
    case 'carrier-out':
      return message.kind
    case 'contact': {
      const { contact, news } = message.data
      return (news === 'new' && contact.carriers !== false) || news === 'identified' ? 'carrier-contact' : null
    }
    case 'arrival':
    case 'strike-back':
      return 'strike-ready'
    case 'raid':
      return 'inbound-strike'
    case 'strike-result':
    case 'air-raid':
      return 'air-battle'
    case 'encounter':
    case 'surface-battle':
    case 'cargo':
    case 'enemy-landing':
    case 'invasion':
    case 'bombardment':
    case 'bombarded':
      return 'surface-action'
    case 'coastal-guns':
      return message.data.drivenOff && !message.data.ours ? 'surface-action' : null
    default:
      return null
  }
}

export function groupsOf(units: readonly { readonly aircraft: string }[]): AirGroup[] {
  const counts = new Map<string, number>()
  for (const { aircraft } of units) counts.set(aircraft, (counts.get(aircraft) ?? 0) + 1)
  return [...counts].map(([aircraft, count]) => ({ aircraft, units: count }))
}

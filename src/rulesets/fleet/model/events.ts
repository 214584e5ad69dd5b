import type { Outcome } from '../../../engine/turn.ts'
import type { Direction, Hex } from '../../../tabletop/hex.ts'
import type { Phase } from '../conditions/clock.ts'
import type { Weather } from '../conditions/weather.ts'
import type { AirUnit, Flight, Mission, Task } from './air.ts'
import type { Alert, Contact, EnemyBase, Hunt, Raid, ShipClaim } from './intelligence.ts'
import type { Base, Force, Patrol, Ship } from './ships.ts'
import type { Boat } from './state.ts'
import type { Payload, SideName } from './values.ts'

export type Fact<Type extends string, Details = unknown> = { readonly type: Type } & Readonly<Details>
export type Ids = readonly string[]

/** The new values of the fields that changed. */
export type Change<Piece> = Partial<Omit<Piece, 'id'>>

export type ClockEvent =
  | Fact<'phase-begun', { now: Phase }>
  | Fact<'weather-changed', { weather: Weather }>
  | Fact<'clock-stopped', { side: SideName }>
  | Fact<'clock-released', { side: SideName; until: Phase | null; alerts: readonly Alert[] }>
  | Fact<'battle-over', { outcome: Outcome }>

export type NavalEvent =
  | Fact<'force-ordered' | 'force-disordered' | 'force-fuelled', { force: string; change: Change<Force> }>
  | Fact<'force-retired' | 'force-deployed', { force: string; to: Hex }>
  | Fact<'force-detached', { force: Force; ships: Ids }>
  | Fact<'forces-merged', { force: string; into: string }>
  /** `flights` are overhead, or searching from it, and move with it. */
  | Fact<'force-moved', { force: string; to: Hex; heading: Direction; flights: Ids }>
  | Fact<'force-left', { force: string }>
  | Fact<'ship-damaged' | 'ship-repaired' | 'ship-expended' | 'ship-supplied', { ship: string; change: Change<Ship> }>
  | Fact<'ship-sunk', { ship: string }>
  | Fact<'base-ordered' | 'base-damaged' | 'base-repaired' | 'base-fuelled', { base: string; change: Change<Base> }>
  | Fact<'base-opened', { base: Base; units: Ids }>
  | Fact<'cargo-counted', { hex: Hex; cargo: number }>
  | Fact<'ships-attacked' | 'battle-joined'>
  | Fact<'base-invaded', { base: string }>
  | Fact<'patrol-set', { boat: string; hex: Hex; mission: Patrol['mission'] }>
  | Fact<'boat-appeared', { boat: Boat }>
  | Fact<'boat-moved', { boat: string; to: Hex }>
  | Fact<'boat-sunk', { boat: string }>

export type AirLoss = 'shot down' | 'crashed' | 'ditched' | 'destroyed on deck' | 'lost with ship'

export type AirEvent =
  | Fact<'mission-set', { mission: Mission; units: readonly { id: string; arming: Payload }[] }>
  | Fact<'mission-changed', { mission: string; change: Change<Mission> }>
  | Fact<'units-stood-down' | 'units-struck-below' | 'units-spent' | 'units-withdrawn', { units: Ids }>
  | Fact<'units-readied', { units: readonly { id: string; payload: Payload; readyAt: Phase }[] }>
  /** They join the flight, which may be new. Unless the mission `repeats`, they are done with it. */
  | Fact<'units-launched', { flight: Flight; units: readonly { id: string; dryAt: Phase }[]; repeats: boolean }>
  | Fact<'flight-split', { flight: Flight; units: Ids }>
  | Fact<'flight-tasked', { flight: string; task: Task }>
  /** `burned` is the endurance spent beyond the one point that each phase takes. */
  | Fact<'flight-flew', { flight: string; to: Hex; burned: number }>
  | Fact<'units-diverted', { units: Ids; deck: string }>
  | Fact<'unit-landed', { unit: string; stays: 'hangar' | 'deck'; readyAt: Phase; rebased: boolean }>
  | Fact<'unit-hit', { unit: string; state: 'aborted' | 'damaged' }>
  | Fact<'unit-delayed' | 'unit-repaired', { unit: string; readyAt: Phase }>
  | Fact<'units-lost', { units: Ids; cause: AirLoss }>
  /** Those of the arrivals now due that found room. The rest never come. */
  | Fact<'units-arrived', { units: readonly Pick<AirUnit, 'aircraft' | 'deck'>[] }>
  | Fact<'strike-ended', { mission: string }>

export type KnowledgeEvent =
  | Fact<'contact-made', { contact: Contact; force: string }>
  /** It is seen again, with nothing new but where and when. */
  | Fact<'contact-followed', { contact: string; change: Change<Contact> }>
  | Fact<'contact-lost' | 'contact-in-range', { contact: string }>
  | Fact<'raid-seen', { raid: Raid; flight: string }>
  | Fact<'raid-lost', { raid: string }>
  | Fact<'scout-seen', { flight: string }>
  | Fact<'hunt-held', { hunt: Hunt; boat: string }>
  | Fact<'hunt-ended', { hunt: string }>
  | Fact<'base-seen', { base: EnemyBase }>
  | Fact<'ships-claimed', { ships: readonly ShipClaim[] }>
  | Fact<'aircraft-claimed', { units: number }>
  | Fact<'lesson-given', { text: string }>
  | Fact<'alert-raised', { alert: Alert }>

/** A fact about one side: its pieces, or what it knows. */
export type SideEvent = NavalEvent | AirEvent | KnowledgeEvent

export type FleetEvent = ClockEvent | (SideEvent & { readonly side: SideName })

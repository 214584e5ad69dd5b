import type { Arm, Flight, Project, Side } from '../model/values.ts'
import type { Plant, Progress, ShipCondition } from '../model/view.ts'
import type { Column } from '../odds/ground.ts'

export interface Losses {
  readonly lost: Flight
  readonly aborted: Flight
}

/** A round of air combat. Both sides see all that took part. */
export type Battle = Record<Side, Losses & { readonly flight: Flight }>

/** The fire of a target's or a fleet's guns, and how many got past it. */
export interface Barrage {
  readonly guns: number
  readonly flak: Losses
  readonly reached: number
}

export interface Bombing extends Barrage {
  readonly damage: number
  readonly cost: number
  readonly firestorm: boolean
  /** What the plant has become, if it changed. */
  readonly plant: Plant | null
  /** What the Axis paid to keep the plant whole. */
  readonly paid: number
}

export interface Assault {
  readonly attack: number
  readonly defence: number
  /** Null when the attack was called off. */
  readonly column: Column | null
  readonly isWon: boolean
  readonly casualties: number
  /** Defensive air support lost with the ground. */
  readonly overrun: number
}

export interface ShipAttack {
  readonly ship: string
  readonly air: Flight
  readonly condition: ShipCondition
}

interface Messages {
  counterair: { airfield: string; air: Flight; battle: Battle | null }
  raid: { target: string; air: Flight; battle: Battle | null; bombing: Bombing | null }
  attack: { objective: string; support: number; battle: Battle | null; assault: Assault }
  quiet: { objective: string }
  strike: Barrage & { station: string; group: string; air: Flight; battles: Battle[]; attacks: ShipAttack[] }
  generation: { pool: number; bonus: number }
  repair: { target: string }
  research: { project: Project; before: Progress; after: Progress }
  built: { air: Partial<Record<Arm, number>>; flak: string[] }
  diplomacy: { points: number }
  reckoning: { resistance: number }
}

export type AirwarMessage = { [Kind in keyof Messages]: { kind: Kind; data: Messages[Kind] } }[keyof Messages]
export type DataOf<Kind extends keyof Messages> = Messages[Kind]

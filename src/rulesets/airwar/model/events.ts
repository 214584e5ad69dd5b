import type { Outcome } from '../../../engine/turn.ts'
import type { Orders } from '../orders/schema.ts'
import type { Arm, Flight, Project, Side } from './values.ts'
import type { Intelligence, Plant, Progress, ShipCondition } from './view.ts'

/** Targets, airfields, sectors, groups and ships are named by their places in the scenario's lists. */
export type AirwarEvent =
  | { type: 'planned'; orders: Orders }
  | { type: 'paid' | 'received'; side: Side; amount: number }
  | { type: 'built'; side: Side; air: Partial<Record<Arm, number>> }
  | { type: 'lost'; side: Side; air: Flight }
  | { type: 'jet-added'; side: Side }
  | { type: 'researched'; side: Side; project: Project; progress: Progress }
  | { type: 'learned'; side: Side; intelligence: Partial<Intelligence> }
  | { type: 'airfield-struck'; airfield: number; army: number; ready: number }
  | { type: 'based'; army: number[] }
  | { type: 'flak-built' | 'firestorm'; target: number }
  | { type: 'bombed'; target: number; lost: number }
  | { type: 'plant-changed'; target: number; plant: Plant }
  | { type: 'advanced'; sector: number }
  | { type: 'ship-hit'; group: number; ship: number; condition: ShipCondition }
  | { type: 'converted'; army: number; naval: number; unbuilt: number; formed: number; ready: number }
  | { type: 'generation-spent' }
  | { type: 'year-began'; diplomacy: number }
  | { type: 'season-began' }
  | { type: 'decided'; outcome: Outcome }

import type { Outcome } from '../../../engine/turn.ts'
import type { SideName } from '../../../tabletop/sides.ts'
import type { Doctrine, PlanePick, Question } from './choices.ts'
import type { Step, Target } from './raid.ts'
import type { Zone } from './zones.ts'

/** A fact about one side's own pieces. */
export type SideEvent =
  | { type: 'doctrine-set'; doctrine: Doctrine }
  | { type: 'concealed'; force: string; marker: number; zone: Zone }
  | { type: 'revealed' | 'left-play' | 'anchored'; force: string }
  | { type: 'moved'; force: string; to: Zone }
  | { type: 'plotted'; zones: Zone[] }
  | { type: 'readied' | 'scrambled' | 'planes-lost'; planes: number[] }
  | { type: 'launched'; from: string; target: Target; bombers: number[]; escorts: number[]; scout: boolean }
  | { type: 'landed'; planes: number[]; at: string }
  | { type: 'damaged' | 'repaired'; platform: string; structure: number; flooding: number }
  | { type: 'guns-silenced'; ship: string }

export type TableEvent =
  | { type: 'initiative'; side: SideName }
  | { type: 'operation-ended' | 'period-ended' | 'raid-ended' | 'answered' }
  | { type: 'storms-drifted'; zones: Zone[] }
  | { type: 'step-reached'; step: Step }
  | { type: 'asked'; question: Question }
  | { type: 'drawn-in' | 'distracted' | 'driven-off' | 'attacked'; planes: number[] }
  | { type: 'flak-fired'; sixes: number }
  | { type: 'allocated'; picks: PlanePick[] }
  | { type: 'decided'; outcome: Outcome }

export type StrikeEvent = TableEvent | (SideEvent & { owner: SideName })

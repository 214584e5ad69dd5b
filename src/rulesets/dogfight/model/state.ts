import type { Outcome } from '../../../engine/turn.ts'
import type { Brief, Orders, RunOn, Sortie } from '../orders/schema.ts'
import type { Flyer, Plane, Pose } from './pieces.ts'
import type { Scenario } from './scenario.ts'
import { bySide, type Options, type Side } from './sides.ts'
import type { Carrier, Stage } from './view.ts'

type Mutable<T> = { -readonly [K in keyof T]: T[K] }

export interface State {
  readonly scenario: Scenario
  readonly options: Options
  round: number
  move: number
  stage: Stage
  due: readonly string[]
  /** Orders wait here, unread, until every seat that was asked has answered. */
  sealed: Record<string, Orders>
  planes: Mutable<Plane>[]
  sorties: Record<Side, readonly Sortie[]>
  carriers: Record<Side, Carrier>
  sky: Mutable<Flyer>[]
  poses: Pose[][]
  briefs: Record<string, Brief>
  runOn: Record<string, RunOn>
  outcome: Outcome | null
}

export function initial(scenario: Scenario, options: Options): State {
  return {
    scenario,
    options,
    round: 0,
    move: 0,
    stage: 'purchase',
    due: [],
    sealed: {},
    planes: [],
    sorties: bySide(() => []),
    carriers: bySide(() => ({ hits: 0, found: false, lost: [] })),
    sky: [],
    poses: [],
    briefs: {},
    runOn: {},
    outcome: null,
  }
}

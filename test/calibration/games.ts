import { setUpOf } from '../../src/engine/game.ts'
import { type Player, selfPlay } from '../../src/engine/self-play.ts'
import type { FleetMessage } from '../../src/rulesets/fleet/knowledge/messages.ts'
import type { Scenario } from '../../src/rulesets/fleet/model/scenario.ts'
import type { State } from '../../src/rulesets/fleet/model/state.ts'
import { isCarrier, SIDES, type SideName } from '../../src/rulesets/fleet/model/values.ts'
import { fleet } from '../../src/rulesets/fleet/ruleset.ts'
import { finalPoints } from '../../src/rulesets/fleet/scenario/victory.ts'

/** Plays a built-in scenario with no options and the default alerts. The players are Japan's and then the Allies'. */
export function playGame(id: string, players: readonly Player[], seed: string) {
  const scenario = fleet.scenarios.find((each) => each.id === id) as Scenario
  const played = [...selfPlay(fleet, setUpOf(fleet, scenario, fleet.schemas.options.parse({})), players, seed)]
  const state = played[0]?.game.state as State
  const turnsOf = (side: SideName) => played.filter(({ turn }) => turn.seat === side).length
  const reports = played.flatMap(({ turn }) => turn.events) as unknown as (FleetMessage & { side: SideName })[]
  const struckCarriers = SIDES.filter((side) =>
    reports.some(
      (report) => report.side === side && report.kind === 'strike-result' && report.data.ships.some(isCarrier),
    ),
  )
  const wrecks = state.sides.allies.ships.filter(
    (ship) => ship.class === 'BB' && (ship.fate === 'sunk' || ship.crippled),
  )
  return {
    winner: state.outcome?.winner ?? null,
    turns: { japan: turnsOf('japan'), allies: turnsOf('allies') },
    /** The sides whose aircraft bombed or torpedoed at a carrier. */
    struckCarriers,
    attacked: state.sides.allies.attacked,
    /** Allied battleships sunk or crippled. */
    battleships: wrecks.length,
    japaneseAircraftLost: state.outcome?.losses?.japan?.aircraft ?? 0,
    /** What Japan scored for. */
    earned: finalPoints(state).japan.map(({ what }) => what),
  }
}

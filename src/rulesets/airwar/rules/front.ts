import type { Roll } from '../../../engine/turn.ts'
import type { Assault } from '../knowledge/messages.ts'
import type { Objective } from '../model/scenario.ts'
import { sizeOf } from '../model/values.ts'
import { inTheOpen } from '../odds/air-combat.ts'
import { assaultIn, casualtiesOf, columnFor, WINS_FROM } from '../odds/ground.ts'
import { objectiveOf } from '../odds/reach.ts'
import { type Mission, missionAt, type Orders } from '../orders/schema.ts'
import { lose, occasion, type Table, tell, tellBoth, trueLevels } from '../table.ts'
import { fight } from './air-combat.ts'

/** Army air that is shot down or turned back over its own airfield flies no mission this season. */
export function flyCounterair(table: Table, plan: Orders): void {
  const { state, emit } = table
  for (const [airfield, { name }] of state.setting.airfields.entries()) {
    const air = missionAt(plan, 'counterair', name)?.air
    if (!air) continue
    const caught = state.sides.axis.airfields[airfield]?.army ?? 0
    const { battle, left, rolls } = fight(
      table,
      inTheOpen(air, { army: caught }, trueLevels(table)),
      `over the airfields of ${name}`,
    )
    const army = caught - sizeOf(battle?.axis.lost ?? {})
    emit({ type: 'airfield-struck', airfield, army, ready: sizeOf(left.axis) })
    const airfields = state.sides.allies.intelligence.airfields.with(airfield, army)
    emit({ type: 'learned', side: 'allies', intelligence: { airfields } })
    tellBoth(table, { kind: 'counterair', data: { airfield: name, air, battle } }, rolls)
  }
}

function assail(
  table: Table,
  sector: number,
  objective: Objective,
  { air, leastOdds }: Mission,
  support: number,
): { assault: Assault; rolls: Roll[] } {
  const attack = assaultIn(table.state, sector) + (air.army ?? 0)
  const defence = objective.defence + support
  const column = columnFor(attack, defence, leastOdds)
  if (!column) return { assault: { attack, defence, column, isWon: false, casualties: 0, overrun: 0 }, rolls: [] }

  const needed = { from: WINS_FROM[column], to: 6 }
  const wins = ([face = 0]: readonly number[]): boolean => face >= needed.from
  const request = { ...occasion(table, 'allies', 'ground attack', objective.name), sides: 6, count: 1, needed }
  const thrown = table.roll(request, (values) => `${wins(values) ? 'won' : 'thrown back'} at ${column}`)
  const isWon = wins(thrown.values)
  const casualties = casualtiesOf(column, thrown.values[0] as number)
  const overrun = isWon ? support : 0
  if (casualties > 0) table.emit({ type: 'paid', side: 'allies', amount: casualties })
  if (isWon) table.emit({ type: 'advanced', sector })
  lose(table, 'axis', { army: overrun })
  return { assault: { attack, defence, column, isWon, casualties, overrun }, rolls: [thrown] }
}

export function fightOnLand(table: Table, plan: Orders, answer: Orders): void {
  for (const [sector, { name }] of table.state.setting.sectors.entries()) {
    const objective = objectiveOf(table.state, sector)
    if (!objective) continue
    const attack = missionAt(plan, 'attack', name)
    const support = missionAt(answer, 'support', name)?.air.army ?? 0
    if (!attack) {
      if (support > 0) tell(table, 'axis', { kind: 'quiet', data: { objective: objective.name } })
      continue
    }
    const interception = inTheOpen({ army: attack.air.reserve ?? 0 }, { army: support }, trueLevels(table))
    const { battle, left, rolls } = fight(table, interception, `over the front in ${name}`)
    const ground = assail(table, sector, objective, attack, sizeOf(left.axis))
    const data = { objective: objective.name, support, battle, assault: ground.assault }
    tellBoth(table, { kind: 'attack', data }, [...rolls, ...ground.rolls])
  }
}

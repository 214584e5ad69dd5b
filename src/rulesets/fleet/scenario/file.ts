import { z } from 'zod'
import type { Hex } from '../../../tabletop/hex.ts'
import { PHASES_PER_DAY } from '../conditions/clock.ts'
import { AIRCRAFT } from '../data/aircraft.ts'
import { VICTORY_POINTS } from '../data/victory-points.ts'
import type { OrderOfBattle, Scenario } from '../model/scenario.ts'
import { SHIP_CLASSES, type SideName } from '../model/values.ts'
import { findChart } from './file/catalogue.ts'
import type { Cursor } from './file/cursor.ts'
import type { ScenarioFile } from './file/format.ts'
import { slugOf } from './file/names.ts'
import { readSide } from './file/order-of-battle.ts'
import { type Position, readWaters } from './file/position.ts'
import { checkRules, readRule } from './file/rules.ts'
import { listedDecks } from './options.ts'

const MAX_DAYS = 7

function checkTimes({ start, end, dawn, dusk }: ScenarioFile, cursor: Cursor): void {
  if (start >= PHASES_PER_DAY) cursor.at('start').fault('A scenario starts on day 1, which is its date.')
  if (end <= start) cursor.at('end').fault('The end must come after the start. For a later day write "day 2 06:00".')
  if (end > MAX_DAYS * PHASES_PER_DAY) cursor.at('end').fault(`A scenario must end by day ${MAX_DAYS} 24:00.`)
  if (dusk <= dawn || dusk >= PHASES_PER_DAY) cursor.at('dusk').fault('Dusk must come after dawn and before midnight.')
}

function readVictory({ points, levels }: ScenarioFile['victory'], cursor: Cursor): Scenario['victory'] {
  const fallen = levels.findIndex((level, i) => level.lead <= (levels[i - 1]?.lead ?? 0))
  if (fallen >= 0) cursor.at('levels', fallen, 'lead').fault('Each level needs a greater lead than the one before.')
  const table = SHIP_CLASSES.map((shipClass) => [shipClass, { ...VICTORY_POINTS[shipClass], ...points[shipClass] }])
  return { points: Object.fromEntries(table), levels }
}

/** Reads the fields that every scenario has. */
export function readScenario(file: ScenarioFile, cursor: Cursor): Scenario {
  const { title, briefing, date, start, end, dawn, dusk, climate } = file
  checkTimes(file, cursor)
  const victory = readVictory(file.victory, cursor.at('victory'))
  const chart = findChart(file.chart, cursor.at('chart'))
  if (!chart) return z.NEVER

  const harbour = (at: Position, ...path: PropertyKey[]): Hex =>
    readWaters(chart, at, { carriers: false }, cursor.at(...path, 'at')) ?? chart.centre.hex
  const ports = file.ports.map(({ at, ...port }, i) => ({ ...port, hex: harbour(at, 'ports', i) }))
  const landings = file.landings.map(({ at, ...landing }, i) => ({ ...landing, hex: harbour(at, 'landings', i) }))
  // Cargo ashore is counted by side and hex.
  const again = landings.findIndex(({ side, hex }, i) =>
    landings.slice(0, i).some((other) => other.side === side && other.hex === hex),
  )
  if (again >= 0) cursor.at('landings', again, 'at').fault('This side has a landing in this hex already.')

  const ids = new Set<string>()
  const orderOfBattle = (side: SideName): OrderOfBattle => {
    const orders = {
      forbidden: file.rules.flatMap((rule) =>
        rule.rule === 'movement-limit' && rule.side === side ? rule.forbidden : [],
      ),
      ports: ports.filter((port) => port.side === side).map((port) => port.hex),
    }
    return readSide({ side, chart, ids, start, end }, file[side], orders, cursor.at(side))
  }
  const sides = { japan: orderOfBattle('japan'), allies: orderOfBattle('allies') }
  const flown = new Set(
    Object.values(sides)
      .flatMap(listedDecks)
      .flatMap(({ air, alternateAir = [], arrivals = [] }) => [...air, ...alternateAir, ...arrivals])
      .map((group) => group.aircraft),
  )
  const aircraft = AIRCRAFT.filter((type) => flown.has(type.name))

  checkRules(file.rules, cursor.at('rules'))
  const battle = { chart, start, end, dawn, dusk, aircraft, sides }
  const rules = file.rules.map((rule, i) => readRule(battle, rule, cursor.at('rules', i)))
  const id = slugOf(file.id ?? title)
  return { id, title, briefing, date, climate, rules, landings, ports, victory, ...battle }
}
